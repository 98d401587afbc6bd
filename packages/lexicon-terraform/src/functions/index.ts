import { type HclFunction, types, values } from "@chant/hcl";
import type { Engine } from "../module/module.js";
import { conversionFunctions } from "./conversions.js";
import { fileFunctions } from "./file-functions.js";
import type { FileAccess } from "./files.js";
import { impureFunctions } from "./impure.js";
import { listFunctions } from "./lists.js";
import { mapFunctions } from "./maps.js";
import { numberFunctions } from "./numbers.js";
import { searchFunctions } from "./searches.js";
import { sensitivityFunctions } from "./sensitivity.js";
import { setFunctions } from "./sets.js";
import { textFunctions } from "./text.js";

const CORE = "core::";

/** The functions that need no files. All roots share them. */
const SHARED: ReadonlyMap<string, HclFunction> = new Map(
  Object.entries({
    ...conversionFunctions,
    ...impureFunctions,
    ...listFunctions,
    ...mapFunctions,
    ...numberFunctions,
    ...searchFunctions,
    ...sensitivityFunctions,
    ...setFunctions,
    ...textFunctions,
  }),
);

/** The functions that one engine has and the other lacks. */
const ONLY_IN: ReadonlyMap<string, Engine> = new Map([
  ["base64gunzip", "opentofu"],
  ["cidrcontains", "opentofu"],
  ["urldecode", "opentofu"],
  ["convert", "terraform"],
]);

/** Stands in where only the file functions' names are wanted. */
const NO_ACCESS: FileAccess = {
  get host(): never {
    throw new Error("A function read files while it was only being listed.");
  },
  dir: ".",
  used: (): void => {},
};

/** Finds the functions that a root can call. Nothing is built until a file function is asked for. */
export function functionsFor(engine: Engine, access: FileAccess): (name: string) => HclFunction | undefined {
  let files: Record<string, HclFunction> | undefined;
  const builtIn = (name: string): HclFunction | undefined => {
    if (!has(engine, name)) return undefined;
    const shared = SHARED.get(name);
    if (shared) return shared;
    files ??= fileFunctions(access);
    return Object.hasOwn(files, name) ? files[name] : undefined;
  };
  return (name) => {
    if (name.startsWith(CORE)) {
      const bare = name.slice(CORE.length);
      return bare.includes("::") ? undefined : builtIn(bare);
    }
    return builtIn(name) ?? providerFunction(name);
  };
}

/** The names of an engine's built-in functions, sorted, without their `core::` aliases. */
export function functionNames(engine: Engine): string[] {
  const names = new Set([...SHARED.keys(), ...Object.keys(fileFunctions(NO_ACCESS))]);
  return [...names].filter((name) => has(engine, name)).sort();
}

function has(engine: Engine, name: string): boolean {
  return (ONLY_IN.get(name) ?? engine) === engine;
}

function providerFunction(name: string): HclFunction | undefined {
  // OpenTofu allows an alias between the provider and the function.
  if (!/^provider(::[^:]+){2,3}$/.test(name)) return undefined;
  return {
    description: "A function that a provider computes.",
    parameters: [],
    variadic: { name: "arguments", type: types.any, allowNull: true, allowUnknown: true },
    returns: types.any,
    call: () => values.unknown(`${name} is computed by its provider`),
  };
}
