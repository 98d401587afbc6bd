import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError, isChantError } from "../diagnostics/error.js";
import { globMatcher } from "../files/globs.js";
import { snapshotHost } from "../files/snapshot-host.js";
import { changesBetween, changesSince } from "../git/changed-paths.js";
import { type RevisionHost, revisionHost } from "../git/git-host.js";
import { MISSING_OBJECTS_HINT, openRepository, type Repository } from "../git/repository.js";
import { commitOf, mergeBaseOf } from "../git/revisions.js";
import type { PathChange } from "../lexicon/changes.js";
import { openModels } from "../project/open.js";
import type { Project, ProjectOptions } from "../project/project.js";
import { readProject, readRevision } from "../project/read.js";

/** The project on both sides of a change. */
export interface Revisions {
  readonly mergeBase: string;
  /** Undefined for the working tree. */
  readonly headCommit: string | undefined;
  readonly head: Project;
  /** What was wrong with its config, if it could not be opened. */
  readonly base: Project | ChantError;
  readonly changes: readonly PathChange[];
  readonly diagnostics: readonly Diagnostic[];
  /** Throws if anything that was read so far is missing from the clone. */
  checkObjects(): void;
}

/** Opens the merge base and the head, each with its own config. Code comes from the working tree alone. */
export async function openRevisions(
  options: ProjectOptions,
  refs: { readonly base: string; readonly head?: string },
): Promise<Revisions> {
  const onDisk = await readProject(options);
  const current = { ...onDisk, host: snapshotHost(onDisk.host) };
  const repository = openRepository(current.host.root, options.env);
  refuseIgnored(repository);
  const headCommit = refs.head === undefined ? undefined : commitOf(repository, refs.head);
  const mergeBase = mergeBaseOf(repository, refs.base, refs.head ?? "HEAD");
  const { changes, sparse } =
    headCommit === undefined
      ? changesSince(repository, mergeBase)
      : changesBetween(repository, mergeBase, headCommit);
  const globs = current.loaded.flatMap((lexicon) => lexicon.files);
  refuseSparse(sparse, globs);

  const baseHost = revisionHost(repository, mergeBase, globs);
  const headHost = headCommit === undefined ? undefined : revisionHost(repository, headCommit, globs);
  const hosts = headHost ? [baseHost, headHost] : [baseHost];
  const checkObjects = (): void => refuseLost(hosts);
  try {
    const head = await openModels(
      headHost ? await readRevision(headHost, current, options) : current,
      options,
    );
    const base = await readRevision(baseHost, current, options)
      .then((read) => openModels(read, options))
      .catch((error: unknown) => {
        if (isChantError(error)) return error;
        throw error;
      });
    const absent = new Set(hosts.flatMap((host) => host.absentSubmodules));
    const diagnostics = changes
      .filter(({ path }) => absent.has(path))
      .map(({ path }) => unreadSubmodule(path));
    return { mergeBase, headCommit, head, base, changes, diagnostics, checkObjects };
  } finally {
    checkObjects();
  }
}

function refuseIgnored(repository: Repository): void {
  if (repository.prefix === ".") return;
  if (repository.attempt(["check-ignore", "--quiet", "--", `./${repository.prefix}`]).status !== 0) return;
  throw new ChantError({
    code: "project-ignored",
    message: `The repository in ${repository.top} ignores ${repository.prefix}, so git sees no change in it.`,
    hint: "Commit the project, or make it a repository of its own.",
  });
}

/** On disk, a unit that was left out would pass for one that was removed. */
function refuseSparse(absent: readonly string[], globs: readonly string[]): void {
  const matches = globMatcher(globs);
  const file = absent.find((path) => !path.startsWith("../") && matches(path));
  if (file === undefined) return;
  throw new ChantError({
    code: "sparse-checkout",
    message: "This sparse checkout leaves out files of the project.",
    hint: 'Add "--head HEAD" to compare commits, or run "git sparse-checkout disable".',
    file,
  });
}

function refuseLost(hosts: readonly RevisionHost[]): void {
  const [file, ...others] = hosts.flatMap((host) => host.lostFiles());
  if (file === undefined) return;
  throw new ChantError({
    code: "git-object-missing",
    message: `This clone lacks the content of ${file}${others.length > 0 ? " and other files" : ""} at a revision that is compared.`,
    hint: MISSING_OBJECTS_HINT,
    file,
  });
}

function unreadSubmodule(path: string): Diagnostic {
  return {
    code: "submodule-not-read",
    severity: "warning",
    message: `The submodule ${path} changed, and one of its commits is not here. Units that read from it count, but units inside it may be missing.`,
    hint: 'Run "git submodule update --init --recursive", with its full history.',
    file: path,
  };
}
