// Answers the page's messages one at a time, off its own thread.

import { Host } from "./host.js";

/** @type {Host | undefined} */
let host;

addEventListener("message", (/** @type {MessageEvent<{module: WebAssembly.Module, message: string}>} */ { data }) => {
  host ??= new Host(data.module);
  postMessage({ reply: host.ask(data.message, (progress) => postMessage({ progress })) });
});
