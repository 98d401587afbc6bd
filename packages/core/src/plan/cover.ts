import { compareText } from "../diagnostics/diagnostic.js";
import { type AtAddress, deposedReasons } from "./cover-deposed.js";
import { actionText, entryReasons, mayVanish } from "./cover-entry.js";
import { valueReasons } from "./cover-paths.js";
import type { OutputShape, PlanShape, ShapeEntry } from "./shape.js";

/** Whether an approval covers fresh plans. */
export interface Coverage {
  readonly covered: boolean;
  /** Every reason why not, in plain words. Each starts with its unit, and none holds a value. */
  readonly reasons: string[];
}

/** How to compare plans. */
export interface CoverOptions {
  /** Part of the approved changes may have been applied, so accept what remains of them. */
  readonly remainder?: boolean;
}

const UNKNOWN_ACTION = "has an action that chant does not know, which is never covered";

/** Compares fresh plans with the approved ones, unit by unit. */
export function coveredRound(
  approved: readonly PlanShape[],
  fresh: readonly PlanShape[],
  { remainder = false }: CoverOptions = {},
): Coverage {
  const reasons = new Set<string>();
  for (const [member, before, now] of paired(approved, fresh, (shape) => shape.member)) {
    for (const reason of about(member, unitReasons(before, now, remainder))) reasons.add(reason);
  }
  return { covered: reasons.size === 0, reasons: [...reasons] };
}

function* unitReasons(before: PlanShape[], now: PlanShape[], remainder: boolean): Generator<string> {
  const [[approved], [fresh]] = [before, now];
  if (before.length > 1 || now.length > 1) yield "the unit is listed more than once";
  if (!approved) yield "the unit is not in the approval";
  else if (!fresh) {
    const [owed] = changeReasons(approved, { ...approved, entries: [], outputs: [] }, remainder);
    if (owed) yield "the unit has approved changes, and no fresh plan";
  } else {
    yield* changeReasons(approved, fresh, remainder);
    yield* contextReasons(approved, fresh);
  }
}

function* changeReasons(approved: PlanShape, fresh: PlanShape, remainder: boolean): Generator<string> {
  const addressOf = (entry: ShapeEntry): string => entry.deposedOf ?? entry.logicalId;
  for (const [address, before, now] of paired(approved.entries, fresh.entries, addressOf)) {
    yield* about(address, objectReasons(before, now, remainder));
  }
  for (const [name, before, now] of paired(approved.outputs, fresh.outputs, (output) => output.name)) {
    yield* about(`output ${name}`, outputReasons(before, now, remainder));
  }
}

function* objectReasons(before: ShapeEntry[], now: ShapeEntry[], remainder: boolean): Generator<string> {
  if ([...before, ...now].some((entry) => entry.action === "unknown")) return yield UNKNOWN_ACTION;
  const [was, is] = [split(before), split(now)];
  const [[approved], [fresh]] = [was.live, is.live];
  if (was.live.length > 1 || is.live.length > 1) yield "is listed more than once";
  if (approved && fresh) yield* entryReasons(approved, fresh, { remainder, deposed: is.deposed.length > 0 });
  else if (fresh) {
    const from = fresh.action === "move" && fresh.movedFrom ? ` from ${fresh.movedFrom}` : "";
    yield `would be ${actionText(fresh.action)}${from}, which was not approved`;
  } else if (approved && !remainder && !mayVanish(approved)) {
    yield `would no longer be ${actionText(approved.action)}`;
  }
  yield* deposedReasons(was, is, remainder);
}

function split(entries: readonly ShapeEntry[]): AtAddress {
  return {
    live: entries.filter((entry) => entry.deposedOf === undefined),
    deposed: entries.filter((entry) => entry.deposedOf !== undefined),
  };
}

function* outputReasons(before: OutputShape[], now: OutputShape[], remainder: boolean): Generator<string> {
  if ([...before, ...now].some((output) => output.action === "unknown")) return yield UNKNOWN_ACTION;
  const [[approved], [fresh]] = [before, now];
  if (before.length > 1 || now.length > 1) yield "is listed more than once";
  if (!approved) {
    if (fresh) yield `would be ${actionText(fresh.action)}, which was not approved`;
    return;
  }
  if (!fresh) {
    const settled = approved.fromUnknownInput && approved.unknown;
    if (!remainder && !settled) yield `would no longer be ${actionText(approved.action)}`;
    return;
  }
  // An apply that stops half way may leave an output written in part, or not at all.
  const rewritten = remainder && approved.action !== "delete" && fresh.action !== "delete";
  if (approved.action !== fresh.action && !rewritten) {
    return yield `would be ${actionText(fresh.action)}, but was approved to be ${actionText(approved.action)}`;
  }
  if (approved.sensitive !== fresh.sensitive) yield `is ${fresh.sensitive ? "now" : "no longer"} sensitive`;
  if (fresh.unknown && !approved.unknown) yield "the value was known at review, and is now unknown or absent";
  yield* valueReasons(approved.values, fresh.values, {
    mayBeAbsent: () => false,
    mayBeNew: () => approved.unknown === true,
  });
}

function* contextReasons(approved: PlanShape, fresh: PlanShape): Generator<string> {
  const unknown = new Set(fresh.unknownInputs);
  for (const name of unknown) yield `the input ${name} is left unknown`;
  const inputs = new Map(Object.entries(fresh.knownInputs ?? {}));
  for (const [name, digest] of Object.entries(approved.knownInputs ?? {})) {
    if (unknown.has(name) || inputs.get(name) === digest) continue;
    yield `the input ${name} ${inputs.has(name) ? "has another value than at review" : "was known at review, and is no longer read"}`;
  }
  const bindings = (shape: PlanShape): [string, string][] => Object.entries(shape.bindings ?? {});
  for (const [name, [was], [is]] of paired(bindings(approved), bindings(fresh), ([key]) => key)) {
    if (was?.[1] === is?.[1]) continue;
    yield `${name} ${was && is ? "has changed" : was ? "was removed" : "was added"} since the review`;
  }
}

function* about(subject: string, reasons: Iterable<string>): Generator<string> {
  for (const reason of reasons) yield `${subject}: ${reason}`;
}

/** The items of both sides under each name that either has, by name. */
function paired<T>(
  approved: readonly T[],
  fresh: readonly T[],
  nameOf: (item: T) => string,
): [string, T[], T[]][] {
  const groups = new Map<string, [string, T[], T[]]>();
  const group = (item: T): [string, T[], T[]] => {
    const name = nameOf(item);
    const found = groups.get(name) ?? [name, [], []];
    groups.set(name, found);
    return found;
  };
  for (const item of approved) group(item)[1].push(item);
  for (const item of fresh) group(item)[2].push(item);
  return [...groups.values()].sort(([a], [b]) => compareText(a, b));
}
