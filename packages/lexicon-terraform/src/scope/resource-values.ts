import { compareBytes } from "@chant/core/internal";
import { asReference, markSensitive, type Value, values } from "@chant/hcl";
import type { Resource } from "../module/module.js";
import type { ModuleInstance } from "./module-instance.js";
import type { Instance } from "./scope.js";
import { argumentOf } from "./variables.js";

const META: ReadonlySet<string> = new Set(["count", "for_each", "provider", "depends_on"]);

/** One instance of a resource: an unknown object that has the arguments that are set on it. */
export function resourceValue(
  scope: ModuleInstance,
  address: string,
  resource: Resource,
  instance: Instance,
): Value {
  const attributes = new Map<string, Value>();
  for (const name of resource.body.attributes.keys()) {
    if (!META.has(name)) attributes.set(name, attributeValue(scope, address, resource, instance, name));
  }
  const value: Value = { ...values.unknown(`${address} is known only to its provider`), attributes } as Value;
  return resource.mode === "ephemeral" ? markSensitive(value) : value;
}

/** One attribute of an instance. It is known only where the provider has to keep what was written. */
export function attributeValue(
  scope: ModuleInstance,
  address: string,
  resource: Resource,
  instance: Instance,
  name: string,
): Value {
  const at = META.has(name) ? undefined : argumentOf(resource, name);
  const written =
    at && scope.remember(instance, `${address}.${name}`, at, () => scope.evaluate(at, instance.bindings));
  const kept =
    written &&
    written.kind !== "null" &&
    // A write-only argument reads back as null.
    !name.endsWith("_wo") &&
    !isIgnored(resource, name) &&
    (resource.type === "terraform_data" || survivesSchema(written));
  const value = kept ? written : values.unknown(`${address}.${name} is known only to its provider`);
  return resource.mode === "ephemeral" || written?.sensitive ? markSensitive(value) : value;
}

/** State, not configuration, holds the value of an ignored argument. */
function isIgnored(resource: Resource, name: string): boolean {
  const ignored = resource.lifecycle.attributes.get("ignore_changes")?.node.value;
  if (!ignored) return false;
  if (ignored.kind !== "tuple") return true;
  return ignored.items.some(
    (item) => (item.kind === "string" ? item.value.split(/[.[]/)[0] : asReference(item)?.root) === name,
  );
}

/** A schema may make a list a set, which sorts it, and may add attributes to nested objects. */
function survivesSchema(value: Value): boolean {
  if ("entries" in value) return [...value.entries.values()].every(isFlat);
  if (!("items" in value)) return true;
  const { items, kind } = value;
  if (kind === "set" || items.length < 2) return items.every(isFlat);
  return items.every((item, index) => {
    const before = items[index - 1];
    return (
      item.kind === "string" && (before?.kind !== "string" || compareBytes(before.value, item.value) < 0)
    );
  });
}

function isFlat(value: Value): boolean {
  return !("entries" in value || "items" in value);
}
