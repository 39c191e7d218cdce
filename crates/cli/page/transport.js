// The way to the engine under `counterpick serve`. The static site has another in this file's place.

/** @import {Controls, Progress} from "./types.js" */

export const WHEN_UNREACHABLE = "Start “counterpick serve” again; your work is still here.";

/** @param {Response} response */
async function* linesOf(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const { value } = await reader.read();
    if (value === undefined) return;
    const lines = value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * Gives the reply or `{error}`, and fails if the engine cannot be reached.
 * @param {unknown} message
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<any>}
 */
export async function ask(message, signal, onProgress) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch("page/ask", { method: "POST", headers, body: JSON.stringify(message), signal });
  for await (const line of linesOf(response)) {
    const reply = JSON.parse(line);
    if (!reply.progress) return reply;
    onProgress(reply.progress);
  }
  throw new Error("the reply was cut off");
}

/** @returns {Promise<Controls>} */
export async function controls() {
  return (await fetch("page/controls.json")).json();
}
