import { setTimeout as sleep, setImmediate as yieldToRequests } from "node:timers/promises";
import type { EditorDiagnostic } from "@chant/core";
import { type Diagnostic, DiagnosticTag } from "vscode-languageserver";
import { unsaid } from "./audit/marks.js";
import { SEVERITIES, wordsOf } from "./client.js";
import type { OpenDocument } from "./documents.js";
import { findingDiagnostic } from "./features/findings.js";
import { Places, Sheet } from "./places.js";
import type { ServedProject } from "./served-project.js";
import type { Target, Workspace } from "./workspace.js";

const DEBOUNCE_MS = 200;
/** An audit costs more than the other checks, so it waits for a longer pause. */
const AUDIT_DELAY_MS = 400;

/** An open file, with what its lexicon's editor says of it. */
interface Checked {
  readonly document: OpenDocument;
  readonly target: Target;
  readonly own: readonly EditorDiagnostic[];
}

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
    const checked: Checked[] = [];
    for (const project of this.#due) this.#publishProblems(project);
    for (const document of workspace.documents.recentFirst()) {
      if (!this.#due.has(workspace.projectOf(document.path))) continue;
      const target = await workspace.targetOf(document.path);
      await yieldToRequests();
      if (round !== this.#round) return;
      if (workspace.documents.get(document.uri) !== document) continue;
      if (!target) {
        const isConfig = this.#configs.get(workspace.projectOf(document.path))?.includes(document.uri);
        if (!isConfig) this.#send(document.uri, [], document.text.version);
        continue;
      }
      const own = target.lexicon.ask("diagnostics", ({ editor, model, session }) =>
        editor
          .diagnostics?.(model, target.file, session)
          .filter(({ file }) => file === undefined || file === target.file),
      );
      const each = { document, target, own: own ?? [] };
      checked.push(each);
      this.#show(each);
    }
    if (round !== this.#round) return;
    workspace.client.refresh();
    await this.#audit(
      checked.filter(({ target }) => target.lexicon.auditor),
      round,
    );
    if (round === this.#round) this.#due.clear();
  }

  /** Requests are answered between two scopes. */
  async #audit(checked: readonly Checked[], round: number): Promise<void> {
    if (checked.length > 0) await sleep(AUDIT_DELAY_MS, undefined, { ref: false });
    for (const each of checked) {
      if (round !== this.#round) return;
      const { lexicon, file } = each.target;
      const before = lexicon.auditor?.marks(file).length;
      const steps = lexicon.ask("audit", (hooks) => lexicon.auditor?.audit(hooks, file));
      while (lexicon.ask("audit", () => steps?.next().done) === false) {
        await yieldToRequests();
        if (round !== this.#round) return;
      }
      const open = this.#workspace.documents.get(each.document.uri) === each.document;
      if (open && (before || lexicon.auditor?.marks(file).length)) this.#show(each);
    }
  }

  /** Until the next audit, the last one's findings stay, so that they do not flicker. */
  #show({ document, target: { project, lexicon, file }, own }: Checked): void {
    const { documents, client } = this.#workspace;
    const sheet = new Sheet(document.uri, document.text);
    const places = new Places(project.host, documents);
    const found = lexicon.ask("diagnostics", () => [
      ...own.map((each) => this.#convert(each, sheet)),
      ...unsaid(lexicon.auditor?.marks(file) ?? [], own, document.text.getText()).map((mark) =>
        findingDiagnostic(mark, sheet, places, client),
      ),
    ]);
    this.#send(document.uri, found ?? [], document.text.version);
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
