// The one dialog. The browser's Back closes it, as a phone's user expects.

import { button, byId, div, element, redraw } from "../dom.js";
import { betweenTaps } from "../taps.js";

/** @import {Child} from "../dom.js" */

const IN_SHEET = "sheet";
const dialog = /** @type {HTMLDialogElement} */ (byId("sheet"));
let showing = new AbortController();
/** Going back takes a moment, in which the dialog may open again. */
let isGoingBack = false;

if (history.state === IN_SHEET) history.replaceState(null, "");

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  showing.abort();
  if (history.state !== IN_SHEET || isGoingBack) return;
  isGoingBack = true;
  history.back();
});
addEventListener("popstate", () => {
  if (!isGoingBack) dialog.close();
  else if (dialog.open) history.pushState(IN_SHEET, "");
  isGoingBack = false;
});
// Only the backdrop is the dialog's own; its content fills the rest.
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

export const closeSheet = () => dialog.close();

/**
 * @param {Child | Child[]} title
 * @param {boolean} isWide
 * @returns {{signal: AbortSignal, draw: (body: Child[], figure?: Child[]) => void}} The signal is of its closing.
 */
export function openSheet(title, isWide) {
  showing.abort();
  showing = new AbortController();
  const { signal } = showing;
  /** @param {Child[]} body @param {Child[]} figure */
  const draw = (body, figure = []) => {
    if (signal.aborted) return;
    const close = button("×", closeSheet, { class: "quiet close", "aria-label": "Close", "data-key": "close" });
    redraw(dialog, div("sheet", div("sheet-head", element("h2", { id: "sheet-title" }, title), figure, close), body));
  };
  dialog.classList.toggle("is-wide", isWide);
  draw([]);
  if (!dialog.open) dialog.showModal();
  if (history.state !== IN_SHEET && !isGoingBack) history.pushState(IN_SHEET, "");
  return { signal, draw: betweenTaps(draw) };
}
