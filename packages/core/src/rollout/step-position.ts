import type { PullRequest } from "../forge/forge.js";
import type { Setback, Verdict } from "./gate.js";
import type { RolloutReport, WaveReport } from "./report.js";
import type { PinSite, RolloutSubject } from "./subject.js";

export interface Wave {
  readonly roots: readonly string[];
  readonly canary?: boolean;
  readonly sites: readonly PinSite[];
}

/** All that decides a step, as plain data. */
export interface Position {
  readonly waves: readonly Wave[];
  readonly verdicts: readonly Verdict[];
  readonly setbacks: readonly Setback[];
  /** The open pull request, with the roots that it moves. */
  readonly open?: { readonly pull: PullRequest; readonly roots: readonly string[] };
  /** In milliseconds. Set while the next wave has to wait for it. */
  readonly soakEnds?: number;
}

export type Outcome = Pick<RolloutReport, "status" | "message" | "hint">;

const MOST_NAMES = 10;

export function sitesToMove({ sites }: Wave): PinSite[] {
  return sites.filter((site) => site.at === "from");
}

export function rootsToMove(wave: Wave): string[] {
  const units = new Set(sitesToMove(wave).flatMap((site) => site.units));
  return wave.roots.filter((root) => units.has(root));
}

/** The index of the first wave with a pin to move, or -1. */
export function nextWave(waves: readonly Wave[]): number {
  return waves.findIndex((wave) => sitesToMove(wave).length > 0);
}

export function listed(names: readonly string[]): string {
  const more = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

export function waveReports({ waves, verdicts, setbacks, open, soakEnds }: Position): WaveReport[] {
  const next = nextWave(waves);
  const latest = verdicts.reduce((time, { passedAt = 0 }) => Math.max(time, passedAt), 0);
  const held = setbacks.length > 0 || soakEnds !== undefined || verdicts.some((each) => !each.passedAt);
  return waves.map((wave, index) => {
    const roots = new Set(wave.roots);
    const own = verdicts.filter(({ check }) => roots.has(check.root));
    const setback = setbacks.findLast((each) =>
      each.roots.length > 0 ? each.roots.some((root) => roots.has(root)) : index === next,
    );
    const isOpen =
      open && (open.roots.length > 0 ? open.roots.some((root) => roots.has(root)) : index === next);
    const stateOf = (): WaveReport["state"] => {
      if (own.some(({ check }) => check.state === "failed")) return "failed";
      if (setback) return setback.kind;
      if (isOpen) return "open";
      if (own.some(({ check }) => check.state !== "passed")) return "applying";
      if (sitesToMove(wave).length > 0) return index === next && !held && !open ? "next" : "pending";
      if (own.length === 0) return "moved";
      return soakEnds !== undefined && own.some(({ passedAt }) => passedAt === latest)
        ? "soaking"
        : "applied";
    };
    const pull = setback?.pull ?? (isOpen ? open.pull : own.findLast((each) => each.pull)?.pull);
    return {
      wave: index + 1,
      roots: wave.roots,
      state: stateOf(),
      ...(wave.canary ? { canary: true as const } : {}),
      ...(pull ? { pullRequest: { number: pull.number, url: pull.url } } : {}),
      ...(own.length > 0 ? { checks: own.map(({ check }) => check) } : {}),
    };
  });
}

/** Why no wave may open now, if there is a reason other than an open pull request. */
export function holdOf(
  { verdicts, setbacks, open, soakEnds }: Position,
  { from, to }: RolloutSubject,
): Outcome | undefined {
  const rollBack = `To roll back, run the same command with --from ${to} --to ${from}.`;
  const doNotMerge = open ? ` Do not merge pull request #${open.pull.number} meanwhile.` : "";
  const commitsOf = (some: readonly Verdict[]): string =>
    listed([...new Set(some.map(({ commit }) => commit.slice(0, 12)))]);

  const failed = verdicts.filter(({ check }) => check.state === "failed");
  if (failed.length > 0) {
    return {
      status: "stopped",
      message: `The apply failed for ${listed(failed.map(({ check }) => check.root))}.`,
      hint: `To go on, apply again so that ${listed([...new Set(failed.map(({ check }) => check.name))])} passes on commit ${commitsOf(failed)}.${doNotMerge} ${rollBack}`,
    };
  }
  const setback = setbacks.at(-1);
  if (setback) {
    const { number } = setback.pull;
    const retry = `run the same command with --retry ${number}`;
    const rootsOf = (gone: true | undefined): string =>
      listed([...new Set(setbacks.flatMap((each) => (each.gone === gone ? each.roots : [])))]);
    const [back, gone] = [rootsOf(undefined), rootsOf(true)];
    // One --retry goes past them all, so these are named whatever came last.
    const left = gone ? ` Renamed, removed or pinned elsewhere with no passing check of ${to}: ${gone}.` : "";
    if (setback.kind === "closed") {
      const message = `Pull request #${number} was closed without being merged.${left}`;
      return { status: "stopped", message, hint: `To go on, reopen it, or ${retry}. ${rollBack}` };
    }
    const since = back
      ? ` and then reverted. Back at ${from}: ${back}`
      : setback.gone
        ? ""
        : ", but the base branch does not have its commit";
    return {
      status: "stopped",
      message: `Pull request #${number} was merged${since}.${left}`,
      hint: `To go on, ${open ? `close pull request #${open.pull.number} and ` : ""}${retry}. ${rollBack}`,
    };
  }
  const awaited = verdicts.filter(({ check }) => check.state !== "passed");
  if (awaited.length > 0) {
    const names = awaited.map(
      ({ check: { root, name, state } }) =>
        `${root} (${name} is ${state === "stale" ? "older than the merge" : state})`,
    );
    return {
      status: "waiting",
      message: `Waiting for the apply of ${listed(names)}.`,
      hint: `Each check must pass on commit ${commitsOf(awaited)}, after the merge. If yours have other names, set --applied-check.${doNotMerge}`,
    };
  }
  if (soakEnds === undefined) return undefined;
  const soaking = verdicts.toSorted((a, b) => (b.passedAt ?? 0) - (a.passedAt ?? 0));
  return {
    status: "waiting",
    message: `Soaking until ${new Date(soakEnds).toISOString()}, after the apply of ${soaking[0]?.check.root}.`,
  };
}
