import { type PlanFile, shapeOfFile } from "@chant/core/internal";
import { renderShape } from "../report/shape-text.js";
import type { Session } from "../session.js";
import { readInput } from "./input-file.js";

export async function run(
  session: Session,
  flags: { readonly member?: string },
  [file = ""]: readonly string[],
): Promise<number> {
  const shape = await shapeOfFile(session.projectOptions, await loadPlanFile(session, file), flags.member);
  session.result(shape, () => renderShape(shape, session.style));
  return 0;
}

export async function loadPlanFile(session: Session, file: string): Promise<PlanFile> {
  return {
    file,
    bytes: await readInput(session, "plan", file, "Give a file that holds a plan as JSON, or a shape."),
  };
}
