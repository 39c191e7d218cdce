// What the page shows until both sides are filled in.

import { button, div, element, paragraph, span } from "../dom.js";
import { EXAMPLES } from "../examples.js";

/** @param {(example: import("../examples.js").Example) => void} open */
export function welcomeView(open) {
  const cards = EXAMPLES.map((example) =>
    button([span("name", example.title), " ", span("faint", example.about)], () => open(example), {
      class: "card example",
    }),
  );
  return div(
    "welcome",
    element("h2", {}, "Who to bring, and who fights whom."),
    paragraph("faint", "Paste your roster and the rival’s, and the plan appears here. Or start from an example:"),
    div("cards", cards),
  );
}
