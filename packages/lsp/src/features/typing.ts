import type { Completion, SymbolKind } from "@chant/core";
import {
  type CompletionItem,
  CompletionItemKind,
  CompletionItemTag,
  type CompletionList,
  type CompletionParams,
  type Hover,
  InsertTextFormat,
  type SignatureHelp,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import { markup } from "../client.js";
import type { Asked } from "../request.js";

const KINDS: Readonly<Record<SymbolKind, CompletionItemKind>> = {
  block: CompletionItemKind.Struct,
  type: CompletionItemKind.Class,
  property: CompletionItemKind.Property,
  variable: CompletionItemKind.Variable,
  function: CompletionItemKind.Function,
  module: CompletionItemKind.Module,
  value: CompletionItemKind.Value,
  keyword: CompletionItemKind.Keyword,
  folder: CompletionItemKind.Folder,
  file: CompletionItemKind.File,
};

/** Editors filter by the replaced text, whose `first` character may be a quote, bracket or dot that the label lacks. */
function filterText({ label, insert = label }: Completion, first: string | undefined): string | undefined {
  if (first === undefined || label[0] === first) return undefined;
  if (insert[0] === first) return insert;
  if (first !== ".") return undefined;
  // `.na` is typed both for `["name"]` and for `[0].name`.
  return `.${insert === label ? label.slice(label.lastIndexOf(".") + 1) : label}`;
}

export function completions(asked: Asked, { position }: CompletionParams): CompletionList {
  const { editor, model, session, file, sheet, client } = asked;
  const offset = sheet.offset(position);
  const { items, incomplete = false } = editor.completions(model, { file, offset }, session);
  const can = client.can.textDocument?.completion?.completionItem;
  const width = String(items.length).length;
  const text = sheet.text.getText();
  const convert = (item: Completion, index: number): CompletionItem => {
    const snippet = can?.snippetSupport ? item.snippet : undefined;
    const plain = item.insert ?? item.label;
    return {
      label: item.label,
      kind: KINDS[item.kind],
      sortText: String(index).padStart(width, "0"),
      filterText: filterText(item, item.range.start < offset ? text[item.range.start] : undefined),
      textEdit: { range: sheet.range(item.range), newText: snippet ?? plain },
      insertTextFormat: snippet === undefined ? undefined : InsertTextFormat.Snippet,
      detail: item.detail,
      labelDetails: item.detail && can?.labelDetailsSupport ? { description: item.detail } : undefined,
      documentation: item.documentation ? markup(item.documentation, can?.documentationFormat) : undefined,
      ...(item.deprecated &&
        (can?.tagSupport ? { tags: [CompletionItemTag.Deprecated] } : { deprecated: true })),
      ...(item.retrigger &&
        client.retriggers && { command: { title: "Suggest", command: "editor.action.triggerSuggest" } }),
    };
  };
  return { isIncomplete: incomplete, items: items.map(convert) };
}

export function hover(asked: Asked, { position }: TextDocumentPositionParams): Hover | undefined {
  const { editor, model, session, file, sheet, client } = asked;
  const found = editor.hover?.(model, { file, offset: sheet.offset(position) }, session);
  const formats = client.can.textDocument?.hover?.contentFormat;
  return found && { range: sheet.range(found.range), contents: markup(found.markdown, formats) };
}

export function signature(asked: Asked, { position }: TextDocumentPositionParams): SignatureHelp | undefined {
  const { editor, model, session, file, sheet, client } = asked;
  const found = editor.signature?.(model, { file, offset: sheet.offset(position) }, session);
  if (!found) return undefined;
  const can = client.can.textDocument?.signatureHelp?.signatureInformation;
  const { label, documentation, active } = found;
  const parameters = found.parameters.map(({ start, end }): { label: string | [number, number] } => ({
    label: can?.parameterInformation?.labelOffsetSupport ? [start, end] : label.slice(start, end),
  }));
  const about = documentation ? markup(documentation, can?.documentationFormat) : undefined;
  return {
    signatures: [{ label, parameters, documentation: about }],
    activeSignature: 0,
    activeParameter: active,
  };
}
