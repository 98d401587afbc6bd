import {
  type EditorAction,
  type EditorCapability,
  type EditorWorkspace,
  type FileEvent,
  globMatcher,
  isChantError,
  type OpenLexicon,
  type Project,
} from "@chant/core";
import { hookFailure } from "@chant/core/internal";
import { MessageType } from "vscode-languageserver";
import { Auditor } from "./audit/auditor.js";
import { type Client, wordsOf } from "./client.js";

/** What every hook is called with. */
export interface Hooks {
  readonly editor: EditorCapability<unknown>;
  readonly model: unknown;
  readonly session: unknown;
}

/** For a lexicon that only audits. */
const NO_EDITOR: EditorCapability<unknown> = { completions: () => ({ items: [] }) };

/** One lexicon in one project. The model is opened again only when a question follows a change. */
export class LexiconSession {
  readonly name: string;
  readonly reads: (path: string) => boolean;
  /** Its `files`, and its `watch` once it is loaded. */
  globs: readonly string[];
  watches: (path: string) => boolean;
  /** Set once it is loaded, if the lexicon audits. */
  auditor: Auditor | undefined;
  readonly #project: Project;
  readonly #open: OpenLexicon;
  readonly #workspace: EditorWorkspace;
  readonly #client: Client;
  readonly #events = new Map<string, FileEvent>();
  #loading: Promise<void> | undefined;
  #editor: EditorCapability<unknown> | undefined;
  #hooks: Hooks | undefined;
  #stale = false;

  constructor(project: Project, open: OpenLexicon, workspace: EditorWorkspace, client: Client) {
    this.name = open.lexicon.name;
    this.globs = open.lexicon.files;
    this.reads = globMatcher(this.globs);
    this.watches = this.reads;
    this.#project = project;
    this.#open = open;
    this.#workspace = workspace;
    this.#client = client;
  }

  load(): Promise<void> {
    this.#loading ??= (async () => {
      try {
        this.#editor = (await this.#open.lexicon.editor?.()) ?? NO_EDITOR;
        this.globs = [...this.globs, ...(this.#editor?.watch ?? [])];
        this.watches = globMatcher(this.globs);
      } catch (error) {
        this.#client.show(MessageType.Error, wordsOf(hookFailure(this.name, "editor", error)));
      }
      try {
        const audit = await this.#open.lexicon.audit?.();
        this.auditor = audit && new Auditor(this.#project, this.#open, audit, this.#client);
      } catch (error) {
        this.#client.show(MessageType.Error, wordsOf(hookFailure(this.name, "audit", error)));
      }
    })();
    return this.#loading;
  }

  changed(events: readonly FileEvent[]): void {
    this.auditor?.outdate();
    if (!this.#hooks) return;
    for (const event of events) {
      // The last event of each kind is kept, in order.
      const key = `${event.kind} ${event.path}`;
      this.#events.delete(key);
      this.#events.set(key, event);
    }
    this.#stale = true;
  }

  /** Answers have changed although no file has, so what the model remembers may be wrong. */
  forgetModel(): void {
    this.auditor?.outdate();
    this.#stale = true;
  }

  /** Calls hooks. If one throws, or its answer cannot be used, that is logged and `failed` answers. */
  ask<T>(hook: string, question: (hooks: Hooks) => T, failed?: (message: string) => T): T | undefined {
    try {
      const hooks = this.#current();
      return hooks && question(hooks);
    } catch (error) {
      const message = this.#failure(hook, error);
      return failed?.(message);
    }
  }

  /** Runs an action, and shows the user why if it fails. */
  async execute(action: Omit<EditorAction, "title">): Promise<void> {
    await this.load();
    try {
      const hooks = this.#current();
      await hooks?.editor.execute?.(hooks.model, action, hooks.session);
    } catch (error) {
      const words = isChantError(error)
        ? error.diagnostics.map(wordsOf).join("\n")
        : this.#failure("execute", error);
      this.#client.show(MessageType.Error, words);
    }
  }

  #current(): Hooks | undefined {
    const editor = this.#editor;
    if (!editor || (this.#hooks && !this.#stale)) return this.#hooks;
    const { capability, source } = this.#open;
    const model = capability.open(source.host, source.config, source.context);
    const session = this.#hooks ? this.#hooks.session : editor.start?.(model, this.#workspace);
    const events = [...this.#events.values()];
    this.#hooks = { editor, model, session };
    this.#stale = false;
    this.#events.clear();
    try {
      if (events.length > 0) editor.changed?.(model, events, session);
    } catch (error) {
      this.#failure("changed", error);
    }
    return this.#hooks;
  }

  #failure(hook: string, error: unknown): string {
    if (process.env.CHANT_DEBUG) console.error(error);
    const message = wordsOf(hookFailure(this.name, hook, error));
    this.#client.log(message);
    return message;
  }
}
