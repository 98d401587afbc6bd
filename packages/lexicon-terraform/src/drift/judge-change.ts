import type { DriftCause, DriftResource, JsonValue } from "@chant/core";
import { itemsOf, member } from "../plan/json-access.js";
import type { Change, ResourceChange, ValuePath } from "../plan/plan.js";
import type { ValueTreeBuilder } from "../plan/value-tree.js";
import type { Declared } from "./declarations.js";
import { type Difference, differencesOf, markChangesOf } from "./differences.js";
import { ignoresChanges } from "./ignore-changes.js";
import { type EchoSource, settleEchoes } from "./noise/echoes.js";
import { repeatedReason } from "./noise/repeats.js";
import type { Siblings } from "./noise/siblings.js";

/** Where a difference goes in the report. A rule that excuses differences is one more case of `judgeDifference`. */
export type Verdict =
  { readonly list: "resources" } | { readonly list: "noise" | "accepted"; readonly reason: string };

/** A difference with its cause and verdict, not yet redacted. */
export interface Judged {
  readonly difference: Difference;
  readonly cause: DriftCause;
  readonly verdict: Verdict;
  /** The resources whose values it repeats. */
  readonly sources?: readonly EchoSource[];
}

/** What became of one object. */
export interface Judgement {
  /** Undefined when nothing is left to report but excused differences. */
  readonly status: "changed" | "deleted" | "pending" | undefined;
  readonly action: DriftResource["action"];
  readonly differences: readonly Judged[];
}

/** The plan's two entries for one object. At least one is there. */
export interface Entries {
  readonly drift?: ResourceChange;
  readonly change?: ResourceChange;
}

const FINDING: Verdict = { list: "resources" };
const EMPTY: Verdict = { list: "noise", reason: "null against an empty value" };
const SAME_JSON: Verdict = { list: "noise", reason: "JSON that means the same" };
const IGNORED: Verdict = { list: "accepted", reason: "ignore_changes" };

/** Judges one object of a resource. One that is created or deleted as a whole lists no attributes. */
export function judgeResource(
  entries: Entries,
  declared: Declared,
  trees: ValueTreeBuilder,
  siblings: Siblings,
): Judgement {
  const { drift, change } = entries;
  const action = actionOf(change);
  if (drift?.action === "delete") return { status: "deleted", action, differences: [] };

  const planned = change?.action === "update" || change?.action === "replace" ? change : undefined;
  const live = trees.build(drift?.after ?? change?.before ?? null, [
    drift?.afterSensitive,
    change?.beforeSensitive,
  ]);
  const recorded = drift === undefined ? live : trees.build(drift.before, [drift.beforeSensitive]);
  const desired = planned ? trees.build(planned.after, [planned.afterSensitive], planned.afterUnknown) : live;
  const type = (drift ?? change)?.type ?? "";
  const { sides, echoes } = settleEchoes(
    {
      type,
      sides: { recorded, live, desired },
      configures: (name) => isConfigured([name], declared, change),
    },
    siblings,
    trees,
  );
  const all = differencesOf(sides);
  const moved = new Set(
    [...all, ...echoes.map(({ difference }) => difference)].flatMap(({ outside, path }) =>
      outside === "different" ? [path[0]] : [],
    ),
  );
  const differences = all.flatMap((found): Judged[] => {
    const computed = found.desired.kind === "unknown" && !isConfigured(found.path, declared, change);
    if (computed && found.outside !== "different") {
      return found.outside === "same"
        ? []
        : [{ difference: found, cause: "kept-on-apply", verdict: harmless(found) }];
    }
    const plain = judgeDifference(found, computed && action !== "replace", declared);
    const reason = plain.verdict.list === "noise" ? undefined : repeatedReason(type, found, sides, moved);
    const judged: Judged = reason === undefined ? plain : { ...plain, verdict: { list: "noise", reason } };
    if (action !== "delete") return [judged];
    return [
      { ...judged, cause: "reverted-on-apply", difference: { ...found, desired: trees.build(null, []) } },
    ];
  });
  for (const { reason, ...echo } of echoes) {
    differences.push({ ...echo, cause: "kept-on-apply", verdict: { list: "noise", reason } });
  }

  const listed = (): Judged[] => differences.filter(({ verdict }) => verdict.list === "resources");
  if (action === "update" && listed().every(({ difference }) => difference.planned !== "different")) {
    for (const difference of markChangesOf(live, desired)) {
      differences.push({ difference, cause: "not-applied", verdict: FINDING });
    }
  }
  if (listed().some(({ cause }) => cause !== "not-applied"))
    return { status: "changed", action, differences };

  const onlyNoise =
    action === "update" &&
    listed().length === 0 &&
    differences.some(({ difference }) => difference.planned === "empty");
  const relocates = change?.importing === true || change?.previousAddress !== undefined;
  const pending = relocates || (action !== undefined && !onlyNoise);
  return { status: pending ? "pending" : undefined, action, differences };
}

