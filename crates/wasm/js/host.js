// Runs the WebAssembly engine, for the site's worker and the npm package. Its other half is src/host.rs.

/** @typedef {{stage: string, done: number, total: number}} Progress */
/** @typedef {{text: string, isRefusal: boolean}} Reply A refusal's text is an error as JSON. */
/** @typedef {{memory: WebAssembly.Memory, ask: (length: number) => void}} Exports */

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class Host {
  #module;
  /** @type {Exports | undefined} */
  #engine;
  #message = new Uint8Array();
  /** @type {Reply | undefined} */
  #reply;
  /** @type {((progress: Progress) => void) | undefined} */
  #onProgress;
  #isBusy = false;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {string} message JSON. @param {(progress: Progress) => void} [onProgress] @returns {Reply} */
  ask(message, onProgress) {
    if (this.#isBusy) throw new Error("counterpick cannot be called while it reports its progress");
    this.#engine ??= this.#start();
    [this.#message, this.#onProgress, this.#isBusy] = [encoder.encode(message), onProgress, true];
    try {
      this.#engine.ask(this.#message.length);
    } catch (error) {
      // Work that was cut off leaves the engine's memory in no known state.
      this.#engine = undefined;
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
    } finally {
      this.#isBusy = false;
    }
    const outOfMemory = { kind: "too_large", message: "the work ran out of memory", place: null, hint: null };
    const reply = this.#reply ?? { text: JSON.stringify(outOfMemory), isRefusal: true };
    this.#reply = undefined;
    return reply;
  }

  #start() {
    // Addresses arrive signed, and memory may pass 2 GiB.
    const bytes = (/** @type {number} */ at, /** @type {number} */ length) =>
      new Uint8Array(engine.memory.buffer, at >>> 0, length >>> 0);
    /** @type {Record<string, (...numbers: number[]) => unknown>} */
    const host = {
      read_message: (to) => bytes(to, this.#message.length).set(this.#message),
      reply: (at, length, isRefusal) => {
        this.#reply = { text: decoder.decode(bytes(at, length)), isRefusal: isRefusal !== 0 };
      },
      progress: (at, length, done, total) =>
        this.#onProgress?.({ stage: decoder.decode(bytes(at, length)), done, total }),
      milliseconds: () => performance.now(),
      random_seed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    };
    /** @type {Record<string, WebAssembly.ModuleImports>} */
    const imports = {};
    for (const { module, name } of WebAssembly.Module.imports(this.#module)) {
      // The zip crate brings wasm-bindgen's imports along, for a clock and randomness that reading never needs.
      const unused = () => {
        throw new Error(`counterpick called ${name}, which its host lacks`);
      };
      imports[module] = { ...imports[module], [name]: host[name] ?? unused };
    }
    const engine = /** @type {Exports} */ (new WebAssembly.Instance(this.#module, imports).exports);
    return engine;
  }
}
