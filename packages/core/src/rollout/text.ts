import { count } from "../markdown/words.js";
import { redactUrlCredentials } from "../secrets/names.js";
import { diffLines } from "./diff.js";
import type { RolloutReport, WaveReport } from "./report.js";
import { someOf } from "./waves-names.js";

const MOST_ROOTS = 20;

/** Each state of a wave, in words for a person. */
export const WAVE_WORDS: Readonly<Record<WaveReport["state"], string>> = {
  pending: "not started",
  next: "next",
  open: "waiting for its merge",
  applying: "merged, waiting for checks",
  soaking: "applied, soaking",
  applied: "applied",
  moved: "pins moved, applies not checked",
  failed: "failed",
  closed: "closed without a merge",
  reverted: "reverted",
};

const CHECK_WORDS = {
  failed: "failed",
  pending: "is still running",
  skipped: "was skipped, which is not a pass",
  missing: "has not been reported",
  stale: "is older than the merge",
} as const;

/**
 * A report as lines for a person, ending with what happened and what to do. Diagnostics are not among
 * them, and control characters are for whoever shows the lines to escape.
 */
export function rolloutLines(report: RolloutReport): string[] {
  const { waves, changes, skipped } = report;
  const roots = waves.reduce((sum, wave) => sum + wave.roots.length, 0);
  const sections = [
    [
      redactUrlCredentials(`${report.module}: ${report.from} -> ${report.to}`),
      ...(waves.length > 0 ? [`${count(roots, "root")} in ${count(waves.length, "wave")}`] : []),
      ...(report.offline
        ? ["Offline: nothing was looked up, and waves are judged by their pins alone."]
        : []),
    ],
    waves.flatMap(waveLines),
    changes?.length === 0
      ? ["The module's interface does not change."]
      : titled(
          "Interface changes:",
          (changes ?? []).map(({ bump, message }) => `${bump}  ${message}`),
        ),
    titled(
      `${count(skipped.length, "pin")} skipped:`,
      skipped.map(({ file, line, reason }) => redactUrlCredentials(`${file}:${line}  ${reason}`)),
    ),
    diffLines(report.diff ?? ""),
    [report.message, ...(report.hint === undefined ? [] : [report.hint])],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, at) => (at === 0 ? lines : ["", ...lines]));
}

function titled(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [title, ...lines.map((line) => `  ${line}`)];
}

function waveLines({ wave, canary, state, roots, pullRequest, checks = [] }: WaveReport): string[] {
  const unmet = checks
    .toSorted((a, b) => Number(b.state === "failed") - Number(a.state === "failed"))
    .flatMap(({ root, name, state, url }) =>
      state === "passed" ? [] : [`  ${root}: ${name} ${CHECK_WORDS[state]}${url ? `  ${url}` : ""}`],
    );
  return [
    `Wave ${wave}${canary ? " (canary)" : ""}: ${WAVE_WORDS[state]}${pullRequest ? `  ${pullRequest.url}` : ""}`,
    `  ${roots.length > 0 ? someOf(roots, MOST_ROOTS) : "signal-only units"}`,
    ...unmet.slice(0, MOST_ROOTS),
    ...(unmet.length > MOST_ROOTS ? [`  ${unmet.length - MOST_ROOTS} more have not passed`] : []),
  ];
}
