import {
  affectedUnits,
  ChantError,
  type DriftOptions,
  type DriftRead,
  type DriftReport,
  hasErrors,
  listUnits,
  openProject,
  runDrift,
  sortDiagnostics,
  type UnitList,
} from "@chant/core";
import { saveLastDrift } from "@chant/core/internal";
import type { UnitFlags } from "../flags.js";
import { driftProgress } from "../report/drift-progress.js";
import { driftStream } from "../report/drift-stream.js";
import { type Session, writeLines } from "../session.js";
import { prepareReporting, type ReportFlags } from "./drift-reporting.js";

interface DriftFlags extends UnitFlags, ReportFlags {
  readonly base?: string;
  readonly dependents?: boolean;
  readonly resource?: readonly string[];
  readonly read: DriftRead;
  readonly concurrency?: number;
  readonly timeout?: number;
  readonly init: boolean;
  readonly lock?: boolean;
  readonly shard?: DriftOptions["shard"];
  readonly temporal?: string;
}

export async function run(session: Session, flags: DriftFlags): Promise<number> {
  if (flags.dependents && flags.base === undefined) {
    throw new ChantError({
      code: "usage",
      message: "--dependents needs --base.",
      hint: "Add --base REF, or leave out --dependents to read every unit.",
    });
  }
  if (flags.attach !== undefined && flags.temporal === undefined) {
    throw new ChantError({
      code: "usage",
      message: "--attach needs --temporal.",
      hint: "Add --temporal HOST:PORT, with the server that the run was started on.",
    });
  }
  const { baseline, finish } = await prepareReporting(session, flags);
  const project = await openProject(session.projectOptions);
  const list =
    flags.base === undefined
      ? listUnits(project, flags.unit)
      : await affectedList(session, flags.base, flags);
  const signal = session.interrupts();
  const stream =
    session.format === "ndjson" ? driftStream((lines) => writeLines(process.stdout, lines)) : undefined;
  // A live view would draw over a stream that goes to the same terminal.
  const live = process.stderr.isTTY && process.env.TERM !== "dumb" && !(stream && process.stdout.isTTY);
  const progress = await driftProgress(process.stderr, live, signal);

  const options: DriftOptions = {
    read: flags.read,
    resources: flags.resource,
    init: flags.init,
    lock: flags.lock,
    noiseValues: flags.showNoise,
    shard: flags.shard,
    baseline,
    allowEmpty: flags.base !== undefined,
    concurrency: flags.concurrency,
    timeoutSeconds: flags.timeout,
    signal,
    onEvent: (event) => {
      progress.onEvent(event);
      stream?.(event);
    },
  };
  const read = async (): Promise<{ report: DriftReport; options: DriftOptions }> => {
    if (flags.temporal === undefined) return { report: await runDrift(project, list, options), options };
    const { driftOnWorkers } = await import("./drift-temporal.js");
    const target = flags.attach ?? list;
    return driftOnWorkers(session, project, {
      address: flags.temporal,
      target,
      options,
      note: progress.note,
    });
  };
  const { report, options: used } = await read().finally(progress.stop);
  if (flags.onlyNew && used.baseline === undefined) {
    throw new ChantError({
      code: "usage",
      message: "--only-new needs a run that was started with --baseline.",
      hint: "Attach again without --only-new.",
    });
  }

  // A narrower look must not replace what the editor knows from a whole one.
  if (!used.resources?.length) await saveLastDrift(project.cacheDir, project.host.root, report.units);
  return finish(report, stream !== undefined);
}

/** The affected units that can be read. When there are none, a diagnostic says so. */
async function affectedList(session: Session, base: string, flags: DriftFlags): Promise<UnitList> {
  const affected = await affectedUnits(session.projectOptions, {
    base,
    dependents: flags.dependents,
    units: flags.unit,
  });
  const units = affected.units.filter((unit) => unit.status !== "removed" && !unit.signalOnly);
  const diagnostics = [...affected.diagnostics];
  for (const { id } of affected.units.filter((unit) => unit.status === "removed")) {
    diagnostics.push({
      code: "unit-removed",
      severity: "warning",
      message: `The unit "${id}" was removed, so it is not read.`,
      hint: "Check that what it deployed is destroyed, or has moved to another unit.",
    });
  }
  if (units.length === 0 && !hasErrors(diagnostics)) {
    const what = affected.units.length > 0 ? "Only removed or signalOnly units are" : "Nothing is";
    diagnostics.push({
      code: "nothing-affected",
      severity: "info",
      message: `${what} affected since ${base}, so nothing was read.`,
    });
  }
  return { units, diagnostics: sortDiagnostics(diagnostics) };
}
