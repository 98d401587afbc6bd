import { type JsonValue, SecretSet } from "@chant/core/values";
import { entriesOf, itemsOf, member } from "../plan/json-access.js";
import type { Mask, Plan, PlanModule } from "../plan/plan.js";
import {
  addNamedSecrets,
  markedParts,
  namesSecret,
  type PlainOutputs,
  REMOTE_STATE,
  secretOutputs,
} from "./secret-values.js";

/** What a plan itself gives away as secret. */
export interface PlanSecrets {
  readonly values: SecretSet;
  /** The keys of sensitive maps and objects. Most are ordinary words, so they are not searched for. */
  readonly keys: ReadonlySet<string>;
}

/** Gathers the secrets of the whole plan, since a copy with no mark may sit in any other resource. */
export function secretsOfPlan(plan: Plan, plain: PlainOutputs): PlanSecrets {
  const values = new SecretSet();
  const keys = new Set<string>();
  const addKeys = (value: JsonValue): void => {
    for (const item of itemsOf(value)) addKeys(item);
    for (const [key, item] of entriesOf(value)) {
      keys.add(key);
      addKeys(item);
    }
  };
  const add = (secret: JsonValue): void => {
    values.addValue(secret);
    addKeys(secret);
  };
  const scan = (value: JsonValue, mask: Mask): void => {
    markedParts(value, mask).forEach(add);
    addNamedSecrets(value, values);
  };

  for (const change of [...plan.drift, ...plan.changes, ...plan.outputs.values()]) {
    scan(change.before, change.beforeSensitive);
    scan(change.after, change.afterSensitive);
  }
  for (const object of plan.prior) {
    scan(object.values, object.sensitive);
    if (object.type === REMOTE_STATE) values.addValue(secretOutputs(object.values, plain));
  }
  for (const change of plan.changes) {
    if (change.type === REMOTE_STATE) values.addValue(secretOutputs(change.after, plain));
  }
  for (const [name, change] of plan.outputs) {
    for (const value of [change.before, change.after]) addNamedSecrets({ [name]: value }, values);
  }
  for (const expressions of plan.providers) addSecretArguments(expressions, values);

  const addVariables = (module: PlanModule, given: (name: string) => JsonValue | undefined): void => {
    for (const [name, variable] of module.variables) {
      for (const value of [variable.default, given(name) ?? null]) scan({ [name]: value }, undefined);
      if (variable.sensitive) [variable.default, given(name) ?? null].forEach(add);
    }
    for (const call of module.calls.values()) {
      addVariables(call.module, (name) => member(member(call.expressions, name), "constant_value"));
    }
  };
  addVariables(plan.configuration, (name) => plan.variables.get(name));
  return { values, keys };
}

function addSecretArguments(expressions: JsonValue, secrets: SecretSet): void {
  for (const [name, expression] of entriesOf(expressions)) {
    if (namesSecret(name)) secrets.addValue(member(expression, "constant_value") ?? null);
    for (const block of itemsOf(expression)) addSecretArguments(block, secrets);
  }
}
