import { posix, resolve, sep } from "node:path";
import { nearest } from "@chant/core";
import { markSensitive, type Resolution, types, type Value, values } from "@chant/hcl";
import type { Declaration } from "../module/module.js";
import { repetitionOf, wholeNumber } from "./instances.js";
import type { ModuleInstance } from "./module-instance.js";
import { attributeValue, resourceValue } from "./resource-values.js";
import type { Instance } from "./scope.js";

/** The code of a reference that is wrong whatever the values are. */
export const UNDECLARED = "reference-undeclared";

/** Resolves the start of a reference in a module. It works out no more than the path asks for. */
export function resolveReference(
  scope: ModuleInstance,
  root: string,
  path: readonly Value[],
): Resolution | undefined {
  const { module } = scope.node;
  const [first, second] = [textOf(path[0]), textOf(path[1])];
  if (root === "self") return unknown("self is known only to its provider", path.length);
  if (root === "each" || root === "count") {
    if (scope.run.origin.early) return unknown(`${root} has no value during init`, path.length);
    const argument = root === "each" ? "for_each" : "count";
    return {
      code: UNDECLARED,
      message: `${root} has a value only in a block that sets ${argument}.`,
      hint: `Set ${argument} on the block.`,
    };
  }
  if (first === undefined) {
    return KEYWORDS.has(root)
      ? { code: UNDECLARED, message: `${root} is not a value by itself.`, hint: `Write ${root}.NAME.` }
      : undefined;
  }
  if (root === "var" || root === "local") {
    const declared = root === "var" ? module.variables : module.locals;
    if (declared.has(first)) return { value: scope.named(root, first), used: 1 };
    return undeclared(scope, `${root}.`, first, declared.keys(), path);
  }
  if (root === "path") return pathValue(scope, first);
  if (root === "terraform" || (root === "tofu" && module.engine === "opentofu")) {
    if (first === "workspace") return { value: scope.run.workspace(), used: 1 };
    if (first === "applying")
      return { value: values.unknown("it depends on the phase", types.bool), used: 1 };
    return { code: UNDECLARED, message: `There is no ${root}.${first}.`, hint: `Use ${root}.workspace.` };
  }
  if (scope.run.origin.early) return unknown(`${root}.${first} has no value during init`, path.length);
  if (root === "module") return callValue(scope, first, path);

  const used = root === "data" || root === "ephemeral" || root === "resource" ? 2 : 1;
  const name = used === 2 ? `${first}.${second ?? ""}` : first;
  const address = root === "resource" ? name : `${root}.${name}`;
  const resource = module.resources.get(address);
  if (!resource) return undeclared(scope, "", address, module.resources.keys(), path);
  return select(scope, resource, path, used, {
    whole: (instance) => resourceValue(scope, address, resource, instance),
    part: (instance, attribute) => ({
      value: attributeValue(scope, address, resource, instance, attribute),
      used: 0,
    }),
  });
}

const KEYWORDS: ReadonlySet<string> = new Set(["var", "local", "module", "data", "path", "terraform"]);

function callValue(scope: ModuleInstance, name: string, path: readonly Value[]): Resolution {
  const resolved = scope.node.calls.get(name);
  if (!resolved) return undeclared(scope, "module.", name, scope.node.calls.keys(), path);
  const { call, child } = resolved;
  const unread = values.unknown(
    `module.${name} is not ${resolved.source?.kind === "local" ? "read" : "installed"}`,
  );
  return select(scope, call, path, 1, {
    whole(instance) {
      const inner = scope.childOf(name, instance);
      if (!inner || !child?.module.complete) return unread;
      return values.object(
        [...child.module.outputs.keys()].map((each) => [each, inner.named("output", each)] as const),
      );
    },
    part(instance, output) {
      const inner = scope.childOf(name, instance);
      if (!inner) return { value: unread, used: 0 };
      const { outputs, complete } = inner.node.module;
      if (outputs.has(output) || !complete) return { value: inner.named("output", output), used: 0 };
      const close = nearest(output, [...outputs.keys()]);
      return {
        code: UNDECLARED,
        message: `The module "${name}" has no such output.`,
        hint: close ? `Did you mean ${close}?` : "Declare the output in the module.",
      };
    },
  });
}

