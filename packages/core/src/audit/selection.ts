import { affectedUnits } from "../changes/affected.js";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { isInside, parentOf } from "../files/paths.js";
import { changesSince } from "../git/changed-paths.js";
import { openRepository } from "../git/repository.js";
import type { Project, ProjectOptions } from "../project/project.js";
import { listUnits, type ProjectUnit } from "../project/units.js";

/** The part of a project that one audit is about. */
export interface Selection {
  readonly complete: boolean;
  readonly units: readonly ProjectUnit[];
  hasFolder(dir: string): boolean;
  /** Whether a finding about the whole project, in this file, belongs to the part. */
  touches(file: string): boolean;
  readonly diagnostics: readonly Diagnostic[];
}

/** How to open the same project again, with the lexicons that it has loaded. */
export function optionsOf({ host, env, untrusted, lexicons }: Project): ProjectOptions {
  return { cwd: host.root, env, untrusted, lexicons: lexicons.map(({ lexicon }) => lexicon) };
}

/** Everything, or the units that globs name, or what a change affects. */
export async function select(project: Project, globs: readonly string[], base?: string): Promise<Selection> {
  const listed = listUnits(project, globs);
  const units = listed.units.filter(({ signalOnly }) => !signalOnly);
  const narrowed = globs.length > 0;
  if (base === undefined) {
    const touches = narrowed ? ownedBy(project, units) : () => true;
    return { ...listed, units, touches, complete: !narrowed, hasFolder: () => !narrowed };
  }
  const affected = await affectedUnits(optionsOf(project), { base, dependents: true });
  const status = new Map(affected.units.map((unit) => [unit.id, unit.status]));
  const { changes } = changesSince(openRepository(project.host.root, project.env), affected.mergeBase);
  const paths = new Set(narrowed ? [] : changes.map(({ path }) => path));
  // A change can break what a dependent reads from it, and that finding lies in the dependent.
  const near = units.filter(({ id }) => status.has(id));
  const owned = ownedBy(project, near);
  return {
    complete: false,
    units: near.filter(({ id }) => status.get(id) !== "dependent"),
    hasFolder: (dir) => [...paths].some((path) => isInside(dir, path)),
    touches: (file) => paths.has(file) || owned(file),
    diagnostics: [...listed.diagnostics, ...affected.diagnostics.filter(({ code }) => code !== "no-units")],
  };
}

/** Whether the nearest unit at or above a file is one of these. */
function ownedBy(project: Project, units: readonly ProjectUnit[]): (file: string) => boolean {
  const chosen = new Set(units.map(({ dir }) => dir));
  const all = new Set(listUnits(project).units.map(({ dir }) => dir));
  return (file) => {
    let dir = parentOf(file);
    while (!all.has(dir) && parentOf(dir) !== dir) dir = parentOf(dir);
    return chosen.has(dir);
  };
}
