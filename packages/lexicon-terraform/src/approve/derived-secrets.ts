import { parseResourceInstance } from "../address/index.js";
import { findDeclared } from "../drift/declarations.js";
import { Derivations } from "../drift/derivations.js";
import type { PlainOutputs } from "../drift/secret-values.js";
import type { Plan } from "../plan/plan.js";
import type { PlanShapeOptions } from "../plan/shape.js";
import type { RootTree } from "../root/root.js";

/** Follows locals and modules, which a plan's JSON leaves out, to values made from an unmarked secret. */
export function derivedSecrets(
  plan: Plan,
  tree: RootTree,
  plainOutputs: PlainOutputs,
): NonNullable<PlanShapeOptions["derivesFromSecret"]> {
  const derivations = new Derivations(plan.prior, plainOutputs, { knownOnly: true });
  return (address, path, holds) => {
    if (address === undefined) {
      const [name = "", ...rest] = path;
      return derivations.reaches(
        [tree.top],
        tree.top.module.outputs.get(name)?.body,
        ["value", ...rest],
        holds,
      );
    }
    const parsed = parseResourceInstance(address);
    if (!parsed.ok) return true;
    const { nodes, resource } = findDeclared(tree, parsed.value);
    // `tags_all` cannot be set, and repeats `tags`.
    const written = path.map((step, at) => (at === 0 ? step.replace(/^tags_all$/, "tags") : step));
    return derivations.reaches(nodes, resource?.body, written, holds);
  };
}
