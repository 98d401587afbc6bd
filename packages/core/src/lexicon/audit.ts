import type { LineMask, TextRange } from "../diagnostics/code-frame.js";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { FileEdit, FileRange } from "./editor.js";
import type { Unit } from "./model.js";

/** What the rules look at in one go: a unit, reusable code that no unit uses, or the project as a whole. */
export type AuditScope =
  | { readonly kind: "unit"; readonly unit: Unit }
  | { readonly kind: "folder"; readonly dir: string }
  | { readonly kind: "project" };

/** What a rule is given. */
export interface AuditTarget<Model> {
  readonly model: Model;
  readonly scope: AuditScope;
  /** Calls `make` once for this target, so that rules share their work. */
  once<T>(make: (target: AuditTarget<Model>) => T): T;
}

/** One call on the way from a unit to a finding. */
export interface AuditCaller {
  readonly address: string;
  readonly file: string;
  readonly line: number;
}

/** Edits that mend a finding, and change nothing that is deployed. */
export interface AuditFix {
  readonly title: string;
  readonly edits: readonly FileEdit[];
}

/** What a rule found. None of its text holds a secret. */
export interface RuleFinding extends FileRange {
  readonly message: string;
  /** Names the thing within its file, with no line or value, so that a baseline outlives edits. */
  readonly subject: string;
  /** In place of the rule's own. */
  readonly hint?: string;
  /** From the unit inwards. Give it when the finding depends on what callers pass. */
  readonly callers?: readonly AuditCaller[];
  /** The block that holds it. An ignore comment above that block covers it too. */
  readonly within?: TextRange;
  /** The range is a secret, so no frame shows it. */
  readonly secret?: true;
  readonly fix?: AuditFix;
}

/** One check. It stays quiet about what it cannot know. */
export interface AuditRule<Model> {
  /** Readable, in kebab-case, and never changed: configs, comments and baselines hold it. */
  readonly id: string;
  /** A heading in the docs, such as `State`. */
  readonly category: string;
  readonly severity: Diagnostic["severity"];
  /** Whether the `recommended` preset holds it. */
  readonly recommended: boolean;
  /** One line that says what it finds. */
  readonly summary: string;
  /** Markdown: why it matters, and when the rule stays quiet. */
  readonly details: string;
  /** How to fix it. */
  readonly hint: string;
  /** Whether its findings can come with a fix. */
  readonly fixable?: boolean;
  /** Called for each target, of every kind. */
  check(target: AuditTarget<Model>): Iterable<RuleFinding>;
}

/** Checks code with no engine and no credentials. Core runs the rules, and applies settings and ignores. */
export interface AuditCapability<Model> {
  readonly rules: readonly AuditRule<Model>[];
  /** The folders of reusable code that no unit uses. */
  folders?(model: Model): readonly string[];
  /** What kept the rules from seeing all of a target. An error means that it is not checked. */
  diagnostics?(target: AuditTarget<Model>): readonly Diagnostic[];
  /** Where a file's comments are, markers included. Without it, nothing can be ignored by a comment. */
  comments?(model: Model, file: string): readonly TextRange[];
  /** Where a file's blocks are, nested ones too. An ignore comment above one covers the findings in it. */
  blocks?(model: Model, file: string): readonly TextRange[];
  /** Hides the secrets in a file's lines. Without it, findings have no code frame. */
  mask?(model: Model, file: string): LineMask;
  /** A file's text in its usual layout, if it has one. `--fix` keeps a file in it that was in it before. */
  format?(file: string, text: string): string | undefined;
}
