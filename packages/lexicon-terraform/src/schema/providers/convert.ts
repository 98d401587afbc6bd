import { type Type, types } from "@chant/hcl";
import { escapeMarkdown } from "../../editor/markdown.js";
import type { AttributeSchema, BlockSchema, BodySchema, ProviderFunction } from "../schema.js";

type Named<T> = Readonly<Record<string, T>>;

interface Described {
  readonly description?: string;
  readonly description_kind?: string;
  readonly deprecated?: boolean;
}

/** A body as `providers schema -json` prints it. */
export interface BlockJson extends Described {
  readonly attributes?: Named<AttributeJson>;
  readonly block_types?: Named<{
    readonly nesting_mode?: string;
    readonly block?: BlockJson;
    readonly min_items?: number;
    readonly max_items?: number;
  }>;
}

interface AttributeJson extends Described {
  readonly type?: unknown;
  readonly nested_type?: { readonly attributes?: Named<AttributeJson>; readonly nesting_mode?: string };
  readonly required?: boolean;
  readonly optional?: boolean;
  readonly computed?: boolean;
  readonly sensitive?: boolean;
}

interface ParameterJson {
  readonly name?: string;
  readonly type?: unknown;
}

/** A provider's function as the engines print it. */
export interface FunctionJson {
  readonly description?: string;
  readonly summary?: string;
  readonly return_type?: unknown;
  readonly parameters?: readonly ParameterJson[];
  readonly variadic_parameter?: ParameterJson;
}

/** One entry of `provider_schemas`. */
export interface ProviderJson {
  readonly provider?: { readonly block?: BlockJson };
  readonly resource_schemas?: Named<{ readonly block?: BlockJson }>;
  readonly data_source_schemas?: Named<{ readonly block?: BlockJson }>;
  readonly ephemeral_resource_schemas?: Named<{ readonly block?: BlockJson }>;
  readonly functions?: Named<FunctionJson>;
}

export function bodyOf(json: BlockJson): BodySchema {
  const blocks = new Map<string, BlockSchema>();
  for (const [name, { nesting_mode: mode, block, min_items, max_items }] of Object.entries(
    json.block_types ?? {},
  )) {
    const nesting = mode === "list" || mode === "set" || mode === "map" ? mode : "single";
    blocks.set(name, {
      labels: nesting === "map" ? ["key"] : [],
      nesting,
      ...(min_items ? { minItems: min_items } : {}),
      ...(max_items ? { maxItems: max_items } : {}),
      body: bodyOf(block ?? {}),
    });
  }
  const attributes = new Map(
    Object.entries(json.attributes ?? {}).map(([name, each]) => [name, attributeOf(each)]),
  );
  return { attributes, blocks, ...described(json) };
}

export function functionOf(json: FunctionJson): ProviderFunction {
  const parameter = ({ name = "value", type }: ParameterJson): { name: string; type: Type } => ({
    name,
    type: typeOf(type),
  });
  return {
    description: json.description || json.summary || "",
    parameters: (json.parameters ?? []).map(parameter),
    ...(json.variadic_parameter && { variadic: parameter(json.variadic_parameter) }),
    returns: typeOf(json.return_type),
  };
}

function attributeOf(json: AttributeJson): AttributeSchema {
  const nested = json.nested_type && bodyOf(json.nested_type);
  return {
    type: nested ? nestedType(nested, json.nested_type?.nesting_mode) : typeOf(json.type),
    ...described(json),
    ...(json.required && { required: true }),
    ...(json.computed && !json.optional && !json.required && { readOnly: true }),
    ...(json.sensitive && { sensitive: true }),
    ...(nested && { nested }),
  };
}

function described({
  description,
  description_kind,
  deprecated,
}: Described): Pick<BodySchema, "description" | "deprecated"> {
  // Providers call their text plain and still put code in backticks, so those are kept.
  const plain = (text: string): string =>
    text
      .split(/(`[^`\n]+`)/)
      .map((part, at) => (at % 2 === 1 ? part : escapeMarkdown(part)))
      .join("");
  return {
    ...(description && { description: description_kind === "markdown" ? description : plain(description) }),
    ...(deprecated && { deprecated: true }),
  };
}

function nestedType(body: BodySchema, mode: string | undefined): Type {
  const object = types.object([...body.attributes].map(([name, { type }]) => [name, type] as const));
  return mode === "list" || mode === "set" || mode === "map" ? types[mode](object) : object;
}

function typeOf(json: unknown): Type {
  if (json === "string" || json === "number" || json === "bool") return types[json];
  if (!Array.isArray(json)) return types.any;
  const [kind, inner]: unknown[] = json;
  if (kind === "list" || kind === "set" || kind === "map") return types[kind](typeOf(inner));
  if (kind === "tuple" && Array.isArray(inner)) return types.tuple(inner.map(typeOf));
  if (kind !== "object" || typeof inner !== "object" || inner === null) return types.any;
  return types.object(Object.entries(inner).map(([name, each]) => [name, typeOf(each)] as const));
}
