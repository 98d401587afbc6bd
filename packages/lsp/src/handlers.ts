import { existsSync } from "node:fs";
import type { FileEvent } from "@chant/core";
import { FileChangeType, type ServerCapabilities, TextDocumentSyncKind } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { fileOf } from "./documents.js";
import { ACTION_COMMAND, codeActions, execute, lenses } from "./features/actions.js";
import { folding, inlayHints, LEGEND, tokens } from "./features/display.js";
import { format, prepareRename, rename } from "./features/edits.js";
import { definition, references, symbols, workspaceSymbols } from "./features/navigation.js";
import { completions, hover, signature } from "./features/typing.js";
import { about } from "./request.js";
import type { Workspace } from "./workspace.js";

/** Registers every handler, and gives the capabilities that they add up to. */
export function addHandlers(workspace: Workspace): ServerCapabilities {
  const { connection, can } = workspace.client;
  followFiles(workspace);
  connection.onCompletion(about(workspace, "completions", completions));
  connection.onHover(about(workspace, "hover", hover));
  connection.onSignatureHelp(about(workspace, "signature", signature));
  connection.onDefinition(about(workspace, "definition", definition));
  connection.onReferences(about(workspace, "references", references));
  connection.onDocumentSymbol(about(workspace, "symbols", symbols));
  connection.onWorkspaceSymbol(({ query }, token) => workspaceSymbols(workspace, query, token));
  connection.onPrepareRename(about(workspace, "prepareRename", prepareRename, { loud: true }));
  connection.onRenameRequest(about(workspace, "rename", rename, { loud: true }));
  connection.onDocumentFormatting(about(workspace, "format", format));
  connection.onFoldingRanges(about(workspace, "folding", folding));
  connection.onRequest("textDocument/semanticTokens/full", about(workspace, "tokens", tokens));
  connection.languages.inlayHint.on(about(workspace, "inlayHints", inlayHints));
  connection.onCodeLens(about(workspace, "lenses", lenses));
  connection.onCodeAction(about(workspace, "code actions", codeActions));
  connection.onExecuteCommand((params) => execute(workspace, params));
  return {
    positionEncoding: "utf-16",
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    completionProvider: { triggerCharacters: [".", "[", '"', "/"] },
    hoverProvider: true,
    signatureHelpProvider: { triggerCharacters: ["(", ","] },
    definitionProvider: true,
    referencesProvider: true,
    documentSymbolProvider: true,
    workspaceSymbolProvider: true,
    renameProvider: can.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
    documentFormattingProvider: true,
    foldingRangeProvider: true,
    semanticTokensProvider: { legend: LEGEND, full: true },
    inlayHintProvider: true,
    codeLensProvider: {},
    codeActionProvider: true,
    executeCommandProvider: { commands: [ACTION_COMMAND] },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
}

const KINDS: Readonly<Record<FileChangeType, FileEvent["kind"]>> = {
  [FileChangeType.Created]: "created",
  [FileChangeType.Changed]: "changed",
  [FileChangeType.Deleted]: "deleted",
};

function followFiles(workspace: Workspace): void {
  const { documents, client } = workspace;
  const { connection } = client;
  connection.onDidOpenTextDocument(({ textDocument }) => {
    const document = documents.open(textDocument);
    if (!document) return;
    workspace.projectOf(document.path);
    workspace.bufferChanged(document, existsSync(document.path) ? "edited" : "created");
    // Loading starts now, so that the first request finds it done.
    void client.send(() => workspace.targetOf(document.path));
  });
  connection.onDidChangeTextDocument(({ textDocument, contentChanges }) => {
    const document = documents.get(textDocument.uri);
    if (!document) return;
    TextDocument.update(document.text, contentChanges, textDocument.version);
    documents.use(document);
    workspace.bufferChanged(document, "edited");
  });
  connection.onDidSaveTextDocument(({ textDocument }) => {
    const document = documents.get(textDocument.uri);
    if (document) workspace.bufferChanged(document, "changed");
  });
  connection.onDidCloseTextDocument(({ textDocument }) => {
    const document = documents.get(textDocument.uri);
    if (document) workspace.closeDocument(document);
  });
  connection.onDidChangeWatchedFiles(({ changes }) => {
    workspace.changed(
      changes.flatMap(({ uri, type }) => {
        const path = fileOf(uri);
        return path === undefined ? [] : [{ path, kind: KINDS[type] ?? "changed" }];
      }),
    );
  });
}
