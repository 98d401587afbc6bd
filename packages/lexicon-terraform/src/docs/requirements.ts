import type { ModuleRequirement } from "@chant/core";
import { compareText } from "@chant/core/internal";
import type { Expression } from "@chant/hcl";
import type { Module } from "../module/module.js";
import {
  BUILT_IN_PROVIDER,
  providerConfigurations,
  providerOf,
  providerSourceOf,
} from "../schema/core/provider-names.js";
import { constantOf, type Reading, textOf } from "./reading.js";

/** What the module declares that it needs: the engine, named `terraform`, and providers. */
export function requirementsOf(reading: Reading): ModuleRequirement[] {
  const { module } = reading;
  const versions = module.requiredVersions.map(({ file, node }) =>
    textOf(reading, file, node.value, node.name).trim(),
  );
  const version = [...new Set(versions)].filter(Boolean).join(", ");
  const providers = described(module, module.requiredProviders.keys());
  return [...(version ? [{ name: "terraform", version }] : []), ...providers].sort((a, b) =>
    compareText(a.name, b.name),
  );
}

/** The providers that the module's own blocks use. */
export function providersOf(module: Module): ModuleRequirement[] {
  return described(module, [
    ...[...module.resources.values()].map((resource) => providerOf(module, resource).localName),
    ...[...module.providers.values()].map((block) => block.name),
  ]);
}

function described(module: Module, names: Iterable<string>): ModuleRequirement[] {
  // An alias that has a block in the module is not the caller's to pass.
  const passed = providerConfigurations(module).filter((each) => !module.providers.has(each));
  return [...new Set(names)].sort(compareText).flatMap((name) => {
    const source = providerSourceOf(module, name);
    if (source === BUILT_IN_PROVIDER) return [];
    const version = versionOf(module.requiredProviders.get(name)?.node.value);
    const aliases = passed.filter((each) => each.startsWith(`${name}.`));
    return [{ name, source, ...(version && { version }), ...(aliases.length > 0 && { aliases }) }];
  });
}

/** Before providers had sources, an entry was the constraint itself. */
function versionOf(entry: Expression | undefined): string | undefined {
  const node =
    entry?.kind === "object"
      ? entry.items.find(({ key }) => key.kind === "string" && key.value === "version")?.value
      : entry;
  const value = node && constantOf(node).value;
  return value?.kind === "string" || value?.kind === "number" ? value.value.toString().trim() : undefined;
}
