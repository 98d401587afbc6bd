import { ChantError, isJsonObject, type JsonValue, parseJson } from "@chant/core/values";
import { entriesOf, isJsonList, itemsOf, member } from "./json-access.js";
import type { Plan } from "./plan.js";
import { readPlan } from "./read-plan.js";

/** A plan, with what `Plan` leaves out. The lists run beside `plan.changes`. */
export interface ShapeInput {
  readonly plan: Plan;
  readonly imports: readonly (JsonValue | undefined)[];
  readonly strangeChanges: readonly boolean[];
  readonly strangeOutputs: ReadonlySet<string>;
}

// A replacement that forgets the old object is missing: a shape could not tell it from one that destroys it.
const RESOURCE_ACTIONS = /^(?:no-op|create|read|update|delete|forget|delete,create|create,delete)$/;
const OUTPUT_ACTIONS = /^(?:no-op|create|update|delete)$/;
const HINT = "Give the output of `show -json` for a saved plan that succeeded.";

/** Reads a whole, successful plan, or throws. Errors quote no value. */
export function readShapeInput(input: unknown): ShapeInput {
  const json = typeof input === "string" ? parseText(input) : (input as JsonValue);
  if (!isJsonObject(json)) throw refusal("This is not the JSON of a plan: it is no object.");
  const changes = itemsOf(json.resource_changes);
  const strangeChanges = changes.map((entry) => isStrange(member(entry, "change"), RESOURCE_ACTIONS));
  const outputs = entriesOf(json.output_changes);
  const strangeOutputs = new Set(
    outputs.flatMap(([name, change]) => (isStrange(change, OUTPUT_ACTIONS) ? [name] : [])),
  );
  const read = readPlan({
    ...json,
    ...(isJsonList(json.resource_changes) && {
      resource_changes: changes.map((entry, at) =>
        strangeChanges[at] && isJsonObject(entry) ? { ...entry, change: asUpdate(entry.change) } : entry,
      ),
    }),
    ...(strangeOutputs.size > 0 && {
      output_changes: Object.fromEntries(
        outputs.map(([name, change]) => [name, strangeOutputs.has(name) ? asUpdate(change) : change]),
      ),
    }),
  });
  if ("error" in read) throw refusal(read.error.message, read.error.code, read.error.hint);
  if (!isJsonObject(json.planned_values) || textMajor(json.format_version) !== 1) {
    throw refusal("This is not the JSON of a plan: it needs format 1 and planned values.");
  }
  if (!read.plan.complete) {
    const hint = "Plan the whole root, without `-target` and without deferred changes.";
    throw refusal("The plan is incomplete, so it does not show every change.", "incomplete-plan", hint);
  }
  const imports = changes.map((entry) => member(member(entry, "change"), "importing"));
  return { plan: read.plan, imports, strangeChanges, strangeOutputs };
}

function textMajor(version: JsonValue | undefined): number {
  return Number.parseInt(String(version), 10);
}

function parseText(text: string): JsonValue {
  try {
    return parseJson(text.replace(/^\uFEFF/, ""));
  } catch {
    throw refusal("This is not the JSON of a plan: it is not valid JSON.");
  }
}

function isStrange(change: JsonValue | undefined, known: RegExp): boolean {
  const actions = itemsOf(member(change, "actions"));
  return (
    actions.length > 0 && actions.every((name) => typeof name === "string") && !known.test(actions.join())
  );
}

/** `readPlan` refuses an action that it does not know, where a shape names it `unknown`. */
function asUpdate(change: JsonValue | undefined): JsonValue {
  return { ...Object.fromEntries(entriesOf(change)), actions: ["update"] };
}

function refusal(message: string, code = "invalid-plan", hint: string | undefined = HINT): ChantError {
  return new ChantError({ code, message, hint });
}
