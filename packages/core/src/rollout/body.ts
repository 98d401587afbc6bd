import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { checkName } from "../forge/check-name.js";
import type { PullRequestText } from "../forge/forge.js";
import { code, fence, fitMarkdown, type Piece, prose } from "../markdown/markdown.js";
import { count } from "../markdown/words.js";
import { redactUrlCredentials } from "../secrets/names.js";
import { REDACTED } from "../secrets/redacted.js";
import { diffLines } from "./diff.js";
import type { RolloutReport, WaveReport } from "./report.js";
import { WAVE_WORDS } from "./text.js";

/** How to write a wave's pull request. */
export interface BodyOptions {
  readonly maxLength: number;
  /** The first line of the body, kept as it is. */
  readonly marker: string;
  /** The name of a root's check. The default is `apply/{root}`. */
  readonly appliedCheck?: string;
  readonly soakSeconds?: number;
}

/** What is kept longest comes first. Past its first items, a list gives way to the start of every other. */
const RANK = { warning: 0, change: 1, root: 2, progress: 3, diff: 4, skipped: 5, note: 6 } as const;
const TAIL_RANK = 10;
const FIRST_ITEMS = 20;
const ITEMS_A_PIECE = 10;
const LONG_DIFF = 4000;
const BUMPS = ["major", "minor", "patch"];

/** The title and body of a wave's pull request. The body starts with the marker and fits `maxLength`. */
export function pullRequestText(report: RolloutReport, wave: number, options: BodyOptions): PullRequestText {
  const { marker, maxLength, appliedCheck } = options;
  const own = report.waves.find((each) => each.wave === wave);
  if (!own) throw new RangeError(`The rollout has no wave ${wave}.`);
  const module = redactUrlCredentials(report.module);
  const place = `wave ${wave} of ${report.waves.length}${own.canary ? ", canary" : ""}`;
  const size = count(own.roots.length, "root");
  const named = new Map(own.checks?.map(({ root, name }) => [root, name]));
  const checkOf = (root: string): string => named.get(root) ?? checkName(appliedCheck, root);
  const notes = (wanted: boolean): string[] =>
    report.diagnostics.filter(({ severity }) => (severity === "info") === wanted).map(diagnosticItem);

  const pieces: Piece[] = [
    { text: marker },
    { text: `Moves ${code(module)} from ${code(report.from)} to ${code(report.to)} in ${size} (${place}).` },
    ...list("Warnings", "warning", notes(false)),
    ...list(
      "Roots",
      "root",
      own.roots.map((root) => `${code(root)}, with the check ${code(checkOf(root))}`),
    ),
    ...changePieces(report),
    ...diffPieces(report.diff ?? ""),
    ...list(
      "Progress",
      "progress",
      report.waves.map((each) => progressItem(each, wave)),
      "wave",
    ),
    ...list(
      "Skipped pins",
      "skipped",
      report.skipped.map(({ file, line, reason }) => `${code(`${file}:${line}`)}: ${sentence(reason)}`),
      "skipped pin",
    ),
    ...list("Notes", "note", notes(true)),
    { text: `### What happens next\n\n${nextSteps(report, wave, options.soakSeconds)}` },
  ];
  const body = [
    fitMarkdown(pieces, maxLength, "The command prints it all with `--json`."),
    `${marker}\n\nMoves a module's pins in ${size} (${place}). Merge, then apply each root.\n`,
    marker,
  ].find((text) => text.length <= maxLength);
  if (body === undefined) {
    throw new ChantError({
      code: "rollout-body-too-long",
      message: `The record of wave ${wave} does not fit in a pull request of ${maxLength} characters.`,
      hint: "Make the wave smaller.",
    });
  }
  const versions = `from ${titleText(report.from, 40)} to ${titleText(report.to, 40)}`;
  return { title: `Move ${titleText(module, 100)} ${versions} (${place})`, body };
}

