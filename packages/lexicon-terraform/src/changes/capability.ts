import {
  type ChangedUnit,
  type ChangesCapability,
  type Diagnostic,
  type PathChange,
  type Reason,
  sortDiagnostics,
} from "@chant/core";
import { compareText } from "@chant/core/internal";
import type { TerraformModel } from "../model.js";
import type { Root } from "../root/root.js";
import { ChangeSet } from "./change-set.js";
import type { Finding } from "./findings.js";
import { Reads } from "./reads.js";
import { keepsRoots } from "./same-roots.js";
import { settingFindings, versionFindings } from "./settings.js";

/** The most reasons given for one root. */
export const MAX_REASONS = 50;

/**
 * Finds the roots that a change affects. Only the head is followed: a root that read something else at base
 * must, on its way there, have read something that changed, and it still reads that at head.
 */
export const changesCapability: ChangesCapability<TerraformModel> = {
  changedUnits(base, head, paths) {
    const changes = new ChangeSet(base.host, head.host, paths);
    const reads = new Reads(base, head, changes);
    const versions = versionFindings(changes, base.host, head.host);
    const found = new Map<Root, Finding[]>();
    for (const root of head.roots((module) => reads.preview(module)).roots) {
      found.set(root, paths.length === 0 ? [] : [...reads.of(root), ...versions(root)]);
    }
    // A link or a Terragrunt file can make a root of a folder in which nothing changed.
    const indirect = [...found.values()].some((findings) =>
      findings.some(({ code, link }) => code === "terragrunt-file" || (link && code === "file-changed")),
    );
    const earlier = !indirect && keepsRoots(base, head, changes) ? head : base;
    const configFile = paths.find(({ path }) => /^chant\.config\.\w+$/.test(path))?.path;

    const units: ChangedUnit[] = [];
    const doubts = new Set<Diagnostic>();
    for (const [root, findings] of found) {
      const before = earlier.root(root.id);
      const own = !before
        ? [existence("added")]
        : before === root
          ? []
          : settingFindings(before, root, configFile);
      if (own.length + findings.length === 0) continue;
      for (const { doubt } of findings) if (doubt) doubts.add(doubt);
      units.push({
        id: root.id,
        status: before ? "changed" : "added",
        reasons: reasonsOf(root, [...own, ...findings]),
      });
    }
    for (const root of earlier.roots().roots) {
      if (head.root(root.id)) continue;
      units.push({ id: root.id, status: "removed", reasons: reasonsOf(root, [existence("removed")]) });
    }
    // Where the base could not be searched, a root that was removed may be missing from the answer.
    const unsearched = earlier.roots().diagnostics.filter(({ code }) => code === "unreadable-directory");
    return {
      units: units.sort((a, b) => compareText(a.id, b.id)),
      diagnostics: sortDiagnostics([
        ...doubts,
        ...unsearched,
        ...unloadedVariables(paths, [...found.values()]),
      ]),
    };
  },
};

/** Such a file is often passed to the engine by a pipeline, which chant cannot see. */
function unloadedVariables(paths: readonly PathChange[], found: readonly Finding[][]): Diagnostic[] {
  const read = new Set(found.flat().map(({ chain }) => chain[0]));
  return paths
    .filter(
      ({ path, status }) => status !== "deleted" && /\.tfvars(?:\.json)?$/.test(path) && !read.has(path),
    )
    .map(({ path }) => ({
      code: "var-file-unloaded",
      severity: "warning",
      message: `${path} changed, but no root is known to load it.`,
      hint: "If a pipeline passes it to a root, list it under that root's varFiles in the config.",
      file: path,
    }));
}

function existence(status: "added" | "removed"): Finding {
  const message = status === "added" ? "It was not a root at the base." : "It is no longer a root.";
  return { code: `root-${status}`, message, chain: [] };
}

/** One reason for each changed file. Doubts are never among those left out. */
function reasonsOf(root: Root, findings: readonly Finding[]): Reason[] {
  const seen = new Set<string>();
  const reasons: Reason[] = [];
  let more = 0;
  for (const { code, message, chain, doubt } of findings) {
    const key = doubt || chain.length === 0 ? message : (chain[0] ?? "");
    if (seen.has(key)) continue;
    seen.add(key);
    if (reasons.length >= MAX_REASONS && !doubt) more++;
    else reasons.push({ code, message, chain: [...new Set([...chain, root.id])] });
  }
  const message = `${more} more of the files that the root reads changed.`;
  return more === 0 ? reasons : [...reasons, { code: "more-files", message, chain: [root.id] }];
}
