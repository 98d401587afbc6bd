import { compareText, type Diagnostic, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { isChantError } from "../diagnostics/error.js";
import { dependentsOf, unitGraph } from "../graph/graph.js";
import type { ChangedUnit, Reason } from "../lexicon/changes.js";
import { hookFailure } from "../lexicon/failure.js";
import type { Project, ProjectOptions } from "../project/project.js";
import { listUnits, NO_UNITS_HINT, type ProjectUnit, selectUnits } from "../project/units.js";
import { type DirectChanges, directChanges } from "./direct.js";
import { openRevisions, type Revisions } from "./revisions.js";

/** Which change to look at. */
export interface AffectedRequest {
  /** The change starts where the head branched from this ref. */
  readonly base: string;
  /** The default is the working tree, with staged, unstaged and untracked files. */
  readonly head?: string;
  /** Count the units that depend on an affected one, too. */
  readonly dependents?: boolean;
  /** Globs of ids. They narrow the answer, and not the search. One that matches no unit throws. */
  readonly units?: readonly string[];
}

/** A unit that a change affects, as the head has it, or the base if it was removed. */
export interface AffectedUnit extends ProjectUnit {
  readonly status: ChangedUnit["status"] | "dependent";
  readonly reasons: readonly Reason[];
}

/** What a change affects. */
export interface Affected {
  /** The commit where the change starts. */
  readonly mergeBase: string;
  /** The commit where it ends. Left out for the working tree. */
  readonly head?: string;
  /** Sorted by id. */
  readonly units: readonly AffectedUnit[];
  /** An error means that units may be missing. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Finds the units that a change affects, with no checkout. Throws a `ChantError` if git cannot show it. */
export async function affectedUnits(options: ProjectOptions, request: AffectedRequest): Promise<Affected> {
  const revisions = await openRevisions(options, request);
  const { head, base, changes } = revisions;
  let earlier: ReadonlyMap<string, ProjectUnit> | undefined;
  const before = (): ReadonlyMap<string, ProjectUnit> => {
    earlier ??= new Map(isChantError(base) ? [] : listUnits(base).units.map((unit) => [unit.id, unit]));
    return earlier;
  };

  // Lexicons answer before their units are listed, so that one sweep over the files can serve both.
  const answers = new Map<string, DirectChanges>();
  for (const open of changes.length > 0 ? head.lexicons : []) {
    const own = (unit: ProjectUnit): boolean => unit.lexicon === open.lexicon.name;
    const found = await directChanges(open, revisions, {
      head: () => listUnits(head).units.filter(own),
      base: () => [...before().values()].filter(own),
    });
    answers.set(open.lexicon.name, found);
  }

  const listed = listUnits(head);
  const now = new Map(listed.units.map((unit) => [unit.id, unit]));
  const affected = new Map<string, AffectedUnit>();
  let diagnostics = [...listed.diagnostics.map(unsafeIfUnloaded), ...revisions.diagnostics];
  if (changes.length > 0) diagnostics = diagnostics.concat(baseWarnings(revisions));
  for (const [lexicon, found] of answers) {
    diagnostics = diagnostics.concat(found.diagnostics);
    for (const { id, status, reasons } of found.units) {
      if (status !== "removed" && !now.has(id)) {
        // The unit that it meant would be missed.
        const problem = `it says that "${id}" is ${status}, but there is no such unit`;
        diagnostics.push(hookFailure(lexicon, "changes", new Error(problem)));
      }
      // An id may pass from one lexicon to another, and the unit that exists is the one to act on.
      if (status === "removed" && affected.has(id)) continue;
      const { dir, signalOnly } = (status === "removed" ? before() : now).get(id) ?? { dir: id };
      affected.set(id, { id, lexicon, dir, ...(signalOnly && { signalOnly }), status, reasons });
    }
  }
  if (request.dependents && affected.size > 0) {
    const found = dependentUnits(head, isChantError(base) ? undefined : base, now, affected);
    for (const unit of found.units) affected.set(unit.id, unit);
    diagnostics = diagnostics.concat(found.diagnostics);
  }
  revisions.checkObjects();
  if (now.size === 0 && affected.size === 0) {
    diagnostics.push({
      code: "no-units",
      severity: "warning",
      message: "No units were found.",
      hint: NO_UNITS_HINT,
    });
  }

  const known = [...new Set([...now.keys(), ...affected.keys()])].map((id) => ({ id }));
  return {
    mergeBase: revisions.mergeBase,
    ...(revisions.headCommit !== undefined && { head: revisions.headCommit }),
    units: selectUnits(known, request.units ?? [], diagnostics)
      .flatMap(({ id }) => affected.get(id) ?? [])
      .sort((a, b) => compareText(a.id, b.id)),
    diagnostics: sortDiagnostics(diagnostics),
  };
}

function dependentUnits(
  head: Project,
  base: Project | undefined,
  now: ReadonlyMap<string, ProjectUnit>,
  affected: ReadonlyMap<string, AffectedUnit>,
): { units: AffectedUnit[]; diagnostics: Diagnostic[] } {
  const units = [...now.values()];
  const graph = unitGraph(head, units);
  const removed = (id: string): boolean => affected.get(id)?.status === "removed";
  // At the head, a reference matches nothing if its unit was removed, or keeps its state elsewhere now.
  const mayHaveLostEdges = graph.diagnostics.length > 0 || [...affected.keys()].some(removed);
  const old = base && mayHaveLostEdges ? unitGraph(base, units) : undefined;
  const edges = graph.edges.concat(old?.edges.filter((edge) => affected.has(edge.to)) ?? []);
  const certain = dependentsOf(edges, affected.keys());
  const possible = graph.possible.concat(old?.possible.filter((edge) => affected.has(edge.to)) ?? []);
  const chains = new Map([...dependentsOf(edges.concat(possible), affected.keys()), ...certain]);
  return {
    units: [...chains].flatMap(([id, chain]): AffectedUnit[] => {
      const unit = now.get(id);
      const [first = ""] = chain;
      const what = { removed: "was removed", added: "is new", changed: "changed", dependent: "is affected" };
      const message = `It ${certain.has(id) ? "depends" : "may depend"} on ${first}, which ${what[affected.get(first)?.status ?? "changed"]}.`;
      return unit
        ? [{ ...unit, status: "dependent", reasons: [{ code: "dependency", message, chain }] }]
        : [];
    }),
    diagnostics: graph.diagnostics.concat(
      old?.diagnostics.filter((each) => each.code === "lexicon-failed") ?? [],
    ),
  };
}

/** A listing can do without a lexicon, but this answer would be wrong to act on. */
function unsafeIfUnloaded(diagnostic: Diagnostic): Diagnostic {
  return diagnostic.code === "lexicon-untrusted" ? { ...diagnostic, severity: "error" } : diagnostic;
}

/** The base cannot be mended, so what is wrong with it must not block the change that fixes it. */
function baseWarnings({ base }: Revisions): Diagnostic[] {
  return base.diagnostics.map(({ code, message, file, line }) => ({
    code: isChantError(base) ? "base-config-invalid" : code,
    severity: "warning",
    message: `At the base${file === undefined ? "" : `, in ${[file, line].filter(Boolean).join(":")}`}: ${message}`,
    hint: "Units that were removed since may not be listed. Check for those yourself.",
  }));
}
