export { checkout, cliPath } from "./checkout.js";
export { cleanEnv, engineEnv } from "./environment.js";
export type { ProgramName } from "./pins.js";
export { type Engine, engines, program } from "./programs.js";
