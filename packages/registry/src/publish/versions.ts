import { ChantError, type InterfaceChange } from "@chant/core";
import { compareVersions, formatVersion, parseVersion, type Version } from "../version/version.js";

/** Which number of a version grows. */
export type Bump = InterfaceChange["bump"];

const BUMPS: readonly Bump[] = ["major", "minor", "patch"];
const IDENTIFIER = /^(?:0|[1-9]\d*|\d*[A-Za-z-][0-9A-Za-z-]*)$/;

/** Reads a version to publish, which must be one that a constraint can single out. */
export function versionToPublish(text: string): Version {
  const parsed = parseVersion(text);
  if (!parsed.ok) throw invalid(`"${text}" is not a version.`, parsed.error.hint);
  const { segments, prerelease, build } = parsed.value;
  if (segments.length > 3) throw invalid(`${text} has more than three numbers.`, "Write MAJOR.MINOR.PATCH.");
  if (build !== "") {
    const hint = "Leave out the + and what follows. The engines ignore it, and could install another build.";
    throw invalid(`${text} has build metadata.`, hint);
  }
  if (prerelease !== "" && !prerelease.split(".").every((part) => IDENTIFIER.test(part))) {
    const hint = "Use letters, digits and hyphens, and no leading zeros, as in 2.0.0-beta.1.";
    throw invalid(`The pre-release of ${text} is not valid.`, hint);
  }
  return parsed.value;
}

function invalid(message: string, hint: string | undefined): ChantError {
  return new ChantError({ code: "invalid-version", message, ...(hint && { hint }) });
}

/** The newest release, or the newest pre-release if there is no release. */
export function newestOf(versions: readonly Version[]): Version | undefined {
  const sorted = versions.toSorted((a, b) => compareVersions(b, a));
  return sorted.find((each) => each.prerelease === "") ?? sorted[0];
}

/**
 * The version whose users get `version` next. Pre-releases are passed over, since no range installs one:
 * a break that came in 1.1.0-beta is still a break in 1.1.0.
 */
export function baselineOf(versions: readonly Version[], version: Version): Version | undefined {
  return newestOf(versions.filter((each) => compareVersions(each, version) < 0));
}

/** The least bump that covers the changes. */
export function bumpFor(changes: readonly InterfaceChange[]): Bump {
  return BUMPS.find((bump) => changes.some((change) => change.bump === bump)) ?? "patch";
}

/** Whether the step from one version to a later one is at least `needed`. A pre-release promises nothing. */
export function allows(from: Version, to: Version, needed: Bump): boolean {
  if (from.prerelease !== "") return true;
  return from.segments.slice(0, BUMPS.indexOf(needed) + 1).some((number, at) => number !== to.segments[at]);
}

/** The version after another. That of a pre-release is its release, and the first is 1.0.0. */
export function nextVersion(from: Version | undefined, bump: Bump): Version {
  const [major = 1n, minor = 0n, patch = 0n] = from?.segments ?? [];
  const next = {
    major: [major + 1n, 0n, 0n],
    minor: [major, minor + 1n, 0n],
    patch: [major, minor, patch + 1n],
  };
  const segments = from?.prerelease === "" ? next[bump] : [major, minor, patch];
  return { segments, precision: 3, prerelease: "", build: "" };
}

/** Reads the name of a version's folder. Only the normalised form counts, as no engine asks for another. */
export function storedVersion(name: string): Version | undefined {
  const parsed = parseVersion(name);
  return parsed.ok && formatVersion(parsed.value) === name ? parsed.value : undefined;
}
