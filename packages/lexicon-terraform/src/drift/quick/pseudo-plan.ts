import { isJsonObject, type JsonObject, type JsonValue, stringifyJson } from "@chant/core";
import { formatAddress, parseResourceInstance } from "../../address/index.js";
import { entriesOf, isJsonList, itemsOf, member, nestsDeeper, textOf } from "../../plan/json-access.js";

interface StateObject {
  /** What names it in a plan's JSON. */
  readonly heading: JsonObject & { readonly mode: string };
  readonly schemaVersion: JsonValue | undefined;
  readonly values: JsonObject;
  /** The attributes with a sensitive mark anywhere inside. */
  readonly marked: readonly string[];
}

/** What is known of a plan that does nothing. */
interface IdlePlan {
  readonly recorded: JsonObject;
  readonly live: JsonObject;
  /** The addresses that it has a no-op for. */
  readonly covered: ReadonlySet<string>;
  /** The addresses that the engine found changed outside. */
  readonly drifted: ReadonlySet<string>;
}

/** What `show -json` would print, less the configuration. Undefined where the states cannot tell. */
export function pseudoPlan({ recorded, live, covered, drifted }: IdlePlan): JsonObject | undefined {
  const [before, after] = [objectsOf(recorded), objectsOf(live)];
  if (before === undefined || after === undefined) return undefined;
  for (const [address, { heading }] of before) {
    if (heading.mode === "managed" && !after.has(address)) return undefined;
  }
  if ([...covered, ...drifted].some((address) => !after.has(address))) return undefined;

  const [prior, drift, changes]: [JsonObject[], JsonObject[], JsonObject[]] = [[], [], []];
  for (const [address, now] of after) {
    const { heading, values } = now;
    const mask = maskOf(now);
    prior.push({ ...heading, values, sensitive_values: mask });
    if (heading.mode !== "managed") continue;
    const then = before.get(address);
    if (then === undefined || !covered.has(address) || then.schemaVersion !== now.schemaVersion) {
      return undefined;
    }
    const result = { after: values, after_sensitive: mask, after_unknown: {} };
    changes.push({
      ...heading,
      change: { actions: ["no-op"], before: values, before_sensitive: mask, ...result },
    });
    const differing = differingAttributes(then.values, values);
    if (differing.some((name) => needsSchema(then, name) || needsSchema(now, name))) return undefined;
    if (differing.length > 0) {
      drift.push({
        ...heading,
        change: { actions: ["update"], before: then.values, before_sensitive: maskOf(then), ...result },
      });
    } else if (drifted.has(address) && then.marked.join() === now.marked.join()) return undefined;
  }
  return {
    format_version: "1.2",
    planned_values: {},
    prior_state: { values: { root_module: { resources: prior } } },
    resource_drift: drift,
    resource_changes: changes,
  };
}

function objectsOf(state: JsonObject): Map<string, StateObject> | undefined {
  if (state.version !== 4 || !isJsonList(state.resources) || nestsDeeper(state)) return undefined;
  const objects = new Map<string, StateObject>();
  for (const resource of state.resources) {
    const [module, mode, type, name] = ["module", "mode", "type", "name"].map((key) => textOf(resource, key));
    if (mode === "ephemeral") continue;
    const instances = member(resource, "instances");
    if ((mode !== "managed" && mode !== "data") || !type || !name || !isJsonList(instances)) return undefined;
    const parsed = parseResourceInstance(
      `${module ? `${module}.` : ""}${mode === "data" ? "data." : ""}${type}.${name}`,
    );
    if (!parsed.ok) return undefined;
    for (const instance of instances) {
      if (!isJsonObject(instance) || !isJsonObject(instance.attributes)) return undefined;
      if (instance.deposed !== undefined || instance.status !== undefined) return undefined;
      const index = instance.index_key;
      if (index !== undefined && typeof index !== "string" && !Number.isSafeInteger(index)) return undefined;
      const key =
        index === undefined ? {} : { key: typeof index === "string" ? index : BigInt(Number(index)) };
      const address = formatAddress({ ...parsed.value, ...key });
      const marked = itemsOf(instance.sensitive_attributes).map((path) => textOf(member(path, 0), "value"));
      if (objects.has(address) || !marked.every((each) => each !== undefined)) return undefined;
      objects.set(address, {
        heading: { address, mode, type, name, ...(module ? { module_address: module } : {}) },
        schemaVersion: instance.schema_version,
        values: instance.attributes,
        marked: marked.sort(),
      });
    }
  }
  return objects;
}

function maskOf({ marked }: StateObject): JsonObject {
  return Object.fromEntries(marked.map((name) => [name, true]));
}

function differingAttributes(before: JsonObject, after: JsonObject): string[] {
  const textAt = (values: JsonObject, name: string): string => stringifyJson(member(values, name) ?? null);
  if (stringifyJson(before) === stringifyJson(after)) return [];
  const names = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...names].filter((name) => textAt(before, name) !== textAt(after, name));
}

/** A secret is judged as a whole, and a state wraps a value of any type in a way that `show` undoes. */
function needsSchema({ values, marked }: StateObject, name: string): boolean {
  return marked.includes(name) || holdsTypedValue(member(values, name));
}

function holdsTypedValue(value: JsonValue | undefined): boolean {
  const entries = entriesOf(value);
  if (entries.length === 2 && member(value, "value") !== undefined) {
    const type = member(value, "type");
    if (isJsonList(type) || ["string", "number", "bool", "dynamic"].some((name) => name === type))
      return true;
  }
  return itemsOf(value).some(holdsTypedValue) || entries.some(([, item]) => holdsTypedValue(item));
}
