/** Each file of this folder that exports one of these as `benchmark` is a benchmark, named after the file. */
export interface Benchmark {
  readonly summary: string;
  /** `scratch` is an empty folder that is removed afterwards. Throws if a contender gave a wrong answer. */
  run(context: { readonly scratch: string }): Promise<Comparison[]>;
}

/** Our figure beside a peer's from the same run. The target bounds `figure / peerFigure`. */
export interface Comparison {
  readonly label: string;
  readonly unit: string;
  readonly figure: number;
  readonly peer: string;
  readonly peerFigure: number;
  /** Left out for a figure that only informs. */
  readonly target?: { readonly atMost: number } | { readonly atLeast: number };
}

type Sample = Record<string, number>;

export interface Repeats {
  readonly repeats: number;
  /** Rounds run first and thrown away. Default 1. */
  readonly warmUps?: number;
}

/**
 * Runs the contenders in turns and gives the median of each figure that they return. Taking turns, in an
 * order that flips each round, spreads a busy machine's noise over all of them.
 */
export async function interleave<Name extends string, S extends Sample>(
  contenders: Record<Name, () => S | Promise<S>>,
  { repeats, warmUps = 1 }: Repeats,
): Promise<Record<Name, S>> {
  const runs = (Object.keys(contenders) as Name[]).map((name) => ({ name, samples: [] as S[] }));
  for (let round = 0; round < warmUps + repeats; round++) {
    for (const { name, samples } of round % 2 === 0 ? runs : runs.toReversed()) {
      const sample = await contenders[name]();
      if (round >= warmUps) samples.push(sample);
    }
  }
  return Object.fromEntries(runs.map(({ name, samples }) => [name, medians(samples)])) as Record<Name, S>;
}

function medians(samples: readonly Sample[]): Sample {
  const keys = Object.keys(samples[0] ?? {});
  return Object.fromEntries(keys.map((key) => [key, median(samples.map((each) => each[key] ?? Number.NaN))]));
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** Times work done in this process. */
export async function measure(work: () => unknown): Promise<{ wallMs: number; cpuMs: number }> {
  const cpu = process.cpuUsage();
  const start = performance.now();
  await work();
  const wallMs = performance.now() - start;
  const { user, system } = process.cpuUsage(cpu);
  return { wallMs, cpuMs: (user + system) / 1000 };
}

/** Whether the target holds. A figure that is not a positive number never meets one. */
export function meetsTarget({ figure, peerFigure, target }: Comparison): boolean {
  if (target === undefined) return true;
  const ratio = figure / peerFigure;
  if (!Number.isFinite(ratio) || ratio <= 0) return false;
  return "atMost" in target ? ratio <= target.atMost : ratio >= target.atLeast;
}

/** One line: figure, peer's figure, ratio, target and verdict. */
export function formatComparison(comparison: Comparison): string {
  const { label, unit, figure, peer, peerFigure, target } = comparison;
  const amount = (value: number): string =>
    `${value >= 100 ? value.toFixed(0) : value.toPrecision(3)} ${unit}`;
  const line = `${label}: ${amount(figure)}, ${peer}: ${amount(peerFigure)}, ratio ${(figure / peerFigure).toFixed(2)}`;
  if (target === undefined) return line;
  const bound = "atMost" in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  return `${line}, target ${bound}: ${meetsTarget(comparison) ? "met" : "MISSED"}`;
}
