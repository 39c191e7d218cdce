// Building elements. Strings only ever become text nodes, so a name can never become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => void)} Attribute */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} attributes `onclick` and the like are listeners; `--x` is a CSS variable.
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) made.style.setProperty(name, String(value));
    else if (name.startsWith("aria-") && typeof value === "boolean") made.setAttribute(name, String(value));
    else if (value === true) made.setAttribute(name, "");
    else if (value !== false && value != null) made.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}

/** @param {string} className @param {...(Child | Child[])} children */
export const div = (className, ...children) => element("div", { class: className }, ...children);

/** @param {string} className @param {...(Child | Child[])} children */
export const span = (className, ...children) => element("span", { class: className }, ...children);

/** @param {string} className @param {...(Child | Child[])} children */
export const paragraph = (className, ...children) => element("p", { class: className }, ...children);

/** @param {Child | Child[]} label @param {() => void} onclick @param {Record<string, Attribute>} attributes */
export const button = (label, onclick, attributes = {}) =>
  element("button", { type: "button", onclick, ...attributes }, label);

/** @param {string} title @param {...(Child | Child[])} children */
export const section = (title, ...children) => element("section", {}, element("h2", {}, title), ...children);

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * Replaces an element's children. The keyboard's focus, and the scrolling of any panel, pass to the new element with
 * the same `data-key`, and a panel with the focus keeps its place on the screen.
 * @param {HTMLElement} parent
 * @param {...(Child | Child[])} children
 */
export function redraw(parent, ...children) {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && parent.contains(focused) ? focused.dataset.key : undefined;
  const panels = () => [...parent.querySelectorAll(".scroll[data-key]")];
  const scrolled = new Map(panels().map((it) => [it.getAttribute("data-key"), [it.scrollLeft, it.scrollTop]]));
  const heightBefore = focused?.getBoundingClientRect().top ?? 0;
  parent.replaceChildren(...element("div", {}, ...children).childNodes);
  for (const panel of panels()) {
    const [left, top] = scrolled.get(panel.getAttribute("data-key")) ?? [0, 0];
    panel.scrollTo(left, top);
  }
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!(heir instanceof HTMLElement)) return;
  heir.focus({ preventScroll: true });
  if (heir.closest(".scroll")) scrollBy(0, heir.getBoundingClientRect().top - heightBefore);
}
