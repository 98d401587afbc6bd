// Usage: npm run demo [-- NAME] [--keep]
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { cliPath } from "../checkout.js";
import { cleanEnv, engineEnv } from "../environment.js";
import { thisMachine } from "../machine.js";
import { engines } from "../programs.js";
import { aws } from "./aws.js";
import { drift } from "./drift.js";
import { rollout } from "./rollout.js";
import { type Demo, Stage } from "./stage.js";

const demos: ReadonlyMap<string, Demo> = new Map([
  ["drift", drift],
  ["aws", aws],
  ["rollout", rollout],
]);

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { keep: { type: "boolean" } },
  });
  const name = positionals.join(" ") || "drift";
  const demo = demos.get(name);
  if (demo === undefined) {
    const choices = [...demos].map(([each, { summary }]) => `  ${each}  ${summary}`);
    throw new Error(`There is no demo "${name}". Choose from:\n${choices.join("\n")}`);
  }

  // One engine is enough here, so a missing second one is no error even in CI.
  const machine = { ...thisMachine(), env: { ...process.env, CI: "" } };
  const tools = await engineEnv(demo.providers, machine);
  const [engine] = await engines({ ...machine, log: () => {} });
  if (tools === undefined || engine === undefined) throw new Error("The demo lacks an engine or a provider.");

  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "chant-demo-")));
  const dir = join(scratch, demo.example);
  try {
    mkdirSync(dir);
    const stage = new Stage(dir, engine.name, {
      ...cleanEnv(),
      ...tools,
      CHANT_CACHE_DIR: join(scratch, "cache"),
    });
    stage.copyExample(demo.example);
    await demo.play(stage);
    if (demo.needsServer) {
      if (values.keep) console.log(`\nThe copy is in ${dir}`);
      return;
    }
    console.log(
      values.keep
        ? `\nCarry on with:\n  node "${cliPath()}" -C "${dir}" lifecycle drift --binary "${engine.path}"`
        : `\nTo keep the copy and try things yourself: npm run demo -- ${name} --keep`,
    );
  } finally {
    if (!values.keep) rmSync(scratch, { recursive: true, force: true });
  }
}

await main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
