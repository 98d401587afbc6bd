import type { JsonObject, JsonValue } from "@chant/core";
import { markSensitive, type Value, values } from "@chant/hcl";
import { formatAddress, type ModuleStep, parseTarget } from "../../address/index.js";
import { SECRET_ARGUMENTS } from "../../build/secret-types.js";
import { type PlainOutputs, REMOTE_STATE, untyped } from "../../drift/secret-values.js";
import { entriesOf, itemsOf, member, textOf } from "../../plan/json-access.js";
import { fromJson, mapParts, markPath, partOf } from "./masks.js";

/** One resource of a state. */
export interface RecordedResource {
  readonly module: readonly ModuleStep[];
  /** Its address in the module. */
  readonly address: string;
  /** The provider's source address. */
  readonly provider: string;
  readonly instances: readonly { readonly key: string | number | undefined; readonly value: Value }[];
}

/** A state as values. */
export interface Recorded {
  /** By `recordKey`. */
  readonly resources: ReadonlyMap<string, RecordedResource>;
  readonly outputs: ReadonlyMap<string, Value>;
}

export function recordKey(module: readonly ModuleStep[], address: string): string {
  return `${formatAddress({ kind: "module-instance", module })} ${address}`;
}

/** Decodes a raw state with its own marks. The result still holds the secrets. */
export function decodeState(state: JsonObject, plain: PlainOutputs): Recorded {
  const resources = new Map<string, RecordedResource>();
  for (const resource of itemsOf(state.resources)) {
    const path = textOf(resource, "module");
    const parsed = path ? parseTarget(path) : undefined;
    if (parsed && !parsed.ok) continue;
    const module = parsed?.value.module ?? [];
    const type = textOf(resource, "type") ?? "";
    const address = `${textOf(resource, "mode") === "data" ? "data." : ""}${type}.${textOf(resource, "name")}`;
    const instances = itemsOf(member(resource, "instances"))
      .filter((instance) => member(instance, "deposed") === undefined)
      .map((instance) => ({
        key: stepOf(member(instance, "index_key")),
        value: decode(type, instance, plain),
      }));
    const provider = /provider\["([^"]+)"\]/.exec(textOf(resource, "provider") ?? "")?.[1] ?? "";
    resources.set(recordKey(module, address), { module, address, provider, instances });
  }
  const outputs = entriesOf(state.outputs).map(([name, output]) => {
    const value = fromJson(member(output, "value"));
    return [name, member(output, "sensitive") === true ? markSensitive(value) : value] as const;
  });
  return { resources, outputs: new Map(outputs) };
}

function decode(type: string, instance: JsonValue, plain: PlainOutputs): Value {
  const attributes = member(instance, "attributes");
  let value: Value = values.object(entriesOf(attributes).map(([name, item]) => [name, fromJson(item)]));
  for (const path of itemsOf(member(instance, "sensitive_attributes"))) {
    const steps = itemsOf(path).map((step) => stepOf(untyped(member(step, "value"))));
    const end = steps.includes(undefined) ? steps.indexOf(undefined) : steps.length;
    value = markPath(value, steps.slice(0, end) as (string | number)[]);
  }
  for (const name of SECRET_ARGUMENTS.get(type) ?? [])
    if (partOf(value, name)) value = markPath(value, [name]);
  if (type !== REMOTE_STATE) return value;
  const shown = plain(attributes);
  return mapParts(value, (part, name) =>
    name === "outputs"
      ? mapParts(part, (output, key) => (shown.has(String(key)) ? output : markSensitive(output)))
      : part,
  );
}

function stepOf(json: JsonValue | undefined): string | number | undefined {
  return typeof json === "string" || typeof json === "number" ? json : undefined;
}
