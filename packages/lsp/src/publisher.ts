import { setImmediate as yieldToRequests } from "node:timers/promises";
import type { EditorDiagnostic } from "@chant/core";
import { type Diagnostic, DiagnosticSeverity, DiagnosticTag } from "vscode-languageserver";
import { wordsOf } from "./client.js";
import { Places, Sheet } from "./places.js";
import type { ServedProject } from "./served-project.js";
import type { Workspace } from "./workspace.js";

const DEBOUNCE_MS = 200;

const SEVERITIES = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
} as const;

/** Once typing pauses, checks the open files of each project that changed. */
export class Publisher {
  readonly #workspace: Workspace;
  readonly #due = new Set<ServedProject>();
  /** The URIs on which each project's own problems are shown. */
  readonly #configs = new Map<ServedProject, readonly string[]>();
  #timer: NodeJS.Timeout | undefined;
  #round = 0;
  #stopped = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  schedule(project: ServedProject): void {
    if (this.#stopped || this.#workspace.opened(project.host.root) !== project) return;
    this.#due.add(project);
    clearTimeout(this.#timer);
    const round = ++this.#round;
    this.#timer = setTimeout(() => void this.#workspace.client.send(() => this.#publish(round)), DEBOUNCE_MS);
  }

  clear(uri: string): void {
    this.#send(uri, []);
  }

  drop(project: ServedProject): void {
    for (const uri of this.#configs.get(project) ?? []) this.clear(uri);
    this.#configs.delete(project);
    this.#due.delete(project);
  }

  stop(): void {
    this.#stopped = true;
    this.#round++;
    clearTimeout(this.#timer);
  }

  /** A later change abandons the round, and the next one starts again. */
  async #publish(round: number): Promise<void> {
    const workspace = this.#workspace;
    for (const project of this.#due) this.#publishProblems(project);
    for (const document of workspace.documents.recentFirst()) {
      if (!this.#due.has(workspace.projectOf(document.path))) continue;
      const target = await workspace.targetOf(document.path);
      await yieldToRequests();
      if (round !== this.#round) return;
      if (workspace.documents.get(document.uri) !== document) continue;
      if (!target && this.#configs.get(workspace.projectOf(document.path))?.includes(document.uri)) continue;
      const sheet = new Sheet(document.uri, document.text);
      const found = target?.lexicon.ask("diagnostics", ({ editor, model, session }) =>
        editor
          .diagnostics?.(model, target.file, session)
          .filter(({ file }) => file === undefined || file === target.file)
          .map((each) => this.#convert(each, sheet)),
      );
      this.#send(document.uri, found ?? [], document.text.version);
    }
    if (round !== this.#round) return;
    this.#due.clear();
    workspace.client.refresh();
  }

  #publishProblems(project: ServedProject): void {
    const places = new Places(project.host, this.#workspace.documents);
    const byUri = new Map<string, Diagnostic[]>();
    for (const problem of project.problems) {
      if (problem.file === undefined) continue;
      const sheet = places.sheet(problem.file);
      byUri.set(sheet.uri, [...(byUri.get(sheet.uri) ?? []), this.#convert(problem, sheet)]);
    }
    for (const uri of this.#configs.get(project) ?? []) if (!byUri.has(uri)) this.clear(uri);
    for (const [uri, diagnostics] of byUri) this.#send(uri, diagnostics);
    this.#configs.set(project, [...byUri.keys()]);
  }

  #convert(diagnostic: EditorDiagnostic, sheet: Sheet): Diagnostic {
    return {
      range: sheet.rangeOf(diagnostic),
      severity: SEVERITIES[diagnostic.severity],
      code: diagnostic.code,
      source: "chant",
      message: wordsOf(diagnostic),
      ...(diagnostic.deprecated && { tags: [DiagnosticTag.Deprecated] }),
    };
  }

  #send(uri: string, diagnostics: Diagnostic[], version?: number): void {
    void this.#workspace.client.send((to) => to.sendDiagnostics({ uri, diagnostics, version }));
  }
}
