import { ChantError, isChantError } from "../diagnostics/error.js";
import { stringifyJson } from "../json/json.js";
import { openProject } from "../project/open.js";
import type { Project, ProjectOptions } from "../project/project.js";
import { listUnits, type ProjectUnit } from "../project/units.js";
import type { WorkerReads } from "./fleet.js";
import { cleanCheckout } from "./fleet-checkout.js";
import { readUnit } from "./read-unit.js";
import type { DriftReadOptions } from "./records.js";
import { capacityFor } from "./schedule-costs.js";

/** The meaning of `FleetRun.request`. */
export interface ReadRequest {
  /** Tells one run from the next. */
  readonly nonce: string;
  readonly how: DriftReadOptions;
  readonly timeoutSeconds: number;
}

/** A project as it was when a run first came to this worker. */
interface View {
  readonly project: Project;
  readonly units: ReadonlyMap<string, ProjectUnit>;
}

/** Runs whose reads can alternate without the project being opened again. */
const VIEWS_KEPT = 3;

/** Opens a project to read its units for others. A request names a unit, never a path or a command. */
export async function openWorkerReads(options: ProjectOptions): Promise<WorkerReads> {
  // A broken worker would take reads from the workers that can do them.
  const state = cleanCheckout(await openWhole(options));
  // A model remembers what it has read, and ignored files change without a commit. So each run gets its own.
  const views = new Map<string, Promise<View>>();
  const viewFor = (nonce: string): Promise<View> => {
    const view = views.get(nonce) ?? openWhole(options).then(viewOf);
    views.delete(nonce);
    views.set(nonce, view);
    for (const old of [...views.keys()].slice(0, -VIEWS_KEPT)) views.delete(old);
    return view;
  };
  return {
    ...state,
    slots: capacityFor(undefined).slots,
    async read(id, request, { signal, log }) {
      const { nonce, how, timeoutSeconds } = JSON.parse(request) as ReadRequest;
      let view: View;
      try {
        view = await viewFor(nonce);
      } catch (error) {
        if (!isChantError(error)) throw error;
        // The reason may quote a file, so it stays out of the history.
        const message = "The worker can no longer open the project.";
        return stringifyJson({
          error: { code: "worker-failed", message, hint: 'Run "chant list" on the worker to see why.' },
        });
      }
      const unit = view.units.get(id);
      if (!unit || unit.signalOnly) {
        const hint =
          'Compare "chant list" on both machines: ignored files and variables can make them differ.';
        return stringifyJson({
          error: { code: "no-such-unit", message: `The worker has no unit "${id}" to read.`, hint },
        });
      }
      return stringifyJson(await readUnit(view.project, unit, how, { timeoutSeconds, signal, log }));
    },
  };
}

async function openWhole(options: ProjectOptions): Promise<Project> {
  const project = await openProject(options);
  const broken = project.diagnostics.filter(({ severity }) => severity === "error");
  if (broken.length > 0) throw new ChantError(...broken);
  return project;
}

function viewOf(project: Project): View {
  return { project, units: new Map(listUnits(project).units.map((unit) => [unit.id, unit])) };
}
