export { checkout, cliPath } from "./checkout.js";
export { cleanEnv, engineEnv } from "./environment.js";
export { type Moto, startMoto } from "./moto.js";
export type { AwsApi } from "./moto-api.js";
export type { ProgramName } from "./pins.js";
export { type Engine, engines, program } from "./programs.js";
