import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { ChantError } from "../diagnostics/error.js";
import type { Effects, Environment, ProcessResult } from "../process/effects.js";
import { redactUrlCredentials } from "../secrets/names.js";
import { NO_REPOSITORY, SCRATCH_REMOTE, transportEnv } from "./remote-config.js";
import { openRepository, type Repository } from "./repository.js";

/** A clone's remote, reached from a scratch repository so that nothing in the clone changes. */
export interface Remote {
  /** Holds what was fetched. Its `top` and `prefix` are the clone's. */
  readonly objects: Repository;
  defaultBranch(): Promise<string>;
  /** Fetches a branch with all its history. Gives its commit, or nothing if there is no such branch. */
  fetch(branch: string): Promise<string | undefined>;
  /** Sets a branch, if it is still at `expected` (or still absent). Gives where the branch is afterwards. */
  push(branch: string, commit: string, expected: string | undefined): Promise<string | undefined>;
}

/** Makes the scratch repository, which lasts as long as the effects do. */
export async function openRemote(
  clone: Repository,
  name: string,
  forgeEnv: Environment,
  effects: Effects,
): Promise<Remote> {
  const cwd = await effects.tempDir();
  const plain = { ...clone.env, ...NO_REPOSITORY };
  const format = clone.read(["rev-parse", "--show-object-format"]).trim();
  const args = ["init", "--quiet", "--template=", `--object-format=${format}`];
  const made = await effects.run({ command: "git", args, cwd, env: plain });
  if (made.exitCode !== 0) throw failure("make a scratch repository", made, "Check that git works here.");
  if (isWhole(clone)) {
    const objects = resolve(clone.top, clone.read(["rev-parse", "--git-path", "objects"]).replace(/\n$/, ""));
    await writeFile(join(cwd, ".git/objects/info/alternates"), `${objects}\n`);
  }
  const scratch = openRepository(cwd, plain);
  const env = transportEnv(clone, scratch, name, forgeEnv);
  const git = (...args: string[]): Promise<ProcessResult> => effects.run({ command: "git", args, cwd, env });
  const unreachable = `Check that "git fetch ${name}" works here without a prompt, and that the token can read the repository. --offline needs no remote.`;

  const fetch: Remote["fetch"] = async (branch) => {
    const ref = `refs/heads/${branch}`;
    if (scratch.attempt(["check-ref-format", ref]).status !== 0) {
      throw new ChantError({
        code: "invalid-ref",
        message: `${JSON.stringify(branch)} is not the name of a branch.`,
        hint: "Give a name such as main.",
      });
    }
    const flags = ["--quiet", "--no-tags", "--no-recurse-submodules"];
    const result = await git("fetch", ...flags, SCRATCH_REMOTE, `+${ref}:refs/fetched`);
    if (result.exitCode === 0) return scratch.read(["rev-parse", "refs/fetched"]).trim();
    if (result.stderr.includes("couldn't find remote ref")) return undefined;
    throw failure(`fetch ${branch} from ${name}`, result, unreachable);
  };

  return {
    objects: { ...scratch, top: clone.top, prefix: clone.prefix },
    fetch,
    async defaultBranch() {
      const result = await git("ls-remote", "--symref", SCRATCH_REMOTE, "HEAD");
      if (result.exitCode !== 0) throw failure(`reach ${name}`, result, unreachable);
      const branch = /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(result.stdout)?.[1];
      if (branch !== undefined) return branch;
      throw new ChantError({
        code: "no-default-branch",
        message: `The remote ${name} names no default branch.`,
        hint: "Name the branch with --base.",
      });
    },
    async push(branch, commit, expected) {
      const ref = `refs/heads/${branch}`;
      const flags = ["--quiet", "--no-verify", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
      const lease = `--force-with-lease=${ref}:${expected ?? ""}`;
      const result = await git("push", ...flags, lease, SCRATCH_REMOTE, `${commit}:${ref}`);
      if (result.exitCode === 0) return commit;
      // Servers word a lost race in many ways, so look at what became of the branch.
      const actual = await fetch(branch);
      if (actual !== expected) return actual;
      const hint = "Check that the token may push, and that no rule of the repository forbids this branch.";
      throw failure(`push ${branch} to ${name}`, result, hint);
    },
  };
}

/** Objects borrowed from a shallow or partial clone would stand for history that is not there. */
function isWhole(clone: Repository): boolean {
  if (clone.read(["rev-parse", "--is-shallow-repository"]).trim() === "true") return false;
  const partial = "^(extensions\\.partialclone|remote\\..*\\.promisor)$";
  return clone.attempt(["config", "--get-regexp", partial]).status !== 0;
}

function failure(goal: string, { outcome, stderr }: ProcessResult, hint: string): ChantError {
  // Only git's verdicts are quoted: a trace or a server's chatter could repeat a credential.
  const said = redactUrlCredentials(stderr)
    .split("\n")
    .find((line) => /^(?:fatal: |error: | ! \[)/.test(line))
    ?.replace(/^(?:\w+:| !) /, "");
  const reason = outcome === "exited" ? (said ?? "it gave no reason") : outcome.replace("-", " ");
  return new ChantError({ code: "git-failed", message: `git could not ${goal}: ${reason}`, hint });
}
