import { existsSync } from "node:fs";
import { join } from "node:path";
import picomatch from "picomatch";
import { ChantError, isChantError, messageOf } from "../diagnostics/error.js";
import { fieldsOf, fromPrefix, openRepository, type Repository } from "../git/repository.js";
import type { Project } from "../project/project.js";
import type { Checkout, WorkerReads } from "./fleet.js";

const PROTOCOL = 1;

/** In `git status --porcelain=v2`, what comes before the path of an untracked, changed or unmerged file. */
const BEFORE_PATH = /^(?:\? |1 (?:\S+ ){7}|u (?:\S+ ){9})/;

const COMMIT = "# branch.oid ";

/** Config can tell git to keep quiet about a submodule. */
const STATUS = [
  ...["status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "-uall"],
  "--ignore-submodules=none",
];

/** Why the files may not be the commit's. */
interface Dirt {
  readonly what: string;
  readonly hint: string;
}

const COMMIT_HINT = 'Commit the changes, or put them aside with "git stash --include-untracked".';

/** The commit of a project's files. Throws if they are not those of any commit. */
export function cleanCheckout(project: Project): Pick<WorkerReads, "checkout" | "changed"> {
  const repository = repositoryOf(project);
  // A report or a log that lies about changes no read.
  const globs = project.lexicons.flatMap(({ lexicon }) => lexicon.files);
  const isRead = picomatch(globs, { dot: true });
  const look = (): { commit: string; dirt: Dirt | undefined } => {
    const lines = fieldsOf(repository.read(STATUS));
    const paths = lines.flatMap((line) => {
      if (line.startsWith("#")) return [];
      const fromTop = line.replace(BEFORE_PATH, "");
      const path = fromPrefix(repository, fromTop);
      const counts = !line.startsWith("?") || isRead(path) || isRead(fromTop) || path === project.configFile;
      return counts ? [path] : [];
    });
    return {
      commit: lines.find((line) => line.startsWith(COMMIT))?.slice(COMMIT.length) ?? "",
      dirt: dirtOf("has uncommitted changes", paths, COMMIT_HINT) ?? unseenDirt(repository, isRead),
    };
  };

  const { commit, dirt } = look();
  if (dirt || !/^[\da-f]+$/.test(commit)) {
    throw new ChantError({
      code: "checkout-dirty",
      message: `This checkout ${dirt?.what ?? "has no commit"}, and a run on workers reads one commit.`,
      hint: dirt?.hint ?? COMMIT_HINT,
    });
  }
  const checkout: Checkout = { commit, folder: repository.prefix, protocol: PROTOCOL };
  const changed = (): string | undefined => {
    try {
      const now = look();
      if (now.commit === commit) return now.dirt?.what;
      return `moved from commit ${commit.slice(0, 12)} to ${now.commit.slice(0, 12)}`;
    } catch (error) {
      return `cannot be checked (${messageOf(error)})`;
    }
  };
  return { checkout, changed };
}

/** What `git status` passes over. An engine takes a missing file or an empty module for code that was deleted. */
function unseenDirt(repository: Repository, isRead: (path: string) => boolean): Dirt | undefined {
  const empty: string[] = [];
  const unwatched: string[] = [];
  for (const line of fieldsOf(repository.read(["ls-files", "-z", "-v", "--stage"]))) {
    const [watched, submodule] = [line.startsWith("H"), line.startsWith("160000", 2)];
    if (watched && !submodule) continue;
    const fromTop = line.slice(line.indexOf("\t") + 1);
    const path = fromPrefix(repository, fromTop);
    if (watched) {
      if (!existsSync(join(repository.top, fromTop, ".git"))) empty.push(path);
    } else if (isRead(path) || existsSync(join(repository.top, fromTop))) unwatched.push(path);
  }
  return (
    dirtOf("lacks submodules", empty, 'Run "git submodule update --init --recursive".') ??
    dirtOf(
      "has files that git does not check",
      unwatched,
      'Use a fresh clone, with no sparse checkout, "assume-unchanged" or "skip-worktree" in the project.',
    )
  );
}

function dirtOf(what: string, paths: readonly string[], hint: string): Dirt | undefined {
  if (paths.length === 0) return undefined;
  const more = paths.length > 3 ? ` and ${paths.length - 3} more` : "";
  return { what: `${what} (${paths.slice(0, 3).join(", ")}${more})`, hint };
}

function repositoryOf({ host, env }: Project): Repository {
  try {
    return openRepository(host.root, env);
  } catch (error) {
    const problem = isChantError(error) ? error.diagnostics[0] : undefined;
    if (problem?.code !== "not-a-repository") throw error;
    const message = `${host.root} is not in a git work tree, and a run on workers reads one commit.`;
    throw new ChantError({ ...problem, message });
  }
}
