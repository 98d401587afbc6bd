import type { Token } from "@chant/core";
import { type Body, childrenOf, type Expression, type Span, type TemplatePart } from "@chant/hcl";
import { type Lexeme, lexemesOf } from "@chant/hcl/internal";
import { iteratorOf } from "../../module/merge.js";
import type { FileView } from "../view.js";

type Kind = Token["kind"];

const KEYWORDS: ReadonlySet<string> = new Set("for in if else endif endfor true false null".split(" "));
const NAMESPACES: ReadonlySet<string> = new Set(
  "var local module data ephemeral each count self path terraform tofu".split(" "),
);
const STRINGS: ReadonlySet<string> = new Set(["quote", "end-quote", "text", "heredoc", "end-heredoc"]);
const OPERATORS: ReadonlySet<string> = new Set(
  "|| && == != < <= > >= + - * / % ! ? : => ... ${ %{ end-sequence".split(" "),
);
const TYPED_BLOCKS: ReadonlySet<string> = new Set([
  "resource",
  "data",
  "ephemeral",
  "action",
  "backend",
  "provisioner",
]);

/** What to colour, in order. The tree says what names mean, and bare tokens fill in where it has gaps. */
export function tokens({ file: { text }, syntax, json }: FileView): Token[] {
  if (json) return [];
  const named = new Names(text);
  named.body(syntax.body, [], undefined);
  const found: Token[] = [];
  let reached = 0;
  for (const lexeme of lexemesOf(text)) {
    const { start } = lexeme;
    if (start < reached) continue;
    const { kind, end } = named.byStart.get(start) ?? { kind: plainKind(text, lexeme), end: lexeme.end };
    if (kind === undefined) continue;
    const last = found.at(-1);
    if (kind === "string" && last?.kind === kind && last.end === start)
      found[found.length - 1] = { ...last, end };
    else found.push({ kind, start, end });
    reached = end;
  }
  return found;
}

function plainKind(text: string, { kind, start, end }: Lexeme): Kind | undefined {
  if (kind === "name") return KEYWORDS.has(text.slice(start, end)) ? "keyword" : "variable";
  if (kind === "number") return "number";
  if (kind === "line-comment" || kind === "block-comment") return "comment";
  if (STRINGS.has(kind)) return "string";
  return OPERATORS.has(kind) ? "operator" : undefined;
}

class Names {
  readonly byStart = new Map<number, Token>();
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  body(body: Body, bound: readonly string[], owner: string | undefined): void {
    for (const { name, nameSpan, value } of body.attributes) {
      this.#mark(nameSpan, "property");
      this.#expression(value, bound, name === "type" && (owner === "variable" || owner === "output"));
    }
    for (const block of body.blocks) {
      this.#mark(block.typeSpan, "keyword");
      for (const [index, label] of block.labels.entries()) {
        this.#mark(label, index === 0 && TYPED_BLOCKS.has(block.type) ? "type" : "name");
      }
      const inner = block.type === "dynamic" ? [...bound, iteratorOf(block)] : bound;
      this.body(block.body, inner, owner === undefined ? block.type : "");
    }
  }

  #mark(span: Span | undefined, kind: Kind): void {
    if (span && span.end > span.start)
      this.byStart.set(span.start, { kind, start: span.start, end: span.end });
  }

  #expression(node: Expression, bound: readonly string[], isType: boolean): void {
    if (node.kind === "variable") {
      const free = NAMESPACES.has(node.name) ? "keyword" : "variable";
      this.#mark(node, isType ? "type" : bound.includes(node.name) ? "parameter" : free);
    } else if (node.kind === "attribute") {
      const { target } = node;
      const declared = target.kind === "variable" && ["var", "local", "module"].includes(target.name);
      this.#mark(node.nameSpan, declared ? "variable" : "property");
    } else if (node.kind === "call") this.#mark(node.nameSpan, isType ? "type" : "function");
    else if (node.kind === "object") {
      for (const { key } of node.items) {
        if (key.kind === "string" && !'"<'.includes(this.#text.charAt(key.start)))
          this.#mark(key, "property");
      }
    }
    if (node.kind === "template") this.#parts(node.parts, bound);
    else {
      const inner = node.kind === "for" ? this.#bind(node, bound) : bound;
      for (const [index, child] of childrenOf(node).entries())
        this.#expression(child, index ? inner : bound, isType);
    }
  }

  #bind(
    loop: Pick<Extract<Expression, { kind: "for" }>, "keyName" | "valueName">,
    bound: readonly string[],
  ): string[] {
    this.#mark(loop.keyName, "parameter");
    this.#mark(loop.valueName, "parameter");
    return [...bound, loop.keyName?.value ?? "", loop.valueName.value];
  }

  #parts(parts: readonly TemplatePart[], bound: readonly string[]): void {
    for (const part of parts) {
      if (part.kind === "interpolation") this.#expression(part.expression, bound, false);
      else if (part.kind === "template-if") {
        this.#expression(part.condition, bound, false);
        this.#parts([...part.whenTrue, ...part.whenFalse], bound);
      } else if (part.kind === "template-for") {
        this.#expression(part.collection, bound, false);
        this.#parts(part.parts, this.#bind(part, bound));
      }
    }
  }
}
