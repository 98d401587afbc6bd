import { ChantError } from "../diagnostics/error.js";
import { globMatcher } from "../files/globs.js";
import { changesSince } from "../git/changed-paths.js";
import { fieldsOf, fromPrefix, type Repository } from "../git/repository.js";
import { commitOf } from "../git/revisions.js";

/**
 * The commit that the files on disk are of, and its branch if that is known. Throws if they are not.
 * An untracked file counts when it matches `sources`, unless it is hidden, as those that tools write are.
 */
export function appliedCommit(
  repository: Repository,
  ref: string,
  sources: readonly string[],
): { readonly commit: string; readonly branch: string | undefined } {
  const commit = commitOf(repository, ref);
  const tracked = new Set(
    fieldsOf(repository.read(["ls-files", "-z"])).map((path) => fromPrefix(repository, path)),
  );
  const matches = globMatcher(sources);
  const isSource = (path: string): boolean => matches(path) && !/(?:^|\/)\./.test(path);
  const differing = changesSince(repository, commit)
    .changes.filter(({ path, status }) => status !== "added" || tracked.has(path) || isSource(path))
    .map(({ path }) => path);
  if (differing.length > 0) {
    const more = differing.length > 5 ? ` and ${differing.length - 5} more` : "";
    throw new ChantError({
      code: "uncommitted-changes",
      message: `The checks would vouch for commit ${commit.slice(0, 12)}, but these files differ from it: ${differing.slice(0, 5).join(", ")}${more}.`,
      hint: "Apply from a clean checkout of that commit, have git ignore what the pipeline writes, or leave out --post-checks.",
    });
  }
  if (commit !== commitOf(repository, "HEAD")) return { commit, branch: undefined };
  const head = repository.attempt(["symbolic-ref", "--quiet", "HEAD"]).stdout.toString().trim();
  // GitLab's runner detaches HEAD.
  const { CI_COMMIT_BRANCH, CI_COMMIT_SHA } = repository.env;
  const ofJob = CI_COMMIT_SHA === commit ? CI_COMMIT_BRANCH : undefined;
  return { commit, branch: head.replace(/^refs\/heads\//, "") || ofJob || undefined };
}
