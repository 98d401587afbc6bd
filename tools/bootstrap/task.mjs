// The root package's scripts. Each does all of its own set-up. Usage: node task.mjs TASK [ARGUMENT...]
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pack, version } from "./release.mjs";
import { tally } from "./tally.mjs";
import { bundle, checkout, install, run } from "./workspace.mjs";

const checks = {
  lint: (args = []) => run("biome", ["check", "--error-on-warnings", ...args, "."]),
  types: () => run("tsc", []),
  build: (args = []) => run("turbo", ["run", "build", "--output-logs=errors-only", ...args]),
};

function test(args) {
  const failedChecks = Object.keys(checks).filter((name) => {
    console.log(`\n> ${name}`);
    return checks[name]() !== 0;
  });
  const reportFile = join(checkout, ".cache", `tests-${process.pid}.json`);
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${reportFile}`];
  const exitCode = run("vitest", ["run", ...reporters, ...args]);
  const report = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, "utf8")) : undefined;
  rmSync(reportFile, { force: true });

  const { failed, line } = tally({ failedChecks: failedChecks.length, exitCode, report });
  if (failedChecks.length > 0) console.log(`Failed before the tests: ${failedChecks.join(", ")}`);
  console.log(line);
  return failed === 0 ? 0 : 1;
}

/** Runs a TypeScript entry point of a workspace package against a fresh bundle of the CLI. */
function withCli(folder, entry, args) {
  if (!process.env.CHANT_TEST_CLI) bundle();
  const tsx = join(checkout, folder, "node_modules/.bin/tsx");
  return run(tsx, ["--conditions=@chant/source", join(folder, entry), ...args]);
}

const buildTemporal = () => checks.build(["--filter=@chant/temporal"]);

const tasks = {
  ...checks,
  test,
  setup: () => 0,
  api: () => checks.build() || run(join(checkout, "tools/node_modules/.bin/tsx"), ["tools/src/api/main.ts"]),
  "release:version": version,
  "release:pack": () => checks.build() || pack(),
  demo: (args) => withCli("tools", "src/demo/main.ts", args),
  bench: (args) =>
    ((args.length === 0 || args.includes("temporal")) && buildTemporal()) ||
    withCli("bench", "src/main.ts", args),
  "pack:temporal": () =>
    buildTemporal() || run("pnpm", ["--dir", "packages/temporal", "pack", "--pack-destination", checkout]),
};

const [name, ...args] = process.argv.slice(2);
if (!Object.hasOwn(tasks, name)) {
  console.error(`Choose a task from: ${Object.keys(tasks).join(", ")}.`);
  process.exit(1);
}
install();
// pnpm passes on the `--` that npm takes for itself.
process.exitCode = tasks[name](args[0] === "--" ? args.slice(1) : args);
