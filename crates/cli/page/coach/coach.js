// A battle followed beside the game: its history, the advice for its latest moment, and the turn being entered.

import { faultOf, solve, step } from "../engine.js";
import { weighed } from "./advice.js";
import { ofFile, ofPlaybook } from "./beginnings.js";
import { Entry } from "./entry.js";
import { goalOf, latest, ownTeam } from "./losses.js";

/** @import {Answered, Session} from "../session.js" */
/** @import {Answer, Fault, Question} from "../types.js" */
/** @import {Work} from "../work.js" */
/** @import {Battle, Beginning, Choices, Growth, Moment, Ongoing, Past, Played, Report, Seen, Standing} from "./types.js" */

/** Each holds two positions, and the browser's storage is small. */
const MOMENTS_KEPT = 40;
export const IDLE = "idle";

export class Coach {
  /** How the latest moment stands, once the engine has said. @type {Standing | undefined} */
  standing;
  /** @type {Answer | undefined} */
  advice;
  /** @type {Fault | undefined} */
  fault;
  /** @type {Fault | undefined} */
  adviceFault;
  /** A position to start from, as the player has pasted it. */
  pasted = "";
  /** What the player has tapped. @type {Choices} */
  tapped = [];
  /** Whether each fold is open, where the player has touched it in this step. @type {Map<string, boolean>} */
  folds = new Map();
  /** Whether a phone shows the benches in full. */
  showsBenches = false;
  /** Present once everyone's choice is known. @type {Entry | undefined} */
  entry;
  /** Whether two of the tapped choices rule each other out. */
  isClashing = false;
  /** While the rest of a run is planned again. @type {{left: string[], share?: number} | undefined} */
  planning;
  /** How a battle was begun in this visit. @type {{shown: Answered, others: string[], battle?: Battle} | undefined} */
  origin;
  /** The moment on show. `null` is none, in a work without a battle. @type {Moment | null | undefined} */
  #moment;
  /** The engine's reply to the step that led to the latest moment. @type {Standing | undefined} */
  #known;
  #isRecording = false;
  /** @type {Promise<unknown>} */
  #lastStep = Promise.resolve();
  #forMoment = new AbortController();
  #forChoices = new AbortController();

  /** @param {Session} session @param {() => void} draw */
  constructor(session, draw) {
    this.session = session;
    this.draw = draw;
  }

  /** @returns {Battle | undefined} */
  get battle() {
    const { battle } = this.session.work;
    return battle?.history?.length ? battle : undefined;
  }

  /** @returns {Ongoing | undefined} */
  get ongoing() {
    return this.standing?.ending ? undefined : this.standing;
  }

  get ownSeats() {
    return this.ongoing?.seats.filter((it) => it.is_players) ?? [];
  }

  /** The player's choices as the advice has them, best first. */
  get weighed() {
    return weighed(this.ownSeats, this.advice);
  }

  /** What the player has tapped, and else for their own in an ordinary turn what is advised. @returns {Choices} */
  get choices() {
    const advised = this.ongoing?.scene.request === "turn" ? this.weighed[0]?.choices : undefined;
    return [0, 1, 2, 3].map((slot) => this.tapped[slot] ?? advised?.[slot]);
  }

