export {
  type Browser,
  type BrowserContextOptions,
  chromiumPath,
  launchBrowser,
  type Page,
} from "./browser.js";
export { checkout, cliPath } from "./checkout.js";
export { cleanEnv, engineEnv } from "./environment.js";
export { type Gitea, startGitea } from "./gitea.js";
export type { GiteaApi, GiteaRepository } from "./gitea-api.js";
export { installOnce } from "./install-once.js";
export { thisMachine, toolsDir } from "./machine.js";
export { type Moto, startMoto } from "./moto.js";
export type { AwsApi } from "./moto-api.js";
export type { ProgramName } from "./pins.js";
export { providers as providerPins } from "./pins.js";
export { type Engine, engines, program } from "./programs.js";
export { startTemporal, type Temporal } from "./temporal.js";
