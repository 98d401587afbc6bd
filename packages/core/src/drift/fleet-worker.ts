import { ChantError } from "../diagnostics/error.js";
import { stringifyJson } from "../json/json.js";
import { openProject } from "../project/open.js";
import type { ProjectOptions } from "../project/project.js";
import { listUnits } from "../project/units.js";
import type { WorkerReads } from "./fleet.js";
import { cleanCheckout } from "./fleet-checkout.js";
import { readUnit } from "./read-unit.js";
import type { DriftReadOptions } from "./records.js";
import { capacityFor } from "./schedule-costs.js";

/** The meaning of `FleetRun.request`. */
export interface ReadRequest {
  readonly how: DriftReadOptions;
  readonly timeoutSeconds: number;
}

/** Opens a project to read its units for others. A request names a unit, never a path or a command. */
export async function openWorkerReads(options: ProjectOptions): Promise<WorkerReads> {
  const project = await openProject(options);
  // Such a worker would take reads from the workers that can do them.
  const broken = project.diagnostics.filter(({ severity }) => severity === "error");
  if (broken.length > 0) throw new ChantError(...broken);
  const state = cleanCheckout(project);
  const units = new Map(listUnits(project).units.map((unit) => [unit.id, unit]));
  return {
    ...state,
    slots: capacityFor(undefined).slots,
    async read(id, request, { signal, log }) {
      const unit = units.get(id);
      if (!unit || unit.signalOnly) {
        const hint =
          'Compare "chant list" on both machines: ignored files and variables can make them differ.';
        return stringifyJson({
          error: { code: "no-such-unit", message: `The worker has no unit "${id}" to read.`, hint },
        });
      }
      const { how, timeoutSeconds } = JSON.parse(request) as ReadRequest;
      return stringifyJson(await readUnit(project, unit, how, { timeoutSeconds, signal, log }));
    },
  };
}
