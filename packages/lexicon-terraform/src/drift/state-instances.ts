import type { DriftError, JsonValue } from "@chant/core";
import { parseResourceInstance, type ResourceInstance } from "../address/index.js";
import { isJsonList, member, textOf } from "../plan/json-access.js";

/** An object that a state records. */
interface RecordedInstance {
  readonly address: ResourceInstance;
  readonly deposed: string | undefined;
}

/** The managed objects of a raw state. One entry that cannot be read makes the whole state unreadable. */
export function recordedInstances(state: JsonValue): RecordedInstance[] | { readonly error: DriftError } {
  if (member(state, "encrypted_data") !== undefined) {
    const hint = "Give the engine the root's encryption key, for example in TF_ENCRYPTION.";
    return { error: { code: "encrypted-state", message: "The state is encrypted.", hint } };
  }
  const resources = member(state, "resources") ?? [];
  if (member(state, "version") !== 4 || !isJsonList(resources)) return corrupt();
  const found: RecordedInstance[] = [];
  for (const resource of resources) {
    const [module, mode, type, name] = ["module", "mode", "type", "name"].map((key) => textOf(resource, key));
    const instances = member(resource, "instances") ?? [];
    if (mode === undefined || type === undefined || name === undefined || !isJsonList(instances))
      return corrupt();
    if (mode !== "managed") continue;
    const parsed = parseResourceInstance(`${module ? `${module}.` : ""}${type}.${name}`);
    if (!parsed.ok) return corrupt();
    for (const instance of instances) {
      const key = member(instance, "index_key") ?? undefined;
      if (key !== undefined && typeof key !== "string" && !(Number.isInteger(key) && Number(key) >= 0))
        return corrupt();
      const keyed = key === undefined ? {} : { key: typeof key === "string" ? key : BigInt(Number(key)) };
      found.push({ address: { ...parsed.value, ...keyed }, deposed: textOf(instance, "deposed") });
    }
  }
  return found;
}

function corrupt(): { readonly error: DriftError } {
  return {
    error: {
      code: "corrupt-state",
      message: "The state is not a state file of version 4.",
      hint: "Restore it from a backup or from the backend's history.",
    },
  };
}
