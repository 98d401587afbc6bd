import { coverFiles } from "@chant/core/internal";
import { count, plain } from "../report/style.js";
import type { Session } from "../session.js";
import { loadPlanFile } from "./shape.js";

export async function run(
  session: Session,
  _flags: unknown,
  [approved = "", fresh = ""]: readonly string[],
): Promise<number> {
  const { covered, reasons } = await coverFiles(
    session.projectOptions,
    await loadPlanFile(session, approved),
    await loadPlanFile(session, fresh),
  );
  const { paint } = session.style;
  session.result({ covered, reasons }, () =>
    covered
      ? [paint("green", "Covered."), paint("dim", "A shape shows what changes, and not to which value.")]
      : [
          paint("red", `Not covered, for ${count(reasons.length, "reason")}:`),
          ...reasons.map((reason) => `  ${plain(reason)}`),
        ],
  );
  return covered ? 0 : 2;
}
