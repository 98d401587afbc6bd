import { join } from "node:path";
import { cliPath, program } from "@chant/tools";
import { generateRepository } from "./affected-repository.js";
import { type Command, peakRss, timeCommand } from "./command.js";
import { type Benchmark, interleave } from "./harness.js";

const MEMORY_LIMIT_MB = 400;

export const benchmark: Benchmark = {
  summary: "affected on 10,000 generated roots, after an edit to a module three calls deep",
  async run({ scratch }) {
    const terragrunt = await program("terragrunt");
    if (terragrunt === undefined) throw new Error("It needs Terragrunt.");
    const small = affectedIn(join(scratch, "small"), 1_000);
    const large = affectedIn(join(scratch, "large"), 10_000);

    const time = await interleave(
      { small: () => timeCommand(small), large: () => timeCommand(large) },
      { repeats: 3, warmUps: 0 },
    );
    const { peakRssMb } = await peakRss(large);
    // It takes most of a minute, so it runs once. It misses nested modules, so its answer is not checked.
    const theirs = await timeCommand({
      argv: [terragrunt, "find", "--filter-affected"],
      cwd: large.cwd,
      env: { TMPDIR: scratch },
    });

    const peer = "terragrunt find --filter-affected";
    const cpu = { unit: "s", figure: time.large.cpuMs / 1000 };
    return [
      { label: "CPU time", ...cpu, peer, peerFigure: theirs.cpuMs / 1000, target: { atMost: 0.1 } },
      {
        label: "wall time",
        unit: "s",
        figure: time.large.wallMs / 1000,
        peer,
        peerFigure: theirs.wallMs / 1000,
      },
      {
        label: "CPU time",
        ...cpu,
        peer: "chant on 1,000 roots",
        peerFigure: time.small.cpuMs / 1000,
        target: { atMost: 12 },
      },
      {
        label: "peak RSS",
        unit: "MB",
        figure: peakRssMb,
        peer: "the limit",
        peerFigure: MEMORY_LIMIT_MB,
        target: { atMost: 1 },
      },
    ];
  },
};

/** Generates a repository, and gives the command that has to name exactly its affected roots. */
function affectedIn(cwd: string, roots: number): Command {
  const expected = generateRepository(cwd, roots).map((id) => `${id} changed`);
  return {
    argv: [process.execPath, cliPath(), "affected", "--base", "main", "--json"],
    cwd,
    check(stdout) {
      const { units }: { units: { id: string; status: string }[] } = JSON.parse(stdout);
      if (units.map(({ id, status }) => `${id} ${status}`).join() !== expected.join()) {
        throw new Error(`The ${units.length} roots found are not the ${expected.length} that are affected.`);
      }
    },
  };
}
