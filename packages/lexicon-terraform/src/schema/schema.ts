import type { Type } from "@chant/hcl";

/** What may stand in a body. Schemas are shared, so never edit one. */
export interface BodySchema {
  readonly attributes: ReadonlyMap<string, AttributeSchema>;
  readonly blocks: ReadonlyMap<string, BlockSchema>;
  /** Any attribute may be there, as in `locals`. */
  readonly open?: boolean;
  /** Markdown. */
  readonly description?: string;
  readonly deprecated?: boolean;
}

export interface AttributeSchema {
  readonly type: Type;
  /** Markdown. */
  readonly description?: string;
  readonly required?: boolean;
  /** It can be read, but not set. */
  readonly readOnly?: boolean;
  readonly sensitive?: boolean;
  readonly deprecated?: boolean;
  /** It belongs to the language, as `count` does, and is no attribute of the block's value. */
  readonly meta?: boolean;
  /** The strings that it may be. */
  readonly choices?: readonly string[];
  /** How it is written, where that is no ordinary expression. */
  readonly syntax?:
    | "type" // a type constraint
    | "address" // a static address of a resource or module, or a list of them
    | "provider" // NAME or NAME.ALIAS, or a map or list of them
    | "attribute-paths" // paths into the resource itself, or `all`
    | "keyword"; // a bare word, from `choices` if there are any
  /** Of a type of objects that the provider describes attribute by attribute. */
  readonly nested?: BodySchema;
}

export interface BlockSchema {
  /** What each label is called. */
  readonly labels: readonly string[];
  readonly nesting: "single" | "list" | "set" | "map";
  readonly minItems?: number;
  readonly maxItems?: number;
  /** It belongs to the language, as `lifecycle` does. */
  readonly meta?: boolean;
  readonly body: BodySchema;
}

/**
 * The schema of a body. With `partial`, only a part is known, or it comes from a guess such as another
 * version: offer it, but flag nothing as unknown or missing. Flag nothing at all against `unavailable`.
 */
export type SchemaLookup =
  | { readonly status: "found" | "partial"; readonly body: BodySchema }
  | { readonly status: "unavailable"; readonly reason: string };

export type TypeMode = "managed" | "data" | "ephemeral";

/** The schema of one version of a provider. Types are read from the cache when they are asked for. */
export interface ProviderSchema {
  readonly address: string;
  readonly version: string;
  /** False when the root does not lock this version, or roots that share the module lock different ones. */
  readonly exact: boolean;
  /** The body of its `provider` block. */
  config(): BodySchema;
  /** Sorted. */
  typeNames(mode: TypeMode): readonly string[];
  type(mode: TypeMode, name: string): BodySchema | undefined;
  /** By name, without the `provider::NAME::` prefix. */
  functions(): ReadonlyMap<string, ProviderFunction>;
}

export interface ProviderFunction {
  readonly description: string;
  readonly parameters: readonly { readonly name: string; readonly type: Type }[];
  readonly variadic?: { readonly name: string; readonly type: Type };
  readonly returns: Type;
}

/** The provider schemas that one module sees. It never waits. */
export interface ProviderSchemas {
  /** By a source address such as `hashicorp/aws`, with or without a host. */
  of(source: string): ProviderSchema | undefined;
}
