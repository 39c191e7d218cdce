// Repeats a new verdict to screen readers, and to anyone who has scrolled past it to ban from the table.

import { byId } from "../dom.js";

const SHOWN_FOR = 5000;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let hiding;

/** @param {Element | null} news */
export function announce(news) {
  const announcer = byId("announcer");
  const isOutOfSight = news !== null && news.getBoundingClientRect().bottom < 0;
  announcer.textContent = [...(news?.querySelectorAll("h2, .verdict-value, strong") ?? [])]
    .map((it) => it.textContent)
    .join(": ");
  announcer.className = isOutOfSight ? "toast" : "unseen";
  clearTimeout(hiding);
  hiding = setTimeout(() => announcer.setAttribute("class", "unseen"), SHOWN_FOR);
}
