import { createHash } from "node:crypto";
import { ChantError } from "../diagnostics/error.js";
import { savedText } from "../files/saved-text.js";
import { problemIn } from "../lexicon/descriptor.js";
import type { Approval } from "./approval.js";
import { approvalSchema } from "./approval-schema.js";
import { canonicalJson } from "./digest.js";

const WRITE_ONE = 'Write an approval with "chant lifecycle plan --out FILE".';
const PREFIX = "sha256:";

/** No approval nests this deep, and a walk of what does could overflow the stack. */
const MAX_DEPTH = 32;

/** Adds the digest, which does not depend on the order of keys or on white space. */
export function sealApproval(fields: Omit<Approval, "digest">): Approval {
  // What is hashed is what a reader of the file will get.
  const { schemaVersion, ...rest } = JSON.parse(JSON.stringify(fields)) as typeof fields;
  return { schemaVersion, digest: digestOf({ schemaVersion, ...rest }), ...rest };
}

function digestOf(fields: object): string {
  return PREFIX + createHash("sha256").update(canonicalJson(fields)).digest("hex");
}

/**
 * Reads an approval that can be applied, or throws a `ChantError`. Its code is `approval-digest-mismatch`
 * if the file was edited, or is not the one that `digest` names. `file` is the name for messages.
 */
export function readApproval(
  saved: string | Uint8Array,
  file: string,
  options: { readonly digest?: string } = {},
): Approval {
  const text = savedText(saved);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may be any file, secrets and all.
    const problem = text.trim() === "" ? "is empty" : "is not JSON, or was cut short";
    throw new ChantError({ code: "syntax-approval", message: `${file} ${problem}.`, hint: WRITE_ONE, file });
  }
  return checkApproval(data, file, options.digest);
}

/** As `readApproval`, for data that is parsed already. */
export function checkApproval(data: unknown, name: string, pinned?: string): Approval {
  const fail = (code: string, problem: string, hint = WRITE_ONE): ChantError =>
    new ChantError({ code, message: `${name} ${problem}.`, hint });
  if (typeof data !== "object" || data === null || Array.isArray(data) || tooDeep(data, 0)) {
    throw fail("invalid-approval", "is not an approval");
  }
  const { digest, ...fields } = data as Record<string, unknown>;
  if (typeof fields.schemaVersion === "number" && fields.schemaVersion > 1) {
    const problem = `has schemaVersion ${fields.schemaVersion}, and this release of chant reads version 1`;
    throw fail("approval-too-new", problem, "Upgrade chant.");
  }
  if (typeof digest !== "string" || !("shapes" in fields))
    throw fail("invalid-approval", "is not an approval");

  const actual = digestOf(fields);
  if (digest !== actual) {
    throw fail(
      "approval-digest-mismatch",
      "does not match its own digest, so it was changed after it was written",
      "Use the file that was reviewed, or plan and approve again.",
    );
  }
  if (pinned !== undefined && ![actual, actual.slice(PREFIX.length)].includes(pinned.trim().toLowerCase())) {
    throw fail(
      "approval-digest-mismatch",
      "is not the approval that --digest names",
      "Use the file that was reviewed, and the whole digest from its summary.",
    );
  }
  const approval = data as Approval;
  const problem = problemIn(approvalSchema, data) ?? contradictionIn(approval);
  if (problem !== undefined) throw fail("invalid-approval", `is malformed at ${problem}`);
  const failed = approval.units.find((unit) => unit.status === "failed");
  if (failed) {
    const problem = `cannot be applied, since the plan of "${failed.id}" failed`;
    throw fail("approval-failed", problem, "Fix that unit, and plan again.");
  }
  return approval;
}

function tooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_DEPTH || Object.values(value).some((each) => tooDeep(each, depth + 1));
}

function contradictionIn({ order, units, shapes }: Approval): string | undefined {
  if (order.length !== units.length || units.some(({ id }, at) => id !== order[at])) {
    return "order: expected the ids of the units";
  }
  const earlier = new Set<string>();
  for (const [at, { id, dependsOn }] of units.entries()) {
    if (earlier.has(id)) return `units[${at}]: expected each unit once`;
    if (!dependsOn.every((other) => earlier.has(other)))
      return `units[${at}].dependsOn: expected earlier units`;
    earlier.add(id);
  }
  const planned = units.filter((unit) => unit.status === "planned");
  if (planned.length !== shapes.length || planned.some(({ id }, at) => id !== shapes[at]?.member)) {
    return "shapes: expected one for each planned unit";
  }
  return undefined;
}
