// A file that is dropped on our Pokémon. It is read before it is let in, so that no save joins the wrong run unasked.

import { cast, faultOf } from "../engine.js";
import { contentsOf } from "../inputs/files.js";
import { castQuestionOf } from "../question.js";
import { choose } from "../views/choice.js";
import { isFilled } from "../work.js";
import { isRunFile, readRun } from "./file.js";
import { countOf, gameTitle, hasHistory, nameOf, newRun, summaryOf, turnToGame, withRulesOf } from "./run.js";

/** @import {Keeper} from "../keeper.js" */
/** @import {Cast, Fault} from "../types.js" */
/** @import {Source, Work} from "../work.js" */

/** Who is in a file. A save names its own game, unless only the run's lets it be read. @param {Keeper} keeper @param {Source} ours */
async function inspect({ session }, ours) {
  const { work, context } = session;
  const trial = { ...work, ours, settings: { encoding: work.settings.encoding } };
  /** @param {string | undefined} game @returns {Promise<Cast | Fault | undefined>} */
  const read = async (game) => {
    const question = castQuestionOf(trial, context, game);
    return question && cast(question, new AbortController().signal).catch(faultOf);
  };
  if (!ours.file) return read(work.game);
  const alone = await read(undefined);
  const inGame = alone && "kind" in alone && work.game ? await read(work.game) : undefined;
  return inGame && "ours" in inGame ? inGame : alone;
}

/** @param {Work} work @param {Cast} found */
const isOfItsGame = ({ game }, { save }) => !game || !save?.games.length || save.games.includes(game);

/** Why a save does not look like the next of this run, if it does not. @param {Work} work @param {Cast | undefined} last @param {Cast} found */
function doubtOf(work, last, found) {
  const player = work.run?.player;
  const known = new Set(last?.ours.flatMap((it) => it.identity ?? []));
  const isShared = found.ours.some((it) => known.has(it.identity ?? ""));
  if (!isOfItsGame(work, found) && (player ? !isShared || player !== found.player : hasHistory(work)))
    return `is a save of ${gameTitle(found.game)}`;
  if (player && found.player && player !== found.player) return "has another trainer id";
  return known.size > 0 && !isShared ? "has none of this run’s Pokémon" : undefined;
}

/** Puts a file in the place of our Pokémon. @param {Work} work @param {Source} ours @param {Cast | undefined} found */
function admit(work, ours, found) {
  if (found?.save && (!work.game || !isOfItsGame(work, found))) turnToGame(work, found.game ?? undefined);
  // The player has said that it is the same run.
  const graveyards = work.graveyards?.[work.run?.player ?? ""];
  if (graveyards && found?.player) work.graveyards = { [found.player]: graveyards, ...work.graveyards };
  work.ours = ours;
}

/** @param {Keeper} keeper @param {string} name @param {Source} ours @param {Cast | undefined} found */
async function goOn(keeper, name, ours, found) {
  const { session, shelf } = keeper;
  const { work } = session;
  const [badges, before] = [found?.save?.badges, work.run?.badges];
  const isOlder = typeof badges === "number" && countOf(badges) < Number(before);
  const news = isOlder
    ? "has fewer badges than the last save. The dead stay dead."
    : "took the place of what was there.";
  const letIn = () => {
    if (shelf.isExample) delete work.boss;
    shelf.markAsExample(false);
    admit(work, ours, found);
    session.expectBox();
    keeper.redrawSides();
    session.changed(false);
  };
  const displaces = isFilled(work.ours) || Boolean(work.run?.won.length);
  if (displaces && !shelf.isExample) await keeper.undoably(`${name} ${news}`, letIn);
  else letIn();
}

/** Throws an error that says why a file is refused. @param {Keeper} keeper @param {File} file */
export async function receive(keeper, file) {
  if (await isRunFile(file)) return openRunFile(keeper, file);
  const { session, shelf } = keeper;
  const { work } = session;
  const ours = { ...work.ours, text: "", ...(await contentsOf(file)) };
  const read = await inspect(keeper, ours);
  if (session.work !== work) return;
  const [found, fault] = read && "kind" in read ? [undefined, read] : [read, undefined];
  // A paste with a faulty line is let in, to be mended. Nothing else that is unread displaces a box.
  const mayEnter = fault?.kind === "bad_input" && (fault.place?.line || !(session.cast || work.run?.player));
  if (fault && !mayEnter) throw new Error([fault.message, fault.hint].filter(Boolean).join("; "));
  if (!found?.save) return goOn(keeper, file.name, ours, found);

  const doubt = doubtOf(work, session.cast, found);
  const isOwn = !doubt && work.run?.player !== undefined;
  await shelf.openEarlier();
  const isItsRun = (/** @type {Work} */ it) => it.run?.player === found.player && isOfItsGame(it, found);
  const home = isOwn ? undefined : keeper.otherRuns.find((it) => isItsRun(it.work))?.work;
  // A run of pastes has nothing by which to know its own save.
  const isUnsure = !doubt && !isOwn && hasHistory(work);
  if (!doubt && !home && !isUnsure) return goOn(keeper, file.name, ours, found);

  const isTaken = doubt !== undefined || isUnsure;
  const told = [
    doubt && `${file.name} ${doubt}, so it does not look like part of “${nameOf(work)}”.`,
    isUnsure ? `“${nameOf(work)}” (${summaryOf(work)}) has had no save yet.` : undefined,
    home && `${doubt ? "It" : file.name} has the trainer id of your run “${nameOf(home)}” (${summaryOf(home)}).`,
    "Every run is kept, under Runs.",
  ];
  const choice = await choose("Which run is this save of?", told, {
    home: home && `Go on with “${nameOf(home)}”`,
    fresh: "Start a new run",
    here: isTaken ? `Use it in “${nameOf(work)}”` : undefined,
  });
  if (!choice || session.work !== work) return;
  if (choice === "home" && home) {
    await keeper.takeUp({ ...structuredClone(home), command: "plan" });
    // The next boss is told from where this run stood.
    await session.met;
  }
  if (choice !== "fresh" || !isTaken) return goOn(keeper, file.name, ours, found);
  const fresh = withRulesOf(work);
  if (isOfItsGame(work, found)) Object.assign(fresh, { game: work.game, dex: structuredClone(work.dex) });
  admit(fresh, ours, found);
  await keeper.takeUp(fresh, { hasNewBox: true });
}

/** Throws an error that says why a file is refused. @param {Keeper} keeper @param {File} file */
export async function openRunFile(keeper, file) {
  const work = await readRun(file);
  await keeper.shelf.openEarlier();
  const all = [keeper.session.work, ...keeper.otherRuns.map((it) => it.work)];
  const here = all.find((it) => it.run?.id === work.run?.id);
  if (here && work.run && JSON.stringify(here) !== JSON.stringify(work)) {
    const told = [
      `Here: “${nameOf(here)}” (${summaryOf(here)}).`,
      `In ${file.name}: “${nameOf(work)}” (${summaryOf(work)}).`,
      "One that is replaced goes to Earlier work.",
    ];
    const choice = await choose("This run is here already", told, {
      both: "Keep both",
      file: "Replace it with the file",
    });
    if (!choice) return;
    if (choice === "both") Object.assign(work.run, { id: newRun().id, name: `${nameOf(work)}, from a file` });
  }
  await keeper.takeUp(work);
}
