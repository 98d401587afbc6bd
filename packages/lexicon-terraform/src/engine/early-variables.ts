import type { ModuleNode } from "../root/root.js";
import { backendSettings } from "./backend.js";
import type { Session } from "./session.js";

/**
 * The var files for commands other than `init` and `plan`. OpenTofu needs them when a backend, an
 * encryption key or a module's source uses a variable. Versions that cannot do that reject the flag.
 */
export function earlyVariableArguments(session: Session): string[] {
  const { root, module, model, env } = session;
  if (root.engine !== "opentofu" || session.variables.length === 0) return [];
  const needed =
    env.TF_ENCRYPTION !== undefined ||
    module.otherBlocks.some(({ node }) => node.type === "encryption") ||
    [...backendSettings(session).values()].includes(undefined) ||
    computesSources(model.tree(root).top);
  return needed ? [...session.variables] : [];
}

function computesSources({ calls }: ModuleNode): boolean {
  return [...calls.values()].some(
    ({ call, child }) =>
      ["source", "version"].some(
        (name) => (call.body.attributes.get(name)?.node.value.kind ?? "string") !== "string",
      ) ||
      (child !== undefined && computesSources(child)),
  );
}
