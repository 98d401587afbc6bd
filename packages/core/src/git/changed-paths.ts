import { createHash } from "node:crypto";
import { lstatSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { MAX_FILE_BYTES } from "../files/host.js";
import { compareBytes } from "../files/paths.js";
import type { PathChange } from "../lexicon/changes.js";
import { fieldsOf, fromPrefix, type Repository } from "./repository.js";
import { SUBMODULE_MODE, submoduleAt } from "./submodule.js";

/** What differs from a commit. Paths start at the folder that the repository was opened with. */
export interface Difference {
  readonly changes: readonly PathChange[];
  /** Files that a sparse checkout leaves off the disk. */
  readonly sparse: readonly string[];
}

/** One record of git's raw diff format. */
interface RawChange {
  readonly path: string;
  readonly oldMode: string;
  readonly newMode: string;
  readonly oldId: string;
  readonly newId: string;
  readonly letter: string;
}

// The plumbing commands run no external diff or textconv unless they are asked to.
const RAW = ["--raw", "-z", "--no-renames", "--no-abbrev"];
const NO_MODE = "000000";

/** The paths that differ between two commits. */
export function changesBetween(repository: Repository, base: string, head: string): Difference {
  const raw = rawChanges(
    repository.read(["diff-tree", "-r", ...RAW, "--ignore-submodules=none", base, head]),
  );
  return differenceOf(repository, new Map(raw.map((each) => [each.path, statusOf(each)])), []);
}

/** The paths that differ between a commit and the disk: committed, staged, unstaged and untracked. */
export function changesSince(repository: Repository, base: string): Difference {
  // Git would look into a submodule under that repository's own config, so that is done below.
  const diff = repository.read(["diff-index", ...RAW, "--ignore-submodules=dirty", base, "--"]);
  const records = new Map(rawChanges(diff).map((each) => [each.path, each]));
  const statuses = new Map<string, PathChange["status"]>();
  const sparse: string[] = [];
  const submodules: string[] = [];
  const listing = repository.read(["ls-files", "-z", "-v", "--stage", "--others", "--exclude-standard"]);
  for (const line of fieldsOf(listing)) {
    if (line.startsWith("H 1") && !line.startsWith(SUBMODULE_MODE, 2)) continue;
    if (line.startsWith("? ")) {
      const path = line.slice(2).replace(/\/$/, "");
      const removed = records.get(path);
      if (removed) records.set(path, { ...removed, letter: "M", newMode: modeOf(statOf(repository, path)) });
      else statuses.set(path, "added");
      continue;
    }
    const tab = line.indexOf("\t");
    const path = line.slice(tab + 1);
    const [tag = "", mode = "", id = ""] = line.slice(0, tab).split(" ");
    const stats = statOf(repository, path);
    if (!stats && tag.toUpperCase() === "S") sparse.push(path);
    else if (mode === SUBMODULE_MODE) submodules.push(path);
    else {
      // Git does not look at a file that is unmerged, assumed unchanged or marked skip-worktree.
      const { oldMode, oldId } = records.get(path) ?? { oldMode: mode, oldId: id };
      if (!stats && oldMode === NO_MODE) records.delete(path);
      else records.set(path, { path, oldMode, oldId, newMode: modeOf(stats), newId: "0", letter: "M" });
    }
  }

  const suspects: RawChange[] = [];
  for (const record of records.values()) {
    const unhashed = record.oldMode === record.newMode && /^0+$/.test(record.newId);
    if (unhashed && record.newMode !== SUBMODULE_MODE) suspects.push(record);
    else statuses.set(record.path, statusOf(record));
  }
  for (const path of edited(repository, suspects)) statuses.set(path, "modified");
  for (const path of submodules) {
    const inner = statuses.has(path) ? undefined : submoduleAt(repository, path);
    if (inner && changesSince(inner, "HEAD").changes.length > 0) statuses.set(path, "modified");
  }
  return differenceOf(repository, statuses, sparse);
}

/** Of files whose timestamps moved, those whose content did too. Only the index could tell git that. */
function edited(repository: Repository, suspects: readonly RawChange[]): string[] {
  const changed: string[] = [];
  const converted: RawChange[] = [];
  for (const suspect of suspects) {
    const stats = statOf(repository, suspect.path);
    const file = join(repository.top, suspect.path);
    if (stats?.isFile() && stats.size > MAX_FILE_BYTES) {
      converted.push(suspect);
      continue;
    }
    const bytes = stats && contentOf(file, stats);
    if (bytes && blobId(bytes, suspect.oldId.length) === suspect.oldId) continue;
    if (bytes && stats.isFile()) converted.push(suspect);
    else changed.push(suspect.path);
  }
  if (converted.length === 0) return changed;
  // What is left may differ only by what a checkout does, such as line endings.
  const input = converted.map(({ path }) => `${quoted(path)}\n`).join("");
  const ids = repository.attempt(["hash-object", "--stdin-paths"], { input }).stdout.toString().split("\n");
  return changed.concat(converted.filter(({ oldId }, at) => ids[at] !== oldId).map(({ path }) => path));
}

function contentOf(file: string, stats: Stats): Buffer | undefined {
  try {
    if (stats.isSymbolicLink()) return readlinkSync(file, "buffer");
    return stats.isFile() ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

function blobId(bytes: Buffer, digits: number): string {
  const hash = createHash(digits === 64 ? "sha256" : "sha1");
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

function quoted(path: string): string {
  return `"${path.replace(/["\\\n\r]/g, (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

function statOf({ top }: Repository, path: string): Stats | undefined {
  try {
    return lstatSync(join(top, path));
  } catch {
    return undefined;
  }
}

function modeOf(stats: Stats | undefined): string {
  if (!stats) return NO_MODE;
  if (stats.isSymbolicLink()) return "120000";
  if (stats.isDirectory()) return SUBMODULE_MODE;
  return stats.mode & 0o100 ? "100755" : "100644";
}

function statusOf({ oldMode, newMode, letter }: RawChange): PathChange["status"] {
  if (letter === "U") return "modified";
  return oldMode === NO_MODE ? "added" : newMode === NO_MODE ? "deleted" : "modified";
}

function rawChanges(output: string): RawChange[] {
  const fields = fieldsOf(output);
  const records: RawChange[] = [];
  for (let at = 0; at + 1 < fields.length; at += 2) {
    const [oldMode = "", newMode = "", oldId = "", newId = "", letter = ""] =
      fields[at]?.slice(1).split(" ") ?? [];
    records.push({ path: fields[at + 1] ?? "", oldMode, newMode, oldId, newId, letter });
  }
  return records;
}

function differenceOf(
  repository: Repository,
  statuses: ReadonlyMap<string, PathChange["status"]>,
  sparse: readonly string[],
): Difference {
  const changes = [...statuses].map(([path, status]) => ({ path: fromPrefix(repository, path), status }));
  return {
    changes: changes.sort((a, b) => compareBytes(a.path, b.path)),
    sparse: sparse.map((path) => fromPrefix(repository, path)),
  };
}
