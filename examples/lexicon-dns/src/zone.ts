import {
  baseName,
  type Diagnostic,
  type FileHost,
  isInside,
  joinPath,
  LineIndex,
  parentOf,
} from "@chant/core";
import { type Entry, type Span, scan, type Token } from "./scan.js";
import { FIELDS, OPAQUE_TYPE, readData, readName, readSeconds } from "./values.js";

/** The records of one name and type, which DNS serves as a whole. Values are not yet redacted. */
export interface RecordSet {
  /** Such as `www.example.test/A`. */
  readonly address: string;
  readonly name: string;
  readonly type: string;
  readonly ttl: number;
  readonly file: string;
  readonly line: number;
  readonly values: Set<string>;
  /** The names that its values point at. */
  readonly targets: Set<string>;
  /** One of its records has a `; chant:secret` comment. */
  marked: boolean;
}

/** One record as it is written. */
export interface WrittenRecord extends Span {
  readonly file: string;
  readonly set: RecordSet;
  readonly origin: string;
  /** Its type, and then its data. */
  readonly tokens: readonly Token[];
  /** Its TTL, when it takes that from the record before it. */
  readonly borrowedTtl: number | undefined;
}

/** A zone file with all that it includes. */
export interface Zone {
  /** The owner of its SOA record. */
  readonly apex: string | undefined;
  readonly sets: readonly RecordSet[];
  readonly records: readonly WrittenRecord[];
  /** The files that it reads, each with the origin that it starts with. */
  readonly origins: ReadonlyMap<string, string>;
  readonly diagnostics: readonly Diagnostic[];
}

const MAX_DEPTH = 10;
const MAX_INCLUDES = 1000;
const MAX_ERRORS = 100;

/** What an entry takes from those before it. An included file gets a copy. */
interface Scope {
  origin: string;
  owner?: string;
  defaultTtl?: number;
  lastTtl?: number;
}

/** A message never quotes a record, which may hold a secret. */
type Problem = Pick<Diagnostic, "code" | "message" | "hint">;

