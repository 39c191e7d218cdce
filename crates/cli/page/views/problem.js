// Why there is no answer, and what to do about it.

import { button, div, element, paragraph } from "../dom.js";

/** @import {Pane} from "../inputs/pane.js" */
/** @import {Fault} from "../types.js" */

/** @param {string} text */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {Fault} fault @param {Pane | undefined} pane The one that holds its place. @param {() => void} retry */
export function problemView({ kind, message, place, hint }, pane, retry) {
  const where = place && (place.line ? `${place.file}, line ${place.line}: ` : `${place.file}: `);
  const isLasting = kind === "bad_input" || kind === "infeasible" || kind === "too_large";
  return div(
    kind === "cancelled" ? "notice" : "notice is-error",
    div(
      "",
      element("strong", {}, where ? where + message : capitalised(message)),
      hint && paragraph("", capitalised(hint)),
    ),
    pane && button("Show me", () => pane.reveal()),
    !isLasting && button("Try again", retry),
  );
}
