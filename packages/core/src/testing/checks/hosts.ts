import { execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { messageOf } from "../../diagnostics/error.js";
import type { FileHost } from "../../files/host.js";
import { memoryHost } from "../../files/memory-host.js";
import { revisionHost } from "../../git/git-host.js";
import { openRepository } from "../../git/repository.js";
import { commitOf } from "../../git/revisions.js";
import { firstDifference, type KitCheck, Violation } from "../check.js";

export const hostsCheck: KitCheck = {
  name: "disk, memory and git give equal results",
  async run(subject) {
    const disk = subject.onDisk();
    const { root } = disk;
    const expected = subject.read(disk);

    // Inside a git hook, inherited variables would point these commands at the user's repository.
    const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
    const identity = ["-c", "user.name=chant", "-c", "user.email=chant@example.com"];
    for (const args of [["init"], ["add", "--all"], ["commit", "--message", "Sample"]])
      execFileSync("git", [...identity, ...args], { cwd: root, env, stdio: "pipe" });
    // With the files gone, a lexicon that goes around its host finds nothing.
    for (const name of readdirSync(root)) if (name !== ".git") rmSync(join(root, name), { recursive: true });

    const repository = openRepository(root, env);
    const hosts: Record<string, FileHost> = {
      memory: memoryHost(subject.sample.files, root),
      git: revisionHost(repository, commitOf(repository, "HEAD"), subject.lexicon.files),
    };
    for (const [name, host] of Object.entries(hosts)) {
      const reproduce = `build the sample with diskHost, and with ${name}Host where the files are not on disk`;
      let difference: string | undefined;
      try {
        difference = firstDifference(subject.read(host), expected);
      } catch (error) {
        throw new Violation(`The model throws on the ${name} host: ${messageOf(error)}`, reproduce, error);
      }
      if (difference)
        throw new Violation(
          `On the ${name} host, ${difference} on disk. Read only through the host.`,
          reproduce,
        );
    }
  },
};
