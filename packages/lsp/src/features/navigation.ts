import type { EditorSymbol, SymbolKind as Kind } from "@chant/core";
import {
  type CancellationToken,
  type DocumentSymbol,
  type Location,
  type ReferenceParams,
  type SymbolInformation,
  SymbolKind,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import { Places } from "../places.js";
import { type Asked, throwIfCancelled } from "../request.js";
import type { Workspace } from "../workspace.js";

const KINDS: Readonly<Record<Kind, SymbolKind>> = {
  block: SymbolKind.Struct,
  type: SymbolKind.Class,
  property: SymbolKind.Property,
  variable: SymbolKind.Variable,
  function: SymbolKind.Function,
  module: SymbolKind.Module,
  value: SymbolKind.Constant,
  keyword: SymbolKind.Key,
  folder: SymbolKind.Package,
  file: SymbolKind.File,
};

export function definition(asked: Asked, { position }: TextDocumentPositionParams): Location[] | undefined {
  const { editor, model, session, file, sheet, places } = asked;
  return editor
    .definition?.(model, { file, offset: sheet.offset(position) }, session)
    .map((each) => places.location(each));
}

export function references(asked: Asked, { position, context }: ReferenceParams): Location[] | undefined {
  const { editor, model, session, file, sheet, places } = asked;
  return editor
    .references?.(model, { file, offset: sheet.offset(position) }, session)
    .filter((each) => context?.includeDeclaration || !each.declaration)
    .map((each) => places.location(each));
}

export function symbols(asked: Asked): DocumentSymbol[] | SymbolInformation[] {
  const { editor, model, session, file, sheet, places, client } = asked;
  const found = editor.symbols?.(model, file, session) ?? [];
  if (!client.can.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport) return flat(found, places);
  // VS Code drops the whole outline for one empty name, or one name outside its range.
  const nested = (symbol: EditorSymbol): DocumentSymbol => ({
    name: symbol.name.trim() ? symbol.name : '""',
    kind: KINDS[symbol.kind],
    detail: symbol.detail,
    range: sheet.range({
      start: Math.min(symbol.start, symbol.nameRange.start),
      end: Math.max(symbol.end, symbol.nameRange.end),
    }),
    selectionRange: sheet.range(symbol.nameRange),
    children: symbol.children?.map(nested),
  });
  return found.map(nested);
}

export async function workspaceSymbols(
  workspace: Workspace,
  query: string,
  token: CancellationToken,
): Promise<SymbolInformation[]> {
  const found: SymbolInformation[][] = [];
  for (const project of workspace.allProjects()) {
    await project.ready;
    const places = new Places(project.host, workspace.documents);
    for (const lexicon of project.sessions) {
      await lexicon.load();
      throwIfCancelled(token);
      const own = lexicon.ask("workspaceSymbols", ({ editor, model, session }) =>
        flat(editor.workspaceSymbols?.(model, query, session) ?? [], places),
      );
      found.push(own ?? []);
    }
  }
  // One project may lie inside another.
  return [
    ...new Map(found.flat().map((each) => [JSON.stringify([each.name, each.location]), each])).values(),
  ];
}

function flat(found: readonly EditorSymbol[], places: Places, parent?: string): SymbolInformation[] {
  return found.flatMap((symbol) => [
    {
      name: symbol.name.trim() ? symbol.name : '""',
      kind: KINDS[symbol.kind],
      location: places.location(symbol),
      containerName: parent ?? symbol.detail,
    },
    ...flat(symbol.children ?? [], places, symbol.name),
  ]);
}
