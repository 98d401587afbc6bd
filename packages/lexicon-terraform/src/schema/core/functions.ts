import { type Type, types } from "@chant/hcl";
import type { FileView } from "../../editor/view.js";
import { functionNames, functionsFor } from "../../functions/index.js";
import type { ProviderFunction } from "../schema.js";
import { type Dialect, isAtLeast } from "./dialect.js";
import { coreOf, derived } from "./memo.js";
import { BUILT_IN_PROVIDER, providerSourceOf } from "./provider-names.js";

/** The versions that brought a function, for Terraform and then OpenTofu. */
const SINCE: ReadonlyMap<string, readonly [string, string]> = new Map([
  ["startswith", ["1.3", "1.6"]],
  ["endswith", ["1.3", "1.6"]],
  ["timecmp", ["1.3", "1.6"]],
  ["strcontains", ["1.5", "1.6"]],
  ["plantimestamp", ["1.5", "1.6"]],
  ["issensitive", ["1.8", "1.7"]],
  ["templatestring", ["1.9", "1.7"]],
  ["ephemeralasnull", ["1.10", "1.11"]],
  ["convert", ["1.15", "1.6"]],
]);

function unary(description: string, name: string, type: Type, returns: Type): ProviderFunction {
  return { description, parameters: [{ name, type }], returns };
}

const BUILT_IN_FUNCTIONS: ReadonlyMap<string, ProviderFunction> = new Map([
  ["decode_tfvars", unary("Reads the text of a tfvars file as an object.", "text", types.string, types.any)],
  ["encode_expr", unary("Writes a value as an expression.", "value", types.any, types.string)],
  [
    "encode_tfvars",
    unary("Writes an object as the text of a tfvars file.", "value", types.any, types.string),
  ],
]);

function engineFunctions({ engine, version }: Dialect): ReadonlyMap<string, ProviderFunction> {
  const find = functionsFor(engine, {
    get host(): never {
      throw new Error("A function read files while it was only being described.");
    },
    dir: ".",
    used: (): void => {},
  });
  return new Map(
    functionNames(engine).flatMap((name) => {
      const found = find(name);
      const since = SINCE.get(name)?.[engine === "terraform" ? 0 : 1];
      return found && (!since || isAtLeast(version, since)) ? [[name, found] as const] : [];
    }),
  );
}

function ownFunctions(view: FileView): ReadonlyMap<string, ProviderFunction> {
  const core = coreOf(view);
  return derived(view, core, engineFunctions, () => engineFunctions(core.dialect));
}

function providerFunctions(
  view: FileView,
  localName: string,
): ReadonlyMap<string, ProviderFunction> | undefined {
  const source = providerSourceOf(view.module, localName);
  return source === BUILT_IN_PROVIDER ? BUILT_IN_FUNCTIONS : view.providers.of(source)?.functions();
}

/** The function that a call names. Undefined too for that of a provider whose schema is not loaded. */
export function functionAt(view: FileView, name: string): ProviderFunction | undefined {
  // OpenTofu allows an alias between the provider and the function.
  const [, localName, bare] = /^provider::([^:]+)::(?:[^:]+::)?([^:]+)$/.exec(name) ?? [];
  if (localName && bare) return providerFunctions(view, localName)?.get(bare);
  return ownFunctions(view).get(name.replace(/^core::/, ""));
}

/** Every function by the name that calls it. A provider's can be called only if the module requires it. */
export function functionsOf(view: FileView): ReadonlyMap<string, ProviderFunction> {
  const all = new Map(ownFunctions(view));
  const { engine, version } = coreOf(view).dialect;
  if (!isAtLeast(version, engine === "terraform" ? "1.8" : "1.7")) return all;
  for (const localName of view.module.requiredProviders.keys()) {
    for (const [name, each] of providerFunctions(view, localName) ?? []) {
      all.set(`provider::${localName}::${name}`, each);
    }
  }
  return all;
}
