// Every call to the engine. Nothing else in the page knows whether it is behind HTTP or in a worker.

import { ask, WHEN_UNREACHABLE } from "./transport.js";

export { controls } from "./transport.js";

/** @import {StoryFacts} from "./runs/story.js" */
/** @import {Moment, Opening, Position, Report, Standing} from "./coach/types.js" */
/** @import {Answer, Cast, Command, Fault, Pair, Progress, Question} from "./types.js" */

/** The engine's refusal, or the failure to reach it. */
export class Refusal extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.message);
    this.fault = fault;
  }
}

/** @param {unknown} error @returns {Fault} */
export function faultOf(error) {
  return error instanceof Refusal ? error.fault : { kind: "internal", message: String(error) };
}

/**
 * @param {unknown} topic
 * @param {Question} question
 * @param {AbortSignal} signal Aborting it also stops the engine's work.
 * @param {(progress: Progress) => void} onProgress
 */
async function inquire(topic, question, signal, onProgress = () => {}) {
  const reply = await ask({ topic, question }, signal, onProgress).catch(() => ({
    error: { kind: "unreachable", message: "counterpick is not answering", hint: WHEN_UNREACHABLE },
  }));
  if (!reply.error) return reply;
  // That hint is for whoever starts the server.
  throw new Refusal(reply.error.kind === "busy" ? { ...reply.error, hint: null } : reply.error);
}

/**
 * @param {Command | "look"} command A look is a short search for a plan, which a full one will follow.
 * @param {Question} question
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} [onProgress]
 * @returns {Promise<Answer>}
 */
export const solve = (command, question, signal, onProgress) =>
  inquire(command === "look" ? command : { answer: command }, question, signal, onProgress);

/**
 * The duel behind a cell of the command's heat map.
 * @param {Command} command
 * @param {Question} question
 * @param {Pair} names
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export const cell = (command, question, names, signal) => inquire({ cell: { command, ...names } }, question, signal);

/** @param {Question} question @param {AbortSignal} signal @returns {Promise<Cast>} */
export const cast = (question, signal) => inquire("cast", question, signal);

/** @param {Question} question @param {AbortSignal} signal @returns {Promise<boolean>} */
export const isPokemon = (question, signal) => inquire("is_pokemon", question, signal);

/** @param {Question} question Its game and its dex patch count. @param {AbortSignal} signal @returns {Promise<StoryFacts>} */
export const story = (question, signal) => inquire("story", question, signal);

/**
 * @param {Question} question That of a plan.
 * @param {{team: string[], paste?: string, leads: string[], trainer: number, weather?: string | null}} entrance
 * @param {AbortSignal} signal
 * @returns {Promise<Omit<Opening, "trainer">>}
 */
export const opening = (question, entrance, signal) => inquire({ opening: entrance }, question, signal);

/**
 * A later battle's first moment, and the player's team in it as a paste.
 * @param {Question} question Only its dex patch counts.
 * @param {{position: Position, names: string[]}} entrance
 * @param {AbortSignal} signal
 * @returns {Promise<{moment: Moment, paste: string}>}
 */
export const sequel = (question, entrance, signal) => inquire({ sequel: entrance }, question, signal);

/**
 * @param {Question} question Only its dex patch counts.
 * @param {{moment: Moment, names: string[][]} & Report} step
 * @param {AbortSignal} signal
 * @returns {Promise<Standing>}
 */
export const step = (question, step, signal) => inquire({ step }, question, signal);
