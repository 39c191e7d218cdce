// Every call to the engine. Nothing else in the page knows that it is behind HTTP.

/** @import {Answer, Command, Controls, Fault, Progress, Question} from "./types.js" */

const FOR_THE_PAGE = { wording: "labels", view: "true" };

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

function unreachable() {
  const hint = "Start “counterpick serve” again; your rosters are still here.";
  return new Refusal({ kind: "unreachable", message: "counterpick is not answering", hint });
}

/**
 * @param {string} route
 * @param {Record<string, string>} parameters
 * @param {Question} question
 * @param {AbortSignal} signal
 */
async function post(route, parameters, question, signal) {
  const address = `api/v1/${route}?${new URLSearchParams(parameters)}`;
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(address, { method: "POST", headers, body: JSON.stringify(question), signal }).catch(() =>
    Promise.reject(unreachable()),
  );
  if (response.ok) return response;
  const body = await response.json().catch(() => Promise.reject(unreachable()));
  throw new Refusal(body.error);
}

/** @param {Response} response */
async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { value } = await reader.read().catch(() => Promise.reject(unreachable()));
    if (value === undefined) return;
    const lines = value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * @param {Command} command
 * @param {Question} question
 * @param {AbortSignal} signal Aborting it also stops the engine's work.
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Answer>}
 */
export async function solve(command, question, signal, onProgress) {
  const response = await post(command, { heat_map: "true", progress: "true", ...FOR_THE_PAGE }, question, signal);
  for await (const line of linesOf(response)) {
    const message = JSON.parse(line);
    if (message.error) throw new Refusal(message.error);
    if (!message.progress) return message;
    onProgress(message.progress);
  }
  throw unreachable();
}

/**
 * @param {Question} question
 * @param {{ours: string, theirs: string}} names
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export async function duel(question, names, signal) {
  return (await post("duel", { ...names, ...FOR_THE_PAGE }, question, signal)).json();
}

/**
 * @param {Command} command
 * @param {Question} question
 * @param {string} format
 * @param {AbortSignal} signal
 */
export async function report(command, question, format, signal) {
  return (await post(command, { format }, question, signal)).blob();
}

/** @returns {Promise<Controls>} */
export async function controls() {
  return (await fetch("page/controls.json")).json();
}
