import type { EditorSymbol, SymbolKind } from "@chant/core";
import type { Attribute, Block, Body } from "@chant/hcl";
import { isConfigurationFile } from "../../module/file-selection.js";
import type { EditorSession, FileView } from "../view.js";
import { Sources } from "./sources.js";
import { declaredIn, namesOf } from "./target.js";

/** The most symbols that a search gives. */
export const MAX_SYMBOLS = 200;
/** The most files that a search parses. */
const MAX_PARSES = 400;

const KINDS: ReadonlyMap<string, SymbolKind> = new Map([
  ["variable", "variable"],
  ["local", "variable"],
  ["output", "value"],
  ["module", "module"],
]);

/** The outline of a file. It holds names alone, since a value may be a secret. */
export function symbols({ file, syntax }: FileView): EditorSymbol[] {
  const ofAttribute = ({ name, nameSpan, start, end }: Attribute, kind: SymbolKind): EditorSymbol => ({
    file: file.path,
    name: name.trim() || '""',
    kind,
    start,
    end,
    nameRange: { start: nameSpan.start, end: nameSpan.end },
  });
  const ofBlock = ({ type, typeSpan, labels, body, start, end }: Block): EditorSymbol => {
    const named = labels.at(-1) ?? typeSpan;
    return {
      file: file.path,
      name: [type, ...labels.map(({ value }) => JSON.stringify(value))].join(" "),
      kind: KINDS.get(type) ?? "block",
      start,
      end,
      // In JSON, a block in an array starts after its name.
      nameRange: named.start < start ? { start, end: start } : { start: named.start, end: named.end },
      children: ofBody(body, type === "locals" ? "variable" : "property"),
    };
  };
  const ofBody = (body: Body, kind: SymbolKind): EditorSymbol[] =>
    [...body.attributes.map((each) => ofAttribute(each, kind)), ...body.blocks.map(ofBlock)].sort(
      (a, b) => a.start - b.start,
    );
  return ofBody(syntax.body, "variable");
}

/** The declarations whose address holds every word of the query, whatever the case. */
export function workspaceSymbols(session: EditorSession, query: string): EditorSymbol[] {
  const words = query
    .toLowerCase()
    .split(/[\s."]+/)
    .filter(Boolean);
  const found: EditorSymbol[] = [];
  let parses = 0;
  for (const dir of session.folders()) {
    const sources = new Sources(session);
    for (const path of sources.paths(dir, (name) => isConfigurationFile(name))) {
      // Searching the text is far cheaper than parsing it.
      const text = session.model.host.readText(path);
      const lower = text.ok ? text.value.toLowerCase() : "";
      const source = words.every((word) => lower.includes(word)) ? sources.file(path) : undefined;
      if (!source) continue;
      for (const { target, nameSpan, block } of declaredIn(source, dir)) {
        const name = namesOf(target).filter(Boolean).join(".");
        const searched = `${block.type} ${name}`.toLowerCase();
        if (!words.every((word) => searched.includes(word))) continue;
        const { start, end } = source.nameRange(nameSpan);
        const kind = KINDS.get(target.kind) ?? "block";
        found.push({ file: path, name, kind, start, end, nameRange: { start, end }, detail: dir });
      }
      if (found.length >= MAX_SYMBOLS || ++parses >= MAX_PARSES) return ranked(found, words);
    }
  }
  return ranked(found, words);
}

function ranked(found: EditorSymbol[], words: readonly string[]): EditorSymbol[] {
  const exact = ({ name }: EditorSymbol): number => Number(name.toLowerCase().endsWith(`.${words.at(-1)}`));
  return found.sort((a, b) => exact(b) - exact(a)).slice(0, MAX_SYMBOLS);
}
