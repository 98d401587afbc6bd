import {
  type DriftFindings,
  type DriftReading,
  type JsonObject,
  type JsonValue,
  memoryHost,
  SecretSet,
} from "@chant/core";
import type { TerraformModel } from "../model.js";
import { modelCapability } from "../model-capability.js";
import type { Root, RootTree } from "../root/root.js";
import { judgePlan } from "./judge.js";
import type { Code } from "./read-code.js";

export type Files = Readonly<Record<string, string>>;

export function rootOf(files: Files): { model: TerraformModel; root: Root } {
  const host = memoryHost({ "main.tf": 'resource "t" "a" {}\n', ...files });
  const context = { env: {}, findProgram: (): undefined => undefined };
  const model = modelCapability.open(host, modelCapability.configSchema.parse({}), context);
  const root = model.root(".");
  if (root === undefined) throw new Error("The files hold no root.");
  return { model, root };
}

export function treeOf(files: Files = {}): RootTree {
  const { model, root } = rootOf(files);
  return model.tree(root);
}

export function codeIn(files: Files = {}): Code {
  const { model, root } = rootOf(files);
  const { tree, top } = model.scope(root);
  return { tree, scope: top };
}

/** An entry of `resource_changes` or `resource_drift`. */
export function entry(
  address: string,
  actions: string,
  change: JsonObject = {},
  rest: JsonObject = {},
): JsonObject {
  const mode = address.startsWith("data.") ? "data" : "managed";
  return { address, mode, type: "t", change: { actions: actions.split(","), ...change }, ...rest };
}

export function planOf(parts: JsonObject): JsonObject {
  return { format_version: "1.2", planned_values: {}, ...parts };
}

/** The parts of a plan in which `t.a` has these three values. */
export function threeWay(
  recorded: JsonValue,
  live: JsonValue,
  desired: JsonValue,
  masks: JsonObject = {},
): { resource_drift: JsonObject[]; resource_changes: JsonObject[] } {
  const same = JSON.stringify(live) === JSON.stringify(desired) && masks.after_unknown === undefined;
  return {
    resource_drift: [entry("t.a", "update", { before: recorded, after: live })],
    resource_changes: [entry("t.a", same ? "no-op" : "update", { before: live, after: desired, ...masks })],
  };
}

export function findings(reading: DriftReading): DriftFindings {
  if ("error" in reading) throw new Error(reading.error.message);
  return reading;
}

export function judge(
  parts: JsonObject,
  options: { files?: Files; tree?: RootTree; targets?: string[]; secrets?: SecretSet } = {},
): DriftFindings {
  const { files, tree = treeOf(files), targets = [], secrets = new SecretSet() } = options;
  return findings(judgePlan({ plan: planOf(parts), tree, targets, secrets }));
}
