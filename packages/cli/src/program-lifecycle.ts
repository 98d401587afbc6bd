import { type Command, InvalidArgumentError, Option } from "commander";
import { define } from "./define.js";
import { formatOption, outputOption, repeatable, seconds, unitOption, wholeNumber } from "./flags.js";
import { addCommentOptions, addForgeOptions, addIssueOptions } from "./forge-flags.js";
import { addTemporalOptions } from "./program-temporal.js";

/** Declares the commands under `chant lifecycle`. */
export function addLifecycle(program: Command): void {
  const lifecycle = program.command("lifecycle").description("compare units with the real world");

  const drift = define(
    lifecycle,
    "drift",
    "find what changed outside of the configuration; changes nothing",
    "chant lifecycle drift --unit 'envs/*' --output drift.json --output drift.html",
    () => import("./commands/drift.js"),
  )
    .summary("find what changed outside of the configuration")
    .addOption(unitOption())
    .option("--base <ref>", "only the units affected since the merge base with this ref")
    .option("--dependents", "with --base, also the units that depend on an affected one")
    .option("--shard <i/n>", "only this share of the units, such as 1/4", shard)
    .addOption(repeatable("--resource <address>", "only this resource or module"))
    .addOption(
      new Option("--read <source>", "plan looks at the live world, state only at what is stored")
        .choices(["plan", "state"])
        .default("plan"),
    )
    .option(
      "--concurrency <n>",
      "units to read at once (default: what processors and memory allow)",
      wholeNumber,
    )
    .option("--timeout <seconds>", "give up on a unit after this long (default: 1800)", seconds)
    .option("--no-init", "do not initialise a unit that needs it; it is unread instead")
    .option("--lock", "take the state lock while reading");
  addTemporalOptions(drift);
  addReportOptions(drift);

  const merge = define(
    lifecycle,
    "merge",
    "join the drift reports of shards into one",
    "chant lifecycle merge shard-*.json --output drift.html",
    () => import("./commands/merge.js"),
  ).argument("<report...>", "the JSON report of each shard");
  addReportOptions(merge);

  define(
    lifecycle,
    "shape",
    "say what a plan does, without its values",
    "chant lifecycle shape plan.json --member envs/prod --json",
    () => import("./commands/shape.js"),
  )
    .argument("<plan>", "a plan as JSON")
    .option("--member <name>", "the unit that the plan is for")
    .addOption(formatOption());

  define(
    lifecycle,
    "cover",
    "check that a fresh plan does only what an approved one does",
    "chant lifecycle cover approved.json fresh.json",
    () => import("./commands/cover.js"),
  )
    .summary("check a fresh plan against an approved one")
    .argument("<approved>", "a shape, or a plan as JSON")
    .argument("<fresh>", "a shape, or a plan as JSON")
    .addOption(formatOption());

  const plan = define(
    lifecycle,
    "plan",
    "plan units and their dependents, and write one approval for them; changes nothing",
    "chant lifecycle plan --base origin/main --out approval.json --summary plan.md",
    () => import("./commands/plan.js"),
  )
    .summary("plan units, and write one approval for them")
    .requiredOption("--out <file>", "where to write the approval; an older file is removed first")
    .addOption(unitOption())
    .option("--base <ref>", "only the units affected since the merge base with this ref")
    .addOption(formatOption("markdown"))
    .option("--summary <file>", "also write the summary to a file, as Markdown")
    .option(
      "--concurrency <n>",
      "units to plan at once (default: what processors and memory allow)",
      wholeNumber,
    )
    .option("--timeout <seconds>", "give up on a unit after this long (default: 1800)", seconds);
  addCommentOptions(plan);

  const apply = define(
    lifecycle,
    "apply",
    "plan each unit of an approval again, and apply it if the approval covers the plan",
    "chant lifecycle apply --approved approval.json --digest DIGEST",
    () => import("./commands/apply.js"),
  )
    .summary("apply what an approval covers")
    .option("--approved <file>", "the approval that lifecycle plan wrote; required without --base")
    .option("--base <ref>", "exit 3 if the change since this ref affects a unit that is not approved")
    .option("--digest <digest>", "refuse the file unless it has this digest, the one that was reviewed")
    .option("--timeout <seconds>", "interrupt a unit after this long (default: never)", seconds)
    .option("--post-checks", "post each unit's result on the commit, for a pin rollout to wait on")
    .option("--applied-check <name>", "the name of a unit's check (default: apply/{root})")
    .option("--commit <ref>", "the commit that gets the checks (default: HEAD)");
  addForgeOptions(apply).addOption(formatOption());

  const approval = define(
    lifecycle,
    "approval",
    "fetch the approval that the reviewers of a merged pull request saw",
    "chant lifecycle approval --commit HEAD --out approval.json",
    () => import("./commands/approval.js"),
  )
    .summary("fetch the approval of a merged pull request")
    .requiredOption("--commit <ref>", "the commit that the merge put on the base branch")
    .option("--out <file>", "where to write the approval; an older file is removed first")
    .option("--no-download", "only print the pull request, its last commit and the digest");
  addForgeOptions(approval).addOption(formatOption());
}

function addReportOptions(command: Command): void {
  command
    .addOption(
      new Option(
        "--fail-on <severity>",
        "what exits 2: any drift, pending too, or drift of a severity and above",
      )
        .choices(["drifted", "pending", "low", "medium", "high"])
        .default("drifted"),
    )
    .option("--baseline <report>", "mark findings as new, continuing or resolved since this JSON report")
    .option("--only-new", "with --baseline, only new findings exit 2")
    .option("--show-noise", "list the differences that mean nothing, too")
    .addOption(formatOption("ndjson", "markdown", "sarif", "html"))
    .addOption(outputOption());
  addIssueOptions(command);
}

function shard(text: string): { index: number; total: number } {
  const [, index = 0, total = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.map(Number) ?? [];
  if (index < 1 || index > total) {
    throw new InvalidArgumentError("Give I/N, such as 1/4, with I from 1 to N and N at most 9999.");
  }
  return { index, total };
}
