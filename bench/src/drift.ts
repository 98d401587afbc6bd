import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { cliPath, engineEnv, engines } from "@chant/tools";
import { type Command, peakRss, timeCommand } from "./command.js";
import { type Benchmark, interleave } from "./harness.js";

const roots = Array.from({ length: 30 }, (_, index) => `root-${index}`);
const tampered = roots.filter((_, index) => index % 5 === 0);

const configuration = `
terraform {
  backend "local" {}
}

resource "random_pet" "name" {}

resource "local_file" "config" {
  filename = "\${path.root}/app.conf"
  content  = "name = \${random_pet.name.id}"
}
`;

export const benchmark: Benchmark = {
  summary: `drift over ${roots.length} small applied roots, ${tampered.length} of them drifted`,
  async run({ scratch }) {
    const [engine] = await engines();
    const tools = await engineEnv(["local", "random"]);
    if (engine === undefined || tools === undefined) throw new Error("It needs an engine and providers.");
    const concurrency = String(availableParallelism());
    const cwd = join(scratch, "project");
    const env = { ...tools, ENGINE: engine.path, OUT: scratch, CHANT_CACHE_DIR: join(scratch, "cache") };
    /** Runs a script for each root, which it knows as `$0`. */
    const eachRoot = (script: string): Command => {
      const xargs = `printf '%s\\n' ${roots.join(" ")} | xargs -P ${concurrency} -n 1 sh -ec "$0"`;
      return { argv: ["sh", "-c", xargs, `cd "$0"; ${script}`], cwd, env };
    };

    for (const root of roots) {
      mkdirSync(join(cwd, root), { recursive: true });
      writeFileSync(join(cwd, root, "main.tf"), configuration);
    }
    await timeCommand(eachRoot('"$ENGINE" init -input=false; "$ENGINE" apply -input=false -auto-approve'));
    for (const root of tampered) writeFileSync(join(cwd, root, "app.conf"), "edited by hand");

    const flags = ["--json", "--binary", engine.path, "--concurrency", concurrency];
    const ours: Command = {
      argv: [process.execPath, cliPath(), "lifecycle", "drift", ...flags],
      cwd,
      env,
      exitCode: 2,
      check(stdout) {
        const { summary }: { summary: { clean: number; drifted: number } } = JSON.parse(stdout);
        expectCount("drifted roots", summary.drifted, tampered.length);
        expectCount("clean roots", summary.clean, roots.length - tampered.length);
      },
    };
    const theirs: Command = {
      ...eachRoot(
        '"$ENGINE" plan -input=false -lock=false -out="$OUT/$0.plan" >/dev/null; "$ENGINE" show -json "$OUT/$0.plan"',
      ),
      check: (stdout) =>
        expectCount("plans with drift", stdout.split('"resource_drift"').length - 1, tampered.length),
    };

    const time = await interleave(
      { chant: () => timeCommand(ours), xargs: () => timeCommand(theirs) },
      { repeats: 5, warmUps: 0 },
    );
    const memory = { chant: await peakRss(ours), xargs: await peakRss(theirs) };
    const peer = `${engine.name} plan and show under xargs -P ${concurrency}`;
    const seconds = (key: "wallMs" | "cpuMs"): { figure: number; peerFigure: number } => ({
      figure: time.chant[key] / 1000,
      peerFigure: time.xargs[key] / 1000,
    });
    return [
      { label: "wall time", unit: "s", peer, ...seconds("wallMs"), target: { atMost: 1.15 } },
      { label: "CPU time", unit: "s", peer, ...seconds("cpuMs") },
      {
        label: "peak RSS",
        unit: "MB",
        peer,
        figure: memory.chant.peakRssMb,
        peerFigure: memory.xargs.peakRssMb,
      },
    ];
  },
};

function expectCount(what: string, actual: number, expected: number): void {
  if (actual !== expected) throw new Error(`Expected ${expected} ${what}, and found ${actual}.`);
}
