import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import type { FileHost } from "../files/host.js";
import type { Effects } from "../process/effects.js";
import { goneUnapplied, judge, mergedOf, setbacksOf } from "./gate.js";
import type { Move } from "./history.js";
import { retriedIn } from "./marker.js";
import type { RolloutOptions } from "./report.js";
import { rootsOfBranch } from "./step-branch.js";
import { listed, nextWave, type Position, type Wave } from "./step-position.js";
import type { Source } from "./step-source.js";
import type { RolloutSubject } from "./subject.js";

export interface Step {
  readonly subject: RolloutSubject;
  /** The working tree. */
  readonly tree: FileHost;
  /** Absent when the working tree is all there is to go by. */
  readonly source: Source | undefined;
  readonly options: RolloutOptions;
  readonly effects: Effects;
}

/** A position, with what it takes to act on it. */
export interface Reading extends Position {
  /** The reverted pull requests that `--retry` goes past. */
  readonly retried: readonly number[];
  /** The commit of the open pull request's branch. */
  readonly head?: string;
}

export function untouched(waves: readonly Wave[]): Reading {
  return { waves, verdicts: [], setbacks: [], retried: [] };
}

export async function readPosition(
  { source, options, subject }: Step,
  waves: readonly Wave[],
): Promise<Reading> {
  if (options.offline) return untouched(waves);
  if (!source) {
    const moved = waves.flatMap(({ sites }) => sites.flatMap((site) => (site.at === "to" ? site.units : [])));
    if (moved.length > 0) throw ungated([...new Set(moved)], subject, "there is no remote");
    return untouched(waves);
  }
  const { history, forge, pulls, base, remote } = source;
  const merged = mergedOf(history, pulls);
  const moves = new Map<string, Move>();
  for (const root of new Set([...waves, ...merged].flatMap(({ roots }) => roots))) {
    const move = history.moveOf(root);
    if (move) moves.set(root, move);
  }
  if (!forge) {
    if (moves.size > 0)
      throw ungated([...moves.keys()], subject, "no forge could be asked", source.diagnostics);
    return untouched(waves);
  }
  if (options.retry !== undefined && !pulls.some(({ number }) => number === options.retry)) {
    throw new ChantError({
      code: "unknown-pull-request",
      message: `#${options.retry} is not a pull request of this rollout.`,
      hint: "Run without --retry: a rollout that has stopped says which number to give.",
    });
  }

  const gate = { history, forge, base, merged, template: options.appliedCheck };
  const verdicts = await judge(moves, gate);
  const setbacks = [...(await goneUnapplied(pulls, moves, gate)), ...setbacksOf(history, pulls, merged)];
  const pull = pulls.find(({ state }) => state === "open");
  if (pull) {
    const head = await remote.fetch(pull.branch);
    const open = { pull, roots: head ? rootsOfBranch(history, head) : [] };
    return { waves, verdicts, setbacks, open, retried: retriedIn(pull), ...(head ? { head } : {}) };
  }
  const retrying = setbacks.some((each) => each.pull.number === options.retry);
  const soak = (options.soakSeconds ?? 0) * 1000;
  const soakEnds = verdicts.reduce((time, { passedAt }) => Math.max(time, passedAt ? passedAt + soak : 0), 0);
  const soaking = soak > 0 && soakEnds > Date.now() && nextWave(waves) >= 0;
  return {
    waves,
    verdicts,
    setbacks: retrying ? [] : setbacks,
    retried: setbacks.flatMap((each) => (each.kind === "reverted" ? [each.pull.number] : [])),
    ...(soaking ? { soakEnds } : {}),
  };
}

function ungated(
  roots: readonly string[],
  { to }: RolloutSubject,
  reason: string,
  causes: readonly Diagnostic[] = [],
): ChantError {
  const problem = {
    code: "cannot-gate",
    message: `Whether ${listed(roots)} applied ${to} cannot be told, since ${reason}.`,
    hint: "Say where the checks are with --remote, --forge and --forge-url, or judge by the pins alone with --offline.",
  };
  return new ChantError(problem, ...causes);
}
