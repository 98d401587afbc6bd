import { type Diagnostic, hasErrors } from "../diagnostics/diagnostic.js";
import { ChantError, isChantError } from "../diagnostics/error.js";
import { savedText } from "../files/saved-text.js";
import { hookFailure } from "../lexicon/failure.js";
import type { ProjectOptions } from "../project/project.js";
import { readProject } from "../project/read.js";
import { type Coverage, coveredRound } from "./cover.js";
import { normalizePlanShape } from "./normalize.js";
import type { PlanShape } from "./shape.js";
import { planShapeSchema } from "./shape-schema.js";

/** A file that holds a plan or a shape. */
export interface PlanFile {
  /** As the user gave it. */
  readonly file: string;
  readonly bytes: Uint8Array;
}

const UNNAMED = "(unnamed)";

/** The shape in a file, or that of the plan in it, as the first of the project's lexicons to know it reads it. */
export async function shapeOfFile(
  options: ProjectOptions,
  { file, bytes }: PlanFile,
  member?: string,
): Promise<PlanShape> {
  if (member === "") {
    throw new ChantError({
      code: "invalid-member",
      message: "The member is empty.",
      hint: "Give a unit's id.",
    });
  }
  const text = textOf(file, bytes);
  const shape = storedShape(file, text) ?? (await planShape(options, file, text, member ?? UNNAMED));
  return normalizePlanShape({ ...shape, member: member ?? shape.member });
}

/** Compares two files. A plan does not name its unit, so one without a name is taken to be the other's. */
export async function coverFiles(
  options: ProjectOptions,
  approved: PlanFile,
  fresh: PlanFile,
): Promise<Coverage> {
  const [before, now] = [await shapeOfFile(options, approved), await shapeOfFile(options, fresh)];
  const name = [before.member, now.member].find((each) => each !== UNNAMED) ?? fresh.file;
  const named = (shape: PlanShape): PlanShape =>
    shape.member === UNNAMED ? { ...shape, member: name } : shape;
  return coveredRound([named(before)], [named(now)]);
}

function refusal(file: string, problem: string, hint: string, code = "invalid-plan"): ChantError {
  return new ChantError({ code, message: `${file} ${problem}.`, hint, file });
}

function textOf(file: string, bytes: Uint8Array): string {
  const text = savedText(bytes);
  if (text.includes("\0") || text.startsWith("PK\x03\x04")) {
    throw refusal(
      file,
      "is a binary file",
      'Give the plan as JSON, which the engine\'s "show -json" writes.',
    );
  }
  if (text.trim() === "") throw refusal(file, "is empty", "Check that the run that wrote it finished.");
  return text;
}

function storedShape(file: string, text: string): PlanShape | undefined {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (typeof data !== "object" || data === null) return undefined;
  if ("shapes" in data && "digest" in data) {
    throw refusal(
      file,
      "is an approval, not a plan or a shape",
      'Give it to "chant lifecycle apply --approved".',
    );
  }
  if (!("member" in data || "entries" in data)) return undefined;
  const { schemaVersion = 1, ...shape } = data as PlanShape & { schemaVersion?: unknown };
  if (schemaVersion !== 1) {
    throw refusal(
      file,
      "has a schemaVersion that this release does not read",
      "Upgrade chant.",
      "invalid-shape",
    );
  }
  const issue = planShapeSchema.safeParse(shape).error?.issues[0];
  if (!issue) return shape;
  const problem = `is not a shape: "${issue.path.join(".")}" is missing or wrong`;
  throw refusal(file, problem, 'Write one with "chant lifecycle shape PLAN.json --json".', "invalid-shape");
}

async function planShape(
  options: ProjectOptions,
  file: string,
  text: string,
  member: string,
): Promise<PlanShape> {
  const { loaded, diagnostics } = await readProject(options);
  if (hasErrors(diagnostics)) throw new ChantError(...diagnostics);
  const problems: Diagnostic[] = [];
  for (const lexicon of loaded) {
    try {
      if (lexicon.plans) return (await lexicon.plans()).planShape(text, member);
    } catch (error) {
      const found = isChantError(error) ? error.diagnostics : [hookFailure(lexicon.name, "planShape", error)];
      problems.push(...found.map((each) => ({ ...each, file })));
    }
  }
  if (problems.length > 0) throw new ChantError(...problems);
  const hint = 'List one that does under "lexicons" in the config.';
  throw refusal(file, "is not a shape, and no lexicon of this project reads plans", hint);
}
