// Usage: pnpm bench [NAME...]. Exits with 1 if a target is missed or a benchmark could not run.
import { mkdtemp, readdir, realpath, rm } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { type Benchmark, formatComparison, meetsTarget } from "./harness.js";

async function findBenchmarks(): Promise<Map<string, Benchmark>> {
  const found = new Map<string, Benchmark>();
  for (const file of (await readdir(new URL(".", import.meta.url))).sort()) {
    const name = /^([\w-]+)\.ts$/.exec(file)?.[1];
    if (name === undefined || name === "main") continue;
    const { benchmark }: { benchmark?: Benchmark } = await import(`./${name}.js`);
    if (benchmark !== undefined) found.set(name, benchmark);
  }
  return found;
}

async function runOne(name: string, benchmark: Benchmark): Promise<boolean> {
  console.log(`\n${name}: ${benchmark.summary}`);
  const scratch = await realpath(await mkdtemp(join(tmpdir(), "chant-bench-")));
  try {
    const comparisons = await benchmark.run({ scratch });
    for (const comparison of comparisons) console.log(`  ${formatComparison(comparison)}`);
    return comparisons.every(meetsTarget);
  } catch (error) {
    console.log(`  COULD NOT RUN: ${(error as Error).message}`);
    return false;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

async function main(names: readonly string[]): Promise<number> {
  const benchmarks = await findBenchmarks();
  const unknown = names.find((name) => !benchmarks.has(name));
  if (unknown !== undefined) {
    console.error(`There is no benchmark ${unknown}. Choose from: ${[...benchmarks.keys()].join(", ")}.`);
    return 1;
  }
  console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
  let exitCode = 0;
  for (const [name, benchmark] of benchmarks) {
    if ((names.length === 0 || names.includes(name)) && !(await runOne(name, benchmark))) exitCode = 1;
  }
  return exitCode;
}

process.exitCode = await main(process.argv.slice(2));
