import {
  type AuditCapability,
  type Diagnostic,
  type FileEdit,
  isChantError,
  type OpenLexicon,
  type Project,
} from "@chant/core";
import {
  auditScopes,
  type Baseline,
  beyondBaseline,
  configuredBaseline,
  readBaseline,
  type ScopeAudit,
  type ScopeFinding,
} from "@chant/core/internal";
import { MessageType } from "vscode-languageserver";
import { type Client, wordsOf } from "../client.js";
import type { Hooks } from "../lexicon-session.js";
import { Sheet } from "../places.js";
import { ignoreEdit } from "./ignore-edit.js";
import { type Mark, moved } from "./marks.js";
import { keyOf, scopesOf } from "./scopes.js";

/** The most findings of one file. */
const MAX_MARKS = 200;

/** One lexicon's audit of open files. It keeps each file's last findings. */
export class Auditor {
  readonly #project: Project;
  readonly #open: OpenLexicon;
  readonly #capability: AuditCapability<unknown>;
  readonly #client: Client;
  readonly #last = new Map<string, { readonly text: string; readonly marks: readonly Mark[] }>();
  readonly #current = new Set<string>();
  /** By scope, since the last change. Open files often share a unit. */
  readonly #audits = new Map<string, ScopeAudit>();
  #baseline: { readonly text: string; readonly parsed: Baseline } | undefined;

  constructor(project: Project, open: OpenLexicon, capability: AuditCapability<unknown>, client: Client) {
    this.#project = project;
    this.#open = open;
    this.#capability = capability;
    this.#client = client;
  }

  outdate(): void {
    this.#current.clear();
    this.#audits.clear();
  }

  /** Nothing has changed since the file was audited, so its fixes can be applied. */
  isCurrent(file: string): boolean {
    return this.#current.has(file);
  }

  /** The last findings, where they are in the text as it is now. */
  marks(file: string): readonly Mark[] {
    const last = this.#last.get(file);
    if (!last) return [];
    const text = this.#textOf(file);
    const marks = moved(last.marks, last.text, text);
    this.#last.set(file, { text, marks });
    return marks;
  }

  /** Audits the scopes that touch a file, and pauses after each. Do not go on after a change. */
  *audit(hooks: Hooks, file: string): Generator<void> {
    if (this.isCurrent(file)) return;
    const { lexicon } = this.#open;
    const touching = scopesOf(hooks, this.#open, this.#capability, file);
    if (!touching) return;
    const { model, scopes } = touching;
    const run = (some: typeof scopes, files: readonly string[] = []): ScopeAudit =>
      auditScopes(this.#project, { lexicon, model }, this.#capability, some, { files });
    // This one only reads the file's ignore comments.
    const audits = [run([], [file])];
    for (const scope of scopes) {
      const audit = this.#audits.get(keyOf(scope)) ?? run([scope]);
      this.#audits.set(keyOf(scope), audit);
      audits.push(audit);
      yield;
    }
    const text = this.#textOf(file);
    const found = this.#unaccepted(merged(audits, file)).map(markOf);
    const problems = audits.flatMap(({ diagnostics }) => diagnostics);
    for (const each of problems) if (each.code === "lexicon-failed") this.#client.log(wordsOf(each));
    // A lexicon with diagnostics of its own says what is wrong with the code.
    const notes = problems.filter(
      (each) => each.file === file && (each.code.startsWith("ignore-") || !hooks.editor.diagnostics),
    );
    const marks = [...notesOf(notes, text), ...found].slice(0, MAX_MARKS);
    if (marks.length > 0) this.#last.set(file, { text, marks });
    else this.#last.delete(file);
    this.#current.add(file);
  }

  /** The edit that ignores a finding, if a comment can stand above it. */
  ignoring(file: string, mark: Mark): FileEdit | undefined {
    return ignoreEdit(this.#open, this.#capability, file, mark);
  }

  #textOf(file: string): string {
    const text = this.#project.host.readText(file);
    return text.ok ? text.value : "";
  }

  /** A baseline that cannot be read accepts nothing. */
  #unaccepted(findings: readonly ScopeFinding[]): readonly ScopeFinding[] {
    try {
      const file = configuredBaseline(this.#project);
      if (file === undefined) return findings;
      const text = this.#textOf(file);
      if (this.#baseline?.text !== text)
        this.#baseline = { text, parsed: readBaseline(this.#project.host, file) };
      return beyondBaseline(findings, this.#baseline.parsed).findings;
    } catch (error) {
      if (!isChantError(error)) throw error;
      for (const each of error.diagnostics) this.#client.log(wordsOf(each), MessageType.Warning);
      return findings;
    }
  }
}

/** A file's findings, each once, in order. A fix stays only if every scope agrees on it. */
function merged(audits: readonly ScopeAudit[], file: string): ScopeFinding[] {
  const byKey = new Map<string, ScopeFinding>();
  for (const each of audits.flatMap(({ findings }) => findings)) {
    if (each.file !== file) continue;
    const key = JSON.stringify([each.rule, each.start, each.end, each.subject, each.message]);
    const first = byKey.get(key) ?? { ...each, sightings: [] };
    const fix = JSON.stringify(first.fix) === JSON.stringify(each.fix) ? first.fix : undefined;
    byKey.set(key, { ...first, fix, sightings: [...first.sightings, ...each.sightings] });
  }
  return [...byKey.values()].sort((a, b) => a.start - b.start);
}

function markOf(finding: ScopeFinding): Mark {
  const { start, end, rule: code, severity, message, hint } = finding;
  return { start, end, said: { code, severity, message, hint }, finding };
}

function notesOf(notes: readonly Diagnostic[], text: string): Mark[] {
  if (notes.length === 0) return [];
  const sheet = new Sheet("", text);
  return [...new Map(notes.map((each) => [JSON.stringify(each), each])).values()].map((said) => {
    const { start, end } = sheet.rangeOf(said);
    return { start: sheet.offset(start), end: sheet.offset(end), said };
  });
}
