import picomatch from "picomatch";
import { ChantError, isChantError, messageOf } from "../diagnostics/error.js";
import { fieldsOf, fromPrefix, openRepository, type Repository } from "../git/repository.js";
import type { Project } from "../project/project.js";
import type { Checkout, WorkerReads } from "./fleet.js";

const PROTOCOL = 1;

/** In `git status --porcelain=v2`, what comes before the path of an untracked, changed or unmerged file. */
const BEFORE_PATH = /^(?:\? |1 (?:\S+ ){7}|u (?:\S+ ){9})/;

const COMMIT = "# branch.oid ";

/** The commit of a project's files. Throws if they are not those of any commit. */
export function cleanCheckout(project: Project): Pick<WorkerReads, "checkout" | "changed"> {
  const repository = repositoryOf(project);
  // A report or a log that lies about changes no read.
  const globs = project.lexicons.flatMap(({ lexicon }) => lexicon.files);
  const isRead = picomatch(globs, { dot: true });
  const look = (): { commit: string; dirt: string | undefined } => {
    const flags = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "-uall"];
    const lines = fieldsOf(repository.read(["status", ...flags]));
    const paths = lines.flatMap((line) => {
      if (line.startsWith("#")) return [];
      const fromTop = line.replace(BEFORE_PATH, "");
      const path = fromPrefix(repository, fromTop);
      const counts = !line.startsWith("?") || isRead(path) || isRead(fromTop) || path === project.configFile;
      return counts ? [path] : [];
    });
    const more = paths.length > 3 ? ` and ${paths.length - 3} more` : "";
    return {
      commit: lines.find((line) => line.startsWith(COMMIT))?.slice(COMMIT.length) ?? "",
      dirt: paths.length > 0 ? `has uncommitted changes (${paths.slice(0, 3).join(", ")}${more})` : undefined,
    };
  };

  const { commit, dirt } = look();
  if (dirt || !/^[\da-f]+$/.test(commit)) {
    throw new ChantError({
      code: "checkout-dirty",
      message: `This checkout ${dirt ?? "has no commit"}, and a run on workers reads one commit.`,
      hint: 'Commit the changes, or put them aside with "git stash --include-untracked".',
    });
  }
  const checkout: Checkout = { commit, folder: repository.prefix, protocol: PROTOCOL };
  const changed = (): string | undefined => {
    try {
      const now = look();
      if (now.commit === commit) return now.dirt;
      return `moved from commit ${commit.slice(0, 12)} to ${now.commit.slice(0, 12)}`;
    } catch (error) {
      return `cannot be checked (${messageOf(error)})`;
    }
  };
  return { checkout, changed };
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
