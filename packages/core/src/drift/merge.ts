import { type Diagnostic, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { compareWithBaseline } from "./baseline.js";
import { PARTIAL_NOTE } from "./read-unit.js";
import type { UnitDrift } from "./records.js";
import { type DriftReport, driftReport, settleUnit } from "./report.js";

/** A report, and the name to call it by in errors. */
export interface SavedReport {
  readonly file: string;
  readonly report: DriftReport;
}

/** What a merge takes besides the reports. */
export interface MergeOptions {
  readonly baseline?: DriftReport | undefined;
  /** Why other files could not be read. */
  readonly problems?: readonly Diagnostic[];
}

type ShardInfo = NonNullable<DriftReport["shard"]>;
type Part = SavedReport & { readonly shard: ShardInfo };

const SAME_RUN = "Run every shard from the same commit, with the same --unit, --base, --resource and --read.";

/** Joins the reports of shards into the one that a single run gives. It throws if they are not of one run. */
export function mergeReports(
  saved: readonly SavedReport[],
  { baseline, problems = [] }: MergeOptions = {},
): DriftReport {
  const parts = saved.map(
    (each): Part => ({ ...each, shard: shardOf(each, saved.length + problems.length) }),
  );
  const [first] = parts;
  if (!first)
    throw new ChantError(...problems, { code: "no-reports", message: "There is no report to merge." });
  const byIndex = new Map<number, Part>();
  for (const part of parts) {
    checkAgainst(first, part);
    const other = byIndex.get(part.shard.index);
    if (other) {
      const message = `${other.file} and ${part.file} are both shard ${part.shard.index}/${part.shard.total}.`;
      throw new ChantError({ code: "duplicate-shard", message, hint: "Give one report for each shard." });
    }
    byIndex.set(part.shard.index, part);
  }

  const { assignment, total } = first.shard;
  const units = assignment.flatMap((share, at) => unitsOf(share, `${at + 1}/${total}`, byIndex.get(at + 1)));
  const diagnostics = parts.flatMap(({ report }) => report.diagnostics);
  // What one shard did not match, another may have, unless it had no units.
  const witnesses = assignment.flatMap((share, at) =>
    share.length > 0 ? [new Set(byIndex.get(at + 1)?.shard.unmatched?.map(keyOf))] : [],
  );
  const unmatched = (first.shard.unmatched ?? []).filter((each) =>
    witnesses.every((seen) => seen.has(keyOf(each))),
  );
  const earlier = new Map(baseline?.units.map((unit) => [unit.id, unit]));
  return driftReport(
    baseline
      ? units.map((unit) =>
          compareWithBaseline(unit, earlier.get(unit.id), unit.notes.includes(PARTIAL_NOTE)),
        )
      : units,
    sortDiagnostics([...diagnostics, ...unmatched, ...problems]),
  );
}

/** A whole report that comes alone is its own only shard, so that it can be written in another format. */
function shardOf({ file, report }: SavedReport, files: number): ShardInfo {
  if (!report.shard && files > 1) {
    const message = `${file} is the report of a whole run, not of a shard.`;
    throw new ChantError({
      code: "not-a-shard",
      message,
      hint: "Leave it out, or run with --shard I/N.",
      file,
    });
  }
  const shard = report.shard ?? { index: 1, total: 1, assignment: [report.units] };
  const all = shard.assignment.flat().map(({ id }) => id);
  const own = new Set(shard.assignment[shard.index - 1]?.map(({ id }) => id));
  const sound =
    shard.index <= shard.total &&
    shard.assignment.length === shard.total &&
    new Set(all).size === all.length &&
    // Deleting also catches a unit that is listed twice.
    report.units.every(({ id }) => own.delete(id));
  if (sound) return shard;
  const message = `The units in ${file} do not fit its shard, ${shard.index}/${shard.total}.`;
  throw new ChantError({ code: "invalid-report", message, hint: "Run that shard again.", file });
}

function checkAgainst(first: Part, part: Part): void {
  const traits: Record<string, (shard: ShardInfo) => unknown> = {
    "numbers of shards": ({ total }) => total,
    units: ({ assignment }) => assignment.map((share) => share.map(({ id, lexicon }) => [id, lexicon])),
    "values of --read": ({ read }) => read,
    "values of --resource": ({ resources }) => resources,
  };
  for (const [what, of] of Object.entries(traits)) {
    if (JSON.stringify(of(first.shard)) === JSON.stringify(of(part.shard))) continue;
    const name = ({ file, shard }: Part): string => `${file} (${shard.index}/${shard.total})`;
    const message = `${name(first)} and ${name(part)} are not of one run: they have different ${what}.`;
    throw new ChantError({ code: "mismatched-shards", message, hint: SAME_RUN });
  }
}

/** Every unit of a share is accounted for: reported, skipped or unread. */
function unitsOf(share: ShardInfo["assignment"][number], name: string, part: Part | undefined): UnitDrift[] {
  const reported = new Map(part?.report.units.map((unit) => [unit.id, unit]));
  const skipped = new Set(part?.shard.skipped);
  const error = {
    code: "missing-shard",
    message: part ? `The report of shard ${name} lacks this unit.` : `There is no report of shard ${name}.`,
    hint: `Run "chant lifecycle drift --shard ${name}" again, and merge its report too.`,
  };
  return share.flatMap((unit) => {
    const found = reported.get(unit.id);
    if (found) return [found];
    if (skipped.has(unit.id)) return [];
    return [{ ...settleUnit(unit, "plan", { error }), ...(unit.dependsOn && { dependsOn: unit.dependsOn }) }];
  });
}

function keyOf({ code, severity, message, file, line, column }: Diagnostic): string {
  return JSON.stringify([code, severity, message, file, line, column]);
}
