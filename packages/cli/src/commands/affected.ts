import { setFlagsFromString } from "node:v8";
import { affectedUnits, hasErrors } from "@chant/core";
import type { UnitFlags } from "../flags.js";
import { affectedMatrix } from "../report/affected-matrix.js";
import { renderAffected } from "../report/affected-text.js";
import type { Session } from "../session.js";

interface AffectedFlags extends UnitFlags {
  readonly base: string;
  readonly head?: string;
  readonly dependents?: boolean;
}

export async function run(session: Session, flags: AffectedFlags): Promise<number> {
  // Syntax trees die young, but V8 may judge them long-lived from the first few, and double the heap.
  setFlagsFromString("--no-allocation-site-pretenuring");
  const { base, head, dependents, unit } = flags;
  const affected = await affectedUnits(session.projectOptions, { base, head, dependents, units: unit });
  if (session.format === "matrix") {
    const { lines, diagnostics } = affectedMatrix(affected);
    session.result({ diagnostics }, () => lines);
    return hasErrors(diagnostics) ? 1 : 0;
  }
  session.result(affected, () => renderAffected(affected, session.style));
  return hasErrors(affected.diagnostics) ? 1 : 0;
}
