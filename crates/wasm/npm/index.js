export * from "./commands.js";
export { CounterpickError, damage } from "./engine.js";
