// Our Pokémon as they were read, where a tap marks one as dead.

import { toggle } from "../constraints.js";
import { button, div, element, paragraph, span } from "../dom.js";

/** @import {Session} from "../session.js" */
/** @import {Fighter} from "../types.js" */

/** Up to this many are all in sight. In a fuller save, the boxes are folded. */
const MOST_UNFOLDED = 60;

/** Those that the user has folded or unfolded. @type {Map<string, boolean>} */
const isUnfolded = new Map();

/** @param {Session} session @param {Fighter[]} fighters @param {boolean} isDead */
function mark(session, fighters, isDead) {
  const { work } = session;
  for (const { name } of fighters) if (work.ban.includes(name) !== isDead) toggle(work, "ban", name);
  // More taps may follow, and each would start a search.
  session.changed(true);
}

/** @param {Session} session @param {Fighter[]} fighters */
function grid(session, fighters) {
  const tile = (/** @type {Fighter} */ it) => {
    const isDead = session.work.ban.includes(it.name);
    const about = it.name.startsWith(it.species ?? "") ? `level ${it.level}` : `${it.species} ${it.level}`;
    return button(
      [span("name", it.name), " ", span("faint", isDead ? "dead" : about)],
      () => mark(session, [it], !isDead),
      {
        class: "tile",
        "aria-pressed": isDead,
        "data-key": `box ${it.name}`,
      },
    );
  };
  return div("tiles", fighters.map(tile));
}

/** @param {Session} session @param {string} storage @param {Fighter[]} fighters @param {boolean} isOpenAtFirst */
function storageView(session, storage, fighters, isOpenAtFirst) {
  const dead = fighters.filter((it) => session.work.ban.includes(it.name)).length;
  const isGraveyard = dead === fighters.length;
  const all = button(isGraveyard ? "None are dead" : "All are dead", () => mark(session, fighters, !isGraveyard), {
    class: "quiet",
    "aria-label": `${isGraveyard ? "None" : "All"} are dead in ${storage}`,
    "data-key": `all ${storage}`,
  });
  const count = span("faint", ` ${fighters.length}${dead > 0 ? `, ${dead} dead` : ""}`);
  const fold = element(
    "details",
    {
      class: "storage",
      open: isUnfolded.get(storage) ?? isOpenAtFirst,
      ontoggle: () => isUnfolded.set(storage, fold.open),
    },
    element("summary", {}, storage, count),
    grid(session, fighters),
    storage !== "party" && all,
  );
  return fold;
}

/** @param {Session} session */
export function boxView(session) {
  const fighters = session.cast?.ours ?? [];
  if (fighters.length === 0) return undefined;
  const places = [...Map.groupBy(fighters, (it) => it.storage ?? "")];
  const isFew = fighters.length <= MOST_UNFOLDED;
  return [
    paragraph("field-label", "Tap the dead, to leave them out."),
    ...places.map(([storage, kept]) =>
      storage ? storageView(session, storage, kept, isFew || storage === "party") : grid(session, kept),
    ),
  ];
}