/** How to read an instance of a resource or call: all of it, or one attribute. */
interface Reader {
  whole(instance: Instance): Value;
  part(instance: Instance, name: string): Resolution;
}

/** Follows a key and an attribute where the path has them, so that other instances stay untouched. */
function select(
  scope: ModuleInstance,
  declaration: Declaration,
  path: readonly Value[],
  used: number,
  read: Reader,
): Resolution {
  const repetition = repetitionOf(declaration);
  const instances = scope.instances(declaration);
  const keyed = (value: Value, steps: number): Value =>
    path.slice(0, steps).some((step) => step.sensitive) ? markSensitive(value) : value;
  const within = (instance: Instance, at: number): Resolution => {
    const name = textOf(path[at]);
    if (name === undefined) return { value: keyed(read.whole(instance), at), used: at };
    const part = read.part(instance, name);
    return "value" in part ? { value: keyed(part.value, at + 1), used: at + 1 } : part;
  };
  const doubt = instances.at(-1)?.unknown;
  const [only] = instances;
  if (!repetition) {
    if (doubt !== undefined) return unknown(doubt, used);
    return only ? within(only, used) : { value: values.null(types.any), used };
  }
  const step = path[used];
  const key = step && (repetition === "count" ? wholeNumber(step) : textOf(step));
  const chosen = key === undefined ? undefined : instances.find((each) => each.key === key);
  if (chosen) return within(chosen, used + 1);
  if (doubt !== undefined) return unknown(doubt, used);
  if (repetition === "count") return { value: values.tuple(instances.map(read.whole)), used };
  const value = values.object(instances.map((each) => [String(each.key), read.whole(each)] as const));
  return { value: instances.some(hasSecretKey) ? markSensitive(value) : value, used };
}

/** Whether an instance's key comes from a sensitive collection. */
export function hasSecretKey({ bindings }: Instance): boolean {
  const each = bindings.get("each");
  return each?.kind === "object" && each.entries.get("key")?.sensitive === true;
}

function pathValue({ run, node }: ModuleInstance, name: string): Resolution {
  const absolute = (dir: string): string => resolve(run.origin.project.host.root, dir).replaceAll(sep, "/");
  if (name === "cwd") return { value: values.string(absolute(run.dir)), used: 1 };
  if (name === "root" || (name === "module" && node.path.length === 0))
    return { value: values.string("."), used: 1 };
  if (name !== "module") {
    return {
      code: UNDECLARED,
      message: `There is no path.${name}.`,
      hint: "Use path.module, path.root or path.cwd.",
    };
  }
  return {
    value: values.string(posix.relative(absolute(run.dir), absolute(node.module.dir)) || "."),
    used: 1,
  };
}

function undeclared(
  scope: ModuleInstance,
  prefix: string,
  name: string,
  names: Iterable<string>,
  path: readonly Value[],
): Resolution {
  // A broken file, or one that Terragrunt writes, may declare it.
  if (!scope.node.module.complete || (!scope.caller && scope.run.origin.root.terragrunt?.generated.length)) {
    return unknown(`${prefix}${name} is not declared in the files that were read`, path.length);
  }
  const close = nearest(name, [...names]);
  return {
    code: UNDECLARED,
    message: `${prefix}${name} is not declared.`,
    hint: close ? `Did you mean ${prefix}${close}?` : "Declare it in this module, or correct the name.",
  };
}

function unknown(reason: string, used: number): Resolution {
  return { value: values.unknown(reason), used };
}

function textOf(step: Value | undefined): string | undefined {
  return step?.kind === "string" ? step.value : undefined;
}