  /** Takes up the work's latest moment, or with none stops asking. @param {Work | undefined} work */
  follow(work) {
    const moment = work && (this.battle?.history.at(-1)?.moment ?? null);
    if (moment === this.#moment) return;
    this.#moment = moment;
    this.retry();
  }

  async retry() {
    const signal = this.interrupt();
    this.advice = this.entry = this.fault = this.adviceFault = this.standing = this.planning = undefined;
    [this.tapped, this.folds, this.isClashing] = [[], new Map(), false];
    const [moment, known] = [this.#moment, this.#known];
    if (!moment) return this.draw();
    try {
      const standing = known?.moment === moment ? known : await this.#step(moment, {}, signal);
      if (signal.aborted) return;
      this.standing = standing;
      this.draw();
      if (!standing.ending) await this.#advise(standing, signal);
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }

  /** Drops whatever is under way. The signal that it gives ends with this moment. */
  interrupt() {
    this.#forMoment.abort();
    this.#forChoices.abort();
    this.#forMoment = new AbortController();
    return this.#forMoment.signal;
  }

  /** @param {number} slot @param {string} id */
  tap(slot, id) {
    // The last moment stays on the screen until the next is ready, and for as long as it is pressed.
    if (!this.ongoing || this.#isRecording) return;
    const seat = this.ongoing.seats.find((it) => it.slot === slot);
    if (!seat || (id !== IDLE && ![...seat.offers, ...seat.bag].some((it) => it.id === id))) return;
    this.tapped[slot] = id;
    this.#weighChoices();
  }

  /** Records the step that has been entered. */
  async confirm() {
    const { entry, ongoing, choices } = this;
    if (!entry || !ongoing) return;
    const deeds = ongoing.seats.flatMap(({ slot, name, offers, bag, is_sending }) => {
      const offer = [...offers, ...bag].find((it) => it.id === choices[slot]);
      const isTold = offer && (!is_sending || ongoing.scene.request === "shift") && !offer.id.startsWith("switch");
      return isTold
        ? [`${is_sending ? "" : `${name}: `}${offer.label}${offer.target ? ` on ${offer.target}` : ""}`]
        : [];
    });
    const fault = await this.record(entry.steps, [...deeds, ...entry.facts].map((it) => `${it}.`).join(" "));
    if (!fault) return;
    this.fault = fault;
    this.draw();
  }

  /** Gives the engine's refusal, if they cannot be. @param {(Played | Growth)[]} taken @param {string} recap */
  async record(taken, recap) {
    const { battle } = this;
    if (!battle || this.#isRecording || !this.standing) return undefined;
    const before = latest(battle);
    this.#isRecording = true;
    try {
      this.#known = await this.#step(before.moment, { taken });
      const { moment } = this.#known;
      const revived = ownTeam(before.moment.position).flatMap((it, place) =>
        before.revived?.includes(place) || (it.hp === 0 && moment.position.ours.team[place].hp > 0) ? [place] : [],
      );
      this.#push(before, { ...before, moment, recap, ...(revived.length > 0 && { revived }) });
      return undefined;
    } catch (error) {
      return faultOf(error);
    } finally {
      this.#isRecording = false;
    }
  }

  /** Gives the engine's refusal, if the moment cannot be. @param {Moment} corrected */
  async correct(corrected) {
    const before = this.battle && latest(this.battle);
    try {
      this.#known = await this.#step(corrected, {});
      if (before) this.#push(before, { ...before, moment: this.#known.moment, recap: "Corrected by hand." });
      return undefined;
    } catch (error) {
      return faultOf(error);
    }
  }

  /** For when success is out of reach, and every choice has the same chance of it. */
  allowFaint() {
    const { battle } = this;
    if (!battle) return;
    const [before, { losses, lost }] = [latest(battle), goalOf(battle)];
    const recap = "One more faint is allowed.";
    this.#push(before, { ...before, moment: { ...before.moment }, recap, limit: lost + losses + 1 });
  }

  undo() {
    const history = this.battle?.history ?? [];
    if (history.length > 1) history.pop();
    this.session.save();
  }

  /** Begins a playbook's first battle. @param {Answered} shown @param {string[]} others Brought beside its team. */
  async start(shown, others = []) {
    try {
      await this.begin(await ofPlaybook(shown.question, shown.answer, this.session.cast, others));
      this.origin = { shown, others, battle: this.battle };
      this.draw();
    } catch (error) {
      this.session.turnTo("advise");
      this.fail(error);
    }
  }

  /** Begins from a position that the player has. @param {string} text */
  async startFrom(text) {
    const { name, text: patch } = this.session.work.dex;
    try {
      await this.begin(await ofFile(text, patch.trim() ? { name, text: patch } : undefined));
    } catch (error) {
      this.fail(error);
    }
  }

  /** @param {Beginning} beginning */
  async begin({ terms, first }) {
    const { session, battle } = this;
    const { bag, partner } = first.moment.position.theirs;
    const open = () => {
      session.work.battle = { bag: bag ?? [], partnerBag: partner?.bag ?? [], ...terms, history: [first] };
      session.turnTo("advise");
    };
    const isUnderWay = battle && battle.history.length > 1 && !this.standing?.ending;
    if (isUnderWay) await session.undoably("A new battle took the place of the last.", open);
    else open();
    scrollTo(0, 0);
  }

  /** @param {unknown} error */
  fail(error) {
    this.fault = faultOf(error);
    this.draw();
  }

  /** Nothing is added if the battle has left `before` meanwhile, as by Undo. @param {Past} before @param {Past} past */
  #push(before, past) {
    const { battle } = this;
    if (!battle || latest(battle) !== before) return;
    battle.history = [...battle.history, past].slice(-MOMENTS_KEPT);
    this.session.save();
    scrollTo(0, 0);
  }

  /**
   * Steps are asked one at a time, and none is broken off: the engine cannot stop one, and quick taps would pile up.
   * @param {Moment} moment
   * @param {Report} report
   * @param {AbortSignal} [signal] One that is no longer wanted when its turn comes is not asked.
   */
  #step(moment, { choices = [], ...report }, signal) {
    const { dex, names = [[], []] } = this.battle ?? {};
    const all = Array.from({ length: 4 }, (_, slot) => choices[slot]);
    const reply = this.#lastStep.then(() => {
      signal?.throwIfAborted();
      return step({ dex, options: {} }, { moment, names, choices: all, ...report }, new AbortController().signal);
    });
    this.#lastStep = reply.catch(() => {});
    return reply;
  }

  /** @param {Ongoing} ongoing @param {AbortSignal} signal */
  async #advise({ moment, scene }, signal) {
    const { battle } = this;
    if (battle) {
      const [{ dex, playbook, effort }, { losses, spare }] = [battle, goalOf(battle)];
      const isAsked = this.ownSeats.length > 0;
      // Only the trail can tell of a turn that is half played. Even empty, the key keeps the plan's weather and bag out.
      const rest = scene.is_broken_off ? { trail: moment.trail } : {};
      /** @type {Question} */
      const question = {
        ours: { name: "The position", text: JSON.stringify({ ...moment.position, coach: rest }) },
        follow: playbook && isAsked ? { name: "The playbook", text: playbook } : undefined,
        dex,
        options: isAsked ? { losses, spare, ...(effort && { effort }) } : { predict: true },
      };
      // A playbook no longer fits once a Pokémon has turned into another.
      const afresh = () => solve("advise", { ...question, follow: undefined }, signal);
      const advice = await solve("advise", question, signal).catch(afresh).catch(faultOf);
      if (signal.aborted) return;
      if ("view" in advice) this.advice = advice;
      else this.adviceFault = advice;
    }
    const isSaid = this.ownSeats.every((it) => this.tapped[it.slot]);
    if (isSaid || scene.request !== "turn") this.draw();
    else this.#weighChoices();
  }

