import type { Affected } from "../changes/affected.js";
import { type Diagnostic, hasErrors, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { unitGraph } from "../graph/graph.js";
import type { DigestOptions } from "../lexicon/plans.js";
import type { Project } from "../project/project.js";
import { listUnits, type ProjectUnit } from "../project/units.js";
import type { ApplyReport, Approval, ApprovalUnit } from "./approval.js";
import { checkApproval } from "./approval-file.js";
import { approvalKey, keyFor } from "./approval-key.js";
import { coveredRound } from "./cover.js";
import { distinct } from "./round.js";
import { callPlans, type RoundEvent } from "./round-call.js";
import { roundDependencies } from "./round-order.js";
import type { PlanShape } from "./shape.js";

/** How to apply a round. Everything has a default. */
export interface ApplyRoundOptions {
  /** The key that the approval was made with. The default is `CHANT_APPROVAL_KEY` in the project's environment. */
  readonly key?: string;
  /** What the merged change affects. Each such unit that the approval lacks is `needs-approval`. */
  readonly affected?: Pick<Affected, "units" | "diagnostics">;
  /** For each unit. The default is none, since an apply that is cut short can lose track of what it made. */
  readonly timeoutSeconds?: number;
  /** Nothing new starts once it fires. An apply that is running goes on to its end. */
  readonly signal?: AbortSignal;
  /** Interrupts the unit that is running, as its time-out would. Fire `signal` first. */
  readonly stopSignal?: AbortSignal;
  onEvent?(event: RoundEvent): void;
}

type Outcome = Omit<ApplyReport["units"][number], "id">;

/** Follows a round for someone else's sake. */
export interface RoundWatcher {
  /** Called once the approval is found in order. If it throws, nothing is applied. */
  begin(): Promise<void>;
  settled(id: string, status: Outcome["status"]): void;
}

const INTERRUPTED: Outcome = { status: "skipped", reasons: ["The run was interrupted."] };

const LEFT_OUT = "The change affects it, but the approval does not hold it, so it was not applied.";

const STOPPED_BY: Readonly<Partial<Record<Outcome["status"], string>>> = {
  "not-covered": "is not covered",
  "needs-approval": "needs a second approval",
  failed: "failed",
  skipped: "was skipped",
};

/**
 * Goes through the units in order, and applies each fresh plan that the approval covers. Calling it again
 * finishes the rest. It throws a `ChantError` before anything runs if the approval or the key is wrong.
 */
export function applyRound(
  project: Project,
  approval: Approval,
  options: ApplyRoundOptions = {},
): Promise<ApplyReport> {
  return applyWatched(project, approval, options);
}

export async function applyWatched(
  project: Project,
  approval: Approval,
  options: ApplyRoundOptions,
  watcher?: RoundWatcher,
): Promise<ApplyReport> {
  checkApproval(approval, "The approval");
  const given = approvalKey(project.env, options.key);
  const key = keyFor(approval, given);
  const list = listUnits(project);
  const graph = unitGraph(project, list.units);
  const errors = [...list.diagnostics, ...graph.diagnostics].filter((each) => each.severity === "error");
  if (errors.length > 0) throw new ChantError(...errors);

  const now = new Map(list.units.map((unit) => [unit.id, unit]));
  const needs = roundDependencies(graph, approval.order);
  const shapes = new Map(approval.shapes.map((shape) => [shape.member, shape]));
  const outcomes = new Map<string, Outcome>();
  const decide = async (approved: ApprovalUnit): Promise<Outcome> => {
    const shape = shapes.get(approved.id);
    if (!shape) return needsApproval(approved);
    const unit = now.get(approved.id);
    if (!unit) return { status: "not-covered", reasons: ["The unit no longer exists."] };
    const reasons = differences(approved, unit, needs.get(unit.id) ?? []);
    if (reasons.length > 0) return { status: "not-covered", reasons };
    const waits = approved.dependsOn.flatMap((id) => {
      const why = STOPPED_BY[outcomes.get(id)?.status ?? "skipped"];
      return why ? `It depends on "${id}", which ${why}.` : [];
    });
    if (waits.length > 0) return { status: "skipped", reasons: waits };
    if (options.signal?.aborted) return INTERRUPTED;
    return applyUnit(project, unit, shape, { salt: approval.salt, ...(key && { key }) }, options);
  };

  await watcher?.begin();
  options.onEvent?.({ type: "queued", order: approval.order });
  for (const approved of approval.units) {
    const outcome = await decide(approved);
    outcomes.set(approved.id, outcome);
    watcher?.settled(approved.id, outcome.status);
    options.onEvent?.({ type: "settle", id: approved.id, status: outcome.status });
  }

  for (const id of leftOut(approval, options)) {
    outcomes.set(id, needsApproval({ id, reason: LEFT_OUT }));
    watcher?.settled(id, "needs-approval");
  }

  const { units: affected = [], diagnostics: doubts = [] } = options.affected ?? {};
  const diagnostics = distinct([...doubts, ...list.diagnostics, ...graph.diagnostics]);
  const removed = new Set([...approval.removed, ...affected.map(({ id }) => id)]);
  diagnostics.push(...[...removed].filter((id) => !now.has(id)).map(removedWarning));
  if (given && !key && shapes.size > 0) diagnostics.push(KEY_UNUSED);
  if ([...outcomes.values()].includes(INTERRUPTED)) diagnostics.push(CANCELLED);
  return {
    digest: approval.digest,
    units: [...outcomes].map(([id, outcome]) => ({ id, ...outcome })),
    diagnostics: sortDiagnostics(diagnostics),
  };
}

/** The units that the change affects and that can run, but that the approval does not hold. */
export function leftOut({ order }: Approval, { affected }: ApplyRoundOptions): string[] {
  const held = new Set(order);
  return (affected?.units ?? [])
    .filter(({ id, status, signalOnly }) => status !== "removed" && !signalOnly && !held.has(id))
    .map(({ id }) => id);
}

/** 1 for a failure or an interrupt, else 2 if a unit is not covered, else 3 if one needs an approval. */
export function applyExitCode({ units, diagnostics }: ApplyReport): 0 | 1 | 2 | 3 {
  const any = (status: Outcome["status"]): boolean => units.some((unit) => unit.status === status);
  if (any("failed") || hasErrors(diagnostics)) return 1;
  if (any("not-covered")) return 2;
  return any("needs-approval") ? 3 : 0;
}

async function applyUnit(
  project: Project,
  unit: ProjectUnit,
  approved: PlanShape,
  digests: DigestOptions,
  { timeoutSeconds, signal, stopSignal, onEvent }: ApplyRoundOptions,
): Promise<Outcome> {
  let verdict: Outcome | undefined;
  const approve = (fresh: PlanShape): boolean => {
    const { covered, reasons } = coveredRound([approved], [fresh], { remainder: true });
    if (!covered) verdict = { status: "not-covered", reasons };
    else if (signal?.aborted) verdict = INTERRUPTED;
    else if (fresh.entries.length + fresh.outputs.length === 0)
      verdict = { status: "unchanged", reasons: [] };
    else verdict = { status: "applied", reasons: [], changes: countActions(fresh) };
    return covered && verdict !== INTERRUPTED;
  };
  // `signal` stays out of the call: a tool that is killed can leave its lock, or lose what it made.
  const answer = await callPlans(
    project,
    unit,
    { hook: "apply", timeoutSeconds, signal: stopSignal, onEvent },
    async (plans, model, effects) => {
      const result = await plans.apply(model, unit, { ...digests, approve, approved }, effects);
      if ("error" in result) return result;
      if (!verdict || (verdict.status === "applied" && !result.applied)) {
        throw new Error("it did not apply the plan that was approved");
      }
      return verdict;
    },
  );
  return "status" in answer
    ? answer
    : { status: "failed", reasons: [answer.error.message], error: answer.error };
}

function countActions({ entries }: PlanShape): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const action of entries.map((entry) => entry.action).sort())
    counts[action] = (counts[action] ?? 0) + 1;
  return counts;
}

