import { cliPath } from "@chant/tools";
import { timeCommand } from "./command.js";
import { type Benchmark, interleave } from "./harness.js";

export const benchmark: Benchmark = {
  summary: "chant --help against a bare start of Node",
  async run({ scratch: cwd }) {
    const check = (stdout: string): void => {
      if (!stdout.includes("lifecycle")) throw new Error(`This is not chant's help:\n${stdout}`);
    };
    const { chant, node } = await interleave(
      {
        chant: () => timeCommand({ argv: [process.execPath, cliPath(), "--help"], cwd, check }),
        node: () => timeCommand({ argv: [process.execPath, "-e", "0"], cwd }),
      },
      { repeats: 41, warmUps: 3 },
    );
    const both = { unit: "ms", peer: "node -e 0" };
    return [
      { ...both, label: "wall time", figure: chant.wallMs, peerFigure: node.wallMs, target: { atMost: 1.6 } },
      { ...both, label: "CPU time", figure: chant.cpuMs, peerFigure: node.cpuMs },
    ];
  },
};
