import { MAX_DIAGNOSTICS } from "../limits.js";
import type { Body, Expression, HclFile, Span, TemplatePart } from "./ast.js";
import { childrenOf } from "./children.js";

/** An expression as HCL with every operation in `⟨ ⟩`, so that a test can see the shape of the tree. */
export function show(node: Expression): string {
  switch (node.kind) {
    case "literal":
      return String(node.value);
    case "number":
      return node.text;
    case "string":
      return JSON.stringify(node.value);
    case "template":
      return `"${showParts(node.parts)}"`;
    case "variable":
      return node.name;
    case "attribute":
      return `${show(node.target)}.${node.name}`;
    case "index":
      return node.legacy
        ? `${show(node.target)}.${show(node.key)}`
        : `${show(node.target)}[${show(node.key)}]`;
    case "splat":
      return `⟨${show(node.target)}${show(node.each)}⟩`;
    case "splat-item":
      return "[*]";
    case "call":
      return `${node.name}(${node.args.map(show).join(", ")}${node.expandLast ? "..." : ""})`;
    case "tuple":
      return `[${node.items.map(show).join(", ")}]`;
    case "object":
      return `{${node.items.map(({ key, value }) => `${show(key)} = ${show(value)}`).join(", ")}}`;
    case "for": {
      const head = `for ${node.keyName ? `${node.keyName.value}, ` : ""}${node.valueName.value} in ${show(node.collection)}`;
      const tail = `${show(node.value)}${node.grouped ? "..." : ""}${node.condition ? ` if ${show(node.condition)}` : ""}`;
      return node.key ? `{${head} : ${show(node.key)} => ${tail}}` : `[${head} : ${tail}]`;
    }
    case "unary":
      return `⟨${node.operator}${show(node.operand)}⟩`;
    case "binary":
      return `⟨${show(node.left)} ${node.operator} ${show(node.right)}⟩`;
    case "conditional":
      return `⟨${show(node.condition)} ? ${show(node.whenTrue)} : ${show(node.whenFalse)}⟩`;
    case "parentheses":
      return `(${show(node.inner)})`;
    case "invalid":
      return "∅";
  }
}

function showParts(parts: readonly TemplatePart[]): string {
  return parts
    .map((part) => {
      if (part.kind === "text") return JSON.stringify(part.value).slice(1, -1);
      if (part.kind === "interpolation") return `\${${show(part.expression)}}`;
      if (part.kind === "template-if") {
        return `%{if ${show(part.condition)}}${showParts(part.whenTrue)}%{else}${showParts(part.whenFalse)}%{endif}`;
      }
      const names = `${part.keyName ? `${part.keyName.value}, ` : ""}${part.valueName.value}`;
      return `%{for ${names} in ${show(part.collection)}}${showParts(part.parts)}%{endfor}`;
    })
    .join("");
}

/** A body on one line, in source order. Without `values` it gives only the names. */
export function outline(body: Body, values = true): string {
  return [...body.attributes, ...body.blocks]
    .sort((a, b) => a.start - b.start)
    .map((item) => {
      if ("name" in item) return values ? `${item.name}=${show(item.value)}` : item.name;
      return `${[item.type, ...item.labels.map((label) => label.value)].join(":")}{${outline(item.body, values)}}`;
    })
    .join(" ");
}

/** Throws unless every span is inside its parent's, siblings are in order, and diagnostics are usable. */
export function checkSpans(file: HclFile, text: string): void {
  const whole = { start: 0, end: text.length };
  checkBody(file.body, whole);
  inOrder(file.comments, whole);
  if (file.diagnostics.length > MAX_DIAGNOSTICS + 1) throw new Error("too many diagnostics");
  for (const diagnostic of file.diagnostics) {
    inOrder([diagnostic], whole);
    if (!diagnostic.code.startsWith("syntax") || !diagnostic.hint) throw new Error("incomplete diagnostic");
  }
}

function inOrder(spans: readonly Span[], parent: Span): void {
  let at = parent.start;
  for (const { start, end } of spans) {
    if (!(at <= start && start <= end && end <= parent.end)) {
      throw new Error(`span ${start}-${end} is outside ${at}-${parent.end}`);
    }
    at = end;
  }
}

function checkBody(body: Body, parent: Span): void {
  inOrder([body], parent);
  inOrder(
    [...body.attributes, ...body.blocks].sort((a, b) => a.start - b.start),
    body,
  );
  for (const attribute of body.attributes) {
    inOrder([attribute.nameSpan, attribute.value], attribute);
    checkExpression(attribute.value);
  }
  for (const block of body.blocks) {
    inOrder([block.typeSpan, ...block.labels, block.body], body);
    checkBody(block.body, block);
  }
}

/** Throws unless the spans in an expression nest. */
export function checkExpression(expression: Expression): void {
  const children = childrenOf(expression);
  inOrder(children, expression);
  if (expression.kind === "template") inOrder(expression.parts, expression);
  for (const child of children) checkExpression(child);
}
