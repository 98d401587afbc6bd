import type { EditorWorkspace } from "@chant/core";
import type { HclFile } from "@chant/hcl";
import type { TerraformModel } from "../model.js";
import type { Engine, Module, SourceFile } from "../module/module.js";
import type { Root } from "../root/root.js";
import type { AttributeSchema, BodySchema, ProviderSchemas } from "../schema/schema.js";

/** One way in which a root reaches a module. */
export interface ModuleUse {
  readonly root: Root;
  /** The names of the calls on the way. Empty for the root's own module. */
  readonly path: readonly string[];
}

/** A module as a registry's catalog describes it. */
export interface PublishedModule {
  readonly inputs: BodySchema;
  readonly outputs: ReadonlyMap<string, AttributeSchema>;
}

/** What the editor keeps of a project between edits. No answer of it costs more as the project grows. */
export interface EditorSession {
  readonly workspace: EditorWorkspace;
  /** The current model. Its roots come from the session's index, so asking for them is cheap. */
  readonly model: TerraformModel;
  /** Undefined for a file that cannot be read, or is neither configuration nor variables. */
  view(file: string): FileView | undefined;
  /** The folders whose modules call the one in `dir` directly. */
  callersOf(dir: string): readonly string[];
  /** Every folder of configuration, sorted. */
  folders(): readonly string[];
  /** State that a feature keeps for the life of the session, made on first use. */
  keep<T>(make: (session: EditorSession) => T): T;
}

/** A file as it is now, with what surrounds it. It is valid until the next edit. */
export interface FileView {
  readonly session: EditorSession;
  readonly kind: "configuration" | "variables";
  readonly json: boolean;
  readonly file: SourceFile;
  readonly syntax: HclFile;
  readonly engine: Engine;
  /** The engine's version, where it is known. */
  readonly engineVersion: string | undefined;
  /** The module that it is part of, or whose variables it sets. */
  readonly module: Module;
  /** Sorted by root. Empty for a module that no root calls. There may be thousands: take a few. */
  uses(): readonly ModuleUse[];
  /** The module that a call leads to, where that is local or installed. */
  calledModule(name: string): Module | undefined;
  /** The version that a call would install, where its catalog is loaded. It is a guess: flag nothing by it. */
  publishedModule(name: string): PublishedModule | undefined;
  readonly providers: ProviderSchemas;
}
