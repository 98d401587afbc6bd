import { setTimeout } from "node:timers/promises";
import { cleanEnv } from "@chant/tools";
import { execa, type ResultPromise } from "execa";

type Child = ResultPromise<{ reject: false; stdio: ["ignore", "pipe", "pipe", "pipe"] }>;

export interface Command {
  readonly argv: readonly string[];
  readonly cwd?: string;
  /** Laid over a clean environment. */
  readonly env?: Readonly<Record<string, string>>;
  /** The exit code that means it worked. Default 0. */
  readonly exitCode?: number;
  /** Throws if the output is wrong, so that a quick failure cannot pass for speed. */
  check?(stdout: string): void;
}

/** Wall time, and the CPU time of the command and of every descendant that was waited for. */
export async function timeCommand(command: Command): Promise<{ wallMs: number; cpuMs: number }> {
  // The shell does the timing, so that what it costs to start a process from here flatters no ratio.
  const script = 'TIMEFORMAT="%3R %3U %3S"; { time "$@" 2>&4; } 4>&2 2>&3';
  const result = await finish(command, start(command, ["bash", "-c", script, "bash", ...command.argv]));
  const [wall, user, system] = result.timing.replaceAll(",", ".").split(" ").map(Number);
  if (wall === undefined || user === undefined || system === undefined) {
    throw new Error(`bash gave no times: ${result.timing}`);
  }
  return { wallMs: wall * 1000, cpuMs: (user + system) * 1000 };
}

/** The most resident memory that the command and its descendants held together. Sampled, so time it apart. */
export async function peakRss(command: Command): Promise<{ peakRssMb: number }> {
  const child = start(command, command.argv);
  let running = true;
  let peakKb = 0;
  const sample = async (): Promise<void> => {
    while (running && child.pid !== undefined) {
      peakKb = Math.max(peakKb, await treeRssKb(child.pid));
      await setTimeout(10);
    }
  };
  const ended = finish(command, child).finally(() => {
    running = false;
  });
  await Promise.all([ended, sample()]);
  if (peakKb === 0) throw new Error(`${command.argv.join(" ")} ended before its memory could be sampled.`);
  return { peakRssMb: peakKb / 1024 };
}

/** The resident memory of a process and its descendants, now. */
export async function treeRssKb(root: number): Promise<number> {
  const { stdout } = await execa("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "rss="]);
  const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const tree = new Set<number | undefined>([root]);
  for (const parent of tree) for (const [pid, ppid] of rows) if (ppid === parent) tree.add(pid);
  return rows.reduce((sum, [pid, , rss = 0]) => sum + (tree.has(pid) ? rss : 0), 0);
}

function start({ cwd = ".", env }: Command, [file = "", ...args]: readonly string[]): Child {
  return execa(file, args, {
    cwd,
    env: { ...cleanEnv(), ...env },
    extendEnv: false,
    reject: false,
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
}

async function finish(command: Command, child: Child): Promise<{ timing: string }> {
  const { exitCode, stdout, stderr, stdio } = await child;
  if (exitCode !== (command.exitCode ?? 0)) {
    throw new Error(`${command.argv.join(" ")} exited with ${exitCode}.\n${stdout}\n${stderr}`);
  }
  command.check?.(stdout);
  return { timing: stdio[3] };
}
