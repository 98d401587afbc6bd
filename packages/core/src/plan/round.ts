import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { compareText, type Diagnostic, hasErrors, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { capacityFor, estimateOf } from "../drift/schedule-costs.js";
import { dependentsOf, unitGraph } from "../graph/graph.js";
import type { Project } from "../project/project.js";
import { listUnits, NO_UNITS_HINT, type ProjectUnit, type UnitList } from "../project/units.js";
import type { Approval, ApprovalUnit } from "./approval.js";
import { sealApproval } from "./approval-file.js";
import { approvalKey, keyCheckOf } from "./approval-key.js";
import { normalizePlanShape } from "./normalize.js";
import { callPlans, type RoundEvent } from "./round-call.js";
import { roundGate } from "./round-gate.js";
import { roundDependencies, roundOrder } from "./round-order.js";
import type { PlanShape } from "./shape.js";

/** How to plan a round. Everything has a default. */
export interface PlanRoundOptions {
  /** The ids of the units that the change removes. */
  readonly removed?: readonly string[];
  /** Having no unit to plan is no error, as when nothing is affected. */
  readonly allowEmpty?: boolean;
  /** Binds secrets too. The default is `CHANT_APPROVAL_KEY` in the project's environment. */
  readonly key?: string;
  /** The default is random. With the same salt, the same plans give the same approval. */
  readonly salt?: string;
  /** How many units are planned at once. The default is the number of processors, from 2 to 8, memory allowing. */
  readonly concurrency?: number;
  /** For each unit. The default is 1800. */
  readonly timeoutSeconds?: number;
  /** Stops the run. Units that had not finished are `failed`. */
  readonly signal?: AbortSignal;
  onEvent?(event: RoundEvent): void;
}

/** A round that was planned. */
export interface PlannedRound {
  /** It cannot be applied if a unit is `failed`. */
  readonly approval: Approval;
  /** Warnings and notes. */
  readonly diagnostics: readonly Diagnostic[];
}

type Outcome = Omit<ApprovalUnit, "id" | "lexicon" | "dependsOn"> & { readonly shape?: PlanShape };

/**
 * Plans the listed units and their dependents, in dependency order and in parallel. It throws a
 * `ChantError` before any plan if the units or their order are in doubt.
 */
export async function planRound(
  project: Project,
  list: UnitList = listUnits(project),
  options: PlanRoundOptions = {},
): Promise<PlannedRound> {
  const { salt = randomBytes(16).toString("hex"), timeoutSeconds = 1800, signal, onEvent } = options;
  const key = approvalKey(project.env, options.key);
  const all = listUnits(project);
  const graph = unitGraph(project, all.units);
  const diagnostics = distinct([...list.diagnostics, ...all.diagnostics, ...graph.diagnostics]);
  if (hasErrors(diagnostics))
    throw new ChantError(...diagnostics.filter((each) => each.severity === "error"));

  const selected = new Set(list.units.map(({ id }) => id));
  const dependents = dependentsOf(graph.edges.concat(graph.possible), selected);
  const members = new Map(
    [...list.units, ...all.units.filter(({ id }) => dependents.has(id))]
      .filter((unit) => !unit.signalOnly)
      .map((unit) => [unit.id, unit]),
  );
  if (members.size === 0 && !options.allowEmpty) throw nothingToPlan(selected.size > 0);
  const needs = roundDependencies(graph, [...members.keys()]);
  const order = roundOrder(needs, graph);
  const gate = roundGate(capacityFor(options.concurrency));

  const planOne = async (unit: ProjectUnit, before: readonly Settled[]): Promise<Outcome> => {
    const failed = before.find(({ status }) => status === "failed");
    if (failed) {
      const message = `It depends on "${failed.id}", which could not be planned.`;
      return { status: "failed", error: { code: "upstream-failed", message, hint: "Fix that unit first." } };
    }
    const deferred = before.find(({ status }) => status === "deferred");
    if (deferred) {
      return { status: "deferred", reason: `It depends on "${deferred.id}", which needs a second approval.` };
    }
    const how = { salt, ...(key && { key }), upstream: before.flatMap(({ shape }) => shape ?? []) };
    const answer = await gate((await estimateOf(project, unit)).memoryBytes, () =>
      callPlans(project, unit, { hook: "plan", timeoutSeconds, signal, onEvent }, (plans, model, effects) =>
        plans.plan(model, unit, how, effects),
      ),
    );
    if ("error" in answer) return { status: "failed", error: answer.error };
    if ("deferred" in answer) return { status: "deferred", reason: answer.deferred };
    const { shape, notes = [] } = answer;
    return { status: "planned", shape: normalizePlanShape(shape), ...(notes.length > 0 && { notes }) };
  };

  if (signal) setMaxListeners(0, signal);
  onEvent?.({ type: "queued", order });
  const running = new Map<string, Promise<Settled>>();
  const settle = async (unit: ProjectUnit): Promise<Settled> => {
    const { id, lexicon } = unit;
    const dependsOn = needs.get(id) ?? [];
    const outcome = await planOne(
      unit,
      await Promise.all(dependsOn.flatMap((each) => running.get(each) ?? [])),
    );
    onEvent?.({ type: "settle", id, status: outcome.status });
    return { id, lexicon, dependsOn, ...outcome };
  };
  for (const unit of order.flatMap((id) => members.get(id) ?? [])) running.set(unit.id, settle(unit));
  // A failure waits for the other plans, so that they clean up.
  await Promise.allSettled(running.values());
  const results = await Promise.all(running.values());

  const approval = sealApproval({
    schemaVersion: 1,
    salt,
    ...(key && { keyCheck: keyCheckOf(key, salt) }),
    order,
    units: results.map(({ shape: _, ...unit }) => unit),
    shapes: results.flatMap(({ shape }) => shape ?? []),
    removed: [...new Set(options.removed)].sort(compareText),
  });
  return { approval, diagnostics };
}

type Settled = ApprovalUnit & Outcome;

export function distinct(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ code, message, file, line }: Diagnostic): string =>
    JSON.stringify([code, message, file, line]);
  // Of two that are the same, the first stays, since the caller may have raised its severity.
  return sortDiagnostics([
    ...new Map([...diagnostics].reverse().map((each) => [keyOf(each), each])).values(),
  ]);
}

function nothingToPlan(onlySignals: boolean): ChantError {
  return new ChantError({
    code: "no-units",
    message: `There is nothing to plan: ${onlySignals ? "every selected unit is signalOnly" : "no units were found"}.`,
    hint: onlySignals ? "Select other units." : NO_UNITS_HINT,
  });
}
