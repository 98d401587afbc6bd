import { messageOf } from "../diagnostics/error.js";
import { globMatcher } from "../files/globs.js";
import type { FileHost } from "../files/host.js";
import { memoryHost } from "../files/memory-host.js";
import type { EditorCapability, EditorWorkspace } from "../lexicon/editor.js";
import { Violation } from "./check.js";
import type { Files, Subject } from "./subject.js";
import { truncations, withEmoji } from "./variants.js";

/** Files as an editor might hold them, and where to put the cursor. */
export interface OpenFile {
  readonly how: string;
  readonly files: Files;
  readonly file: string;
  readonly offsets: readonly number[];
}

/** What one hook gave. */
export interface Answer {
  readonly how: string;
  readonly hook: keyof EditorCapability<unknown>;
  readonly host: FileHost;
  readonly file: string;
  readonly value: unknown;
}

const MOST_CURSORS = 400;

/** Each whole file with the cursor at every word, then each damaged one with the cursor at the damage. */
export function* openFiles(subject: Subject): Iterable<OpenFile> {
  const { files } = subject.sample;
  const edited = globMatcher(subject.lexicon.files);
  const whole = Object.entries(files).flatMap(([file, text]) => {
    if (typeof text !== "string" || !edited(file)) return [];
    const starts = [...text.matchAll(/\w+|[[(]./gs)].map(({ index }) => index + 1);
    const step = Math.ceil(starts.length / MOST_CURSORS);
    const offsets = [0, ...starts.filter((_, at) => at % step === 0), text.length];
    return [{ how: "open the sample", files, file, offsets }];
  });
  if (whole.length === 0)
    throw new Violation("The sample has no text to edit.", "match its paths with the lexicon's files");
  yield* whole;
  // A third of the emoji is enough to find a wrong unit, and keeps the check quick.
  const emoji = [...withEmoji(subject)].filter((_, at) => at % 3 === 0);
  for (const { how, files, change } of [...truncations(subject), ...emoji]) {
    const text = files[change.path];
    if (typeof text !== "string" || !edited(change.path)) continue;
    const afterEmoji = text.search(/(?<=🌍)(?!🌍)/u);
    yield { how, files, file: change.path, offsets: [afterEmoji === -1 ? text.length : afterEmoji] };
  }
}

/** Calls every hook that a keystroke can reach. One that throws is a `Violation`. */
export function* answers(
  subject: Subject,
  editor: EditorCapability<unknown>,
  { how: made, files, file, offsets }: OpenFile,
): Iterable<Answer> {
  const host = memoryHost(files);
  const { model } = subject.open(host);
  const ask = (hook: Answer["hook"], call: () => unknown, offset?: number): Answer => {
    const how = `${made}, then call editor.${hook} for ${file}${offset === undefined ? "" : ` at offset ${offset}`}`;
    try {
      return { how, hook, host, file, value: call() };
    } catch (error) {
      const problem = `editor.${hook} threw "${messageOf(error)}". It must cope with half-typed text.`;
      throw new Violation(problem, how, error);
    }
  };
  const session = ask("start", () => editor.start?.(model, workspaceOf(subject, host))).value;
  ask("changed", () => editor.changed?.(model, [{ path: file, kind: "edited" }], session));
  for (const hook of ["symbols", "diagnostics", "folding", "tokens", "format", "lenses"] as const)
    yield ask(hook, () => editor[hook]?.(model, file, session));
  const all = { file, start: 0, end: String(files[file]).length };
  yield ask("inlayHints", () => editor.inlayHints?.(model, all, session));
  yield ask("workspaceSymbols", () => editor.workspaceSymbols?.(model, "", session));
  for (const offset of offsets) {
    const at = { file, offset };
    for (const hook of [
      "completions",
      "hover",
      "signature",
      "definition",
      "references",
      "prepareRename",
    ] as const)
      yield ask(hook, () => editor[hook]?.(model, at, session), offset);
    yield ask("rename", () => editor.rename?.(model, at, "renamed", session), offset);
  }
}

function workspaceOf({ cacheDir, logs }: Subject, host: FileHost): EditorWorkspace {
  return {
    host,
    trusted: false,
    cacheDir,
    // Answers must not depend on slow work having ended, so it never does.
    background: () => new Promise(() => {}),
    refresh: () => {},
    notify: (message, actions) => void logs.push(JSON.stringify([message, actions])),
    lastDrift: () => undefined,
  };
}
