import {
  ChantError,
  type DriftEvent,
  type DriftOptions,
  type DriftReport,
  type Project,
  type UnitList,
} from "@chant/core";
import { attachRemoteDrift, runRemoteDrift, taskQueues } from "@chant/core/internal";
import type { Session } from "../session.js";
import { loadTemporal } from "../temporal-package.js";

/** A run to have workers read. */
interface RemoteRun {
  readonly address: string;
  /** The units of a new run, or the id of one to follow. */
  readonly target: UnitList | string;
  readonly options: DriftOptions;
  /** Writes a line beside the progress. */
  note(line: string): void;
}

/** Gives the report, and the options that the run was started with. */
export async function driftOnWorkers(
  session: Session,
  project: Project,
  { address, target, options, note }: RemoteRun,
): Promise<{ readonly report: DriftReport; readonly options: DriftOptions }> {
  const waits = {
    patienceSeconds: secondsIn(project, "CHANT_TEMPORAL_PATIENCE"),
    heartbeatSeconds: secondsIn(project, "CHANT_TEMPORAL_HEARTBEAT"),
  };
  const { connectFleet } = await loadTemporal(project);
  const env = { ...project.env, ...session.secrets };
  const fleet = await connectFleet({ address, env, ...waits, onNotice: note });
  const onRun = (id: string): void => note(`Run ${id}`);
  try {
    if (typeof target === "string") {
      onRun(target);
      return await attachRemoteDrift(project, fleet, target, options);
    }
    const { queueOf, warnings } = taskQueues(project);
    // The id comes before any progress, so that a script finds it on the first line.
    let held: DriftEvent[] | undefined = [];
    const onEvent = (event: DriftEvent): void => void (held ? held.push(event) : options.onEvent?.(event));
    const release = (): void => {
      for (const event of held ?? []) options.onEvent?.(event);
      held = undefined;
    };
    const report = await runRemoteDrift(
      project,
      target,
      { ...options, onEvent },
      {
        fleet,
        queueOf,
        onRun: (id) => {
          onRun(id);
          // Not in the report, which is the same as a local run's.
          session.warn(warnings);
          release();
        },
      },
    );
    release();
    return { report, options };
  } finally {
    await fleet.close();
  }
}

function secondsIn({ env }: Project, name: string): number | undefined {
  const text = env[name];
  if (!text) return undefined;
  if (/^[1-9]\d{0,5}$/.test(text)) return Number(text);
  throw new ChantError({
    code: "invalid-environment",
    message: `${name} is not a number of seconds.`,
    hint: "Set it to a whole number, 1 or more, or unset it.",
  });
}
