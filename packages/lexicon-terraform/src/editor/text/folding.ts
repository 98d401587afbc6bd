import type { TextRange } from "@chant/core";
import { type Body, childrenOf, type Expression } from "@chant/hcl";
import type { FileView } from "../view.js";

type Fold = TextRange & { readonly comment?: boolean };

const FOLDED: ReadonlySet<Expression["kind"]> = new Set([
  "object",
  "tuple",
  "for",
  "call",
  "parentheses",
  "string",
  "template",
]);

/** Blocks, brackets, heredocs and comments of several lines, in order. Of those on one line, the outermost. */
export function folding({ file, syntax }: FileView): Fold[] {
  const lineAt = (offset: number): number => file.lines.position(offset).line;
  const folds = new Map<number, Fold>();
  const add = (fold: Fold): void => {
    const line = lineAt(fold.start);
    if (line < lineAt(fold.end) && !folds.has(line)) folds.set(line, fold);
  };
  const inExpression = (node: Expression): void => {
    if (lineAt(node.start) === lineAt(node.end)) return;
    if (FOLDED.has(node.kind)) add({ start: node.start, end: node.end });
    childrenOf(node).forEach(inExpression);
  };
  const inBody = (body: Body): void => {
    for (const { value } of body.attributes) inExpression(value);
    for (const block of body.blocks) {
      add({ start: block.body.start, end: block.body.end });
      inBody(block.body);
    }
  };
  inBody(syntax.body);

  const runs: { start: number; end: number; readonly style: string }[] = [];
  for (const { start, end, style } of syntax.comments) {
    const before = file.text.slice(start - file.lines.position(start).column + 1, start);
    if (style === "line" && before.trim() !== "") continue;
    const run = runs.at(-1);
    if (style === "line" && run?.style === "line" && lineAt(run.end) + 1 === lineAt(start)) run.end = end;
    else runs.push({ start, end, style });
  }
  for (const { start, end } of runs) add({ start, end, comment: true });
  return [...folds.values()].sort((a, b) => a.start - b.start);
}
