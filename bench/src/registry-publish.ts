import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliPath } from "@chant/tools";
import { timeCommand } from "./command.js";
import { type Benchmark, interleave } from "./harness.js";

const MODULES = 1000;

function writeModule(project: string, name: string): void {
  const dir = join(project, "modules", name);
  mkdirSync(dir, { recursive: true });
  const inputs = Array.from(
    { length: 10 },
    (_, at) => `variable "input_${at}" {\n  description = "Input ${at} of ${name}."\n  type = string\n}\n`,
  );
  writeFileSync(join(dir, "main.tf"), `${inputs.join("")}output "first" {\n  value = var.input_0\n}\n`);
  writeFileSync(
    join(dir, "README.md"),
    `# ${name}\n\nSets up ${name}, with its logs, alarms and access rules.\n`,
  );
}

function newProject(dir: string): string {
  mkdirSync(dir);
  const registry = { host: "modules.test", namespace: "acme", system: "aws", modules: ["modules/*"] };
  writeFileSync(join(dir, "chant.config.json"), JSON.stringify({ registry }));
  return dir;
}

function expectModules(store: string, count: number): void {
  const { modules } = JSON.parse(readFileSync(join(store, "catalog/index.json"), "utf8")) as {
    modules: unknown[];
  };
  if (modules.length !== count) throw new Error(`${store} lists ${modules.length} modules, not ${count}.`);
}

export const benchmark: Benchmark = {
  summary: "chant registry publish into a store of 1,000 modules, against an empty store",
  async run({ scratch }) {
    const env = { CHANT_CACHE_DIR: join(scratch, "cache") };
    const publish = [process.execPath, cliPath(), "registry", "publish", "--json", "--store"];

    const full = join(scratch, "full");
    const filler = newProject(join(scratch, "filler"));
    for (let at = 0; at < MODULES; at++) writeModule(filler, `part-${at}`);
    await timeCommand({ argv: [...publish, full, "--changed"], cwd: filler, env });
    expectModules(full, MODULES);

    // Both contenders publish from one small project, so that only the store differs.
    const cwd = newProject(join(scratch, "project"));
    writeModule(cwd, "network");
    const check = (stdout: string): void => {
      if (JSON.parse(stdout).status !== "published") throw new Error(`Nothing was published:\n${stdout}`);
    };
    let runs = 0;
    let listed = MODULES;
    const into = async (store: string, count: number): Promise<{ wallMs: number; cpuMs: number }> => {
      const argv = [...publish, store, "modules/network", "--name", `new-${runs++}`, "--version", "1.0.0"];
      const times = await timeCommand({ argv, cwd, env, check });
      expectModules(store, count);
      return times;
    };
    const { large, empty } = await interleave(
      { large: () => into(full, ++listed), empty: () => into(join(scratch, `empty-${runs}`), 1) },
      { repeats: 9 },
    );
    const both = { unit: "ms", peer: "an empty store" };
    return [
      { ...both, label: "wall time", figure: large.wallMs, peerFigure: empty.wallMs, target: { atMost: 2 } },
      { ...both, label: "CPU time", figure: large.cpuMs, peerFigure: empty.cpuMs },
    ];
  },
};
