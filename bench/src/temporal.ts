import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, cleanEnv, cliPath, startTemporal } from "@chant/tools";
import { execa } from "execa";
import { timeCommand } from "./command.js";
import type { Benchmark } from "./harness.js";

const UNITS = 48;
const WAIT_MS = 4000;
const SLOTS = 2;
const WORKERS = 4;

const lexicon = `
import { setTimeout } from "node:timers/promises";
import * as z from "zod";

export default {
  apiVersion: 1, name: "waiting", files: ["*.waiting"],
  model: async () => ({
    configSchema: z.object({}),
    open: () => ({}),
    units: () => ({
      units: Array.from({ length: ${UNITS} }, (_, at) => ({ id: "unit-" + at, dir: "." })),
      diagnostics: [],
    }),
    buildRoots: () => ({ entities: [], diagnostics: [] }),
  }),
  drift: async () => ({ readDrift: () => setTimeout(${WAIT_MS}, { resources: [] }) }),
};
`;

export const benchmark: Benchmark = {
  summary: `${UNITS} reads that each wait ${WAIT_MS / 1000} s, on Temporal workers that take ${SLOTS} at once`,
  async run({ scratch }) {
    const cwd = await repository(join(scratch, "project"));
    const env = { CHANT_CACHE_DIR: join(scratch, "cache") };
    const server = await startTemporal();
    const temporal = ["--temporal", server.address];
    const stop = new AbortController();
    const workers: Promise<unknown>[] = [];

    const addWorker = (): Promise<void> =>
      new Promise((ready, failed) => {
        const args = [cliPath(), "worker", ...temporal, "--concurrency", String(SLOTS)];
        const child = execa(process.execPath, args, {
          cwd,
          env: { ...cleanEnv(), ...env },
          extendEnv: false,
          reject: false,
          cancelSignal: stop.signal,
        });
        child.stderr.on("data", (chunk: Buffer) => chunk.includes("Ready") && ready());
        workers.push(child.then(({ stderr }) => failed(new Error(`A worker ended.\n${stderr}`))));
      });
    /** Timed from the start of the command to its end, so its fixed costs count against the ratio. */
    const unitsPerMinute = async (): Promise<number> => {
      const { wallMs } = await timeCommand({
        argv: [process.execPath, cliPath(), "lifecycle", "drift", "--json", ...temporal],
        cwd,
        env,
        check(stdout) {
          const { clean } = JSON.parse(stdout).summary;
          if (clean !== UNITS) throw new Error(`${clean} of ${UNITS} units were read.`);
        },
      });
      return (UNITS * 60_000) / wallMs;
    };

    try {
      await addWorker();
      const peerFigure = await unitsPerMinute();
      await Promise.all(Array.from({ length: WORKERS - 1 }, addWorker));
      const figure = await unitsPerMinute();
      const label = `${WORKERS} workers`;
      return [{ label, unit: "units/min", figure, peer: "1 worker", peerFigure, target: { atLeast: 3.5 } }];
    } finally {
      stop.abort();
      await Promise.all(workers);
      await server.stop();
    }
  },
};

async function repository(dir: string): Promise<string> {
  mkdirSync(join(dir, "node_modules/@chant"), { recursive: true });
  symlinkSync(join(checkout, "packages/core/node_modules/zod"), join(dir, "node_modules/zod"));
  symlinkSync(join(checkout, "packages/temporal"), join(dir, "node_modules/@chant/temporal"));
  writeFileSync(join(dir, ".gitignore"), "node_modules\n");
  writeFileSync(join(dir, "chant.config.yaml"), "lexicons: [./waiting.mjs]\n");
  writeFileSync(join(dir, "waiting.mjs"), lexicon);
  const settings = ["user.name=bench", "user.email=bench@example.invalid", "commit.gpgSign=false"];
  for (const args of [["init"], ["add", "--all"], ["commit", "--message", "Start"]]) {
    await execa("git", [...settings.flatMap((each) => ["-c", each]), ...args], { cwd: dir });
  }
  return dir;
}
