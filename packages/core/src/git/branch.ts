import { ChantError } from "../diagnostics/error.js";
import { joinPath } from "../files/paths.js";
import { fieldsOf, gitFailure, type Repository } from "./repository.js";

const IDENTITY = "chant <chant@noreply.invalid>";

/** The new text of a file that exists. The path starts at the project, and passes through no link. */
export interface NewText {
  readonly path: string;
  readonly text: string;
}

/**
 * Commits new texts on top of a commit, using the index of a scratch repository. Modes are kept and no
 * filter runs. The same arguments give the same commit, on any machine and at any time.
 */
export function buildCommit(
  scratch: Repository,
  parent: string,
  files: readonly NewText[],
  message: string,
): string {
  const modes = new Map(
    fieldsOf(scratch.read(["ls-tree", "-r", "-z", parent])).map((line) => [
      line.slice(line.indexOf("\t") + 1),
      line.slice(0, 6),
    ]),
  );
  const entries = files.map(({ path, text }) => {
    const name = joinPath(scratch.prefix, path);
    const mode = modes.get(name);
    if (!mode?.startsWith("100")) {
      throw new ChantError({
        code: "not-in-repository",
        message: `${path} is not a file of this repository, so a pull request cannot change it.`,
        hint: "If it is in a submodule, run the rollout there.",
        file: path,
      });
    }
    const blob = scratch.read(["hash-object", "-w", "--no-filters", "--stdin"], { input: text }).trim();
    return `${mode} ${blob}\t${name}\0`;
  });
  scratch.read(["read-tree", parent]);
  scratch.read(["update-index", "-z", "--index-info"], { input: entries.join("") });
  const tree = scratch.read(["write-tree"]).trim();
  const who = `${IDENTITY} ${commitSeconds(scratch, parent)} +0000`;
  const input = `tree ${tree}\nparent ${parent}\nauthor ${who}\ncommitter ${who}\n\n${message}\nChant-Tree: ${tree}\n`;
  return scratch.read(["hash-object", "-t", "commit", "-w", "--stdin"], { input }).trim();
}

/** Whether a branch adds to the base only one commit, exactly as `buildCommit` made it. */
export function isUntouched(repository: Repository, base: string, head: string): boolean {
  if (repository.read(["rev-list", "--max-count=2", head, `^${base}`]).trim() !== head) return false;
  const text = repository.read(["cat-file", "commit", head]);
  const tree = text.slice("tree ".length, text.indexOf("\n"));
  return text.includes(`\ncommitter ${IDENTITY} `) && text.endsWith(`\nChant-Tree: ${tree}\n`);
}

/** Whether the base has changed, since the branch left it, a file that the branch changes. */
export function baseMovedUnder(repository: Repository, base: string, head: string): boolean {
  const fork = forkPoint(repository, base, head);
  if (fork === undefined) return true;
  const changed = (commit: string): string[] =>
    fieldsOf(repository.read(["diff-tree", "-r", "-z", "--name-only", "--no-renames", fork, commit]));
  const ours = new Set(changed(head));
  return changed(base).some((path) => ours.has(path));
}

/** Where a branch left the base, if they share any history. */
export function forkPoint(repository: Repository, base: string, head: string): string | undefined {
  const result = repository.attempt(["merge-base", base, head]);
  if (result.status !== 0 && result.status !== 1) throw gitFailure("merge-base", result);
  return result.stdout.toString().trim() || undefined;
}

/** Whether `commit` is in the history of `head`. One that was never fetched is not. */
export function contains(repository: Repository, head: string, commit: string): boolean {
  if (!/^[0-9a-f]{40,64}$/.test(commit)) return false;
  return repository.attempt(["merge-base", "--is-ancestor", commit, head]).status === 0;
}

/** When a commit says that it was made. */
export function commitSeconds(repository: Repository, commit: string): number {
  return Number.parseInt(repository.read(["rev-list", "--timestamp", "--max-count=1", commit]), 10);
}
