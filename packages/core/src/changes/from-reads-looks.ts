import { isDeepStrictEqual } from "node:util";
import type { FileHost } from "../files/host.js";
import { isInside, joinPath } from "../files/paths.js";
import type { Look } from "../files/recording-host.js";
import type { PathChange, Reason } from "../lexicon/changes.js";

const VERBS = { added: "was added", modified: "changed", deleted: "was deleted" } as const;

/** How the changes alter the answer to one look. Each chain ends at the path that was looked at. */
export function reasonsForLook(
  { kind, path }: Look,
  hosts: readonly [FileHost, FileHost],
  changes: readonly PathChange[],
): Reason[] {
  // A file that a search finds matters once it is read, or once it shows in the entities.
  if (kind === "search") return [];
  const reals = hosts.map((host) => host.realPath(path)).map((real) => (real.ok ? real.value : undefined));
  const places = [joinPath(".", path), ...reals.filter((real) => real !== undefined)];
  const reason = (code: string, change: PathChange, how: string): Reason => ({
    code,
    message: `${change.path} ${VERBS[change.status]}, and the unit ${how}.`,
    chain: [...new Set([change.path, path])],
  });
  // A changed path above the place is a submodule or a linked folder.
  const direct = changes.filter((change) => places.some((place) => isInside(change.path, place)));
  const below = (name = "."): PathChange[] =>
    changes.filter((change) => places.some((place) => isInside(joinPath(place, name), change.path)));

  const reasons: Reason[] = [];
  if (kind === "read") {
    for (const change of direct)
      reasons.push(reason("file-changed", change, change.path === path ? "reads it" : `reads ${path}`));
  } else if (kind === "stat") {
    if (!isDeepStrictEqual(hosts[0].stat(path), hosts[1].stat(path))) {
      const change = direct[0] ?? below()[0];
      if (change) reasons.push(reason("file-changed", change, `looks for ${path}`));
    }
  } else {
    const [before = [], after = []] = hosts.map((host) => {
      const listing = host.list(path);
      return listing.ok ? listing.value : [];
    });
    const sides = [before, after].map((entries) => new Map(entries.map((entry) => [entry.name, entry])));
    for (const name of new Set([...before, ...after].map((entry) => entry.name))) {
      if (isDeepStrictEqual(sides[0]?.get(name), sides[1]?.get(name))) continue;
      // A name that no change explains is one that git ignores.
      const change = below(name)[0] ?? direct[0];
      if (change) reasons.push(reason("listing-changed", change, `lists ${path}`));
    }
  }
  const [from, to] = reals;
  if (reasons.length === 0 && from !== undefined && to !== undefined && from !== to) {
    const message = `${path} leads to ${to}, and no longer to ${from}.`;
    reasons.push({ code: "link-changed", message, chain: [...new Set([to, path])] });
  }
  return reasons;
}
