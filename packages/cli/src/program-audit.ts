import { type Command, Option } from "commander";
import { define } from "./define.js";
import { formatOption, outputOption, repeatable, unitOption } from "./flags.js";
import { addCommentOptions } from "./forge-flags.js";

/** Declares `chant audit`. */
export function addAudit(program: Command): void {
  const audit = define(
    program,
    "audit",
    "check the code for mistakes and risks, with no engine or credentials",
    "chant audit --base origin/main --format github",
    () => import("./commands/audit.js"),
  )
    .addOption(
      new Option("--preset <name>", "which rules run; overrides the config").choices(["recommended", "all"]),
    )
    .addOption(repeatable("--rule <id>", "only this rule, even if it is off"))
    .addOption(unitOption())
    .option("--base <ref>", "only what changed since the merge base with this ref")
    .option("--baseline <file>", "leave out the findings that this file accepts")
    .option("--write-baseline [file]", "accept every finding, by writing the baseline")
    .option("--fix", "make the safe fixes, and report what is left")
    .addOption(
      new Option("--fail-on <severity>", "what exits 2: findings of this severity and above")
        .choices(["error", "warning", "info", "never"])
        .default("info"),
    )
    .addOption(
      new Option("--list-rules", "list the rules, and audit nothing").conflicts([
        "fix",
        "writeBaseline",
        "comment",
      ]),
    )
    .addOption(outputOption())
    .addOption(formatOption("sarif", "github", "markdown"));
  addCommentOptions(audit.summary("check the code for mistakes and risks"));
}
