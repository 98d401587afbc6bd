import type { Token } from "@chant/core";
import type {
  FoldingRange,
  InlayHint,
  InlayHintParams,
  SemanticTokens,
  SemanticTokensLegend,
} from "vscode-languageserver";
import { markup } from "../client.js";
import type { Asked } from "../request.js";

/** Only the protocol's own types, which every theme colours. */
const TOKEN_TYPES: Readonly<Record<Token["kind"], string>> = {
  keyword: "keyword",
  type: "type",
  name: "enumMember",
  property: "property",
  variable: "variable",
  parameter: "parameter",
  function: "function",
  string: "string",
  number: "number",
  comment: "comment",
  operator: "operator",
};

export const LEGEND: SemanticTokensLegend = { tokenTypes: Object.values(TOKEN_TYPES), tokenModifiers: [] };

/** A token that spans lines is split, since few editors take it whole. */
export function tokens({ editor, model, session, file, sheet }: Asked): SemanticTokens | undefined {
  const found = editor.tokens?.(model, file, session);
  if (!found) return undefined;
  const data: number[] = [];
  let last = { line: 0, character: 0 };
  for (const token of [...found].sort((a, b) => a.start - b.start)) {
    const type = LEGEND.tokenTypes.indexOf(TOKEN_TYPES[token.kind]);
    if (type === -1) continue;
    const { start, end } = sheet.range(token);
    for (let line = start.line; line <= end.line; line++) {
      const character = line === start.line ? start.character : 0;
      const stop = line === end.line ? end : sheet.position(sheet.offset({ line, character: 2 ** 30 }));
      if (stop.character <= character) continue;
      const shift = line === last.line ? character - last.character : character;
      data.push(line - last.line, shift, stop.character - character, type, 0);
      last = { line, character };
    }
  }
  return { data };
}

export function folding({ editor, model, session, file, sheet }: Asked): FoldingRange[] | undefined {
  return editor.folding?.(model, file, session).flatMap((fold) => {
    const { start, end } = sheet.range(fold);
    // A closing bracket stays in sight, and a range that ends with a line break has no part of the next line.
    const lastLine = sheet.text.getText({ start: { line: end.line, character: 0 }, end });
    const endLine = /^\s*[}\])]*$/.test(lastLine) ? end.line - 1 : end.line;
    return endLine > start.line
      ? [{ startLine: start.line, endLine, kind: fold.comment ? "comment" : undefined }]
      : [];
  });
}

export function inlayHints(asked: Asked, { range }: InlayHintParams): InlayHint[] | undefined {
  const { editor, model, session, file, sheet, client } = asked;
  const shown = { file, start: sheet.offset(range.start), end: sheet.offset(range.end) };
  return editor.inlayHints?.(model, shown, session).map(({ offset, label, tooltip }) => ({
    position: sheet.position(offset),
    label,
    paddingLeft: true,
    tooltip: tooltip ? markup(tooltip, client.can.textDocument?.hover?.contentFormat) : undefined,
  }));
}
