import type { ModelCapability } from "@chant/core";
import { buildRoots } from "./build/build-roots.js";
import { configSchema, type TerraformConfig } from "./config.js";
import { dependencies } from "./graph/dependencies.js";
import { suggestConfig } from "./init/suggest.js";
import { openModel, type TerraformModel } from "./model.js";

/** Finds roots and lists what they declare. */
export const modelCapability: ModelCapability<TerraformConfig, TerraformModel> = {
  configSchema,
  open: (host, config, context) => openModel(host, config, context),
  units(model) {
    const { roots, diagnostics } = model.roots();
    const units = roots.map(({ id, dir, signalOnly }) => ({
      id,
      dir,
      ...(signalOnly && { signalOnly }),
    }));
    return { units, diagnostics };
  },
  dependencies,
  buildRoots,
  suggestConfig,
};
