import { readFileSync } from "node:fs";

export const compiled = new WebAssembly.Module(readFileSync(new URL("counterpick.wasm", import.meta.url)));