/** A title cannot be escaped, so what could mention, link, or tell CI to skip the merge is replaced. */
function titleText(text: string, most: number): string {
  const end = text.length > most ? `…${text.slice(1 - most)}` : text;
  return end.replace(/(?<![a-z\d])@|[^\p{L}\p{N}@._/:+=…-]/giu, "_");
}

function sentence(text: string): string {
  return prose(redactUrlCredentials(text));
}

function list(title: string, kind: keyof typeof RANK, items: readonly string[], one: string = kind): Piece[] {
  const pieces: Piece[] = items.length === 0 ? [] : [{ text: `### ${title}`, rank: RANK[kind] }];
  for (let at = 0; at < items.length; at += ITEMS_A_PIECE) {
    const some = items.slice(at, at + ITEMS_A_PIECE);
    pieces.push({
      text: some.map((item) => `- ${item}`).join("\n"),
      rank: RANK[kind] + (at < FIRST_ITEMS ? 0 : TAIL_RANK),
      holds: { one, amount: some.length },
    });
  }
  return pieces;
}

function diagnosticItem({ file, line, message, hint }: Diagnostic): string {
  const place = file === undefined ? "" : `${code(line === undefined ? file : `${file}:${line}`)}: `;
  return place + sentence(hint === undefined ? message : `${message} ${hint}`);
}

function changePieces({ changes }: RolloutReport): Piece[] {
  if (!changes?.length) {
    const found = changes ? "None." : "Not compared, so check the module's release notes.";
    return [{ text: `### Interface changes\n\n${found}` }];
  }
  const items = changes
    .toSorted((a, b) => BUMPS.indexOf(a.bump) - BUMPS.indexOf(b.bump))
    .map(({ bump, message }) => `${bump === "major" ? "**Breaking:** " : ""}${sentence(message)}`);
  return list("Interface changes", "change", items, "interface change");
}

function diffPieces(diff: string): Piece[] {
  if (diff === "") return [];
  const masked = diff.includes(REDACTED)
    ? `\n\nValues beside a pin are shown as ${code(REDACTED)}, in case they are secrets. They do not change.`
    : "";
  let length = 0;
  const files = diff.split(/(?<=\n)(?=--- "?a\/)/).map((file): Piece => {
    const text = fence("diff", diffLines(file));
    length += text.length;
    return { text, rank: RANK.diff + (length < LONG_DIFF ? 0 : TAIL_RANK), holds: { one: "file diff" } };
  });
  return [{ text: `### Diff${masked}`, rank: RANK.diff }, ...files];
}

function progressItem({ wave, canary, roots, state, pullRequest }: WaveReport, current: number): string {
  const name = `Wave ${wave}${canary ? " (canary)" : ""}`;
  if (wave === current) return `**${name}: this pull request**, ${count(roots.length, "root")}`;
  const url = pullRequest?.url ?? "";
  const label = /^https?:\/\/[\w.:/%~+-]+$/.test(url) ? `[${name}](${url})` : name;
  const shown =
    roots.slice(0, 3).map(code).join(", ") + (roots.length > 3 ? ` and ${roots.length - 3} more` : "");
  return `${label}: ${WAVE_WORDS[state]}${shown && ` (${shown})`}`;
}

function nextSteps({ waves }: RolloutReport, wave: number, soakSeconds = 0): string {
  const soak = soakSeconds > 0 && wave < waves.length ? ` and ${duration(soakSeconds)} has gone by` : "";
  const then = wave < waves.length ? `the next run opens wave ${wave + 1}` : "the rollout is complete";
  return [
    `Merge this and apply its roots. Once each root's check has passed on the merge commit${soak}, ${then}.`,
    "A failed check, or closing this pull request, stops the rollout.",
    "To roll back, run the same command with the versions swapped.",
  ].join(" ");
}

function duration(seconds: number): string {
  if (seconds % 3600 === 0) return `${seconds / 3600} h`;
  return seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}
