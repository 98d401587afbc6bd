import { parseExpression, parseTypeConstraint, type Type, types } from "@chant/hcl";
import { escapeMarkdown } from "../../editor/markdown.js";
import type { Declaration, Module } from "../../module/module.js";
import type { AttributeSchema, BlockSchema, BodySchema } from "../schema.js";
import { optionalObject } from "./notation.js";

/** A body of its own, with the language's arguments and blocks on top. */
export function withMeta(own: BodySchema, language: BodySchema): BodySchema {
  const mark = <T extends object>(items: ReadonlyMap<string, T>): [string, T][] =>
    [...items].map(([name, item]) => [name, { ...item, meta: true }]);
  return {
    ...language,
    ...own,
    attributes: new Map([...own.attributes, ...mark(language.attributes)]),
    blocks: new Map([...own.blocks, ...mark(language.blocks)]),
  };
}

/** A provider's body as it may be written: with `dynamic`, and with lists of objects as blocks too. */
export function asWritten(body: BodySchema, dynamic: ReadonlyMap<string, BlockSchema>): BodySchema {
  const attributes = new Map(body.attributes);
  const blocks = new Map(body.blocks);
  for (const [name, attribute] of body.attributes) {
    const { type, nested, readOnly, description, deprecated } = attribute;
    if (nested || readOnly || (type.kind !== "list" && type.kind !== "set")) continue;
    if (type.element.kind !== "object") continue;
    const inner: BodySchema = {
      attributes: new Map([...type.element.attributes].map(([key, each]) => [key, { type: each }])),
      blocks: new Map(),
      ...(description && { description }),
      ...(deprecated && { deprecated }),
    };
    blocks.set(name, { labels: [], nesting: type.kind, body: inner });
    // Either form will do, so neither is missing.
    if (attribute.required) attributes.set(name, { ...attribute, required: false });
  }
  if (blocks.size === 0) return body;
  for (const [name, block] of dynamic) if (!blocks.has(name)) blocks.set(name, { ...block, meta: true });
  return { ...body, attributes, blocks };
}

/** A body with some fields of one attribute changed. */
export function withAttribute(body: BodySchema, name: string, change: Partial<AttributeSchema>): BodySchema {
  const old = body.attributes.get(name);
  return old ? { ...body, attributes: new Map(body.attributes).set(name, { ...old, ...change }) } : body;
}

/** `terraform_remote_state` with the `config` of one backend. The backend's blocks are objects there. */
export function withBackend(remoteState: BodySchema, backend: BodySchema): BodySchema {
  const attributes = new Map(backend.attributes);
  for (const [name, { body }] of backend.blocks) {
    attributes.set(name, { type: optionalObject(body), nested: body, description: body.description ?? "" });
  }
  const nested = { ...backend, attributes, blocks: new Map() };
  return withAttribute(remoteState, "config", { type: optionalObject(nested), nested });
}

/** The type that a `variable` or `output` declares. */
export function declaredType({ body }: Declaration): Type {
  const written = body.attributes.get("type")?.node.value;
  if (!written) return types.any;
  const expression = written.kind === "string" ? parseExpression(written.value).expression : written;
  if (expression.kind === "variable" && (expression.name === "list" || expression.name === "map")) {
    return types[expression.name](types.any);
  }
  return parseTypeConstraint(expression).type;
}

/** What a `variable` or `output` says of itself. Its description is text, so it is escaped. */
export function describe(declaration: Declaration): AttributeSchema {
  const { attributes } = declaration.body;
  const description = attributes.get("description")?.node.value;
  const sensitive = attributes.get("sensitive")?.node.value;
  return {
    type: declaredType(declaration),
    ...(description?.kind === "string" && { description: escapeMarkdown(description.value) }),
    ...(sensitive && !(sensitive.kind === "literal" && !sensitive.value) && { sensitive: true }),
    ...(attributes.has("deprecated") && { deprecated: true }),
  };
}

/** A module's variables as arguments. In a file of variables none is required, as another may set it. */
export function inputsOf(module: Module, caller: "call" | "file"): BodySchema {
  const attributes = new Map<string, AttributeSchema>();
  for (const [name, variable] of module.variables) {
    const required = caller === "call" && !variable.body.attributes.has("default");
    attributes.set(name, { ...describe(variable), ...(required && { required }) });
  }
  return { attributes, blocks: new Map() };
}
