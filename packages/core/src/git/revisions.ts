import { ChantError } from "../diagnostics/error.js";
import { nearest } from "../diagnostics/suggest.js";
import { gitFailure, MISSING_OBJECTS_HINT, type Repository } from "./repository.js";

const DEEPEN =
  'Run "git fetch --unshallow", or "git fetch --deepen=100" until it is there. In GitHub Actions set "fetch-depth: 0" on the checkout; in GitLab CI set "GIT_DEPTH: 0".';

/** The id of the commit that a ref names. Throws a `ChantError` if it names none. */
export function commitOf(repository: Repository, ref: string): string {
  if (ref === "" || /^[-^]|\0|\.\./.test(ref)) {
    throw new ChantError({
      code: "invalid-ref",
      message: `"${ref}" does not name one revision.`,
      hint: "Give a branch, a tag or a commit, such as origin/main. The merge base is found for you.",
    });
  }
  const result = repository.attempt(["rev-parse", "--verify", "--quiet", `${ref}^{commit}`]);
  if (result.status === 0) return result.stdout.toString().trim();
  throw new ChantError({
    code: "unknown-ref",
    message: `This clone has no commit "${ref}".`,
    hint: hintFor(repository, ref),
  });
}

function hintFor(repository: Repository, ref: string): string {
  if (ref === "HEAD") return "Make a first commit.";
  if (/^0{40,}$/.test(ref)) return "CI gives this id for a branch's first push. Use the default branch then.";
  const names = repository.read(["for-each-ref", "--format=%(refname:short)"]).split("\n").filter(Boolean);
  const remote = names.find((name) => name.endsWith(`/${ref}`));
  if (remote) return `Did you mean "${remote}"?`;
  const usual = repository.attempt(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
  const branch = usual.stdout.toString().trim();
  if (/^(?:origin\/)?(?:main|master)$/.test(ref) && names.includes(branch)) {
    return `Did you mean "${branch}", the default branch?`;
  }
  const fetch = 'Fetch the branch, as in "git fetch origin main:refs/remotes/origin/main".';
  if (isShallow(repository)) return `The clone is shallow. ${DEEPEN} ${fetch}`;
  const meant = nearest(ref, names);
  return meant ? `Did you mean "${meant}"?` : `Check the name. ${fetch}`;
}

/** The commit where `head` branched from `base`. Throws a `ChantError` if the clone holds none. */
export function mergeBaseOf(repository: Repository, base: string, head: string): string {
  const result = repository.attempt(["merge-base", commitOf(repository, base), commitOf(repository, head)]);
  if (result.status === 0) return result.stdout.toString().trim();
  if (result.status !== 1) throw gitFailure("merge-base", result);
  if (/could not read/i.test(result.stderr)) {
    throw new ChantError({
      code: "git-object-missing",
      message: `A commit between "${base}" and "${head}" is missing from this clone.`,
      hint: MISSING_OBJECTS_HINT,
    });
  }
  throw new ChantError(
    isShallow(repository)
      ? {
          code: "shallow-clone",
          message: `This shallow clone lacks the commit where "${head}" branched from "${base}".`,
          hint: DEEPEN,
        }
      : {
          code: "unrelated-histories",
          message: `"${base}" and "${head}" have no commit in common.`,
          hint: "Name the branch that this one was made from.",
        },
  );
}

function isShallow(repository: Repository): boolean {
  return repository.read(["rev-parse", "--is-shallow-repository"]).trim() === "true";
}
