import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { cleanEnv, cliPath } from "@chant/tools";
import {
  type ClientCapabilities,
  type CompletionItem,
  type CompletionList,
  createMessageConnection,
  type Diagnostic,
  type Hover,
  type InitializeResult,
  type MarkupContent,
  type MessageConnection,
  type PublishDiagnosticsParams,
  type TextDocumentPositionParams,
} from "vscode-languageserver-protocol/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { cacheDir } from "./harness.js";

/** What a modern editor can do. It watches no files, as Neovim on Linux does not. */
const CAPABILITIES: ClientCapabilities = {
  textDocument: {
    completion: { completionItem: { snippetSupport: true, documentationFormat: ["markdown"] } },
    hover: { contentFormat: ["markdown"] },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    rename: { prepareSupport: true },
    codeLens: {},
    publishDiagnostics: { relatedInformation: true },
  },
  workspace: {
    workspaceFolders: true,
    workspaceEdit: { documentChanges: true, resourceOperations: ["create"] },
    inlayHint: { refreshSupport: true },
    codeLens: { refreshSupport: true },
  },
  window: { workDoneProgress: true },
};

export interface ServerOptions {
  /** `initializationOptions.trusted`. The default is true, and null leaves it out. */
  readonly trusted?: boolean | null;
  /** Laid over a clean environment. The cache is that of `chant` runs in the same folder. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly capabilities?: ClientCapabilities;
  /** Absolute. The default is the one folder. */
  readonly folders?: readonly string[];
  /** The title of the button to press when a message has it. */
  readonly press?: string;
}

/** The built server, driven over stdio. Files are named from the folder that it was started in. */
export interface Server {
  readonly connection: MessageConnection;
  readonly initialized: InitializeResult;
  readonly exited: Promise<number | null>;
  /** Every notification and request that the server has sent. */
  readonly received: readonly { readonly method: string; readonly params: unknown }[];
  uri(file: string): string;
  /** Opens a buffer or replaces its text, which defaults to the file's. Gives the place of `‸`, or the start. */
  open(file: string, text?: string): Promise<TextDocumentPositionParams>;
  /** The place of some text in a buffer or file. `‸` marks a place inside it. */
  at(file: string, text: string): TextDocumentPositionParams;
  close(file: string): Promise<void>;
  request<T>(method: string, params: object): Promise<T>;
  completions(at: TextDocumentPositionParams): Promise<CompletionItem[]>;
  /** The hover's text, or "". */
  hover(at: TextDocumentPositionParams): Promise<string>;
  /** Waits for diagnostics of the buffer's current version that pass a test. The audit's come later. */
  diagnostics(
    file: string,
    test?: (found: Diagnostic[]) => boolean,
    source?: "chant" | "chant audit",
  ): Promise<Diagnostic[]>;
  /** The texts of shown and logged messages. */
  messages(): string[];
  /** Tries until the answer is truthy. */
  until<T>(attempt: () => T | Promise<T>, seconds?: number): Promise<NonNullable<T>>;
  /** Closes its input, as a crashed editor would. */
  hangUp(): void;
  /** Shuts it down, and gives the exit code. */
  stop(): Promise<number | null>;
}

export async function startServer(dir: string, options: ServerOptions = {}): Promise<Server> {
  const child = spawn(process.execPath, [cliPath(), "lsp", "--stdio"], {
    cwd: dir,
    env: { ...cleanEnv(), CHANT_CACHE_DIR: cacheDir(dir), ...options.env },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const exited = new Promise<number | null>((done) => child.once("close", done)).finally(() =>
    connection.dispose(),
  );
  const received: { method: string; params: unknown }[] = [];
  connection.onNotification((method, params) => void received.push({ method, params }));
  connection.onUnhandledProgress((params) => received.push({ method: "$/progress", params }));
  connection.onRequest((method, params) => {
    received.push({ method, params });
    const { actions } = (params ?? {}) as { actions?: { title: string }[] };
    return actions?.find(({ title }) => title === options.press) ?? null;
  });
  connection.listen();

  const uri = (file: string): string => pathToFileURL(resolve(dir, file)).href;
  const { trusted = true } = options;
  const initialized = await connection.sendRequest<InitializeResult>("initialize", {
    processId: process.pid,
    rootUri: null,
    workspaceFolders: (options.folders ?? [dir]).map((folder) => ({ uri: uri(folder), name: folder })),
    capabilities: options.capabilities ?? CAPABILITIES,
    initializationOptions: trusted === null ? undefined : { trusted },
  });
  await connection.sendNotification("initialized", {});

  const buffers = new Map<string, TextDocument>();
  const onDisk = (file: string): string => readFileSync(resolve(dir, file), "utf8").replace(/^\uFEFF/, "");
  const messages = (): string[] =>
    received
      .filter(({ method }) => /Message/.test(method))
      .map(({ params }) => (params as { message: string }).message);
  const until: Server["until"] = async (attempt, seconds = 30) => {
    for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(40)) {
      const answer = await attempt();
      if (answer) return answer;
    }
    throw new Error(`Gave up waiting. The server last sent ${JSON.stringify(received.slice(-8), null, 1)}`);
  };

  return {
    connection,
    initialized,
    exited,
    received,
    uri,
    until,
    async open(file, marked = onDisk(file)) {
      const text = marked.replace("‸", "");
      const version = (buffers.get(file)?.version ?? 0) + 1;
      const document = TextDocument.create(uri(file), "", version, text);
      buffers.set(file, document);
      const textDocument = { uri: document.uri, version };
      if (version > 1) {
        await connection.sendNotification("textDocument/didChange", {
          textDocument,
          contentChanges: [{ text }],
        });
      } else {
        await connection.sendNotification("textDocument/didOpen", {
          textDocument: { ...textDocument, languageId: "", text },
        });
      }
      return { textDocument: { uri: document.uri }, position: document.positionAt(marked.indexOf("‸")) };
    },
    at(file, marked) {
      const document = buffers.get(file) ?? TextDocument.create(uri(file), "", 0, onDisk(file));
      const start = document.getText().indexOf(marked.replace("‸", ""));
      if (start === -1) throw new Error(`${file} does not hold ${marked}.`);
      const position = document.positionAt(start + Math.max(0, marked.indexOf("‸")));
      return { textDocument: { uri: document.uri }, position };
    },
    close(file) {
      buffers.delete(file);
      return connection.sendNotification("textDocument/didClose", { textDocument: { uri: uri(file) } });
    },
    request: (method, params) => connection.sendRequest(method, params),
    completions: async (at) =>
      (await connection.sendRequest<CompletionList | null>("textDocument/completion", at))?.items ?? [],
    async hover(at) {
      const found = await connection.sendRequest<Hover | null>("textDocument/hover", at);
      return found ? (found.contents as MarkupContent).value : "";
    },
    diagnostics: (file, test = () => true, source = "chant") =>
      until(() => {
        const last = received
          .filter(({ method }) => method === "textDocument/publishDiagnostics")
          .map(({ params }) => params as PublishDiagnosticsParams)
          .filter((each) => each.uri === uri(file))
          .at(-1);
        const current = last && (last.version ?? 0) >= (buffers.get(file)?.version ?? 0);
        const found = last?.diagnostics.filter((each) => each.source === source) ?? [];
        return current && test(found) ? found : undefined;
      }),
    messages,
    hangUp: () => void child.stdin.end(),
    async stop() {
      if (child.exitCode !== null) return exited;
      await connection.sendRequest("shutdown");
      await connection.sendNotification("exit");
      return exited;
    },
  };
}