  async #weighChoices() {
    this.#forChoices.abort();
    this.#forChoices = new AbortController();
    const { signal } = this.#forChoices;
    const [moment, { choices }] = [this.#moment, this];
    [this.entry, this.isClashing] = [undefined, false];
    this.draw();
    if (!moment || !this.ongoing || !choices.some(Boolean)) return;
    try {
      const standing = await this.#step(moment, { choices }, signal);
      if (signal.aborted || standing.ending) return;
      [this.standing, this.fault] = [standing, undefined];
      if (this.adviceFault?.kind === "unreachable") {
        this.adviceFault = undefined;
        this.#advise(standing, this.#forMoment.signal);
      }
      const search = async (/** @type {Seen} */ seen) => {
        const found = await this.#step(moment, { choices, seen }, signal);
        return (!found.ending && found.ways) || [];
      };
      this.entry = standing.ways?.length ? new Entry(standing.ways, standing.scene, search) : undefined;
      this.isClashing = !this.entry && standing.seats.every((it) => choices[it.slot]);
      // Sending somebody in leaves nothing to enter, as a rule.
      if (this.entry?.isSettled && standing.seats.every((it) => it.is_sending)) await this.confirm();
      else this.draw();
    } catch (error) {
      if (!signal.aborted) this.fail(error);
    }
  }
}
