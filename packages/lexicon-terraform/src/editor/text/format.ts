import { type Body, type Expression, formatHcl, parseHcl, quoteString, type Span } from "@chant/hcl";
import { lexemesOf } from "@chant/hcl/internal";
import type { FileView } from "../view.js";

type Rewrite = Span & { readonly text: string };

const LEGACY_TYPES: ReadonlyMap<string, string> = new Map([
  ['"string"', "string"],
  ['"list"', "list(string)"],
  ['"map"', "map(string)"],
  ["list", "list(any)"],
  ["map", "map(any)"],
  ["set", "set(any)"],
]);

/** The file as the engine's `fmt` would write it. Undefined for JSON and for invalid text. */
export function format(view: FileView): string | undefined {
  return view.json ? undefined : formatTerraform(view.file.text);
}

/** Canonical layout, after the rewrites that the engines make of old spellings. */
export function formatTerraform(text: string): string | undefined {
  const { body, diagnostics } = parseHcl(text);
  if (diagnostics.length > 0) return undefined;
  let rewritten = "";
  let at = 0;
  for (const each of [...rewrites(text, body, [])].sort((a, b) => a.start - b.start)) {
    rewritten += text.slice(at, each.start) + each.text;
    at = each.end;
  }
  // A comment inside an interpolation can make the engines' rewrite invalid.
  return formatHcl(rewritten + text.slice(at)) ?? formatHcl(text);
}

function* rewrites(text: string, body: Body, within: readonly string[]): Generator<Rewrite> {
  for (const { name, value } of body.attributes) {
    const source = text.slice(value.start, value.end);
    const isType = name === "type" && within.length === 1 && within[0] === "variable";
    const better = isType ? LEGACY_TYPES.get(source) : unwrapped(source, value);
    if (better !== undefined) yield { start: value.start, end: value.end, text: better };
  }
  for (const block of body.blocks) {
    for (const { start, end, value } of block.labels) yield { start, end, text: quoteString(value) };
    yield* rewrites(text, block.body, [...within, block.type]);
  }
}

/** What is inside a string that is one interpolation and nothing else. */
function unwrapped(source: string, value: Expression): string | undefined {
  if (value.kind !== "template" || !source.startsWith('"${') || !source.endsWith('}"')) return undefined;
  const inside = lexemesOf(source).slice(2, -2);
  let quotes = 0;
  for (const { kind } of inside) {
    if (kind === "quote") quotes++;
    else if (kind === "end-quote") quotes--;
    else if (quotes === 0 && kind === "end-sequence") return undefined;
  }
  const from = inside.findIndex(({ kind }) => kind !== "newline");
  const kept = inside.slice(from, inside.findLastIndex(({ kind }) => kind !== "newline") + 1);
  const inner = source.slice(kept[0]?.start, kept.at(-1)?.end);
  const enclosed = kept[0]?.kind === "(" && kept.at(-1)?.kind === ")";
  return !enclosed && kept.some(({ kind }) => kind === "newline") ? `(${inner})` : inner;
}
