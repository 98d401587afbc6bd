import { convert, type Expression, markSensitive, referencesIn, types, type Value, values } from "@chant/hcl";
import type { Declaration, Located } from "../module/module.js";
import { MAX_INSTANCES } from "./limits.js";
import type { ModuleInstance } from "./module-instance.js";
import type { Bindings, Instance } from "./scope.js";
import { argumentOf } from "./variables.js";

/** Bound, under a name that no expression can spell, around an instance that may not exist. */
export const TENTATIVE = "?";

/** The one instance of a block that does not repeat. */
export const SINGLE: Instance = { key: undefined, bindings: new Map() };

/** How a block repeats. */
export function repetitionOf({ body }: Declaration): "count" | "for_each" | undefined {
  return body.attributes.has("for_each") ? "for_each" : body.attributes.has("count") ? "count" : undefined;
}

/** The instance that stands for those that are not known. */
export function standIn(declaration: Declaration, reason: string, sensitive = false): Instance {
  const unknown = (type = types.any): Value =>
    sensitive ? markSensitive(values.unknown(reason, type)) : values.unknown(reason, type);
  const bindings = new Map([[TENTATIVE, unknown()]]);
  const repetition = repetitionOf(declaration);
  if (repetition === "count") bindings.set("count", values.object([["index", unknown(types.number)]]));
  if (repetition === "for_each") bindings.set("each", pair(unknown(types.string), unknown()));
  return { key: undefined, unknown: reason, bindings };
}

/** The instances that `count`, `for_each` or `enabled` gives a declaration. */
export function expand(scope: ModuleInstance, declaration: Declaration): Instance[] {
  const repetition = repetitionOf(declaration);
  const at = repetition ? argumentOf(declaration, repetition) : enabledOf(declaration);
  if (!at) return [SINGLE];
  const value = scope.evaluate(at);
  if (value.kind === "unknown") return [standIn(declaration, value.reason, value.sensitive)];
  const invalid = (wanted: string, hint: string): Instance[] => {
    const name = repetition ?? "enabled";
    // A provider may give an argument another type than it was written with.
    const { resources } = scope.node.module;
    const doubtful = referencesIn(at.node).some(
      ({ root, steps: [step] }) =>
        root === "data" || (step?.kind === "attribute" && resources.has(`${root}.${step.name}`)),
    );
    if (!doubtful)
      scope.report(at, { code: "instances-invalid", message: `${name} must be ${wanted}.`, hint });
    return [standIn(declaration, `its ${name} is not ${wanted}`, value.sensitive)];
  };
  const marked = (each: Value): Value => (value.sensitive ? markSensitive(each) : each);
  const limited = (total: number, make: (index: number) => Instance): Instance[] => {
    const granted = grant(scope, at, total);
    const instances = Array.from({ length: granted }, (_, index) => make(index));
    return granted < total ? [...instances, standIn(declaration, TOO_MANY, value.sensitive)] : instances;
  };

  if (!repetition) {
    const enabled = convert(value, types.bool);
    if (!enabled.ok || enabled.value.kind !== "bool") return invalid("true or false", "Use a condition.");
    return enabled.value.value ? [SINGLE] : [];
  }
  if (repetition === "count") {
    const total = wholeNumber(value);
    if (total === undefined)
      return invalid("a whole number, 0 or more", "For a condition, write CONDITION ? 1 : 0.");
    return limited(total, (key) => ({
      key,
      bindings: new Map([["count", values.object([["index", values.number(key)]])]]),
    }));
  }
  if (value.kind === "set") {
    const unknown = value.items.find((item) => item.kind === "unknown");
    if (unknown) return [standIn(declaration, unknown.reason, value.sensitive)];
  }
  const entries = keyedEntries(value);
  if (!entries) return invalid("a map, or a set of strings", "Wrap a list of strings in toset().");
  return limited(entries.length, (index) => {
    const [key, item] = entries[index] as readonly [string, Value];
    return { key, bindings: new Map([["each", pair(marked(values.string(key)), marked(item))]]) };
  });
}

/** The bindings of each block that a dynamic block makes. Where they are not known, the last is tentative. */
export function iterate(
  scope: ModuleInstance,
  at: Located<Expression>,
  name: string,
  outer: Bindings,
): Bindings[] {
  const value = scope.evaluate(at, outer);
  const bind = (key: Value, item: Value): Map<string, Value> =>
    new Map(outer).set(
      name,
      value.sensitive ? pair(markSensitive(key), markSensitive(item)) : pair(key, item),
    );
  const tentative = (reason: string): Bindings =>
    bind(values.unknown(reason), values.unknown(reason)).set(TENTATIVE, values.unknown(reason));
  if (value.kind === "unknown") return [tentative(value.reason)];
  let pairs: (readonly [Value, Value])[];
  if ("entries" in value) pairs = [...value.entries].map(([key, item]) => [values.string(key), item]);
  else if ("items" in value) {
    const unknown = value.kind === "set" && value.items.find((item) => item.kind === "unknown");
    if (unknown) return [tentative(unknown.reason)];
    pairs = value.items.map((item, index) => [value.kind === "set" ? item : values.number(index), item]);
  } else {
    const hint = "For a condition, write CONDITION ? [1] : [].";
    scope.report(at, { code: "instances-invalid", message: "for_each must be a collection.", hint }, outer);
    return [tentative("its for_each is not a collection")];
  }
  const granted = grant(scope, at, pairs.length);
  const known = pairs.slice(0, granted).map(([key, item]) => bind(key, item));
  return granted < pairs.length ? [...known, tentative(TOO_MANY)] : known;
}

/** The number that a value is, if it is whole and not negative. */
export function wholeNumber(value: Value): number | undefined {
  const number = convert(value, types.number);
  const text = number.ok ? convert(number.value, types.string) : undefined;
  if (!text?.ok || text.value.kind !== "string") return undefined;
  return /^(?:\d+|-0)$/.test(text.value.value) ? Math.abs(Number(text.value.value)) : undefined;
}

/** OpenTofu's `lifecycle { enabled = … }`. */
export function enabledOf(
  declaration: Declaration & { readonly lifecycle?: Declaration["body"] },
): Located<Expression> | undefined {
  if (declaration.lifecycle) return argumentOf({ body: declaration.lifecycle }, "enabled");
  const block = declaration.body.blocks.find(({ node }) => node.type === "lifecycle");
  const node = block?.node.body.attributes.find(({ name }) => name === "enabled")?.value;
  return block && node && { file: block.file, node };
}

const TOO_MANY = "there are too many instances to evaluate";

function grant(scope: ModuleInstance, at: Located<Expression>, total: number): number {
  const granted = scope.run.takeInstances(Math.min(total, MAX_INSTANCES));
  if (granted < total) {
    scope.run.report(at.file, at.node, {
      code: "instance-limit",
      severity: "warning",
      message: "There are too many instances to evaluate them all.",
      hint: "What depends on the rest is unknown.",
    });
  }
  return granted;
}

function keyedEntries(value: Value): (readonly [string, Value])[] | undefined {
  if ("entries" in value) return [...value.entries];
  if (value.kind !== "set") return undefined;
  const entries = value.items.flatMap((item) =>
    item.kind === "string" ? [[item.value, item] as const] : [],
  );
  return entries.length === value.items.length ? entries : undefined;
}

function pair(key: Value, value: Value): Value {
  return values.object([
    ["key", key],
    ["value", value],
  ]);
}
