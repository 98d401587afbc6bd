import type { FileHost, ModelContext } from "@chant/core";
import type { TerraformConfig } from "../config.js";
import type { ModuleLoader } from "../module/loader.js";

/** What discovery and descent read from. */
export interface Project {
  readonly host: FileHost;
  readonly config: TerraformConfig;
  readonly context: ModelContext;
  readonly modules: Pick<ModuleLoader, "load">;
}
