// Locks, bans and fixed fights. They are kept by name, and names shift: delete a Linoone, and "Linoone #2" is another.

/** @import {Cast, Likeness} from "./types.js" */
/** @import {Absent, List, Work} from "./work.js" */

/** @type {List[]} */
export const LISTS = ["lock", "ban", "spare", "pair"];

/** @param {Work} work @param {List} list */
export const listed = (work, list) => work[list] ?? [];

/** @param {Work} work */
export const hasConstraints = (work) => LISTS.some((it) => listed(work, it).length > 0) || Boolean(work.absent?.length);

/** @param {string} name */
const stem = (name) => name.replace(/ #\d+$/, "");

/** @param {string} ours @param {string | undefined} theirs */
export const entryOf = (ours, theirs) => (theirs === undefined ? ours : `${ours}=${theirs}`);

/** Nobody is both locked and banned, banned and in a fixed fight, or in two of those. @param {Work} work @param {List} list @param {string} name @param {string} [rival] */
export function toggle(work, list, name, rival) {
  const entry = entryOf(name, rival);
  const others = listed(work, list).filter((it) => it !== entry);
  if (others.length < listed(work, list).length) {
    work[list] = others;
    return;
  }
  if (list === "ban" || list === "pair") {
    work.pair = work.pair.filter((it) => !it.startsWith(`${name}=`) && !(rival && it.endsWith(`=${rival}`)));
  }
  /** @type {List[]} */
  const clashing = list === "ban" ? ["lock", "spare"] : ["ban"];
  for (const other of clashing) work[other] &&= work[other].filter((it) => it !== name);
  work[list] = [...listed(work, list), entry];
}

/**
 * What a fighter is called now. Where that cannot be told, all who may be it.
 * @param {string} name
 * @param {Likeness[]} before Those of its name when it was last seen.
 * @param {Likeness[]} now
 */
function heirsOf(name, before, now) {
  const self = before.find((it) => it.name === name);
  if (!self) return now.filter((it) => it.name === name);
  const twins = (/** @type {Likeness[]} */ all) => all.filter((it) => it.likeness === self.likeness);
  const alike = twins(now);
  if (alike.length > 0) return [alike[Math.min(twins(before).indexOf(self), alike.length - 1)]];
  /** @param {Likeness[]} these @param {Likeness[]} others */
  const unmatched = (these, others) => these.filter((it) => others.every((other) => other.likeness !== it.likeness));
  const [changed, strangers] = [unmatched(before, now), unmatched(now, before)];
  return strangers.length === changed.length ? [strangers[changed.indexOf(self)]] : strangers;
}

/** Either name may hold an equals sign. @param {string} pair @param {(name: string) => boolean} isOurs */
export function parts(pair, isOurs) {
  const cuts = [...pair.matchAll(/=/g)].map(({ index }) => [pair.slice(0, index), pair.slice(index + 1)]);
  return cuts.find(([ours]) => isOurs(ours)) ?? cuts[0] ?? [pair, ""];
}

/**
 * Keeps each constraint on the fighter that it was meant for. One whose fighter has gone waits in `absent` for its return.
 * @param {Work} work
 * @param {Cast} cast
 * @returns {boolean} Whether anything changed.
 */
export function reconcile(work, cast) {
  const state = () => JSON.stringify([...LISTS.map((it) => listed(work, it)), work.absent ?? [], work.namesakes ?? []]);
  const stateBefore = state();
  const byStem = (/** @type {Likeness[]} */ all) => {
    const groups = Map.groupBy(all, (it) => stem(it.name));
    return (/** @type {string} */ name) => groups.get(stem(name)) ?? [];
  };
  const [before, now] = [byStem(work.namesakes ?? []), byStem(cast.ours)];
  const isKnown = (/** @type {string} */ name) => [...before(name), ...now(name)].some((it) => it.name === name);
  const isMet = (/** @type {string | undefined} */ rival) => rival === undefined || cast.theirs.includes(rival);

  /** @type {{list: List, name: string, rival?: string}[]} */
  const present = [];
  /** @type {Absent[]} */
  const absent = [];
  for (const list of LISTS) {
    for (const entry of listed(work, list)) {
      const [name, rival] = list === "pair" ? parts(entry, isKnown) : [entry];
      const heirs = heirsOf(name, before(name), now(name));
      // In doubt a ban holds for all, since fielding the dead is the worse mistake.
      if (isMet(rival) && (heirs.length === 1 || (heirs.length > 1 && list === "ban"))) {
        present.push(...heirs.map((it) => ({ list, name: it.name, rival })));
      } else {
        const likeness = before(name).find((it) => it.name === name)?.likeness;
        absent.push({ list, name, rival, likeness, wasAlone: before(name).length <= 1 });
      }
    }
  }
  for (const waiting of work.absent ?? []) {
    const { list, name, rival, likeness, wasAlone } = waiting;
    const onlyOne = wasAlone && now(name).length === 1 ? now(name)[0] : undefined;
    const back = now(name).find((it) => it.likeness === likeness) ?? onlyOne;
    // What has been chosen since outweighs it.
    if (back && isMet(rival)) present.unshift({ list, name: back.name, rival });
    else absent.push(waiting);
  }

  for (const list of LISTS) work[list] &&= [];
  for (const { list, name, rival } of present) {
    if (!listed(work, list).includes(entryOf(name, rival))) toggle(work, list, name, rival);
  }
  const namesakes = new Set(present.flatMap(({ name }) => now(name)));
  Object.assign(work, { absent, namesakes: [...namesakes].map(({ name, likeness }) => ({ name, likeness })) });
  return state() !== stateBefore;
}
