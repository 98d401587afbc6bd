import { ChantError, openProject } from "@chant/core";
import { count, openWorkerReads, plain, taskQueues } from "@chant/core/internal";
import { type Session, writeLines } from "../session.js";
import { loadTemporal } from "../temporal-package.js";

interface WorkerFlags {
  readonly temporal: string;
  readonly taskQueue?: string;
  readonly concurrency?: number;
}

type WorkerEvent = import("@chant/temporal").WorkerEvent;

export async function run(session: Session, flags: WorkerFlags): Promise<number> {
  if (session.projectOptions.untrusted) {
    throw new ChantError({
      code: "usage",
      message: "A worker starts engines, which --untrusted forbids.",
      hint: "Leave out --untrusted, and run workers only on commits that you trust.",
    });
  }
  const project = await openProject(session.projectOptions);
  const { runWorker } = await loadTemporal(project);
  const reads = await openWorkerReads(session.projectOptions);
  try {
    await runWorker({
      address: flags.temporal,
      env: { ...project.env, ...session.secrets },
      reads,
      queue: flags.taskQueue ?? taskQueues(project).fallback,
      concurrency: flags.concurrency,
      ...stopSignals(),
      onEvent: (event) => say(lineFor(event)),
    });
  } finally {
    // When the server is gone, the SDK's native threads can keep the process alive.
    setTimeout(() => process.exit(), 2000).unref();
  }
  say("Stopped");
  return 0;
}

/** A supervisor's SIGTERM lets the reads in hand finish. Ctrl-C, or a second signal, hands them back. */
function stopSignals(): { readonly drain: AbortSignal; readonly signal: AbortSignal } {
  const drain = new AbortController();
  const stop = new AbortController();
  const now = (): void => {
    if (!stop.signal.aborted) say("Stopping. Reads in hand go to other workers");
    stop.abort();
  };
  process.on("SIGINT", now).on("SIGHUP", now);
  process.on("SIGTERM", () => {
    if (drain.signal.aborted) return now();
    say("Finishing the reads in hand. Signal again to stop at once");
    drain.abort();
  });
  return { drain: drain.signal, signal: stop.signal };
}

function lineFor(event: WorkerEvent): string {
  if (event.type === "ready") {
    const where = `task queue ${event.queue}, namespace ${event.namespace} at ${event.address}`;
    return `Ready for commit ${event.commit.slice(0, 12)}, ${count(event.concurrency, "unit")} at once, on ${where}`;
  }
  if (event.type === "start") return `${event.unit}: reading for run ${event.run}`;
  return `${event.unit}: ${event.outcome} (${(event.ms / 1000).toFixed(1)}s)`;
}

function say(line: string): void {
  writeLines(process.stderr, [plain(line)]);
}
