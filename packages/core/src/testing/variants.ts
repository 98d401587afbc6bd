import type { MemoryFile } from "../files/memory-host.js";
import { baseName, joinPath, parentOf } from "../files/paths.js";
import type { PathChange } from "../lexicon/changes.js";
import type { Files, Subject } from "./subject.js";

/** The sample with one path changed. */
export interface Variant {
  /** What was done, exactly enough to do it again by hand. */
  readonly how: string;
  readonly files: Files;
  readonly change: PathChange;
}

const CUTS_PER_FILE = 24;
const LINES_PER_FILE = 6;
/** Enough that a column counted in bytes overshoots its line. */
const EMOJI = "🌍".repeat(12);

/** Up to `count` distinct numbers below `limit`, in order, and the same for the same seed. */
function pick(seed: number, limit: number, count: number): number[] {
  let state = Math.imul(seed, 0x9e3779b1) ^ limit;
  const picked = new Set<number>();
  while (picked.size < Math.min(count, limit)) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    picked.add(Math.floor((state / 2 ** 32) * limit));
  }
  return [...picked].sort((a, b) => a - b);
}

function texts(files: Files): [string, string][] {
  return Object.entries(files).filter((entry): entry is [string, string] => typeof entry[1] === "string");
}

function variant(files: Files, path: string, content: MemoryFile | undefined, how: string): Variant {
  const others = Object.entries(files).filter(([each]) => each !== path);
  const status = content === undefined ? "deleted" : Object.hasOwn(files, path) ? "modified" : "added";
  return {
    how,
    change: { path, status },
    files: Object.fromEntries(content === undefined ? others : [...others, [path, content]]),
  };
}

/** Each text file cut short: at seeded places, and at each place in and around the secret. */
export function* truncations({ sample: { files, secret }, seed }: Subject): Iterable<Variant> {
  for (const [path, text] of texts(files)) {
    const cuts = new Set([0, ...pick(seed, text.length, CUTS_PER_FILE)]);
    for (let at = text.indexOf(secret); at !== -1; at = text.indexOf(secret, at + 1))
      for (const offset of [0, secret.length - 1, secret.length, secret.length + 1, secret.length + 2])
        cuts.add(at + offset);
    for (const cut of cuts) {
      if (cut < text.length)
        yield variant(files, path, text.slice(0, cut), `cut ${path} to its first ${cut} characters`);
    }
  }
}

/** Every text file with CRLF line endings. */
export function withCrlf(files: Files): Files {
  const converted = texts(files).map(([path, text]) => [path, text.replace(/\r?\n/g, "\r\n")]);
  return { ...files, ...Object.fromEntries(converted) };
}

/** With CRLF, emoji put into each text file, which then goes on or ends. */
export function* withEmoji({ sample, seed }: Subject): Iterable<Variant> {
  const files = withCrlf(sample.files);
  for (const [path, text] of texts(files)) {
    for (const at of pick(seed + 1, text.length, CUTS_PER_FILE / 2)) {
      const how = `give all files CRLF endings, and put ${EMOJI} after the first ${at} characters of ${path}`;
      yield variant(files, path, text.slice(0, at) + EMOJI + text.slice(at), how);
      yield variant(files, path, text.slice(0, at) + EMOJI, `${how} in place of the rest`);
    }
  }
}

/** What people do to files: delete, copy, relink, drop a line, change a word or a secret. */
export function* edits({ sample: { files, secret }, seed }: Subject): Iterable<Variant> {
  for (const [path, content] of Object.entries(files)) {
    yield variant(files, path, undefined, `delete ${path}`);
    const copy = joinPath(parentOf(path), `copy-${baseName(path)}`);
    if (!Object.hasOwn(files, copy)) yield variant(files, copy, content, `copy ${path} to ${copy}`);
    if (typeof content === "object" && "link" in content)
      yield variant(files, path, { link: "nowhere" }, `point the link ${path} at "nowhere"`);
  }
  for (const [path, text] of texts(files)) {
    if (text.includes(secret))
      yield variant(files, path, text.replaceAll(secret, `${secret}2`), `append 2 to the secret in ${path}`);
    const lines = text.split("\n");
    for (const at of pick(seed + 2, lines.length, LINES_PER_FILE)) {
      const line = lines[at] ?? "";
      const where = `line ${at + 1} of ${path}`;
      if (line.trim() === "") continue;
      yield variant(files, path, lines.toSpliced(at, 1).join("\n"), `delete ${where}`);
      // The last word is most often a value, and the file stays valid.
      const column = line.search(/[A-Za-z0-9][^A-Za-z0-9]*$/);
      const old = line[column];
      if (old === undefined) continue;
      const next = /\d/.test(old) ? (old === "1" ? "2" : "1") : old === "a" ? "b" : "a";
      const edited = lines.with(at, line.slice(0, column) + next + line.slice(column + 1)).join("\n");
      yield variant(files, path, edited, `put "${next}" in column ${column + 1} of ${where}`);
    }
  }
}

/** Every variant. */
export function* damaged(subject: Subject): Iterable<Variant> {
  yield* truncations(subject);
  yield* withEmoji(subject);
  yield* edits(subject);
}
