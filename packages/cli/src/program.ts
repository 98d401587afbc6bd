import { Argument, Command, Option } from "commander";
import manifest from "../package.json" with { type: "json" };
import { define } from "./define.js";
import { formatOption, unitOption } from "./flags.js";
import { HELP_LAYOUT } from "./help.js";
import { addAudit } from "./program-audit.js";
import { addCi } from "./program-ci.js";
import { addLifecycle } from "./program-lifecycle.js";
import { addRegistry } from "./program-registry.js";
import { addWorker } from "./program-temporal.js";

/** Declares every command. Nothing but commander loads until one of them runs. */
export function createProgram(): Command {
  const program = new Command("chant")
    .description("Drift, impact and approvals for many Terraform, OpenTofu or Terragrunt roots.")
    .version(manifest.version, "-V, --version", "print the version of chant")
    .helpOption("-h, --help", "print this help")
    .helpCommand(false)
    .option("-C <dir>", "run as if from this folder")
    .option("--json", "short for --format json")
    .option("--binary <engine>", "tofu, terraform or a path; overrides the config")
    .option("--untrusted", "load only bundled lexicons and start no engine")
    .configureHelp(HELP_LAYOUT)
    // A command line that cannot be read is thrown, to be reported as other errors are.
    .configureOutput({ outputError: () => {} })
    .exitOverride();

  define(program, "list", "list the units", "chant list --json", () => import("./commands/list.js"))
    .addOption(unitOption())
    .addOption(formatOption());

  define(
    program,
    "build",
    "list what each unit declares, through its modules",
    "chant build --unit 'envs/*' --json",
    () => import("./commands/build.js"),
  )
    .addOption(unitOption())
    .addOption(formatOption());

  define(
    program,
    "graph",
    "show which units depend on which",
    "chant graph --format mermaid",
    () => import("./commands/graph.js"),
  )
    .addOption(unitOption())
    .addOption(formatOption("mermaid", "dot"));

  define(
    program,
    "affected",
    "list the units that a change affects, and why",
    "chant affected --base origin/main --dependents",
    () => import("./commands/affected.js"),
  )
    .requiredOption("--base <ref>", "the change starts at the merge base with this ref")
    .option("--head <ref>", "where the change ends (default: the working tree)")
    .option("--dependents", "also the units that depend on an affected one")
    .addOption(unitOption())
    .addOption(formatOption("matrix"));

  addAudit(program);
  addLifecycle(program);
  addRegistry(program);
  addCi(program);
  addWorker(program);

  define(
    program,
    "doctor",
    "check the engine, config, units and cache",
    "chant doctor",
    () => import("./commands/doctor.js"),
  ).addOption(formatOption());

  define(
    program,
    "schema",
    "print the JSON Schema of the config or of a result",
    "chant schema drift",
    () => import("./commands/schema.js"),
  ).argument("[name]", "config, or a document; without it, lists the names");

  define(
    program.command("lexicon").description("extend chant to another kind of file"),
    "new",
    "write the package of a new lexicon",
    "chant lexicon new flags --core ./chant-core-0.1.0.tgz",
    () => import("./commands/lexicon-new.js"),
  )
    .argument("<name>", "lower-case letters, digits and dashes")
    .option("--core <tarball>", "the path or URL of a packed @chant/core (default: CHANT_CORE)")
    .option("--dir <dir>", "a new or empty folder to write to (default: lexicon-NAME)")
    .addOption(formatOption());

  define(
    program,
    "init",
    "write a config from what the repository holds",
    "chant init --dry-run",
    () => import("./commands/init.js"),
  )
    .option("--dry-run", "print the config and write nothing")
    .addOption(new Option("--schema-only", "only refresh the JSON Schema").conflicts("dryRun"))
    .addOption(formatOption());

  define(program, "lsp", "run the language server", "chant lsp --stdio", () => import("./commands/lsp.js"))
    .option("--stdio", "talk over standard input and output (the default)")
    // Some editors add it. The same id comes with `initialize`.
    .addOption(new Option("--clientProcessId <pid>").hideHelp());

  define(
    program,
    "completion",
    "print the script that completes chant in a shell",
    'eval "$(chant completion bash)"',
    () => import("./commands/completion.js"),
  ).addArgument(new Argument("<shell>", "the shell").choices(["bash", "zsh", "fish"]));

  return program;
}
