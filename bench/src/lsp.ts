import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { cliPath, engineEnv, program } from "@chant/tools";
import { timeCommand } from "./command.js";
import { type Benchmark, type Comparison, interleave } from "./harness.js";
import { type Contender, editingSession } from "./lsp-client.js";
import { addRoots, copyOffline, PROVIDERS, writeRoot } from "./lsp-workspace.js";

const ROOTS = 5000;

export const benchmark: Benchmark = {
  summary: "chant lsp on CHANT_BENCH_LSP_REPOSITORY or a generated root, against CHANT_BENCH_LSP_PEER if set",
  async run({ scratch }) {
    const { CHANT_BENCH_LSP_REPOSITORY: repository, CHANT_BENCH_LSP_PEER: command } = process.env;
    const [engine, mirror] = [await program("terraform"), await engineEnv(PROVIDERS)];
    if (engine === undefined || mirror === undefined)
      throw new Error("It needs terraform and its providers.");
    const env = { ...mirror, CHANT_CACHE_DIR: join(scratch, "cache") };
    const [dir, large] = [join(scratch, "small"), join(scratch, "large")];
    if (repository) copyOffline(repository, dir);
    else writeRoot(dir, 100);
    await timeCommand({ argv: ["git", "init", "--quiet"], cwd: dir });
    await timeCommand({ argv: [engine, "init", "-input=false", "-backend=false"], cwd: dir, env });
    // The same file is edited in both, so only the size of the workspace differs.
    cpSync(dir, large, { recursive: true, verbatimSymlinks: true });
    addRoots(large, ROOTS);

    const argv = [process.execPath, cliPath(), "lsp"];
    const ours: Contender = { argv, dir, env, initializationOptions: { trusted: true } };
    const peerArgv = wordsOf(command ?? "");
    // This fills the cache. The peer keeps none.
    await editingSession(ours, 0);
    const { chant, scaled, peer } = await interleave(
      {
        chant: () => editingSession(ours),
        scaled: () => editingSession({ ...ours, dir: large }),
        ...(command && { peer: () => editingSession({ argv: peerArgv, dir, env }) }),
      } as Record<"chant" | "scaled" | "peer", () => ReturnType<typeof editingSession>>,
      { repeats: Number(process.env.CHANT_BENCH_LSP_REPEATS ?? 3), warmUps: 0 },
    );

    const rows = [
      { key: "firstMs", label: "first completion", unit: "ms", atMost: 1 / 3 },
      { key: "rssMb", label: "memory after typing", unit: "MB", atMost: 0.5 },
      { key: "p95Ms", label: "completion after an edit, 95th percentile", unit: "ms", atMost: 1 },
    ] as const;
    const againstPeer = (command ? rows : []).map(
      ({ key, label, unit, atMost }): Comparison => ({
        label,
        unit,
        figure: chant[key],
        peer: basename(peerArgv[0] ?? ""),
        peerFigure: peer[key],
        target: { atMost: Number(atMost.toFixed(3)) },
      }),
    );
    const atScale = rows.map(
      ({ key, label, unit }): Comparison => ({
        label: `with ${ROOTS} more roots, ${label}`,
        unit,
        figure: scaled[key],
        peer: "without them",
        peerFigure: chant[key],
        ...(key === "p95Ms" && { target: { atMost: 1.5 } }),
      }),
    );
    return [...againstPeer, ...atScale];
  },
};

/** Splits a command such as `terraform-ls serve`. Double quotes keep spaces in a word. */
function wordsOf(command: string): string[] {
  return [...command.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
}
