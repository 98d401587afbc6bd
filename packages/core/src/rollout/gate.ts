import { checkName } from "../forge/check-name.js";
import type { CommitCheck, Forge, PullRequest } from "../forge/forge.js";
import { commitSeconds, contains } from "../git/branch.js";
import type { History, Move } from "./history.js";
import { retriedIn } from "./marker.js";
import type { WaveReport } from "./report.js";

type Check = NonNullable<WaveReport["checks"]>[number];

/** How and when a root's pin reached the base branch. */
export interface Landing {
  readonly commit: string;
  /** In seconds. */
  readonly at: number;
  readonly pull?: PullRequest;
}

/** Whether a root that moved has applied. */
export interface Verdict extends Landing {
  readonly check: Check;
  /** In milliseconds. */
  readonly passedAt?: number;
}

/** A pull request of the rollout that was merged. */
export interface Merged {
  readonly pull: PullRequest;
  readonly commit: string;
  readonly roots: readonly string[];
  /** The base branch no longer has the merge commit. */
  readonly lost: boolean;
}

/** A pull request whose work is not on the base branch, by a person's choice. */
export interface Setback {
  readonly kind: "closed" | "reverted";
  readonly pull: PullRequest;
  /** Empty when they cannot be known. */
  readonly roots: readonly string[];
  /** Its roots have since been renamed, removed or repinned, and never passed their checks. */
  readonly gone?: true;
}

/** What it takes to read the checks. `template` names them. */
interface Gate {
  readonly history: History;
  readonly forge: Forge;
  readonly base: string;
  readonly merged: readonly Merged[];
  readonly template: string | undefined;
}

const WORST_FIRST: readonly Check["state"][] = ["failed", "pending", "skipped", "stale", "passed"];

export function mergedOf(history: History, pulls: readonly PullRequest[]): Merged[] {
  return pulls
    .filter((pull) => pull.state === "merged")
    .map((pull) => {
      const commit = pull.merge?.commit ?? "";
      const lost = !contains(history.repository, history.tip, commit);
      return { pull, commit, lost, roots: lost ? [] : history.movedByMerge(pull.branch, commit) };
    });
}

/** The setbacks that nobody has yet chosen to go past, oldest first. */
export function setbacksOf(
  history: History,
  pulls: readonly PullRequest[],
  merged: readonly Merged[],
): Setback[] {
  const { behind } = history.at(history.tip);
  if (behind.size === 0) return [];
  const retried = new Set(pulls.flatMap(retriedIn));
  const setbacks = merged.flatMap(({ pull, roots, lost }): Setback[] => {
    const back = roots.filter((root) => behind.has(root));
    return !retried.has(pull.number) && (lost || back.length > 0)
      ? [{ kind: "reverted", pull, roots: back }]
      : [];
  });
  const last = pulls.at(-1);
  if (last?.state === "closed" && !pulls.some((pull) => pull.state === "open")) {
    setbacks.push({ kind: "closed", pull: last, roots: [] });
  }
  return setbacks;
}

/** Renaming, removing or repinning a root must not clear a check that it never passed. */
export async function goneUnapplied(
  pulls: readonly PullRequest[],
  moves: ReadonlyMap<string, Move>,
  { history, forge, base, merged, template }: Gate,
): Promise<Setback[]> {
  const { behind } = history.at(history.tip);
  if (behind.size === 0) return [];
  const retried = new Set(pulls.flatMap(retriedIn));
  const lastMerge = new Map(merged.flatMap(({ roots, pull }) => roots.map((root) => [root, pull] as const)));
  const setbacks: Setback[] = [];
  for (const { pull, commit, roots: moved } of merged) {
    const gone = moved.filter(
      (root) => !behind.has(root) && !moves.has(root) && lastMerge.get(root) === pull,
    );
    if (gone.length === 0 || retried.has(pull.number)) continue;
    const landing = { commit, at: secondsOf(pull.merge?.at ?? ""), pull };
    const checks = await forge.checks(commit, base);
    const roots = gone.filter(
      (root) => verdictOf(root, checkName(template, root), landing, checks).check.state !== "passed",
    );
    if (roots.length > 0) setbacks.push({ kind: "reverted", pull, roots, gone: true });
  }
  return setbacks;
}

/** Reads each moved root's check on the commit that its move was merged as. */
export async function judge(moves: ReadonlyMap<string, Move>, given: Gate): Promise<Verdict[]> {
  const { history, forge, base, merged, template } = given;
  const { repository, tip } = history;
  const landingOf = async ({ commit, parent }: Move, ours: Merged | undefined): Promise<Landing> => {
    const pull =
      ours && !contains(repository, parent, ours.commit) ? ours.pull : await forge.pullRequestOf(commit);
    const merge = pull?.base === base ? pull.merge : undefined;
    return pull &&
      merge &&
      contains(repository, merge.commit, commit) &&
      contains(repository, tip, merge.commit)
      ? { commit: merge.commit, at: secondsOf(merge.at), pull }
      : { commit, at: commitSeconds(repository, commit) };
  };

  const landings = new Map<string, { landing: Landing; checks: readonly CommitCheck[] }>();
  const verdicts: Verdict[] = [];
  for (const [root, move] of moves) {
    const ours = merged.findLast(({ roots }) => roots.includes(root));
    const key = `${move.commit} ${ours?.commit}`;
    let known = landings.get(key);
    if (!known) {
      const landing = await landingOf(move, ours);
      known = { landing, checks: await forge.checks(landing.commit, base) };
      landings.set(key, known);
    }
    verdicts.push(verdictOf(root, checkName(template, root), known.landing, known.checks));
  }
  return verdicts;
}

export function verdictOf(
  root: string,
  name: string,
  landing: Landing,
  checks: readonly CommitCheck[],
): Verdict {
  const [worst] = checks
    .filter((check) => check.name === name)
    .map((check) => ({ check, state: isFresh(check, landing) ? check.state : ("stale" as const) }))
    .sort((a, b) => WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state));
  if (!worst) return { ...landing, check: { root, name, state: "missing" } };
  const { state, check } = worst;
  return {
    ...landing,
    check: { root, name, state, ...(check.url ? { url: check.url } : {}) },
    ...(state === "passed" ? { passedAt: Date.parse(check.at) } : {}),
  };
}

/**
 * Forges count whole seconds. A check in the second of the merge came after it if the merge made the
 * commit, but a fast-forward keeps the branch's commit, with whatever ran there before.
 */
function isFresh(check: CommitCheck, { commit, at, pull }: Landing): boolean {
  const earliest = pull?.headCommit === commit ? at + 1 : at;
  return secondsOf(check.at) >= earliest && secondsOf(check.startedAt ?? check.at) >= at;
}

/** Not a number for a time that cannot be read, so that no comparison with it holds. */
function secondsOf(time: string): number {
  return Math.floor(Date.parse(time) / 1000);
}
