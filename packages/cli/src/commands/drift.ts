import { type DriftRead, driftExitCode, type FailOn, listUnits, openProject, runDrift } from "@chant/core";
import type { UnitFlags } from "../flags.js";
import { driftProgress } from "../report/drift-progress.js";
import { driftStream } from "../report/drift-stream.js";
import { renderDrift } from "../report/drift-text.js";
import { type Session, writeLines } from "../session.js";

interface DriftFlags extends UnitFlags {
  readonly resource?: readonly string[];
  readonly read: DriftRead;
  readonly concurrency?: number;
  readonly timeout?: number;
  readonly init: boolean;
  readonly lock?: boolean;
  readonly failOn: FailOn;
  readonly showNoise?: boolean;
}

export async function run(session: Session, flags: DriftFlags): Promise<number> {
  const project = await openProject(session.projectOptions);
  const list = listUnits(project, flags.unit);
  const signal = session.interrupts();
  const stream =
    session.format === "ndjson" ? driftStream((lines) => writeLines(process.stdout, lines)) : undefined;
  // A live view would draw over a stream that goes to the same terminal.
  const live = process.stderr.isTTY && process.env.TERM !== "dumb" && !(stream && process.stdout.isTTY);
  const progress = await driftProgress(process.stderr, live, signal);

  const report = await runDrift(project, list, {
    read: flags.read,
    resources: flags.resource,
    init: flags.init,
    lock: flags.lock,
    concurrency: flags.concurrency,
    timeoutSeconds: flags.timeout,
    signal,
    onEvent: (event) => {
      progress.onEvent(event);
      stream?.(event);
    },
  }).finally(progress.stop);

  session.result(report, () => (stream ? [] : renderDrift(report, session.style, flags.showNoise ?? false)));
  return driftExitCode(report, flags.failOn);
}
