import { type Diagnostic, hasErrors, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { applyEdits, type EditedFile } from "../files/edits.js";
import { replaceFiles } from "../files/replace-files.js";
import type { Forge } from "../forge/forge.js";
import { count } from "../markdown/words.js";
import { pullRequestText } from "./body.js";
import { unifiedDiff } from "./diff.js";
import { standingOf } from "./history.js";
import { markerOf } from "./marker.js";
import type { RolloutOptions, RolloutReport } from "./report.js";
import { needsRebuild, placeWave } from "./step-branch.js";
import {
  holdOf,
  listed,
  nextWave,
  type Outcome,
  type Position,
  rootsToMove,
  sitesToMove,
  type Wave,
  waveReports,
} from "./step-position.js";
import { type Reading, readPosition, type Step, untouched } from "./step-read.js";
import type { Source } from "./step-source.js";
import type { PinSite } from "./subject.js";
import { planWaves } from "./waves.js";

/** The wave that a step is about to open. */
interface Opening {
  readonly number: number;
  readonly roots: readonly string[];
  readonly files: readonly EditedFile[];
  /** The report so far, given an outcome. */
  report(outcome: Outcome, position?: Position): RolloutReport;
}

const BY_PINS_ALONE = "Offline: judged by the pins in the working tree alone, with no apply checked.";

export async function takeStep(step: Step): Promise<RolloutReport> {
  const { subject, tree, source, options, effects } = step;
  const { name, from, to } = subject;
  const offline = options.offline === true;
  const host = source?.history.host ?? tree;
  const survey = source?.history.survey ?? subject.survey(tree);
  const place = source ? `on the remote's branch ${source.base}` : "in the working tree";
  const diagnostics: Diagnostic[] = [...(source?.diagnostics ?? []), ...survey.diagnostics];
  const plan = hasErrors(diagnostics) ? undefined : planWaves(survey, options, host);
  diagnostics.push(...(plan?.diagnostics ?? []));
  const waves: readonly Wave[] = plan?.waves ?? [];
  const reading = waves.length > 0 ? await readPosition(step, waves) : untouched(waves);
  const report = (outcome: Outcome, position: Position = reading): RolloutReport => ({
    ...outcome,
    module: name,
    from,
    to,
    offline,
    message: offline ? `${outcome.message} ${BY_PINS_ALONE}` : outcome.message,
    waves: waveReports(position),
    skipped: plan?.skipped ?? survey.skipped,
    diagnostics: sortDiagnostics(diagnostics),
  });
  if (!plan && !survey.allRead) {
    return report({
      status: "stopped",
      message: `The files ${place} have errors.`,
      hint: "Fix them, and run again.",
    });
  }
  if (waves.length === 0) {
    return report({
      status: "stopped",
      message: `No root ${place} has a pin of ${name} at ${from} or ${to} that can be moved.`,
      hint: "Check --module, --from and --root, and the reasons for any pins that were skipped.",
    });
  }

  const hold = holdOf(reading, subject);
  if (hold) return report(hold);
  const index = nextWave(waves);
  const wave = waves[index];
  const { open, head } = reading;
  if (!wave) {
    return report({
      status: "complete",
      message: completion(reading, to, plan?.skipped.length ?? 0, offline),
      ...(open
        ? { hint: `Pull request #${open.pull.number} is still open. Close it if it is not needed.` }
        : {}),
    });
  }
  const rebuild = options.mode === "pull-request" && source && head && needsRebuild(source.history, head);
  if (open && !rebuild) return report(awaitingMerge(open));

  const number = index + 1;
  const roots = rootsToMove(wave);
  const sites = options.mode === "write" && source ? sitesInTree(step, wave) : sitesToMove(wave);
  if (sites.length === 0) {
    return report({
      status: "waiting",
      message: `Wave ${number} (${listed(roots)}) has no pin to move in the working tree, and has yet to move ${place}.`,
      hint: "If it is written, commit and merge it. Otherwise bring the working tree up to date.",
    });
  }
  const checked = offline ? undefined : await subject.preflight(host, effects);
  diagnostics.push(...(checked?.diagnostics ?? []));
  if (hasErrors(diagnostics)) {
    const hint = "Deal with the errors, and run again.";
    return report({
      status: "stopped",
      message: `Wave ${number} was not opened, since ${to} failed its checks.`,
      hint,
    });
  }
  const edits = sites.flatMap((site) => site.edits);
  const files = applyEdits(options.mode === "write" ? tree : host, edits);
  const found = { diff: unifiedDiff(files), ...(checked?.changes ? { changes: checked.changes } : {}) };
  const opening: Opening = { number, roots, files, report: (...args) => ({ ...report(...args), ...found }) };

  if (options.mode === "pull-request" && source?.forge)
    return propose(source, source.forge, options, reading, opening);
  if (options.mode !== "write") {
    return opening.report({
      status: "would-open",
      message: `Wave ${number} of ${waves.length} would move ${listed(roots)} to ${to}.`,
      hint: `Add --write to edit the working tree${offline ? "" : ", or --pull-request to open it"}.`,
    });
  }
  replaceFiles(tree.root, files);
  return opening.report({
    status: "written",
    message: `Wave ${number} of ${waves.length} is written: ${listed(roots)}.`,
    hint: "Commit, merge and apply it before you take the next step.",
  });
}

/** The working tree may differ from the base, so its own pins are looked up for the roots that may move. */
function sitesInTree({ subject, tree }: Step, wave: Wave): PinSite[] {
  const survey = subject.survey(tree);
  if (hasErrors(survey.diagnostics)) {
    throw new ChantError(...survey.diagnostics.filter(({ severity }) => severity === "error"));
  }
  const { behind } = standingOf(survey);
  const roots = new Set(rootsToMove(wave).filter((root) => behind.has(root)));
  const allowed = new Set(sitesToMove(wave).flatMap(({ units }) => units));
  const sites = survey.sites.filter(
    ({ at, units }) => at === "from" && units.some((unit) => roots.has(unit)),
  );
  for (const { file, line, units } of sites) {
    const others = units.filter((unit) => !allowed.has(unit));
    if (others.length === 0) continue;
    throw new ChantError({
      code: "tree-differs",
      message: `In the working tree this pin also decides for ${listed(others)}, outside the next wave.`,
      hint: "Merge that change first, or write from a checkout of the base branch.",
      file,
      line,
    });
  }
  return sites;
}

/** Says "applied" only of roots whose checks were read. */
function completion({ waves, verdicts }: Position, to: string, skipped: number, offline: boolean): string {
  const checked = new Set(verdicts.map(({ check }) => check.root));
  const unchecked = waves.flatMap(({ roots }) => roots).filter((root) => !checked.has(root));
  return [
    `Every wave is at ${to}${checked.size > 0 && unchecked.length === 0 ? " and has applied" : ""}.`,
    ...(unchecked.length > 0 && !offline
      ? [`No apply was checked for ${listed(unchecked)}, which this rollout did not move.`]
      : []),
    ...(skipped > 0 ? [`${count(skipped, "skipped pin")} did not move.`] : []),
  ].join(" ");
}

function awaitingMerge({ pull, roots }: NonNullable<Position["open"]>): Outcome {
  const names = roots.length > 0 ? ` (${listed(roots)})` : "";
  return {
    status: "waiting",
    message: `Waiting for pull request #${pull.number}${names} to be merged.`,
    hint: `Review and merge ${pull.url}`,
  };
}

async function propose(
  source: Source,
  forge: Forge,
  { appliedCheck, soakSeconds }: RolloutOptions,
  reading: Reading,
  opening: Opening,
): Promise<RolloutReport> {
  const { number, roots, files, report } = opening;
  const { open, waves, verdicts } = reading;
  const outcome: Outcome = {
    status: "opened",
    message: `Wave ${number} of ${waves.length} moves ${listed(roots)}.`,
  };
  const text = pullRequestText(report(outcome, { waves, verdicts, setbacks: [] }), number, {
    maxLength: forge.maxBodyLength,
    appliedCheck,
    soakSeconds,
    marker: markerOf(reading.retried),
  });
  const branch = open?.pull.branch ?? source.nextBranch;
  const head = open ? reading.head : await source.remote.fetch(branch);
  const placed = await placeWave(source, { branch, head }, { title: text.title, roots, files });
  if (open) {
    const waiting = awaitingMerge(placed ? { pull: open.pull, roots } : open);
    if (!placed) return report(waiting);
    await forge.updatePullRequest(open.pull.number, text);
    const message = `${waiting.message} It was rebuilt, since ${source.base} changed its files.`;
    return report({ ...waiting, message }, { ...reading, open: { pull: open.pull, roots } });
  }
  if (!placed) {
    return report({
      status: "stopped",
      message: `The branch ${branch} holds other work than wave ${number}, and was left as it is.`,
      hint: "Open a pull request from it yourself, or rename or delete it. Then run again.",
    });
  }
  const { pull, created } = await forge.openPullRequest({ ...text, branch, base: source.base });
  const opened: Outcome = {
    status: "opened",
    message: `Opened pull request #${pull.number}. ${outcome.message}`,
    hint: `Review and merge ${pull.url}`,
  };
  return report(created ? opened : awaitingMerge({ pull, roots }), { ...reading, open: { pull, roots } });
}