/** Judges an output, whose one attribute is `value`. Nothing outside can change it. */
export function judgeOutput(change: Change, trees: ValueTreeBuilder): Judgement {
  const action = change.action === "no-op" ? undefined : change.action;
  if (action === undefined) return { status: undefined, action, differences: [] };
  const live = trees.build({ value: change.before }, [{ value: change.beforeSensitive ?? false }]);
  const desired = trees.build({ value: change.after }, [{ value: change.afterSensitive ?? false }], {
    value: change.afterUnknown ?? false,
  });
  const differences = [
    ...differencesOf({ recorded: live, live, desired }),
    ...markChangesOf(live, desired),
  ].map(
    (difference): Judged => ({
      difference,
      cause: "not-applied",
      verdict: difference.planned === "empty" && action === "update" ? harmless(difference) : FINDING,
    }),
  );
  const onlyNoise = differences.length > 0 && differences.every(({ verdict }) => verdict.list === "noise");
  return { status: onlyNoise ? undefined : "pending", action, differences };
}

function judgeDifference(difference: Difference, recomputed: boolean, declared: Declared): Judged {
  const { outside, planned, path } = difference;
  if (outside === "different") {
    const kept = recomputed || planned !== "different";
    return {
      difference,
      cause: kept ? "kept-on-apply" : "reverted-on-apply",
      verdict: kept && ignoresChanges(declared.resource, path) ? IGNORED : FINDING,
    };
  }
  if (planned === "different") return { difference, cause: "not-applied", verdict: FINDING };
  if (outside === "same") return { difference, cause: "not-applied", verdict: harmless(difference) };
  return {
    difference,
    cause: planned === "same" ? "kept-on-apply" : "reverted-on-apply",
    verdict: harmless(difference),
  };
}

function harmless({ live }: Difference): Verdict {
  return live.document === undefined ? EMPTY : SAME_JSON;
}

function actionOf(change: ResourceChange | undefined): DriftResource["action"] {
  if (change === undefined) return undefined;
  if (change.action !== "no-op") return change.action;
  if (change.importing) return "import";
  return change.previousAddress === undefined ? undefined : "move";
}

/** Whether the configuration sets a path, as against the provider. In doubt it does, so the path is shown. */
function isConfigured(path: ValuePath, declared: Declared, change: ResourceChange | undefined): boolean {
  if (change?.replacePaths.some((forcing) => forcing[0] === path[0])) return true;
  const body = declared.resource?.body;
  const dynamic = body?.blocks.some(
    ({ node }) => node.type === "dynamic" && node.labels[0]?.value === path[0],
  );
  if (dynamic) return true;
  if (declared.expressions === undefined) {
    return (
      body === undefined ||
      body.attributes.has(`${path[0]}`) ||
      body.blocks.some(({ node }) => node.type === path[0])
    );
  }
  let bodies: readonly JsonValue[] = [declared.expressions];
  for (const name of path.filter((step) => typeof step === "string")) {
    const found = bodies.map((inner) => member(inner, name)).filter((inner) => inner !== undefined);
    if (found.length === 0) return false;
    // Nested blocks are lists of bodies. Anything else is an argument, which sets all below it.
    if (!found.every((inner) => Array.isArray(inner))) return true;
    bodies = found.flatMap(itemsOf);
  }
  return true;
}