/** How a unit is no longer the one that was approved. */
function differences(approved: ApprovalUnit, unit: ProjectUnit, needs: readonly string[]): string[] {
  const before = new Set(approved.dependsOn);
  const after = new Set(needs);
  return [
    ...(unit.lexicon === approved.lexicon
      ? []
      : [
          `It was approved as a unit of the lexicon "${approved.lexicon}", and is now one of "${unit.lexicon}".`,
        ]),
    ...(unit.signalOnly ? ["It is signalOnly now, so it never runs."] : []),
    ...needs
      .filter((id) => !before.has(id))
      .map((id) => `It depends on "${id}" now, and did not when it was approved.`),
    ...[...before]
      .filter((id) => !after.has(id))
      .map((id) => `It no longer depends on "${id}", as it did when it was approved.`),
  ];
}

function needsApproval({ id, reason }: Pick<ApprovalUnit, "id" | "reason">): Outcome {
  // The id is read as a glob, by way of a shell.
  const glob = id.replace(/[\\*?[\]{}()!+@|]/g, "\\$&");
  const word = /^[\w./][\w./-]*$/.test(glob) ? glob : `'${glob.replaceAll("'", "'\\''")}'`;
  const again = `Once the units that it depends on are applied, plan it again: chant lifecycle plan --unit ${word} --out FILE`;
  return { status: "needs-approval", reasons: reason ? [reason, again] : [again] };
}

function removedWarning(id: string): Diagnostic {
  return {
    code: "unit-removed",
    severity: "warning",
    message: `The unit "${id}" was removed, and nothing destroys what it deployed.`,
    hint: "Check that what it deployed is destroyed, or has moved to another unit.",
  };
}

const KEY_UNUSED: Diagnostic = {
  code: "approval-key-unused",
  severity: "warning",
  message: "The approval was made without CHANT_APPROVAL_KEY, so it does not bind the values of secrets.",
  hint: 'Set the key for "chant lifecycle plan" too.',
};

const CANCELLED: Diagnostic = {
  code: "cancelled",
  severity: "error",
  message: "The run was interrupted before every unit was applied.",
  hint: "Run it again with the same approval, which finishes the rest.",
};
