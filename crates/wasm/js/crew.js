// An engine: one worker that answers, and one more for each other core, which share its memory and its tasks.

import { scriptAt } from "./trust.js";

/** @import {Progress, Reply} from "./faults.js" */

/**
 * To the first worker, to one of the others, or a question. With no `inquiry`, the reply is the controls.
 * @typedef {{module: WebAssembly.Module, threads: number}
 *   | {module: WebAssembly.Module, memory: WebAssembly.Memory}
 *   | {inquiry?: string}} Order
 */
/** @typedef {{memory?: WebAssembly.Memory, progress?: Progress, reply?: Reply, hasCrashed?: boolean}} News */

/** Workers can share memory only where the service worker has isolated the page. */
const THREADS = crossOriginIsolated ? navigator.hardwareConcurrency : 1;
/** Most questions are answered before another worker could have started. */
const ALONE_FOR = 100;

export class Crew {
  isDisbanded = false;
  #module;
  /** @type {Worker[]} */
  #workers = [];
  /** @type {PromiseWithResolvers<WebAssembly.Memory>} */
  #memory = Promise.withResolvers();
  /** @type {PromiseWithResolvers<Reply> & {onProgress: (progress: Progress) => void} | undefined} */
  #question;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
    this.#hire({ module, threads: THREADS });
  }

  /** @param {string | undefined} inquiry @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress */
  async ask(inquiry, signal, onProgress) {
    this.#question = { ...Promise.withResolvers(), onProgress };
    // A worker that is at work hears no message, so the only way to stop it is to end it.
    const stop = () => this.disband(signal.reason);
    signal.addEventListener("abort", stop);
    const patience = setTimeout(() => this.#hireTheRest(), ALONE_FOR);
    this.#workers[0].postMessage({ inquiry });
    return this.#question.promise.finally(() => {
      clearTimeout(patience);
      signal.removeEventListener("abort", stop);
    });
  }

  /** @param {unknown} [reason] For a question that is still open. */
  disband(reason) {
    this.isDisbanded = true;
    for (const worker of this.#workers) worker.terminate();
    this.#question?.reject(reason);
  }

  async #hireTheRest() {
    const memory = await this.#memory.promise;
    while (!this.isDisbanded && this.#workers.length < THREADS) this.#hire({ module: this.#module, memory });
  }

  /** @param {Order} order */
  #hire(order) {
    const worker = new Worker(scriptAt(new URL("worker.js", import.meta.url)), { type: "module" });
    worker.onerror = (error) => this.disband(error);
    worker.onmessage = (/** @type {MessageEvent<News>} */ { data }) => {
      if (data.memory) this.#memory.resolve(data.memory);
      if (data.progress) this.#question?.onProgress(data.progress);
      if (data.reply) {
        this.#question?.resolve(data.reply);
        this.#question = undefined;
      }
      if (data.hasCrashed) this.disband();
    };
    worker.postMessage(order);
    this.#workers.push(worker);
  }
}
