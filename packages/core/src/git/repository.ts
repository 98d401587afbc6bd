import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { posix, relative, sep } from "node:path";
import { ChantError } from "../diagnostics/error.js";
import type { Environment } from "../process/effects.js";
import { redactUrlCredentials } from "../secrets/names.js";

/** How one git command ended. */
export interface GitResult {
  readonly status: number | null;
  readonly stdout: Buffer;
  readonly stderr: string;
  /** It was stopped, since it wrote more than `maxBytes`. */
  readonly overflowed: boolean;
}

export interface GitInput {
  readonly input?: string;
  readonly maxBytes?: number;
}

/** A work tree. Its commands run at the top, write nothing, and start no program that a config names. */
export interface Repository {
  /** Absolute. */
  readonly top: string;
  /** From the top to the folder that was opened; `.` when they are the same. */
  readonly prefix: string;
  readonly env: Environment;
  attempt(args: readonly string[], input?: GitInput): GitResult;
  /** The output of a command that has to work. */
  read(args: readonly string[], input?: GitInput): string;
}

const READ_ONLY: Environment = {
  LC_ALL: "C",
  GIT_OPTIONAL_LOCKS: "0",
  // A partial clone would fetch what it lacks, through a transport that its config names.
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "none",
  // A git hook sets these for its own repository.
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  // This one would hide the repository's filters from `git config` alone.
  GIT_CONFIG: undefined,
  // Without it, git makes one write for each object.
  GIT_FLUSH: "0",
};

/** Opens the repository that holds a folder. Throws a `ChantError` if there is none. */
export function openRepository(folder: string, env: Environment = process.env): Repository {
  const located = spawnGit(folder, env, ["rev-parse", "--show-toplevel"]);
  if (located.status !== 0) {
    if (!/not a git repository|must be run in a work tree/.test(located.stderr)) {
      throw gitFailure("rev-parse", located);
    }
    throw new ChantError({
      code: "not-a-repository",
      message: `${folder} is not in a git work tree, so there is no revision to compare with.`,
      hint: "Run chant in a clone. In CI, check that the checkout step keeps the .git folder.",
    });
  }
  const top = realpathSync.native(located.stdout.toString().replace(/\n$/, ""));
  const settings = withoutFilters(top, env);
  const attempt: Repository["attempt"] = (args, input) => spawnGit(top, settings, args, input);
  return {
    top,
    prefix: relative(top, realpathSync.native(folder)).replaceAll(sep, "/") || ".",
    env,
    attempt,
    read(args, input) {
      const result = attempt(args, input);
      if (result.status !== 0 || result.overflowed) throw gitFailure(args[0] ?? "", result);
      return result.stdout.toString();
    },
  };
}

/** Turns a path from the top into one from the opened folder, which may start with `../`. */
export function fromPrefix({ top, prefix }: Repository, path: string): string {
  if (prefix === ".") return path;
  if (path.startsWith(`${prefix}/`)) return path.slice(prefix.length + 1);
  return posix.relative(posix.join(top, prefix), posix.join(top, path)) || ".";
}

/** The fields of output that was asked for with `-z`. */
export function fieldsOf(output: string): string[] {
  return output === "" ? [] : output.slice(0, -1).split("\0");
}

/** Git runs a clean filter to compare a file, and has no switch against that, so each is unset by name. */
function withoutFilters(top: string, env: Environment): Environment {
  const listed = spawnGit(top, env, ["config", "-z", "--name-only", "--get-regexp", "^filter\\..*\\."]);
  const drivers = new Set(fieldsOf(listed.stdout.toString()).map((key) => key.replace(/\.[^.]*$/, "")));
  const settings = { ...env };
  let count = Number(env.GIT_CONFIG_COUNT) || 0;
  for (const driver of drivers) {
    for (const key of ["clean", "process", "required"]) {
      settings[`GIT_CONFIG_KEY_${count}`] = `${driver}.${key}`;
      settings[`GIT_CONFIG_VALUE_${count++}`] = "";
    }
  }
  return { ...settings, GIT_CONFIG_COUNT: String(count) };
}

function spawnGit(cwd: string, env: Environment, args: readonly string[], given: GitInput = {}): GitResult {
  const git = spawnSync("git", ["-c", "core.fsmonitor=false", ...args], {
    cwd,
    env: { ...env, ...READ_ONLY },
    input: given.input ?? "",
    maxBuffer: given.maxBytes ?? 2 ** 29 - 2 ** 20,
  });
  const code = (git.error as NodeJS.ErrnoException | undefined)?.code;
  if (git.error && code !== "ENOBUFS" && code !== "EPIPE") {
    throw new ChantError({
      code: "git-missing",
      message: `git could not be started (${code}).`,
      hint: "Install git 2.31 or later, and put it on PATH.",
    });
  }
  return {
    status: git.status,
    stdout: git.stdout,
    stderr: git.stderr.toString(),
    overflowed: code === "ENOBUFS",
  };
}

export const MISSING_OBJECTS_HINT =
  'chant never fetches. In a partial clone, run "git fetch --refetch --no-filter", or clone without --filter. Otherwise "git fsck" shows the damage.';

/** What to throw for a command that failed. */
export function gitFailure(command: string, { stderr, overflowed }: GitResult): ChantError {
  const lines = redactUrlCredentials(stderr).split("\n");
  const said = lines.find((line) => /^(?:fatal|error): /.test(line))?.replace(/^\w+: /, "");
  const message = `git ${command} failed: ${overflowed ? "it wrote more than 511 MiB" : (said ?? "it gave no reason")}`;
  if (/could not (?:fetch|read)|unable to read|bad (?:tree )?object|not a tree|corrupt/i.test(stderr)) {
    return new ChantError({ code: "git-object-missing", message, hint: MISSING_OBJECTS_HINT });
  }
  const hint = stderr.includes("safe.directory")
    ? 'If you trust this clone, run "git config --global --add safe.directory" with its path.'
    : 'Check that "git status" works here.';
  return new ChantError({ code: "git-failed", message, hint });
}
