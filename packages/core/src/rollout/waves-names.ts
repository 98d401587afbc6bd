import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { globMatcher } from "../files/globs.js";
import type { Unit } from "../lexicon/model.js";
import { unmatchedHint } from "../project/units.js";

export type Problem = Omit<Diagnostic, "severity">;

const MOST_PROBLEMS = 20;

/** Throws the first problems, if there are any. */
export function refuse(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new ChantError(...problems.slice(0, MOST_PROBLEMS));
}

/** The first few ids for a sentence, and how many more there are. */
export function someOf(ids: readonly string[], most = 5): string {
  const shown = ids.slice(0, most).join(", ");
  return ids.length > most ? `${shown} and ${ids.length - most} more` : shown;
}

/** Finds units by id, else by folder, else by a glob of either. */
export class UnitNames {
  readonly #units: readonly Unit[];
  readonly #exact = new Map<string, string[]>();

  constructor(units: readonly Unit[]) {
    this.#units = units;
    for (const { id, dir } of units) {
      const ids = this.#exact.get(dir.normalize());
      if (ids) ids.push(id);
      else this.#exact.set(dir.normalize(), [id]);
    }
    for (const { id } of units) this.#exact.set(id.normalize(), [id]);
  }

  /** The ids that a name stands for, sorted. */
  find(name: string): string[] {
    const exact = this.#exact.get(
      name
        .replace(/^\.\/(?=.)/, "")
        .replace(/(?<=.)\/$/, "")
        .normalize(),
    );
    if (exact) return exact.toSorted();
    const matches = globMatcher([name]);
    return this.#units
      .filter(({ id, dir }) => matches(id) || matches(dir))
      .map(({ id }) => id)
      .sort();
  }

  /** As `find`, but a name that matches nothing throws. `where` is where the user wrote it. */
  require(name: string, where: string): string[] {
    const ids = this.find(name);
    if (ids.length === 0) refuse([this.unmatched(name, where)]);
    return ids;
  }

  unmatched(name: string, where: string): Problem {
    return {
      code: "no-such-unit",
      message: `No unit matches "${name}" in ${where}.`,
      hint: unmatchedHint(name, [...this.#exact.keys()].sort()),
    };
  }
}
