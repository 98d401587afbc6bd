import type { RegistryEngine } from "../address/host.js";
import type { Clause, Constraint } from "./constraint.js";
import { compareSegments, compareVersions, type Version } from "./version.js";

/**
 * Whether an engine would install this module version for this constraint. No constraint allows every
 * release. Without `engine`, the answer is yes only when both engines would.
 */
export function satisfies(
  version: Version,
  constraint: Constraint | undefined,
  engine?: RegistryEngine,
): boolean {
  if (version.prerelease !== "" && !(constraint && asksForPrerelease(constraint, version, engine)))
    return false;
  return keepsInstalled(version, constraint);
}

/** Whether an engine keeps a module version that is already installed. It is looser about pre-releases. */
export function keepsInstalled(version: Version, constraint: Constraint | undefined): boolean {
  return constraint?.clauses.every((clause) => holds(version, clause)) ?? true;
}

/**
 * Whether an engine of this version accepts a `required_version`. A pre-release of an engine counts as
 * its release, and a constraint that names a pre-release is never met.
 */
export function satisfiesRequiredVersion(engineVersion: Version, constraint: Constraint): boolean {
  const release = { ...engineVersion, prerelease: "" };
  return constraint.clauses.every((clause) => clause.version.prerelease === "" && holds(release, clause));
}

/** The version that a fresh `init` installs. Of versions that compare equal, the first listed wins. */
export function newestMatching(
  versions: Iterable<Version>,
  constraint: Constraint | undefined,
  engine?: RegistryEngine,
): Version | undefined {
  let newest: Version | undefined;
  for (const version of versions) {
    if (!satisfies(version, constraint, engine)) continue;
    if (newest === undefined || compareVersions(version, newest) > 0) newest = version;
  }
  return newest;
}

// The engines read the text again with a stricter parser, to which spaces and build metadata matter.
function asksForPrerelease(
  { text }: Constraint,
  version: Version,
  engine: RegistryEngine | undefined,
): boolean {
  const match = /^=?(v?)\d+(?:\.\d+){0,2}-[0-9A-Za-z.-]+(?:\+([0-9A-Za-z.-]+))?$/.exec(text.trim());
  return match !== null && (match[2] ?? "") === version.build && (match[1] === "" || engine === "opentofu");
}

function holds(version: Version, { operator, version: bound }: Clause): boolean {
  const order = compareVersions(version, bound);
  if (operator === "=") return order === 0;
  if (operator === "!=") return order !== 0;
  // A range holds a pre-release only when its bound is a pre-release of the same release.
  if (version.prerelease !== "" && (bound.prerelease === "" || compareSegments(version, bound) !== 0)) {
    return false;
  }
  switch (operator) {
    case ">":
      return order > 0;
    case ">=":
      return order >= 0;
    case "<":
      return order < 0;
    case "<=":
      return order <= 0;
    case "~>":
      return (
        order >= 0 &&
        (bound.prerelease === "" || version.prerelease !== "") &&
        bound.segments.length <= version.segments.length &&
        bound.segments.slice(0, bound.precision - 1).every((segment, i) => segment === version.segments[i])
      );
  }
}
