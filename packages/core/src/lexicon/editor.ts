import type { TextRange } from "../diagnostics/code-frame.js";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { UnitDrift } from "../drift/records.js";
import type { FileHost } from "../files/host.js";
import type { Effects } from "../process/effects.js";
import type { AuditScope } from "./audit.js";

/** A position in a file: a UTF-16 offset into the text that the host gives. */
export interface Cursor {
  readonly file: string;
  readonly offset: number;
}

/** A range in a project-relative file. */
export interface FileRange extends TextRange {
  readonly file: string;
}

/** Replaces a range. An edit at offset 0 of a file that does not exist creates it. */
export interface FileEdit extends FileRange {
  readonly text: string;
}

/** What a name stands for. It picks an icon. */
export type SymbolKind =
  | "block"
  | "type"
  | "property"
  | "variable"
  | "function"
  | "module"
  | "value"
  | "keyword"
  | "folder"
  | "file";

/** One thing to insert. They are shown in the order given. */
export interface Completion {
  readonly label: string;
  readonly kind: SymbolKind;
  /** What it replaces, on the cursor's line. */
  readonly range: TextRange;
  /** Plain text. The default is the label. */
  readonly insert?: string;
  /** Used in place of `insert` by editors that have snippets, with `$1`, `${2:name}` and `$0`. */
  readonly snippet?: string;
  /** A few plain words beside the label, such as a type or a value. */
  readonly detail?: string;
  /** Markdown. */
  readonly documentation?: string;
  readonly deprecated?: boolean;
  /** Ask for completions again once it is inserted. */
  readonly retrigger?: boolean;
}

/** The completions at a cursor. */
export interface Completions {
  readonly items: readonly Completion[];
  /** The list was cut or filtered, so ask again as more is typed. */
  readonly incomplete?: boolean;
}

/** What to show over a range. */
export interface Hover {
  readonly range: TextRange;
  /** Users' text in it is escaped or fenced, and holds no secret. */
  readonly markdown: string;
}

/** A declaration, for an outline or a search. */
export interface EditorSymbol extends FileRange {
  readonly name: string;
  readonly kind: SymbolKind;
  /** The part of the range that names it. */
  readonly nameRange: TextRange;
  readonly detail?: string;
  readonly children?: readonly EditorSymbol[];
}

/** The call around a cursor. */
export interface Signature {
  readonly label: string;
  /** Markdown. */
  readonly documentation?: string;
  /** Where each parameter is in the label. */
  readonly parameters: readonly TextRange[];
  readonly active: number;
}

/** A range to colour. Ranges do not overlap, and may span lines. */
export interface Token extends TextRange {
  readonly kind:
    | "keyword"
    | "type"
    | "name"
    | "property"
    | "variable"
    | "parameter"
    | "function"
    | "string"
    | "number"
    | "comment"
    | "operator";
}

/** A few words shown inside the text. */
export interface InlayHint {
  readonly offset: number;
  readonly label: string;
  /** Markdown. */
  readonly tooltip?: string;
}

/** Something that the user can ask for. It runs the capability's `execute`. */
export interface EditorAction {
  readonly title: string;
  readonly name: string;
  readonly args: readonly string[];
}

/** A line of text above a range. With no `action` it only informs. */
export interface Lens {
  readonly range: TextRange;
  readonly title: string;
  readonly action?: Omit<EditorAction, "title">;
}

/** A diagnostic as an editor shows it. It hides an audit finding on its lines whose rule is its code. */
export interface EditorDiagnostic extends Diagnostic {
  readonly deprecated?: boolean;
}

/** Why a request cannot be met, in words for the user. */
export interface Refusal {
  readonly refused: string;
}

/** One open project. It lasts until the config changes or the folder is closed. */
export interface EditorWorkspace {
  /** Always current: the editor's buffers over the disk. */
  readonly host: FileHost;
  /** When false, `background` gives effects that start no process. */
  readonly trusted: boolean;
  /**
   * Set unless the user has vouched for the project. Then only the user's own programs start, and they
   * must be given nothing to run that the project holds or names, such as a plugin or an environment.
   */
  readonly restricted?: boolean;
  /** The config's `registry.host`. The project names it, so ask nothing of it without trust. */
  readonly registryHost?: string | undefined;
  /** A folder outside the checkout. Never put a secret there. */
  readonly cacheDir: string;
  /** Does slow work away from any request, with progress. It ends when the workspace closes. */
  background<T>(title: string, work: (effects: Effects) => Promise<T>): Promise<T>;
  /** Says that answers have changed although no file has. */
  refresh(): void;
  /** Shows a message, with buttons if there are actions. */
  notify(message: string, actions?: readonly EditorAction[]): void;
  /** A unit's part of the last drift report, and when that was made. */
  lastDrift(unit: string): { readonly unit: UnitDrift; readonly time: Date } | undefined;
}

/** A file that changed. */
export interface FileEvent {
  readonly path: string;
  /** `edited` is a change to a buffer. The others happened on disk, or made a new buffer. */
  readonly kind: "edited" | "changed" | "created" | "deleted";
}

/**
 * Answers an editor. The model is opened anew after each edit, and the session lives on. Requests are
 * synchronous, so that a keystroke never waits for a process, and must cope with half-typed text.
 */
export interface EditorCapability<Model, Session = unknown> {
  /** Globs of files that are not edited but matter, beside the lexicon's `files`. */
  readonly watch?: readonly string[];
  /** Makes what outlives a model, such as caches. It should be cheap. */
  start?(model: Model, workspace: EditorWorkspace): Session;
  /** Told of changes before the next request. */
  changed?(model: Model, events: readonly FileEvent[], session: Session): void;
  completions(model: Model, at: Cursor, session: Session): Completions;
  hover?(model: Model, at: Cursor, session: Session): Hover | undefined;
  signature?(model: Model, at: Cursor, session: Session): Signature | undefined;
  definition?(model: Model, at: Cursor, session: Session): readonly FileRange[];
  references?(
    model: Model,
    at: Cursor,
    session: Session,
  ): readonly (FileRange & { readonly declaration?: boolean })[];
  /** The name that `rename` would change. */
  prepareRename?(model: Model, at: Cursor, session: Session): TextRange | Refusal;
  rename?(model: Model, at: Cursor, name: string, session: Session): readonly FileEdit[] | Refusal;
  symbols?(model: Model, file: string, session: Session): readonly EditorSymbol[];
  workspaceSymbols?(model: Model, query: string, session: Session): readonly EditorSymbol[];
  diagnostics?(model: Model, file: string, session: Session): readonly EditorDiagnostic[];
  /**
   * What to audit for an open file, most relevant first. The default is all of a small project, or else
   * what lies above the file. A `model` that the session keeps is audited in place of the one given.
   * Undefined keeps the last findings, until the next change or `refresh`.
   */
  auditScopes?(
    model: Model,
    file: string,
    session: Session,
  ): { readonly scopes: readonly AuditScope[]; readonly model?: Model } | undefined;
  folding?(
    model: Model,
    file: string,
    session: Session,
  ): readonly (TextRange & { readonly comment?: boolean })[];
  tokens?(model: Model, file: string, session: Session): readonly Token[];
  /** The whole text, formatted. Undefined when it cannot be. */
  format?(model: Model, file: string, session: Session): string | undefined;
  inlayHints?(model: Model, range: FileRange, session: Session): readonly InlayHint[];
  lenses?(model: Model, file: string, session: Session): readonly Lens[];
  /** Runs an action of a lens or message. Bad input throws a `ChantError`. */
  execute?(model: Model, action: Omit<EditorAction, "title">, session: Session): Promise<void>;
}
