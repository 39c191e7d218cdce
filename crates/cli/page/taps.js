// A click needs its press and its release on one element, so nothing is drawn again between the two.

/** A menu or a slider is left out: the one may never tell of its release, and the other is followed as it moves. */
const TAPPED = "button, summary, .switch, [type=checkbox]";
/** A finger's click comes a little after its release, or never. */
const CLICK_DUE_IN = 350;
/** Time for a fold to open and to tell of it, which it does after its click. */
const CLICK_SETTLES_IN = 20;

let isPressed = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let releasing;
/** The latest call of each drawing that waits. @type {Map<unknown, () => void>} */
const waiting = new Map();

function catchUp() {
  if (isPressed) return;
  for (const [draw, call] of waiting) {
    waiting.delete(draw);
    call();
  }
}

/** @param {Event} event */
function press({ target }) {
  clearTimeout(releasing);
  isPressed = target instanceof Element && target.closest(TAPPED) !== null;
  catchUp();
}

function release() {
  clearTimeout(releasing);
  isPressed = false;
  setTimeout(catchUp, CLICK_SETTLES_IN);
}

function expectClick() {
  clearTimeout(releasing);
  releasing = setTimeout(release, CLICK_DUE_IN);
}

const first = { capture: true };
addEventListener("pointerdown", press, first);
addEventListener("keydown", (event) => event.key === " " && press(event), first);
addEventListener("pointerup", expectClick, first);
addEventListener("keyup", (event) => event.key === " " && expectClick(), first);
for (const type of ["click", "pointercancel", "contextmenu"]) addEventListener(type, release, first);
addEventListener("blur", release);

/**
 * For a drawing that may come at any time, as when the engine answers. While something is pressed, it waits.
 * @template {unknown[]} Given
 * @param {(...given: Given) => void} draw
 * @returns {(...given: Given) => void}
 */
export const betweenTaps =
  (draw) =>
  (...given) => {
    waiting.set(draw, () => draw(...given));
    catchUp();
  };
