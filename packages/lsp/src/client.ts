import { type Diagnostic, messageOf } from "@chant/core";
import {
  type ClientCapabilities,
  type Connection,
  DiagnosticSeverity,
  type InitializeParams,
  type MarkupContent,
  MessageType,
  ShowMessageNotification,
} from "vscode-languageserver";

export const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
} as const;

/** `restricted`, the default, runs the user's own programs and nothing that a project names. */
export type Trust = "full" | "restricted" | "none";

/** Anything but a boolean, such as the text "false", is a mistake that must not grant trust. */
export function trustOf(params: InitializeParams, untrusted: boolean): Trust {
  const trusted: unknown = params.initializationOptions?.trusted;
  if (untrusted) return "none";
  if (trusted === undefined || trusted === null) return "restricted";
  return trusted === true ? "full" : "none";
}

/** The editor, and what it can do. What is sent to it may be lost, and that is never an error. */
export class Client {
  readonly connection: Connection;
  readonly can: ClientCapabilities;
  /** It has the command that opens the list of completions, which the protocol lacks. */
  readonly retriggers: boolean;
  readonly #logged = new Set<string>();

  constructor(connection: Connection, params: InitializeParams) {
    this.connection = connection;
    this.can = params.capabilities ?? {};
    this.retriggers = /Visual Studio Code|VSCodium|Code - OSS|Cursor/.test(params.clientInfo?.name ?? "");
  }

  async send<T>(message: (connection: Connection) => T | Promise<T>): Promise<T | undefined> {
    try {
      return await message(this.connection);
    } catch (error) {
      if (process.env.CHANT_DEBUG) console.error(messageOf(error));
      return undefined;
    }
  }

  show(type: MessageType, message: string): void {
    void this.send((to) => to.sendNotification(ShowMessageNotification.type, { type, message }));
  }

  /** Logs a problem once, since the next keystroke is likely to meet it again. */
  log(message: string, type: MessageType = MessageType.Error): void {
    if (this.#logged.has(message)) return;
    if (this.#logged.size >= 1000) this.#logged.clear();
    this.#logged.add(message);
    void this.send((to) => to.sendNotification("window/logMessage", { type, message }));
  }

  /** Has the editor ask again for what it shows unprompted. */
  refresh(): void {
    const { inlayHint, codeLens } = this.can.workspace ?? {};
    if (inlayHint?.refreshSupport) void this.send((to) => to.sendRequest("workspace/inlayHint/refresh"));
    if (codeLens?.refreshSupport) void this.send((to) => to.sendRequest("workspace/codeLens/refresh"));
  }

  /** Shows progress for as long as some work takes. The work does not wait for the editor. */
  async progress<T>(title: string, work: (step: (message: string) => void) => Promise<T>): Promise<T> {
    const reporter = this.send(async (to) => {
      const made = await to.window.createWorkDoneProgress();
      made.begin(title);
      return made;
    });
    try {
      return await work((message) => void this.send(async () => (await reporter)?.report(message)));
    } finally {
      void this.send(async () => (await reporter)?.done());
    }
  }
}

/** A diagnostic's message with its fix. */
export function wordsOf({ message, hint }: Diagnostic): string {
  return hint ? `${message}\n${hint}` : message;
}

/** Markdown, or its text for an editor that shows none. */
export function markup(markdown: string, formats: readonly string[] | undefined): MarkupContent {
  return formats?.includes("markdown")
    ? { kind: "markdown", value: markdown }
    : { kind: "plaintext", value: plainText(markdown) };
}

const INLINE = /\\([!-/:-@[-`{-~])|(`+)(.+?)(?<!`)\2(?!`)|\*\*|&(lt|gt|amp);/g;
const ENTITIES: Readonly<Record<string, string>> = { lt: "<", gt: ">", amp: "&" };

/** Drops fences, bold and escapes, and leaves code as it is. */
export function plainText(markdown: string): string {
  const lines: string[] = [];
  let fence: string | undefined;
  for (const line of markdown.split("\n")) {
    const [, mark, rest] = /^(`{3,})([^`]*)$/.exec(line) ?? [];
    if (fence !== undefined) {
      if (mark && mark.length >= fence.length && rest?.trim() === "") fence = undefined;
      else lines.push(line);
    } else if (mark) fence = mark;
    else {
      lines.push(
        line.replace(
          INLINE,
          (_, escaped?: string, _ticks?: string, code?: string, entity = "") =>
            escaped ?? code?.replace(/^ (.+) $/, "$1") ?? ENTITIES[entity] ?? "",
        ),
      );
    }
  }
  return lines.join("\n");
}
