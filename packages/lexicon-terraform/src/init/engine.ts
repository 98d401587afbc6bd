import type { SuggestedSetting } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { ModuleLoader } from "../module/loader.js";
import { ParseCache } from "../module/parse-cache.js";
import { type EngineChooser, engineChooser } from "../root/engine-choice.js";

const VERSION_FILES = { ".opentofu-version": "tofu", ".terraform-version": "terraform" };

/** Suggests `binary` when all that the repository says agrees. What this machine has does not count. */
export function suggestEngine(model: TerraformModel): SuggestedSetting {
  const { host, config } = model;
  const modules = new ModuleLoader(host, new ParseCache());
  const chooser = (onPath: string | undefined): EngineChooser =>
    engineChooser({ host, config, modules, context: { env: {}, findProgram: () => onPath } });
  const [withTofu, without] = [chooser("tofu"), chooser(undefined)];
  const seen = new Set<string>();
  for (const { dir, terragrunt } of model.roots().roots) {
    // A choice is evident when PATH makes no difference to it.
    const { engine } = withTofu(dir, undefined, terragrunt);
    if (engine === without(dir, undefined, terragrunt).engine)
      seen.add(engine === "opentofu" ? "tofu" : engine);
  }
  for (const [file, binary] of Object.entries(VERSION_FILES)) if (host.stat(file).ok) seen.add(binary);

  const [value = "tofu"] = seen;
  if (seen.size === 1)
    return { path: ["binary"], value, comment: "The engine that this repository's files point to." };
  const comment =
    seen.size === 0
      ? "tofu or terraform. No file says which, so chant uses tofu if it is on PATH."
      : "Both engines are in use, so chant picks one for each root. This would override that.";
  return { path: ["binary"], value, comment, guess: true };
}
