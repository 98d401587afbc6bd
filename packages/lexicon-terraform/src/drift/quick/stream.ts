import type { JsonObject } from "@chant/core";
import { jsonObjectIfAny } from "../../engine/optional-file.js";
import { entriesOf, member, textOf } from "../../plan/json-access.js";

/** Progress, which says nothing of changes. `apply_` events in a plan are reads of data sources. */
const PROGRESS =
  /^(?:log|refresh_(?:start|complete)|(?:apply|ephemeral_op|ephemeral_action)_(?:start|progress|complete))$/;

/** The addresses that `plan -json` reports as changed outside, if it finished and reports nothing else. */
export function driftOfIdleStream(stream: string): ReadonlySet<string> | undefined {
  const drifted = new Set<string>();
  const seen = new Set<string>();
  for (const line of stream.split("\n")) {
    // A wrapper around the engine may print lines of its own.
    if (!line.includes("{")) continue;
    const event = jsonObjectIfAny(line);
    const type = textOf(event, "type");
    if (event === undefined || type === undefined || !isIdle(type, event)) return undefined;
    seen.add(type);
    if (type === "resource_drift") drifted.add(textOf(member(event.change, "resource"), "addr") ?? "");
  }
  return seen.has("version") && seen.has("change_summary") ? drifted : undefined;
}

function isIdle(type: string, event: JsonObject): boolean {
  switch (type) {
    case "version":
      return /^1\.\d+$/.test(textOf(event, "ui") ?? "");
    case "diagnostic":
      return textOf(event.diagnostic, "severity") === "warning";
    case "resource_drift":
      return (
        textOf(event.change, "action") === "update" && member(event.change, "previous_resource") === undefined
      );
    case "change_summary":
      return (
        textOf(event.changes, "operation") === "plan" &&
        entriesOf(event.changes).every(([name, count]) => name === "operation" || count === 0)
      );
    case "outputs":
      return entriesOf(event.outputs).every(([, output]) => textOf(output, "action") === "noop");
    default:
      return PROGRESS.test(type);
  }
}
