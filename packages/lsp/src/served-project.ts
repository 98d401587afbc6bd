import { relative, sep } from "node:path";
import {
  type Diagnostic,
  type EditorAction,
  type EditorWorkspace,
  type FileEvent,
  type FileHost,
  isChantError,
  isInside,
  type OpenLexicon,
  openProject,
  type Project,
  type ProjectOptions,
} from "@chant/core";
import {
  CONFIG_FILES,
  hookFailure,
  type LastDrift,
  lastDriftFolder,
  type OverlayHost,
  overlayHost,
  readLastDrift,
} from "@chant/core/internal";
import { MessageType, ShowMessageRequest, type ShowMessageRequestParams } from "vscode-languageserver";
import { Background } from "./background.js";
import { type Client, type Trust, wordsOf } from "./client.js";
import { DiskPoll, stampOf } from "./disk-poll.js";
import type { Documents } from "./documents.js";
import { LexiconSession } from "./lexicon-session.js";

/** What the projects of one server share. */
export interface Surroundings {
  readonly client: Client;
  readonly documents: Documents;
  readonly trust: Trust;
  readonly options: ProjectOptions;
  /** What the editor shows of a project is out of date. */
  outdated(project: ServedProject): void;
}

/** A project for as long as the editor has a use for it. Its config is read again only when it is saved. */
export class ServedProject {
  readonly host: FileHost;
  sessions: readonly LexiconSession[] = [];
  /** What is wrong with the config or its lexicons. */
  problems: readonly Diagnostic[] = [];
  /** Resolves when the latest config has been read. It never rejects. */
  ready: Promise<void>;
  readonly #around: Surroundings;
  readonly #overlay: OverlayHost;
  readonly #poll: DiskPoll;
  readonly #drift = new Map<string, LastDrift | undefined>();
  readonly #ending: Promise<void>[] = [];
  #driftLook: { folder: string; stamp: string } | undefined;
  #background: Background | undefined;
  #closed = false;

  constructor(root: string, around: Surroundings) {
    this.#around = around;
    this.#overlay = overlayHost(root, around.documents.buffers, { git: around.trust !== "none" });
    this.#poll = new DiskPoll(root, (path) => this.sessions.some((each) => each.watches(path)));
    this.host = this.#poll.over(this.#overlay);
    this.ready = this.#open();
  }

  /** The project-relative form of an absolute path. */
  fileAt(path: string): string {
    return relative(this.host.root, path).replaceAll(sep, "/") || ".";
  }

  changed(seen: readonly FileEvent[]): void {
    if (seen.length === 0) return;
    // A buffer outlives its file.
    const events = seen.map(
      ({ path, kind }): FileEvent => ({
        path,
        kind: kind === "deleted" && this.#overlay.stat(path).ok ? "created" : kind,
      }),
    );
    for (const { path, kind } of events) {
      if (kind === "edited") continue;
      this.#poll.settle(path);
      if (isInside(".", path) && (kind !== "changed" || path.endsWith(".gitignore")))
        this.#overlay.forgetSearch();
    }
    for (const session of this.sessions) session.changed(events);
    if (events.some(({ path, kind }) => kind !== "edited" && CONFIG_FILES.includes(path))) {
      this.ready = this.ready.then(() => this.#open());
    }
    this.#around.outdated(this);
  }

  /** Looks for changes on disk, and for a new drift report. */
  poll(): void {
    this.changed(this.#poll.poll());
    if (!this.#driftLook) return;
    const stamp = stampOf(this.#driftLook.folder);
    if (stamp === this.#driftLook.stamp) return;
    this.#driftLook.stamp = stamp;
    this.#drift.clear();
    this.#refresh();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#ending, this.#background?.end()]);
  }

  /** A broken config leaves the last good one at work. */
  async #open(): Promise<void> {
    const { options, trust, client } = this.#around;
    const { host } = this;
    let problems: readonly Diagnostic[];
    try {
      const project = await openProject({ ...options, host, untrusted: trust !== "full" });
      if (this.#closed) return;
      if (this.#background) this.#ending.push(this.#background.end());
      const background = new Background(project, client, trust);
      const folder = lastDriftFolder(project.cacheDir, host.root);
      this.#background = background;
      this.#driftLook ??= { folder, stamp: stampOf(folder) };
      this.sessions = project.lexicons
        .filter((each) => each.lexicon.editor ?? each.lexicon.audit)
        .map((each) => this.#sessionOf(each, project, background));
      problems = project.diagnostics.map((each) =>
        each.code === "lexicon-untrusted"
          ? {
              ...each,
              hint: "If you trust this project, set the server's initialization option trusted to true.",
            }
          : each,
      );
    } catch (error) {
      problems = isChantError(error) ? error.diagnostics : [hookFailure("any", "opening", error)];
    }
    const [first] = problems;
    if (first && first.message !== this.problems[0]?.message) {
      const type = first.severity === "error" ? MessageType.Error : MessageType.Warning;
      client.show(type, `${first.file ? `${first.file}: ` : ""}${wordsOf(first)}`);
    }
    this.problems = problems;
    this.#around.outdated(this);
  }

  #refresh(): void {
    for (const session of this.sessions) session.forgetModel();
    this.#around.outdated(this);
  }

  #sessionOf(open: OpenLexicon, project: Project, background: Background): LexiconSession {
    const { cacheDir, config } = project;
    const { client, trust } = this.#around;
    const offer = async (message: string, actions: readonly EditorAction[]): Promise<void> => {
      const params: ShowMessageRequestParams = {
        type: MessageType.Info,
        message,
        actions: actions.map(({ title }) => ({ title })),
      };
      const picked = await client.send((to) => to.sendRequest(ShowMessageRequest.type, params));
      const action = actions.find(({ title }) => title === picked?.title);
      if (action && !background.ended) await session.execute({ name: action.name, args: action.args });
    };
    const workspace: EditorWorkspace = {
      host: this.host,
      cacheDir,
      trusted: trust !== "none",
      restricted: trust !== "full",
      registryHost: config.registry?.host,
      background: (title, work) => background.run(title, work),
      refresh: () => {
        if (!background.ended) this.#refresh();
      },
      notify: (message, actions = []) => {
        if (background.ended) return;
        if (actions.length === 0) client.show(MessageType.Info, message);
        else void offer(message, actions);
      },
      lastDrift: (unit) => {
        if (!this.#drift.has(unit)) this.#drift.set(unit, readLastDrift(cacheDir, this.host.root, unit));
        return this.#drift.get(unit);
      },
    };
    const session: LexiconSession = new LexiconSession(project, open, workspace, client);
    return session;
  }
}
