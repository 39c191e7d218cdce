// Bundlers know this form of address, and copy the file along.
const response = await fetch(new URL("./counterpick.wasm", import.meta.url));

export const compiled = await WebAssembly.compile(await response.arrayBuffer());
