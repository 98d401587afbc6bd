import { failure, type ParseResult } from "../result.js";

/** A version as the engines read it, which is looser than SemVer: `v1`, `1.2` and `1.2.3.4` all count. */
export interface Version {
  /** The numbers, padded with zeros to at least three. */
  readonly segments: readonly bigint[];
  /** How many numbers were written. `~>` depends on it. */
  readonly precision: number;
  /** Empty for a release. */
  readonly prerelease: string;
  /** Build metadata, which plays no part in the order. */
  readonly build: string;
}

const LABEL = "[0-9A-Za-z~-]+(?:\\.[0-9A-Za-z~-]+)*";
// The hyphen before a pre-release that starts with a letter is optional: 1.0.0beta is 1.0.0-beta.
const VERSION = new RegExp(`^v?(\\d+(?:\\.\\d+)*)(?:(?:-|(?=[A-Za-z~-]))(${LABEL}))?(?:\\+(${LABEL}))?$`);
const MAX_SEGMENT = 2n ** 63n - 1n;
const MAX_LENGTH = 256;

/** Reads a version of at most 256 characters. */
export function parseVersion(text: string): ParseResult<Version, "invalid-version"> {
  const match = text.length > MAX_LENGTH ? null : VERSION.exec(text);
  if (match?.[1] === undefined) {
    const hint = "Write a version such as 1.2.3 or 2.0.0-beta.1.";
    return failure("invalid-version", 0, text.length, "This is not a version.", hint);
  }
  const segments = match[1].split(".").map(BigInt);
  if (segments.some((segment) => segment > MAX_SEGMENT)) {
    return failure("invalid-version", 0, text.length, "A number in this version does not fit in 64 bits.");
  }
  const precision = segments.length;
  while (segments.length < 3) segments.push(0n);
  return { ok: true, value: { segments, precision, prerelease: match[2] ?? "", build: match[3] ?? "" } };
}

/** Prints a version in the form that the engines download and record: `v1.0` is `1.0.0`. */
export function formatVersion({ segments, prerelease, build }: Version): string {
  return `${segments.join(".")}${prerelease && `-${prerelease}`}${build && `+${build}`}`;
}

/** Orders versions from oldest to newest. A pre-release comes before its release. */
export function compareVersions(a: Version, b: Version): number {
  return compareSegments(a, b) || comparePrereleases(a.prerelease, b.prerelease);
}

export function compareSegments(a: Version, b: Version): number {
  for (let i = 0; i < Math.max(a.segments.length, b.segments.length); i++) {
    const result = order(a.segments[i] ?? 0n, b.segments[i] ?? 0n);
    if (result !== 0) return result;
  }
  return 0;
}

// SemVer's order. The engines never choose between pre-releases, and their own order is not transitive.
function comparePrereleases(a: string, b: string): number {
  if (a === "" || b === "") return Number(a === "") - Number(b === "");
  const [left, right] = [a.split("."), b.split(".")];
  for (let i = 0; i < Math.min(left.length, right.length); i++) {
    const result = compareIdentifiers(left[i] ?? "", right[i] ?? "");
    if (result !== 0) return result;
  }
  return Math.sign(left.length - right.length);
}

function compareIdentifiers(a: string, b: string): number {
  const [aNumeric, bNumeric] = [/^\d+$/.test(a), /^\d+$/.test(b)];
  if (aNumeric !== bNumeric) return aNumeric ? -1 : 1;
  return (aNumeric && order(BigInt(a), BigInt(b))) || order(a, b);
}

function order<T extends string | bigint>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
