import type { DriftEstimate, Unit } from "@chant/core";
import type { TerraformModel } from "../model.js";
import type { Module } from "../module/module.js";

const MB = 2 ** 20;

// The engine and the provider each hold the schema, and a plan starts the provider three times. So a root
// costs what its providers cost, and little more for each resource.
const ENGINE: DriftEstimate = { memoryBytes: 120 * MB, seconds: 0.4 };
const TERRAGRUNT: DriftEstimate = { memoryBytes: 150 * MB, seconds: 2 };
const LIGHT_PROVIDER: DriftEstimate = { memoryBytes: 40 * MB, seconds: 0.2 };
const HEAVY_PROVIDER: DriftEstimate = { memoryBytes: 900 * MB, seconds: 13 };
/** Each further configuration of a heavy provider is a process of its own. */
const HEAVY_ALIAS: DriftEstimate = { memoryBytes: 300 * MB, seconds: 4 };
const RESOURCE: DriftEstimate = { memoryBytes: MB / 4, seconds: 0.05 };

const HEAVY: ReadonlySet<string> = new Set(["aws", "awscc", "azurerm", "google", "google-beta"]);
/** What `count` or `for_each` is taken to give, since evaluating them costs more than the guess is worth. */
const REPEATS = 3;

/** A guess at the cost of planning a root, from its code alone. */
export function estimate(model: TerraformModel, unit: Pick<Unit, "id">): DriftEstimate {
  const root = model.root(unit.id);
  if (root === undefined) return ENGINE;
  const providers = new Set<string>();
  let [resources, aliases] = [0, 0];
  const nodes = [model.tree(root).top];
  for (const { module, calls } of nodes) {
    for (const { child } of calls.values()) if (child !== undefined) nodes.push(child);
    for (const name of providersOf(module)) providers.add(name);
    for (const key of module.providers.keys()) {
      const [name = "", alias] = key.split(".");
      if (alias !== undefined && HEAVY.has(name)) aliases++;
    }
    for (const { body } of module.resources.values()) {
      resources += body.attributes.has("count") || body.attributes.has("for_each") ? REPEATS : 1;
    }
  }
  const heavy = [...providers].filter((name) => HEAVY.has(name)).length;
  // Code that is not downloaded yet most often manages a cloud, and guessing low can exhaust memory.
  const unseen =
    nodes.some(({ calls }) => [...calls.values()].some(({ child }) => child === undefined)) ||
    (root.terragrunt !== undefined && resources === 0);
  const parts: readonly (readonly [DriftEstimate, number])[] = [
    [ENGINE, 1],
    [TERRAGRUNT, root.terragrunt === undefined ? 0 : 1],
    [HEAVY_PROVIDER, Math.max(heavy, unseen ? 1 : 0)],
    [HEAVY_ALIAS, aliases],
    [LIGHT_PROVIDER, providers.size - heavy],
    [RESOURCE, resources],
  ];
  const total = (key: keyof DriftEstimate): number =>
    parts.reduce((sum, [cost, count]) => sum + cost[key] * count, 0);
  return { memoryBytes: total("memoryBytes"), seconds: total("seconds") };
}

function providersOf(module: Module): string[] {
  return [
    ...module.requiredProviders.keys(),
    ...[...module.providers.keys()].map((key) => key.replace(/\..*/, "")),
    ...[...module.resources.values()].map(({ type }) => type.replace(/_.*/, "")),
  ].filter((name) => name !== "terraform");
}
