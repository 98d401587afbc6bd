import { posix } from "node:path";
import { type EvalContext, FunctionError, types, type Value, values } from "@chant/hcl";
import { follow, projectPath, reachUnknown, refusalFor } from "./file-reach.js";
import type { FileAccess } from "./files.js";
import { expandBraces, matchesName, matchesPath, parseSegment, type Segment } from "./glob.js";
import { cleanPath } from "./paths.js";
import { chargeItems, textOf } from "./text-signature.js";

/** The files that match, relative to the folder, and why there may be more. */
interface Listing {
  readonly paths: Set<string>;
  refused?: string;
  brokenLink?: true;
}

/** Finds the files below a project-relative folder that match, and reports what that depends on. */
export function listMatches(
  access: FileAccess,
  context: EvalContext,
  folder: string,
  segments: readonly Segment[],
  sensitive: boolean,
): Listing {
  const listing: Listing = { paths: new Set() };
  const report = (path: string, below: string): void =>
    access.used(
      { kind: "listing", path, matches: (rest) => matchesPath(segments, posix.join(below, rest)) },
      sensitive,
    );
  const walk = (dir: string, below: string, states: Set<number>, above: readonly string[]): void => {
    if (above.includes(dir)) {
      listing.refused ??= "links to folders form a loop";
      return;
    }
    // `**` may stand for no folder at all.
    for (const state of states) if (segments[state]?.kind === "deep") states.add(state + 1);
    const entries = access.host.list(dir);
    if (!entries.ok) {
      const kind = access.host.stat(dir);
      if (entries.problem !== "missing" && !(kind.ok && kind.value === "file")) {
        listing.refused ??= refusalFor(entries).refused;
      }
      return;
    }
    chargeItems(context, entries.value.length * states.size);
    for (const { name, kind, link } of entries.value) {
      const next = new Set<number>();
      let matched = false;
      for (const state of states) {
        const segment = segments[state];
        if (!segment || !matchesName(segment, name)) continue;
        matched ||= state === segments.length - 1;
        if (segment.kind === "deep") next.add(state);
        else if (state + 1 < segments.length) next.add(state + 1);
      }
      if (kind === "directory" ? next.size === 0 : !matched) continue;
      const [path, relative] = [posix.join(dir, name), posix.join(below, name)];
      const target =
        link || kind === "directory"
          ? follow(access, path, (real) =>
              kind === "directory"
                ? report(real, relative)
                : access.used({ kind: "file", path: real }, sensitive),
            )
          : path;
      if (typeof target !== "string") listing.refused ??= target.refused;
      else if (kind === "directory") walk(target, relative, next, [...above, dir]);
      else if (kind === "file") listing.paths.add(relative);
      else if (link) listing.brokenLink = true;
    }
  };
  report(folder, "");
  const start = follow(access, folder, (real) => report(real, ""));
  if (typeof start === "string") walk(start, "", new Set([0]), []);
  else listing.refused = start.refused;
  return listing;
}

function beforeWildcards(pattern: string): string {
  return pattern.split(/[*?[{\\]/, 1)[0] ?? "";
}

/** The result of `fileset`. */
export function fileset(
  access: FileAccess,
  args: readonly Value[],
  context: EvalContext,
  sensitive: boolean,
): Value {
  const [path, pattern] = args;
  const type = types.set(types.string);
  if (path?.kind === "unknown") {
    reachUnknown(access, { reason: path.reason, prefix: beforeWildcards(path.prefix ?? "") }, sensitive);
    return values.unknown(path.reason, type);
  }
  const base = cleanPath(textOf(path));
  if (pattern?.kind === "unknown") {
    const prefix = beforeWildcards(`${base}/${pattern.prefix ?? ""}`);
    reachUnknown(access, { reason: pattern.reason, prefix }, sensitive);
    return values.unknown(pattern.reason, type);
  }
  // The engines join the two first, so wildcards count in the path as well.
  const whole = cleanPath(`${base}/${textOf(pattern)}`);
  if (whole.length > 4096) throw new FunctionError("The pattern is longer than 4096 characters.", 1);
  const from = projectPath(access, base);
  const found: Value[] = [];
  let refused: string | undefined;
  let brokenLink = false;
  for (const alternative of expandBraces(whole)) {
    const segments = cleanPath(alternative).split("/").map(parseSegment);
    const fixed: string[] = [];
    for (let first = segments[0]; first?.kind === "literal" && segments.length > 1; first = segments[0]) {
      fixed.push(`${first.name}/`);
      segments.shift();
    }
    const folder = projectPath(access, fixed.join(""));
    const listing = listMatches(access, context, folder, segments, sensitive);
    refused ??= listing.refused;
    brokenLink ||= listing.brokenLink === true;
    const anchor = posix.join("/", access.host.root);
    for (const match of listing.paths) {
      found.push(values.string(posix.relative(posix.join(anchor, from), posix.join(anchor, folder, match))));
    }
  }
  if (refused !== undefined) return values.unknown(refused, type);
  if (brokenLink) throw new FunctionError("The pattern matches a link that leads to no file.", 1);
  return values.set(types.string, found);
}
