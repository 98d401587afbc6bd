import type { Diagnostic, LineIndex } from "@chant/core";
import type { Attribute, Block } from "@chant/hcl";

/** Whose rules apply: they differ in the files they load and in parts of the language. */
export type Engine = "opentofu" | "terraform";

/** A file that was read. */
export interface SourceFile {
  /** Project-relative. For a linked file, the path of the link. */
  readonly path: string;
  readonly text: string;
  /** Built on first use. */
  readonly lines: LineIndex;
}

/** A node with the file that its spans point into. */
export interface Located<Node> {
  readonly file: SourceFile;
  readonly node: Node;
}

/** A block's content after override files are applied, so its parts may come from several files. */
export interface MergedBody {
  readonly attributes: ReadonlyMap<string, Located<Attribute>>;
  readonly blocks: readonly Located<Block>[];
}

/** A block where it was first declared, with its merged content. */
export interface Declaration extends Located<Block> {
  readonly name: string;
  readonly body: MergedBody;
}

/** A `resource`, `data` or `ephemeral` block. */
export interface Resource extends Declaration {
  readonly mode: "managed" | "data" | "ephemeral";
  readonly type: string;
  /** Merged by argument, and not among `body.blocks`. */
  readonly lifecycle: MergedBody;
  /** The `check` block that holds this data source. */
  readonly check?: string;
}

/** A `backend` block, named by its type, or a `cloud` block, named `cloud`. */
export type Backend = Declaration;

/** One directory of configuration, decoded once however often it is called. Nothing is evaluated. */
export interface Module {
  readonly dir: string;
  readonly engine: Engine;
  /** In load order, override files last. */
  readonly files: readonly SourceFile[];
  readonly variables: ReadonlyMap<string, Declaration>;
  readonly locals: ReadonlyMap<string, Located<Attribute>>;
  readonly outputs: ReadonlyMap<string, Declaration>;
  /** By address in the module: `TYPE.NAME`, `data.TYPE.NAME` or `ephemeral.TYPE.NAME`. */
  readonly resources: ReadonlyMap<string, Resource>;
  readonly calls: ReadonlyMap<string, Declaration>;
  /** By `NAME` or `NAME.ALIAS`. */
  readonly providers: ReadonlyMap<string, Declaration>;
  readonly requiredProviders: ReadonlyMap<string, Located<Attribute>>;
  readonly requiredVersions: readonly Located<Attribute>[];
  readonly backend: Backend | undefined;
  /** `moved`, `import`, `removed`, `check`, `encryption` and every other block, in load order. */
  readonly otherBlocks: readonly Located<Block>[];
  readonly diagnostics: readonly Diagnostic[];
  /** Every file was read and parsed. Otherwise, what is absent here may still be declared. */
  readonly complete: boolean;
}
