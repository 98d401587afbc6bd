import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { ChantError } from "@chant/core";
import { type PlanFile, shapeOfFile } from "@chant/core/internal";
import { renderShape } from "../report/shape-text.js";
import type { Session } from "../session.js";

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
  const bytes = await readFile(resolve(session.cwd, file)).catch(({ code }: NodeJS.ErrnoException) => {
    const problem =
      code === "ENOENT" ? "does not exist" : code === "EISDIR" ? "is a folder" : `cannot be read (${code})`;
    const hint = "Give a file that holds a plan as JSON, or a shape.";
    throw new ChantError({ code: "unreadable-plan", message: `${file} ${problem}.`, hint });
  });
  return { file, bytes };
}
