import { duplicateAttribute, finishDiagnostics } from "../diagnostics.js";
import { MAX_DIAGNOSTICS, MAX_TEXT_LENGTH } from "../limits.js";
import type { Attribute, Block, Body, Expression, HclDiagnostic, HclFile, Name } from "../syntax/ast.js";
import { asKey } from "../syntax/brackets.js";
import { parseExpression, parseTemplate, refusedFile } from "../syntax/parse.js";
import { type JsonMember, type JsonValue, readJson } from "./reader.js";
import type { BodyShape, JsonStrings } from "./shape.js";
import { type JsonString, relocate } from "./string.js";

interface BlockKind {
  readonly type: JsonString;
  readonly labels: number;
  readonly body: BodyShape;
}

/**
 * Parses a file in the JSON syntax into the tree that the native syntax gives. It never throws.
 *
 * Blocks can share a type or label in JSON, so a block spans from its last label (or its type, or in
 * an array its own brace) to the end of its body, and `typeSpan` and earlier labels may lie before it.
 */
export function parseHclJson(text: string, shape: BodyShape): HclFile {
  if (text.length > MAX_TEXT_LENGTH) return refusedFile(text);
  const diagnostics: HclDiagnostic[] = [];
  const root = readJson(text, diagnostics);
  if (root.kind === "literal" && root.value === null) wrongType(root, diagnostics);
  const body = { ...lowerBody(root, shape, diagnostics), start: 0, end: text.length };
  return { body, comments: [], diagnostics: finishDiagnostics(diagnostics) };
}

function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

function report(diagnostics: HclDiagnostic[], diagnostic: HclDiagnostic): void {
  if (diagnostics.length < MAX_DIAGNOSTICS) diagnostics.push(diagnostic);
}

function wrongType(value: JsonValue, diagnostics: HclDiagnostic[]): void {
  if (value.kind === "invalid" || (value.kind === "string" && value.problem)) return;
  report(diagnostics, {
    code: "syntax-json-type",
    message: "Expected a JSON object here.",
    hint: "Write a body, and each level of block labels, as an object or an array of objects.",
    start: value.start,
    end: value.kind === "array" ? value.start + 1 : value.end,
  });
}

/** The properties of an object, or of all the objects in an array. `null` has none. */
function membersOf(value: JsonValue, diagnostics: HclDiagnostic[]): readonly JsonMember[] {
  if (value.kind === "literal" && value.value === null) return [];
  return (value.kind === "array" ? value.items : [value]).flatMap((item) => {
    if (item.kind === "object") return item.members;
    wrongType(item, diagnostics);
    return [];
  });
}

function lowerBody(source: JsonValue, shape: BodyShape, diagnostics: HclDiagnostic[]): Body {
  const attributes: Attribute[] = [];
  const blocks: Block[] = [];
  const names = new Set<string>();
  for (const { key, value } of membersOf(source, diagnostics)) {
    const name = key.value;
    if (name === "//") continue;
    const kind = own(shape.blocks, name);
    if (kind) {
      lowerBlocks(value, { ...kind, type: key }, [], blocks, diagnostics);
    } else if (names.has(name)) {
      report(diagnostics, duplicateAttribute(key));
    } else {
      names.add(name);
      const strings = own(shape.attributes, name) ?? shape.strings ?? "template";
      const nameSpan = { start: key.start, end: key.end };
      attributes.push({
        start: key.start,
        end: value.end,
        name,
        nameSpan,
        value: lower(value, strings, diagnostics),
      });
    }
  }
  return { start: source.start, end: source.end, attributes, blocks };
}

function lowerBlocks(
  source: JsonValue,
  kind: BlockKind,
  labels: readonly Name[],
  blocks: Block[],
  diagnostics: HclDiagnostic[],
): void {
  const { type } = kind;
  const owner = labels.at(-1) ?? type;
  if (labels.length < kind.labels) {
    const known = diagnostics.length;
    const members = membersOf(source, diagnostics);
    if (members.length === 0 && diagnostics.length === known && source.kind !== "invalid") {
      const message = `A ${JSON.stringify(type.value)} block needs ${kind.labels === 1 ? "a label" : `${kind.labels} labels`}.`;
      const hint = "Add a property named after the label, or remove this one.";
      report(diagnostics, { code: "syntax-label", message, hint, start: owner.start, end: owner.end });
    }
    for (const { key, value } of members) {
      lowerBlocks(
        value,
        kind,
        [...labels, { value: key.value, start: key.start, end: key.end }],
        blocks,
        diagnostics,
      );
    }
    return;
  }
  if (source.kind !== "object" && source.kind !== "array") {
    if (source.kind !== "literal" || source.value !== null) wrongType(source, diagnostics);
    return;
  }
  for (const item of source.kind === "array" ? source.items : [source]) {
    blocks.push({
      start: item === source ? owner.start : item.start,
      end: item.end,
      type: type.value,
      typeSpan: { start: type.start, end: type.end },
      labels,
      body: lowerBody(item, kind.body, diagnostics),
    });
  }
}

function lower(source: JsonValue, strings: JsonStrings, diagnostics: HclDiagnostic[]): Expression {
  const { start, end } = source;
  if (source.kind === "string") return lowerString(source, strings, diagnostics);
  if (source.kind === "array") {
    return {
      kind: "tuple",
      start,
      end,
      items: source.items.map((item) => lower(item, strings, diagnostics)),
    };
  }
  if (source.kind !== "object") return source;
  const items = source.members.map(({ key, value }) => ({
    key: asKey(lowerString(key, strings, diagnostics)),
    value: lower(value, strings, diagnostics),
  }));
  return { kind: "object", start, end, items };
}

function lowerString(source: JsonString, strings: JsonStrings, diagnostics: HclDiagnostic[]): Expression {
  const { start, end, value } = source;
  if (strings === "literal" || (strings === "template" && !value.includes("${") && !value.includes("%{"))) {
    return { kind: "string", start, end, value };
  }
  const parsed = relocate(strings === "template" ? parseTemplate(value) : parseExpression(value), source);
  if (!source.problem) for (const diagnostic of parsed.diagnostics) report(diagnostics, diagnostic);
  // As in the native syntax, a template's span includes its quotes.
  return strings === "template" ? { ...parsed.expression, start, end } : parsed.expression;
}
