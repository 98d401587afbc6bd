import { looksSecret, type SecretSet } from "@chant/core";
import type { Expression } from "@chant/hcl";
import type { TerraformModel } from "../model.js";
import type { Root } from "../root/root.js";
import { openScope } from "../scope/open-scope.js";
import type { RootScope, ScopeOptions } from "../scope/scope.js";
import { type PlacedModule, placeModules } from "./placed-module.js";
import { SecretGuard } from "./secret-guard.js";
import { findSecrets } from "./secrets.js";

/** A scope in which all that our rules take for a secret is sensitive. Secrets are added to `known`. */
export function guardedScope(
  model: TerraformModel,
  root: Root,
  known: SecretSet,
  options: ScopeOptions = {},
): { scope: RootScope; places: PlacedModule[]; hidden: ReadonlySet<Expression> } {
  for (const [name, value] of Object.entries(root.env)) if (looksSecret(name)) known.add(value);
  const tree = model.tree(root, options);
  const places = placeModules(tree.top);
  // A module that the config leaves out of the list still says which of its inputs are sensitive.
  const cut = model.config.callModuleType !== "all";
  const everything = cut ? placeModules(model.tree(root, { ...options, callModuleType: "all" }).top) : [];
  const { hidden, taints } = findSecrets([...everything, ...places], known);
  const inputs = new Set(tree.top.module.variables.values());
  const guard = new SecretGuard(taints, inputs, known);
  return {
    scope: openScope({ project: model, root, options: { ...options, guard } }, () => tree),
    places,
    hidden,
  };
}
