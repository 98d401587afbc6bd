import type { Diagnostic } from "../diagnostics/diagnostic.js";
import type { JsonValue } from "../json/json.js";

/** A type as data, so that two versions of it can be compared. */
export interface TypeShape {
  /** The lexicon's word for it, such as `string`, `list` or `object`. `any` takes every value. */
  readonly kind: string;
  /** Of a collection. */
  readonly element?: TypeShape;
  /** Of an object, or of a tuple, whose fields are named by position. */
  readonly fields?: readonly TypeField[];
}

/** One field of an object type. */
export interface TypeField {
  readonly name: string;
  /** As it would be written. */
  readonly type: string;
  readonly shape: TypeShape;
  readonly required: boolean;
  /** As it would be written. */
  readonly default?: string;
  readonly description?: string;
}

/** What a caller may pass to a module. */
export interface ModuleInput {
  readonly name: string;
  /** As it would be written. */
  readonly type: string;
  readonly shape: TypeShape;
  readonly required: boolean;
  /** As JSON, with numbers as exact as they were written. Absent when required or secret. */
  readonly default?: JsonValue;
  /** Empty when there is none. */
  readonly description: string;
  readonly sensitive: boolean;
  /** Set to false when it refuses null. */
  readonly nullable?: boolean;
  /** Why it should no longer be used. */
  readonly deprecated?: string;
}

/** What a module gives back. */
export interface ModuleOutput {
  readonly name: string;
  readonly description: string;
  readonly sensitive: boolean;
  readonly deprecated?: string;
}

/** A program or plugin that a module needs. */
export interface ModuleRequirement {
  readonly name: string;
  /** Where a plugin comes from. The engine itself has none. */
  readonly source?: string;
  /** A version constraint. */
  readonly version?: string;
  /** Named configurations that each caller must pass. */
  readonly aliases?: readonly string[];
}

/** What callers of a module rely on. Each list is sorted by name. */
export interface ModuleInterface {
  readonly inputs: readonly ModuleInput[];
  readonly outputs: readonly ModuleOutput[];
  readonly requirements: readonly ModuleRequirement[];
}

/** A module's interface and docs. It is published, so it holds no secret. */
export interface ModuleDescription extends ModuleInterface {
  /** One plain sentence, or empty. */
  readonly summary: string;
  /** The plugins that it uses, whether it declares them or not. */
  readonly providers: readonly ModuleRequirement[];
  readonly resources: readonly { readonly kind: string; readonly type: string; readonly name: string }[];
  readonly calls: readonly { readonly name: string; readonly source: string; readonly version?: string }[];
  /** Markdown as its author wrote it, not sanitised. */
  readonly readme?: string;
  readonly examples: readonly {
    readonly name: string;
    readonly files: readonly { readonly path: string; readonly text: string }[];
  }[];
}

/** One difference between two versions of an interface. */
export interface InterfaceChange {
  /** The least bump that it needs. `major` can break a caller. */
  readonly bump: "major" | "minor" | "patch";
  /** In kebab-case, such as `input-removed`. */
  readonly kind: string;
  /** The input, output or requirement, with the path to a nested field. */
  readonly name: string;
  readonly message: string;
}

/** One file of a module's package. */
export interface PackageFile {
  /** Its POSIX path in the package. */
  readonly path: string;
  /** The project-relative path of the regular file that it copies, with every link resolved. */
  readonly source: string;
  /** The content to pack in place of that file's. */
  readonly text?: string;
}

/** What goes into a module's package. With an error among the diagnostics it must not be published. */
export interface PackageContents {
  readonly files: readonly PackageFile[];
  /** Project-relative paths that are left out. */
  readonly excluded: readonly { readonly path: string; readonly reason: string }[];
  readonly diagnostics: readonly Diagnostic[];
}

/** What the registry asks of the project while a package is put together. */
export interface PackageContext {
  /** Whether git ignores a project-relative path. */
  ignored(path: string): boolean;
}

/** Tells the registry about reusable modules. Folders are project-relative POSIX paths. */
export interface ModulesCapability<Model> {
  /** The folders that are modules, and not units, examples or tests. */
  list(model: Model): readonly string[];
  /** Undefined, with no diagnostic, when the folder holds none of this lexicon's files. */
  describe(
    model: Model,
    dir: string,
    context: PackageContext,
  ): { readonly description?: ModuleDescription; readonly diagnostics: readonly Diagnostic[] };
  /** Chooses the files of a package that installs on its own. */
  contents(model: Model, dir: string, context: PackageContext): PackageContents;
}
