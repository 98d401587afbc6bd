import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { isChantError } from "../diagnostics/error.js";
import type { ChangedUnit, Reason } from "../lexicon/changes.js";
import { hookFailure } from "../lexicon/failure.js";
import type { OpenLexicon } from "../project/project.js";
import type { ProjectUnit } from "../project/units.js";
import type { Revisions } from "./revisions.js";

/** One lexicon's answer. */
export interface DirectChanges {
  readonly units: readonly ChangedUnit[];
  readonly diagnostics: readonly Diagnostic[];
}

/** One lexicon's units on each side. They are found only if they are needed. */
export interface UnitsOnBothSides {
  head(): readonly ProjectUnit[];
  base(): readonly ProjectUnit[];
}

/** Asks a lexicon what changed. Where it cannot say, every one of its units counts. */
export async function directChanges(
  { lexicon, model, source }: OpenLexicon,
  { base, changes }: Revisions,
  units: UnitsOnBothSides,
): Promise<DirectChanges> {
  const { name } = lexicon;
  const all = (status: ChangedUnit["status"], code: string, message: string): ChangedUnit[] =>
    units.head().map(({ id }) => ({ id, status, reasons: [reasonOf(code, message, id)] }));

  if (isChantError(base)) {
    const message = "The config at the base is invalid, so nothing can be compared.";
    return { units: all("changed", "base-config-invalid", message), diagnostics: [] };
  }
  const before = base.lexicons.find((each) => each.lexicon === lexicon);
  if (!before) {
    // The base may name the same lexicon in another way, or may have failed to open it.
    const unread = base.diagnostics.length > 0;
    return {
      units: unread
        ? all("changed", "base-unread", `The lexicon "${name}" did not read the base.`)
        : all("added", "lexicon-added", `The lexicon "${name}" is new in the config.`),
      diagnostics: [],
    };
  }

  const uncompared = (code: string, message: string): ChangedUnit[] => {
    const earlier = new Set(units.base().map(({ id }) => id));
    const later = new Set(units.head().map(({ id }) => id));
    return [...new Set([...earlier, ...later])].map((id) => {
      if (!later.has(id))
        return { id, status: "removed", reasons: [reasonOf("unit-removed", "It is gone.", id)] };
      if (!earlier.has(id))
        return { id, status: "added", reasons: [reasonOf("unit-added", "It is new.", id)] };
      return { id, status: "changed", reasons: [reasonOf(code, message, id)] };
    });
  };
  if (!lexicon.changes) {
    const message = `The lexicon "${name}" cannot say what a change affects.`;
    return { units: uncompared("changes-unsupported", message), diagnostics: [] };
  }
  try {
    const sources = { base: before.source, head: source };
    const found = (await lexicon.changes()).changedUnits(before.model, model, changes, sources);
    return { units: [...found.units], diagnostics: [...found.diagnostics] };
  } catch (error) {
    return {
      units: uncompared("lexicon-failed", `The lexicon "${name}" failed to say what the change affects.`),
      diagnostics: [hookFailure(name, "changes", error)],
    };
  }
}

function reasonOf(code: string, message: string, id: string): Reason {
  return { code, message, chain: [id] };
}
