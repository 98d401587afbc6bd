import { failure, type ParseResult } from "../result.js";
import { parseVersion, type Version } from "./version.js";

/** A clause without an operator has `=`. */
export type Operator = "=" | "!=" | ">" | ">=" | "<" | "<=" | "~>";

/** One comparison. `start` and `end` are the offsets of its version in the constraint's text. */
export interface Clause {
  readonly operator: Operator;
  readonly version: Version;
  readonly start: number;
  readonly end: number;
}

/** Clauses that must all hold. */
export interface Constraint {
  /** As written: spacing decides whether the engines install a pre-release. */
  readonly text: string;
  readonly clauses: readonly Clause[];
}

/** The ways in which a text can fail to be a constraint. */
export type ConstraintErrorCode = "empty-constraint" | "invalid-constraint";

// Longer operators first, so that `>=` is not read as `>`.
const OPERATORS: readonly Operator[] = [">=", "<=", "!=", "~>", "=", ">", "<"];
const SPACE = " \t\n\f\r";

/** Reads a module call's `version` or a `required_version`. */
export function parseConstraint(text: string): ParseResult<Constraint, ConstraintErrorCode> {
  const clauses: Clause[] = [];
  let offset = 0;
  for (const part of text.split(",")) {
    const [from, end] = trim(text, offset, offset + part.length);
    if (from === end) {
      const hint = 'Write a constraint such as "~> 1.2", with a comma only between two clauses.';
      return failure("empty-constraint", offset, offset + part.length, "A version is missing here.", hint);
    }
    const operator = OPERATORS.find((it) => text.startsWith(it, from));
    const [start] = trim(text, from + (operator?.length ?? 0), end);
    const version = parseVersion(text.slice(start, end));
    if (!version.ok) {
      return failure(
        "invalid-constraint",
        from,
        end,
        "This is not a version constraint.",
        hintFor(part.trim()),
      );
    }
    clauses.push({ operator: operator ?? "=", version: version.value, start, end });
    offset += part.length + 1;
  }
  return { ok: true, value: { text, clauses } };
}

function trim(text: string, from: number, to: number): [number, number] {
  let [start, end] = [from, to];
  while (start < end && SPACE.includes(text.charAt(start))) start++;
  while (end > start && SPACE.includes(text.charAt(end - 1))) end--;
  return [start, end];
}

function hintFor(clause: string): string {
  if (clause.includes("||")) return 'There is no "or". Write one range, and leave versions out with !=.';
  if (/^(\^|~(?!>))|\*|\.[xX]$/.test(clause))
    return 'Write "~> 1.2" for 1.x from 1.2, or "~> 1.2.0" for 1.2.x.';
  if (/\d\s+[<>=!~\d]/.test(clause)) return 'Put a comma between clauses, as in ">= 1.2, < 2.0".';
  return "Write one of =, !=, >, >=, <, <= and ~>, then a version such as 1.2.3.";
}
