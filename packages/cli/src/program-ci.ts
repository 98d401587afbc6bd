import { Argument, type Command, Option } from "commander";
import { define } from "./define.js";
import { formatOption, repeatable, wholeNumber } from "./flags.js";

/** Declares `chant ci`. */
export function addCi(program: Command): void {
  define(
    program,
    "ci",
    "write pipelines that audit, plan, apply, check drift and roll out",
    "chant ci github --install 'git+https://git.example.com/tools/chant.git#COMMIT'",
    () => import("./commands/ci.js"),
  )
    .summary("write pipelines for GitHub, GitLab or Gitea")
    .addArgument(new Argument("<forge>", "where they run").choices(["github", "gitlab", "gitea"]))
    .option("--install <source>", "the git URL or tarball that they install chant from (default: ci.install)")
    .option("--base <branch>", "the branch that is applied (default: main)")
    .option("--shards <n>", "jobs that share the drift check (default: 2)", wholeNumber)
    .option("--drift-schedule <cron>", 'when drift is checked (default: "17 3 * * *")')
    .addOption(repeatable("--rollout <module,from,to>", "a rollout to drive"))
    .option("--rollout-schedule <cron>", 'when rollouts take a step (default: "43 * * * *")')
    .option("--runner <label>", "the label or tag of the runners")
    .option("--apply-runner <label>", "the label or tag of the runner that applies")
    .option("--oidc", "give an identity token to the jobs that reach the cloud")
    .option("--keep-unsaved-state", "after a failed apply, keep unsaved state as an artifact")
    .option("--gitlab-file <file>", "the GitLab file to write (default: .gitlab-ci.yml)")
    .option("--dry-run", "print the files and write nothing")
    .addOption(
      new Option("--check", "write nothing, and exit 2 unless the files are up to date").conflicts([
        "dryRun",
        "force",
      ]),
    )
    .option("--force", "replace files that were edited, or that chant did not write")
    .addOption(formatOption());
}
