import { isAbsolute } from "node:path";
import { joinPath } from "@chant/core";
import type { Origin } from "./evaluation.js";

/** The workspace that the config, the environment or `workspace select` names, strongest first. */
export function namedWorkspace({ project, root, options }: Origin): string | undefined {
  const configured = root.workspace || root.env.TF_WORKSPACE;
  if (configured || options.variables === "repository") return configured || undefined;
  const { env } = project.context;
  if (env.TF_WORKSPACE) return env.TF_WORKSPACE;
  const dataDir = [root.env.TF_DATA_DIR, env.TF_DATA_DIR].find((each) => each && !isAbsolute(each));
  const selected = project.host.readText(joinPath(root.dir, `${dataDir ?? ".terraform"}/environment`));
  return (selected.ok && selected.value.trim()) || undefined;
}
