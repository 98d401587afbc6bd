import type { JsonObject } from "@chant/core";
import type { ModuleStep } from "../../address/index.js";
import { addStateSecrets } from "../../drift/known-secrets.js";
import { REMOTE_STATE } from "../../drift/secret-values.js";
import { recordedInstances } from "../../drift/state-instances.js";
import { plainOutputsOf } from "../../drift/upstream-outputs.js";
import { EngineFailure } from "../../engine/failure.js";
import type { Session } from "../../engine/session.js";
import type { Declaration } from "../../module/module.js";
import { MAX_JSON_DEPTH, nestsDeeper } from "../../plan/json-access.js";
import type { Instance } from "../../scope/scope.js";
import { isSecretText, learn, markLike, SECRET, scrub } from "./masks.js";
import { decodeState, type Recorded, type RecordedResource } from "./recorded.js";
import type { RecordedScope } from "./recorded-scope.js";
import type { RootValues } from "./root-values.js";

/** A state with its secrets taken out. `spent` learns them, so it must not be kept. */
export function redactState(state: JsonObject, session: Session, spent: RootValues): Recorded {
  const checked = recordedInstances(state);
  if ("error" in checked) throw new EngineFailure(checked.error);
  if (nestsDeeper(state)) {
    throw new EngineFailure({
      code: "corrupt-state",
      message: `The state nests more than ${MAX_JSON_DEPTH} levels deep.`,
    });
  }
  const { known } = spent;
  const plain = plainOutputsOf(session, known);
  addStateSecrets(state, known, plain);
  const raw = decodeState(state, plain);
  for (const { instances, address } of raw.resources.values()) {
    if (!address.startsWith(`data.${REMOTE_STATE}.`)) for (const { value } of instances) learn(value, known);
  }
  const top = spent.over(raw);
  // All is masked before anything is kept, since a copy may come before its secret.
  const masked = [...raw.resources].map(([key, record]) => {
    const instances = scopeAt(top, record.module)?.recorded(record.address) ?? [];
    return [key, instances.length > 0 ? { ...record, instances } : record] as const;
  });
  const outputs = [...raw.outputs].map(
    ([name, value]) => [name, markLike(value, top.named("output", name))] as const,
  );
  const secret = (key: unknown): boolean => typeof key === "string" && isSecretText(key, known);
  const resources = new Map<string, RecordedResource>();
  for (const [key, record] of masked) {
    if (record.module.some((step) => secret(step.key))) continue;
    const instances = record.instances.map((each, index) =>
      secret(each.key)
        ? { key: `(sensitive ${index + 1})`, value: SECRET }
        : { ...each, value: scrub(each.value, known) },
    );
    resources.set(key, { ...record, instances });
  }
  return { resources, outputs: new Map(outputs.map(([name, value]) => [name, scrub(value, known)])) };
}

function scopeAt(top: RecordedScope, steps: readonly ModuleStep[]): RecordedScope | undefined {
  let scope: RecordedScope | undefined = top;
  for (const { name, key } of steps) {
    const call: Declaration | undefined = scope?.node.calls.get(name)?.call;
    if (!scope || !call) return undefined;
    const wanted = typeof key === "bigint" ? Number(key) : key;
    const instance: Instance | undefined = scope.instances(call).find((each) => each.key === wanted);
    scope = instance && scope.childOf(name, instance);
  }
  return scope;
}
