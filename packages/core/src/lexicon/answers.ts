import * as z from "zod";
import { diagnosticSchema } from "../diagnostics/schema.js";
import { problemIn } from "./descriptor.js";
import { moduleDescriptionSchema } from "./module-schema.js";

const id = z.string().min(1);
const path = id.refine((text) => !/^([/\\]|[A-Za-z]:[/\\])/.test(text), "expected a project-relative path");
const inside = path.refine((text) => !text.split("/").includes(".."), 'expected a path with no ".."');
const line = z.int().min(1);
const record = z
  .custom(
    (value) => typeof value === "object" && value !== null && !Array.isArray(value),
    "expected an object",
  )
  .refine((value) => isData(value, 0), "expected JSON data, with no cycle, bigint, function, Map or Set");
const diagnostics = z.array(diagnosticSchema);
const edges = z.array(z.object({ from: id, to: id, kind: id, file: path.optional(), line: line.optional() }));
const range = z
  .object({ start: z.int().min(0), end: z.int().min(0) })
  .refine(({ start, end }) => start <= end, "expected a start that is not past the end");

/** Only a cycle nests deeper. */
const MAX_DEPTH = 2000;

/** Whether JSON can hold a value. It would throw on some, and silently empty others. */
function isData(value: unknown, depth: number): boolean {
  if (typeof value !== "object") return typeof value !== "bigint" && typeof value !== "function";
  if (value === null) return true;
  if (depth > MAX_DEPTH || value instanceof Map || value instanceof Set) return false;
  for (const each of Object.values(value)) if (!isData(each, depth + 1)) return false;
  return true;
}

/** The shape of what each hook answers. */
const ANSWERS = {
  units: z.object({
    units: z.array(z.object({ id, dir: path, signalOnly: z.boolean().optional() })),
    diagnostics,
  }),
  dependencies: z.object({ edges, possible: edges.optional(), diagnostics }),
  buildRoots: z.object({
    entities: z.array(
      z.object({
        unit: id,
        address: id,
        kind: id,
        type: z.string().optional(),
        file: path,
        line,
        attributes: record,
        references: z.array(z.string()),
      }),
    ),
    diagnostics,
  }),
  changedUnits: z.object({
    units: z.array(
      z.object({
        id,
        status: z.enum(["changed", "added", "removed"]),
        reasons: z.array(z.object({ code: id, message: z.string(), chain: z.array(z.string()) })),
      }),
    ),
    diagnostics,
  }),
  list: z.array(inside),
  describe: z.object({ description: record.pipe(moduleDescriptionSchema).optional(), diagnostics }),
  contents: z.object({
    files: z.array(z.object({ path: inside, source: inside, text: z.string().optional() })),
    excluded: z.array(z.object({ path: id, reason: z.string() })),
    diagnostics,
  }),
  rules: z.array(
    z.object({
      id: z.string().regex(/^[a-z][a-z0-9-]{0,79}$/, "expected an id in kebab-case"),
      category: id,
      severity: diagnosticSchema.shape.severity,
      recommended: z.boolean(),
      summary: id,
      details: z.string(),
      hint: id,
      check: z.custom((value) => typeof value === "function", "expected a function"),
    }),
  ),
  findings: z.array(
    range.safeExtend({
      file: path,
      message: id,
      subject: z.string(),
      hint: z.string().optional(),
      callers: z.array(z.object({ address: id, file: path, line })).optional(),
      within: range.optional(),
      fix: z
        .object({ title: id, edits: z.array(range.safeExtend({ file: path, text: z.string() })) })
        .optional(),
    }),
  ),
  folders: z.array(path),
  diagnostics,
  comments: z.array(range),
  blocks: z.array(range),
  format: z.string().optional(),
  ciSetup: z.object({
    tools: z.array(z.object({ name: id, version: id, install: z.array(z.string()) })),
    env: z.record(z.string().regex(/^[A-Za-z_]\w*$/, "expected a variable's name"), z.string()).optional(),
    rolloutCommand: id.optional(),
    diagnostics,
  }),
  estimate: z.object({ memoryBytes: z.number().min(0), seconds: z.number().min(0) }),
  check: z.array(
    z.object({
      name: id,
      status: z.enum(["ok", "warning", "error"]),
      message: z.string(),
      hint: z.string().optional(),
    }),
  ),
  run: z.object({
    data: record,
    lines: z.array(z.string()),
    diagnostics: diagnostics.optional(),
    exitCode: z.literal([0, 1, 2, 3]).optional(),
  }),
};

/** Gives back a hook's answer, or throws if it has the wrong shape. */
export function checkAnswer<T>(hook: keyof typeof ANSWERS, answer: T): T {
  const problem = problemIn(ANSWERS[hook], synchronous(answer));
  if (problem !== undefined) throw new Error(`its answer is malformed at ${problem}`);
  return answer;
}

/** Gives back the answer of a hook that must not be async, or throws if it is a promise. */
export function synchronous<T>(answer: T): T {
  if (!(answer instanceof Promise)) return answer;
  // Left alone, its rejection would end the process.
  answer.catch(() => {});
  throw new Error("it gave a promise, but this hook is synchronous");
}
