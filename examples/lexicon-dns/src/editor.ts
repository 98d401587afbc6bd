import {
  type Completion,
  type Cursor,
  type EditorCapability,
  isInside,
  joinPath,
  parentOf,
  sortDiagnostics,
} from "@chant/core";
import type { DnsModel } from "./model.js";
import { type Entry, type Span, scan } from "./scan.js";
import { FIELDS, readName, readSeconds } from "./values.js";
import type { Zone } from "./zone.js";

const DIRECTIVES = { $INCLUDE: "FILE [ORIGIN]", $ORIGIN: "NAME", $TTL: "TIME" };

export const editorCapability: EditorCapability<DnsModel> = {
  completions: (model, at) => ({ items: complete(model, at) }),
  diagnostics: (model, file) =>
    sortDiagnostics(zonesOf(model, file).flatMap((zone) => zone.diagnostics)).filter(
      (each) => each.file === file,
    ),
  auditScopes: (model, file) => ({
    scopes: zoneFilesOf(model, file).map((id) => ({ kind: "unit", unit: { id, dir: parentOf(id) } })),
  }),
};

/** The zones that read a file. */
function zoneFilesOf(model: DnsModel, file: string): string[] {
  if (file.endsWith(".zone")) return [file];
  return model.search().files.filter((each) => model.zone(each).origins.has(file));
}

function zonesOf(model: DnsModel, file: string): Zone[] {
  return zoneFilesOf(model, file).map((each) => model.zone(each));
}

function complete(model: DnsModel, { file, offset }: Cursor): Completion[] {
  const text = model.host.readText(file);
  if (!text.ok) return [];
  // A stand-in for the next letter makes the cursor part of a word, unless it is in a comment.
  const entries = [...scan(`${text.value.slice(0, offset)}x`)];
  const entry = entries.pop();
  const word = entry?.tokens.at(-1);
  if (!entry || !word || word.end <= offset) return [];
  const quoted = text.value[word.start] === '"';
  const rest = /^[^\s();"]*/.exec(text.value.slice(offset))?.[0] ?? "";
  const range = { start: word.start + (quoted ? 1 : 0), end: offset + rest.length };
  const words = entry.tokens.slice(0, -1).map((token) => token.text.toUpperCase());
  if (words[0] === "$INCLUDE" && words.length === 1)
    return paths(model, file, text.value.slice(range.start, offset), range);
  if (quoted || words[0]?.startsWith("$")) return [];

  const known = (): Completion[] => names(zonesOf(model, file), file, entries, range);
  if (!entry.indented && words.shift() === undefined) {
    const directives = Object.entries(DIRECTIVES).map(
      ([label, detail]): Completion => ({ label, kind: "keyword", detail, range }),
    );
    return word.text.startsWith("$") ? directives : [...known(), ...directives];
  }
  const typeAt = words.findIndex((each) => each !== "IN" && readSeconds(each) === undefined);
  if (typeAt === -1)
    return [...FIELDS].map(([label, fields]) => ({ label, kind: "type", detail: fields.join(" "), range }));
  return FIELDS.get(words[typeAt] ?? "")?.[words.length - typeAt - 1] === "target" ? known() : [];
}

/** The names that have records, as short as the origin allows. Values stay out: they may be secret. */
function names(zones: readonly Zone[], file: string, before: readonly Entry[], range: Span): Completion[] {
  const types = new Map<string, Set<string>>();
  for (const zone of zones) {
    let origin = zone.origins.get(file) ?? ".";
    for (const { tokens } of before) {
      if (tokens[0]?.text.toUpperCase() === "$ORIGIN")
        origin = readName(tokens[1]?.text ?? "@", origin) ?? origin;
    }
    for (const { name, type } of zone.sets) {
      const short = name.endsWith(`.${origin}`) ? name.slice(0, -origin.length - 1) : name;
      const label = name === origin ? "@" : short;
      types.set(label, (types.get(label) ?? new Set<string>()).add(type));
    }
  }
  return [...types].map(([label, each]) => ({ label, kind: "value", detail: [...each].join(", "), range }));
}

/** The folders and `.inc` files that may follow what is typed of a path. */
function paths({ host }: DnsModel, file: string, typed: string, word: Span): Completion[] {
  const folder = typed.slice(0, typed.lastIndexOf("/") + 1);
  const dir = joinPath(parentOf(file), folder.replace(/\\(.)/g, "$1"));
  const real = host.realPath(dir);
  const listing = real.ok && isInside(".", real.value) ? host.list(dir) : undefined;
  const range = { start: word.start + folder.length, end: word.end };
  return (listing?.ok ? listing.value : []).flatMap(({ name, kind }): Completion[] => {
    if (name.startsWith(".") || joinPath(dir, name) === file) return [];
    const insert = name.replace(/[\s();"\\]/g, "\\$&");
    if (kind === "directory")
      return [{ label: `${name}/`, insert: `${insert}/`, kind: "folder", range, retrigger: true }];
    return name.endsWith(".inc") ? [{ label: name, insert, kind: "file", range }] : [];
  });
}
