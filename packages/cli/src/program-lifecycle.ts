import { type Command, InvalidArgumentError, Option } from "commander";
import { define } from "./define.js";
import { formatOption, repeatable, seconds, unitOption, wholeNumber } from "./flags.js";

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
    .addOption(unitOption())
    .option("--base <ref>", "only the units affected since the merge base with this ref")
    .option("--dependents", "with --base, the units that depend on those too")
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
  addReportOptions(drift);

  const merge = define(
    lifecycle,
    "merge",
    "join the drift reports of shards into one",
    "chant lifecycle merge shard-*.json --output drift.html",
    () => import("./commands/merge.js"),
  ).argument("<report...>", "the JSON report of each shard");
  addReportOptions(merge);
}

function addReportOptions(command: Command): void {
  command
    .addOption(
      new Option(
        "--fail-on <level>",
        "what exits 2: any drift, pending too, or drift of a severity and above",
      )
        .choices(["drifted", "pending", "low", "medium", "high"])
        .default("drifted"),
    )
    .option("--baseline <report>", "mark findings as new, continuing or resolved since this JSON report")
    .option("--only-new", "with --baseline, only new findings exit 2")
    .option("--show-noise", "list the differences that mean nothing, too")
    .addOption(formatOption("ndjson", "markdown", "sarif", "html"))
    .addOption(repeatable("--output <file>", "also write the report to FILE or FORMAT=FILE"));
}

function shard(text: string): { index: number; total: number } {
  const [, index = 0, total = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.map(Number) ?? [];
  if (index < 1 || index > total) {
    throw new InvalidArgumentError("Give I/N, such as 1/4, with I from 1 to N and N at most 9999.");
  }
  return { index, total };
}
