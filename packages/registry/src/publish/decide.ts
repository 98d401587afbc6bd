import type { Diagnostic, ModuleDescription } from "@chant/core";
import { compareInterfaces } from "@chant/core/internal";
import type { ModuleAddress, Release } from "../catalog/documents.js";
import { addressText } from "../catalog/documents.js";
import { compareVersions, formatVersion, type Version } from "../version/version.js";
import type { History } from "./history.js";
import { allows, type Bump, baselineOf, bumpFor, newestOf, nextVersion } from "./versions.js";

/** A module, packed and ready to get a version. */
export interface Candidate {
  readonly address: ModuleAddress;
  readonly dir: string;
  readonly description: ModuleDescription;
  readonly bytes: Uint8Array;
  readonly sha256: string;
}

/** How versions are chosen and checked. */
export interface Policy {
  /** Without one, the version is counted on from the newest. */
  readonly version?: Version | undefined;
  /** The default is what the changes need. */
  readonly bump?: Bump | undefined;
  /** Pass over a module whose package is its newest published one. */
  readonly changed?: boolean | undefined;
  /** Allow a breaking change in a minor or patch version. */
  readonly force?: boolean | undefined;
  /** Let a folder take over an address that another was published to. */
  readonly moved?: boolean | undefined;
}

/** The release that a module gets, or has already. With an error, it must not be written. */
export interface Decision {
  readonly release: Release;
  readonly exists: boolean;
  readonly suggested: { readonly bump: Bump; readonly version: string } | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Chooses a module's version, and checks it against what is published. It writes nothing. */
export async function decide(
  candidate: Candidate,
  history: History,
  policy: Policy,
  now: Date,
): Promise<Decision> {
  const { address, dir, description, bytes, sha256 } = candidate;
  const same = await sameRelease(candidate, history, policy);
  if (same) return { release: same, exists: true, suggested: undefined, diagnostics: [] };

  const from = policy.version ? baselineOf(history.versions, policy.version) : newestOf(history.versions);
  const previous = from && (await history.release(from));
  const changes = previous ? compareInterfaces(previous.description, description) : [];
  const needed = bumpFor(changes);
  const advised = await freeVersion(nextVersion(from, needed), candidate, history);
  const version =
    policy.version ?? (await freeVersion(nextVersion(from, policy.bump ?? needed), candidate, history));
  const release: Release = {
    schemaVersion: 1,
    ...address,
    version: formatVersion(version),
    sha256,
    size: bytes.length,
    publishedAt: now.toISOString(),
    dir,
    description,
    ...(previous && { previous: previous.version }),
    changes,
  };

  const suggested = from && { bump: needed, version: formatVersion(advised) };
  const diagnostics = policy.moved ? [] : await checkOwner(candidate, history, previous);
  if (await isTaken(version, candidate, history)) {
    diagnostics.push({
      code: "version-exists",
      severity: "error",
      message: `${addressText(address)} ${release.version} is in the store with other contents.`,
      hint: "A version never changes, even with --force. Give a new one, or use --bump auto.",
    });
  } else if (from && !allows(from, version, needed)) {
    diagnostics.push(tooSmall(release, formatVersion(advised), policy.force ?? false));
  }
  return { release, exists: false, suggested, diagnostics };
}

/** The release that makes this one a repeat. */
async function sameRelease(
  { sha256 }: Candidate,
  history: History,
  { version, changed }: Policy,
): Promise<Release | undefined> {
  const newest = newestOf(history.versions);
  const repeats = [
    version && history.versions.find((each) => compareVersions(each, version) === 0),
    // Asking for a bump turns a pre-release into its release, and a sweep leaves it as it is.
    (changed || (!version && newest?.prerelease === "")) && newest,
    changed && history.versions[0],
  ];
  for (const each of repeats) {
    const release = each && (await history.release(each));
    if (release && release.sha256 === sha256) return release;
  }
  return undefined;
}

async function isTaken(version: Version, { bytes }: Candidate, history: History): Promise<boolean> {
  return (
    history.versions.some((each) => compareVersions(each, version) === 0) || history.spoiled(version, bytes)
  );
}

async function freeVersion(from: Version, candidate: Candidate, history: History): Promise<Version> {
  let version = from;
  while (await isTaken(version, candidate, history)) version = nextVersion(version, "patch");
  return version;
}

async function checkOwner(
  { address, dir }: Candidate,
  history: History,
  previous: Release | undefined,
): Promise<Diagnostic[]> {
  const [newest] = history.versions;
  // A back-port comes from the folder that its own line had.
  if (!newest || previous?.dir === dir) return [];
  const owner = await history.release(newest);
  if (owner.dir === dir) return [];
  return [
    {
      code: "address-taken",
      severity: "error",
      message: `${addressText(address)} ${owner.version} was published from "${owner.dir}", and this is "${dir}".`,
      hint: "If the module has moved, add --moved once. If it is another module, give it another namespace or name.",
    },
  ];
}

function tooSmall(release: Release, advised: string, force: boolean): Diagnostic {
  const subject = `${addressText(release)} ${release.version}`;
  const breaking = release.changes.filter((change) => change.bump === "major");
  if (breaking.length === 0) {
    return {
      code: "bump-too-small",
      severity: "warning",
      message: `${subject} is a patch version, but its changes since ${release.previous} call for a minor one.`,
      hint: `${advised} would say so.`,
    };
  }
  const reasons = breaking.slice(0, 5).map((change) => change.message);
  if (breaking.length > reasons.length) reasons.push(`And ${breaking.length - reasons.length} more.`);
  return {
    code: "breaking-change",
    severity: force ? "warning" : "error",
    message: `${subject} can break callers of ${release.previous}, and is not a major version. ${reasons.join(" ")}`,
    ...(!force && { hint: `Publish it as ${advised}, or add --force.` }),
  };
}
