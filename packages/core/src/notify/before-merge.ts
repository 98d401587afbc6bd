import type { PullCommit } from "../forge/board.js";
import { fieldsOf, type Repository } from "../git/repository.js";

/**
 * The commit that the base branch was at before a merge, or null if the clone lacks it. A rebase gives
 * commits new ids, so the pull request's own are known by their author's date and their first line.
 */
export async function commitBeforeMerge(
  repository: Repository,
  { commit, headCommit }: { readonly commit: string; readonly headCommit: string },
  pullCommits: () => Promise<readonly PullCommit[]>,
): Promise<string | null> {
  const found = repository.attempt(["rev-list", "--parents", "--max-count=1", commit, "--"]);
  const [, first, second] = found.stdout.toString().trim().split(" ");
  if (first === undefined) return null;
  // A fast-forward may end in a merge commit too, but that one is the pull request's own.
  if (second !== undefined && commit !== headCommit) return first;

  const commits = await pullCommits();
  const own = new Set(commits.map(({ authoredAt, message }) => identity(authoredAt, message)));
  // In this order, the old tip comes before every other commit that the branch had.
  const order = ["--topo-order", "--skip=1", `--max-count=${commits.length + 1}`];
  const log = ["log", "-z", "--no-show-signature", "--encoding=UTF-8", "--format=%H %aI %B"];
  for (const entry of fieldsOf(repository.read([...log, ...order, commit, "--"]))) {
    const [id = "", date = "", ...words] = entry.split(" ");
    if (!own.has(identity(date, words.join(" ")))) return id;
  }
  return null;
}

function identity(date: string, message: string): string {
  return `${Date.parse(date)} ${message.trim().split("\n", 1)[0]?.trim()}`;
}