/** Reads a zone, whose origin starts as the name of its file. Bad input gives diagnostics. */
export function readZone(host: FileHost, path: string): Zone {
  const sets = new Map<string, RecordSet>();
  const records: WrittenRecord[] = [];
  const diagnostics: Diagnostic[] = [];
  const origins = new Map<string, string>();
  let includes = 0;

  function readFile(file: string, scope: Scope, parents: readonly string[]): Problem | undefined {
    const text = host.readText(file);
    if (!text.ok) {
      return {
        code: "unreadable-file",
        message: `${file} ${text.message}.`,
        hint: "Check the path and the file.",
      };
    }
    if (!origins.has(file)) origins.set(file, scope.origin);
    const lines = new LineIndex(text.value);
    for (const entry of scan(text.value)) {
      if (diagnostics.length >= MAX_ERRORS || includes > MAX_INCLUDES) break;
      let problem: Problem | undefined;
      if (entry.error) problem = syntax(entry.error.message, "Pair it, or escape it with a backslash.");
      else if (entry.tokens[0]?.text.startsWith("$")) problem = directive(entry, scope, file, parents);
      else problem = record(entry, scope, file, lines.position(entry.start).line);
      if (problem)
        diagnostics.push({ ...problem, severity: "error", file, ...place(lines, entry.error ?? entry) });
    }
    return undefined;
  }

  function directive(
    entry: Entry,
    scope: Scope,
    file: string,
    parents: readonly string[],
  ): Problem | undefined {
    const [word = "", first = "", second = "@"] = entry.tokens.map((token) => token.text);
    const count = entry.tokens.length - 1;
    const keyword = word.toUpperCase();
    const origin = readName(keyword === "$ORIGIN" ? first : second, scope.origin);
    const ttl = readSeconds(first);
    if (keyword === "$ORIGIN" && count === 1 && origin) scope.origin = origin;
    else if (keyword === "$TTL" && count === 1 && ttl !== undefined) scope.defaultTtl = ttl;
    else if (keyword === "$INCLUDE" && first && count <= 2 && origin) {
      const target = joinPath(parentOf(file), first.replace(/\\(.)/g, "$1"));
      const chain = [...parents, file];
      const refusal = refuseInclude(target, chain);
      if (!refusal) return readFile(target, { ...scope, origin }, chain);
      return {
        code: "bad-include",
        message: `This $INCLUDE ${refusal}.`,
        hint: "Move the records, or remove it.",
      };
    } else {
      return syntax(
        "This directive is not valid.",
        "Write $ORIGIN NAME, $TTL TIME or $INCLUDE FILE [ORIGIN].",
      );
    }
    return undefined;
  }

  function refuseInclude(target: string, chain: readonly string[]): string | undefined {
    if (++includes > MAX_INCLUDES) return `is one more than the ${MAX_INCLUDES} that a zone may have`;
    if (chain.includes(target)) return "makes a file include itself";
    if (chain.length > MAX_DEPTH) return `is nested more than ${MAX_DEPTH} deep`;
    const real = host.realPath(target);
    return isInside(".", real.ok ? real.value : target) ? undefined : "leaves the project";
  }

  function record(entry: Entry, scope: Scope, file: string, line: number): Problem | undefined {
    const form = "A record is [NAME] [TTL] [IN] TYPE DATA.";
    const words = entry.tokens.map((token) => token.text);
    const name = entry.indented ? scope.owner : readName(words.shift() ?? "", scope.origin);
    if (!name) return syntax("This record has no valid name.", form);
    scope.owner = name;
    const skipClass = (): unknown => words[0]?.toUpperCase() === "IN" && words.shift();
    skipClass();
    const ownTtl = readSeconds(words[0] ?? "");
    if (ownTtl !== undefined) words.shift();
    skipClass();
    const type = words.shift()?.toUpperCase() ?? "";
    const fields = FIELDS.get(type);
    if (!fields && !OPAQUE_TYPE.test(type)) return syntax("This record has no known type.", form);
    const data = readData(type, words, scope.origin);
    if (!data) {
      const hint = `Write: ${fields?.join(" ") ?? "its data"}. A string holds at most 255 bytes.`;
      return syntax(`The data of this ${type} record is not valid.`, hint);
    }
    const ttl = ownTtl ?? scope.defaultTtl ?? scope.lastTtl;
    if (ttl === undefined) return syntax("This record has no TTL.", "Put $TTL 1h at the top of the file.");
    scope.lastTtl = ttl;

    const address = addressOf(name, type);
    const set: RecordSet = sets.get(address) ?? {
      address,
      name,
      type,
      ttl,
      file,
      line,
      marked: false,
      values: new Set(),
      targets: new Set(),
    };
    sets.set(address, set);
    records.push({
      file,
      start: entry.start,
      end: entry.end,
      set,
      origin: scope.origin,
      tokens: entry.tokens.slice(-words.length - 1),
      borrowedTtl: (ownTtl ?? scope.defaultTtl) === undefined ? ttl : undefined,
    });
    set.values.add(data.join(" "));
    set.marked ||= entry.secret;
    const target = data[fields?.indexOf("target") ?? -1];
    if (target) set.targets.add(target);
    if (set.ttl === ttl) return undefined;
    const hint = `Give it the TTL of ${set.file}:${set.line}.`;
    return { code: "mixed-ttl", message: `The records of ${address} have different TTLs.`, hint };
  }

  const origin = readName(baseName(path).replace(/zone$/, ""), ".") ?? ".";
  const problem = readFile(path, { origin }, []);
  if (problem) diagnostics.push({ ...problem, severity: "error", file: path });
  const apex = [...sets.values()].find((set) => set.type === "SOA")?.name;
  if (!apex && diagnostics.length === 0) {
    const hint = "Add one. If the file is only included by others, end its name with .inc.";
    diagnostics.push({
      code: "no-soa",
      severity: "error",
      message: "This zone has no SOA record.",
      hint,
      file: path,
    });
  }
  return { apex, sets: [...sets.values()], records, origins, diagnostics };
}

/** The address of a record set. */
export function addressOf(name: string, type: string): string {
  return `${name.slice(0, -1) || "."}/${type}`;
}

function syntax(message: string, hint: string): Problem {
  return { code: "syntax-error", message, hint };
}

function place(lines: LineIndex, span: Span): Partial<Diagnostic> {
  const start = lines.position(span.start);
  const end = lines.position(span.end);
  return { line: start.line, column: start.column, endLine: end.line, endColumn: end.column };
}
