import type { DriftError } from "@chant/core";
import { isJsonObject, type JsonObject, type JsonValue } from "@chant/core/values";
import {
  entriesOf,
  isJsonList,
  itemsOf,
  MAX_JSON_DEPTH,
  member,
  nestsDeeper,
  textOf,
} from "./json-access.js";
import type {
  Change,
  Plan,
  PlanAction,
  PlanModule,
  PlanObject,
  PriorObject,
  ResourceChange,
} from "./plan.js";

const ACTIONS: ReadonlyMap<string, PlanAction> = new Map([
  ["no-op", "no-op"],
  ["create", "create"],
  ["read", "read"],
  ["update", "update"],
  ["delete", "delete"],
  ["forget", "forget"],
  ["delete,create", "replace"],
  ["create,delete", "replace"],
  ["forget,create", "replace"],
  ["create,forget", "replace"],
]);

const HINTS = {
  "invalid-plan": "Check that the engine is OpenTofu or Terraform, and that no wrapper alters `show -json`.",
  "unsupported-plan": "The engine may be newer than this version of chant. Upgrade chant.",
  "errored-plan": "Run a plan in the root to see the engine's errors.",
} as const;

class Refusal extends Error {
  readonly code: keyof typeof HINTS;

  constructor(code: keyof typeof HINTS, message: string) {
    super(message);
    this.code = code;
  }
}

/**
 * Reads the JSON of a plan. What is not understood is refused, because a skipped entry would read as
 * "no change". Errors quote no value.
 */
export function readPlan(json: JsonValue): { readonly plan: Plan } | { readonly error: DriftError } {
  try {
    checkHeader(json);
    return { plan: decodePlan(json) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { error: { code: error.code, message: error.message, hint: HINTS[error.code] } };
  }
}

function checkHeader(json: JsonValue): void {
  const version = textOf(json, "format_version");
  if (version === undefined || !/^\d{1,4}\.\d{1,4}$/.test(version)) {
    throw new Refusal("invalid-plan", "This is not the JSON of a plan: it has no format version.");
  }
  if (Number.parseInt(version, 10) > 1) {
    throw new Refusal("unsupported-plan", `The plan has format ${version}, and chant reads format 1.`);
  }
  if (member(json, "errored") === true) {
    throw new Refusal(
      "errored-plan",
      "The plan failed part of the way, so it does not cover every resource.",
    );
  }
  if (!isJsonObject(member(json, "planned_values")) && member(json, "resource_changes") === undefined) {
    throw new Refusal(
      "invalid-plan",
      "This is not the JSON of a plan: like a state, it has no planned values.",
    );
  }
  if (nestsDeeper(json)) {
    throw new Refusal("invalid-plan", `The plan nests more than ${MAX_JSON_DEPTH} levels deep.`);
  }
}

function decodePlan(json: JsonValue): Plan {
  const outputs = member(json, "output_changes") ?? {};
  if (!isJsonObject(outputs)) throw malformed("output_changes");
  const configuration = member(json, "configuration");
  return {
    changes: decodeChanges(json, "resource_changes"),
    drift: decodeChanges(json, "resource_drift"),
    outputs: new Map(
      entriesOf(outputs).map(([name, change]) => [name, decodeChange(change, "output_changes")]),
    ),
    prior: decodePrior(member(member(member(json, "prior_state"), "values"), "root_module")),
    variables: new Map(
      entriesOf(member(json, "variables")).map(([name, entry]) => [name, member(entry, "value") ?? null]),
    ),
    configuration: decodeModule(member(configuration, "root_module")),
    providers: entriesOf(member(configuration, "provider_config")).map(([, block]) => expressionsOf(block)),
    complete: member(json, "complete") !== false && itemsOf(member(json, "deferred_changes")).length === 0,
  };
}

function decodeChanges(json: JsonValue, key: string): ResourceChange[] {
  const entries = member(json, key) ?? [];
  if (!isJsonList(entries)) throw malformed(key);
  return entries.map((entry, index) => {
    const where = `${key}[${index}]`;
    const change = member(entry, "change");
    const object = decodeObject(entry, "deposed", where);
    const previousAddress = textOf(entry, "previous_address");
    return {
      ...object,
      ...decodeChange(change, where),
      previousAddress: previousAddress === object.address ? undefined : previousAddress,
      importing: isJsonObject(member(change, "importing")),
      reason: textOf(entry, "action_reason"),
      replacePaths: itemsOf(member(change, "replace_paths")).map((path) =>
        itemsOf(path).filter((step) => typeof step === "string" || typeof step === "number"),
      ),
    };
  });
}

function decodeChange(change: JsonValue | undefined, where: string): Change {
  const actions = itemsOf(member(change, "actions"));
  if (actions.length === 0 || !actions.every((name) => typeof name === "string")) throw malformed(where);
  const action = ACTIONS.get(actions.join());
  if (action === undefined) {
    throw new Refusal("unsupported-plan", `The plan's ${where} has an action that chant does not know.`);
  }
  return {
    action,
    actions,
    before: member(change, "before") ?? null,
    after: member(change, "after") ?? null,
    beforeSensitive: member(change, "before_sensitive"),
    afterSensitive: member(change, "after_sensitive"),
    afterUnknown: member(change, "after_unknown"),
  };
}

function decodeObject(entry: JsonValue, deposedKey: string, where: string): PlanObject {
  const [address, mode, type] = ["address", "mode", "type"].map((key) => textOf(entry, key));
  if (address === undefined || mode === undefined || type === undefined) throw malformed(where);
  return { address, mode, type, deposed: textOf(entry, deposedKey) };
}

function decodePrior(module: JsonValue | undefined): PriorObject[] {
  return itemsOf(member(module, "resources"))
    .map(
      (entry): PriorObject => ({
        ...decodeObject(entry, "deposed_key", "prior_state"),
        values: member(entry, "values") ?? null,
        sensitive: member(entry, "sensitive_values"),
      }),
    )
    .concat(itemsOf(member(module, "child_modules")).flatMap(decodePrior));
}

function decodeModule(module: JsonValue | undefined): PlanModule {
  return {
    resources: new Map(
      itemsOf(member(module, "resources")).map((entry) => [
        textOf(entry, "address") ?? "",
        expressionsOf(entry),
      ]),
    ),
    variables: new Map(
      entriesOf(member(module, "variables")).map(([name, entry]) => [
        name,
        { sensitive: member(entry, "sensitive") === true, default: member(entry, "default") ?? null },
      ]),
    ),
    calls: new Map(
      entriesOf(member(module, "module_calls")).map(([name, call]) => [
        name,
        { expressions: expressionsOf(call), module: decodeModule(member(call, "module")) },
      ]),
    ),
  };
}

function expressionsOf(block: JsonValue): JsonObject {
  const expressions = member(block, "expressions");
  return isJsonObject(expressions) ? expressions : {};
}

function malformed(where: string): Refusal {
  return new Refusal("invalid-plan", `The plan's ${where} is malformed.`);
}
