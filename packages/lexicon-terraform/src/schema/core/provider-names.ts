import { asReference, type Expression } from "@chant/hcl";
import type { Module, Resource } from "../../module/module.js";

/** The source address of the provider that is part of each engine. */
export const BUILT_IN_PROVIDER = "terraform.io/builtin/terraform";

/** A provider configuration, and the provider that it configures. */
interface ProviderChoice {
  readonly localName: string;
  readonly alias?: string;
  readonly source: string;
}

function requirementOf(module: Module, localName: string, name: string): Expression | undefined {
  const entry = module.requiredProviders.get(localName)?.node.value;
  if (entry?.kind !== "object") return undefined;
  return entry.items.find(({ key }) => key.kind === "string" && key.value === name)?.value;
}

/** The source address that a local name stands for in one module. It has a host only if one is written. */
export function providerSourceOf(module: Module, localName: string): string {
  const source = requirementOf(module, localName, "source");
  if (source?.kind !== "string")
    return localName === "terraform" ? BUILT_IN_PROVIDER : `hashicorp/${localName}`;
  const address = source.value.toLowerCase();
  return address.includes("/") ? address : `hashicorp/${address}`;
}

export function providerOf(module: Module, resource: Resource): ProviderChoice {
  return chooseProvider(module, resource.type, resource.body.attributes.get("provider")?.node.value);
}

/** A `provider` argument beats the name that the type implies. */
export function chooseProvider(
  module: Module,
  type: string,
  argument: Expression | undefined,
): ProviderChoice {
  const [localName = type.split("_")[0] ?? type, alias] = argument ? partsOf(argument) : [];
  return { localName, ...(alias && { alias }), source: providerSourceOf(module, localName) };
}

/** Every `NAME` and `NAME.ALIAS` that a module declares, by a block or as a requirement. Sorted. */
export function providerConfigurations(module: Module): string[] {
  const names = new Set(module.providers.keys());
  for (const localName of module.requiredProviders.keys()) {
    names.add(localName);
    const aliases = requirementOf(module, localName, "configuration_aliases");
    for (const item of aliases?.kind === "tuple" ? aliases.items : []) names.add(partsOf(item).join("."));
  }
  names.delete("");
  return [...names].sort();
}

function partsOf(expression: Expression): string[] {
  // JSON, and code from before Terraform 0.12, quote the reference.
  if (expression.kind === "string") return expression.value.match(/[^.[]+/g)?.slice(0, 2) ?? [];
  const reference = asReference(expression);
  const step = reference?.steps[0];
  return reference ? [reference.root, ...(step?.kind === "attribute" ? [step.name] : [])] : [];
}
