import { type CancellationToken, LSPErrorCodes, ResponseError } from "vscode-languageserver";
import type { Client } from "./client.js";
import { fileOf } from "./documents.js";
import type { Hooks } from "./lexicon-session.js";
import { Places, Sheet } from "./places.js";
import type { Target, Workspace } from "./workspace.js";

/** All that the answer to a request about one file needs. */
export interface Asked extends Hooks, Target {
  readonly client: Client;
  readonly sheet: Sheet;
  readonly places: Places;
}

/** An error whose words the editor shows. */
export function refusal(message: string): ResponseError {
  return new ResponseError(LSPErrorCodes.RequestFailed, message);
}

export function throwIfCancelled(token: CancellationToken): void {
  if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, "Cancelled.");
}

/** A handler that finds the file's lexicon first. A hook that fails gives null, or an error if `loud`. */
export function about<Params extends { textDocument: { uri: string } }, Result>(
  workspace: Workspace,
  hook: string,
  answer: (asked: Asked, params: Params) => Result | ResponseError | undefined,
  options: { readonly loud?: boolean } = {},
): (params: Params, token: CancellationToken) => Promise<Result | null> {
  const { client, documents } = workspace;
  return async (params, token) => {
    throwIfCancelled(token);
    const document = documents.get(params.textDocument.uri);
    const version = document?.text.version;
    const path = document?.path ?? fileOf(params.textDocument.uri);
    const target = path === undefined ? undefined : await workspace.targetOf(path);
    throwIfCancelled(token);
    if (!target) return null;
    // The position was meant for text that has changed while the project loaded.
    if (document?.text.version !== version)
      throw new ResponseError(LSPErrorCodes.ContentModified, "The text changed.");
    if (document && documents.use(document)) workspace.bufferChanged(document, "edited");
    const places = new Places(target.project.host, documents);
    const sheet = document ? new Sheet(document.uri, document.text) : places.sheet(target.file);
    const result = target.lexicon.ask(
      hook,
      (hooks) => answer({ ...hooks, ...target, client, sheet, places }, params),
      options.loud ? refusal : undefined,
    );
    if (result instanceof ResponseError) throw result;
    return result ?? null;
  };
}
