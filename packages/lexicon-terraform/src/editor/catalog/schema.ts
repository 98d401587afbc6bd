import { type Type, types } from "@chant/hcl";
import type { AttributeSchema, BodySchema } from "../../schema/schema.js";
import { escapeMarkdown } from "../markdown.js";
import type { PublishedModule } from "../view.js";
import type { KeptField, KeptInterface, KeptShape } from "./documents.js";

export function schemaOfInterface({ inputs, outputs }: KeptInterface): PublishedModule {
  return {
    inputs: bodyOf(inputs),
    outputs: new Map(outputs.map((each) => [each.name, { type: types.any, ...notesOf(each) }])),
  };
}

function notesOf(item: Omit<KeptField, "shape" | "required">): Omit<AttributeSchema, "type"> {
  const { description, deprecated, sensitive } = item;
  const text = [description, deprecated && `Deprecated: ${deprecated}`].filter(Boolean).join("\n\n");
  return {
    ...(text && { description: escapeMarkdown(text) }),
    ...(deprecated !== undefined && { deprecated: true }),
    ...(sensitive && { sensitive }),
  };
}

function bodyOf(fields: readonly KeptField[]): BodySchema {
  const attributes = fields.map((field): [string, AttributeSchema] => {
    let inner = field.shape;
    while (inner.element) inner = inner.element;
    const nested = inner.kind === "object" && { nested: bodyOf(inner.fields ?? []) };
    return [
      field.name,
      { type: typeOf(field.shape), required: field.required, ...notesOf(field), ...nested },
    ];
  });
  return { attributes: new Map(attributes), blocks: new Map() };
}

function typeOf({ kind, element, fields = [] }: KeptShape): Type {
  switch (kind) {
    case "string":
    case "number":
    case "bool":
      return types[kind];
    case "list":
    case "set":
    case "map":
      return types[kind](element ? typeOf(element) : types.any);
    case "tuple":
      return types.tuple(fields.map(({ shape }) => typeOf(shape)));
    case "object":
      return {
        kind,
        attributes: new Map(fields.map(({ name, shape }) => [name, typeOf(shape)])),
        optional: new Map(fields.flatMap(({ name, required }) => (required ? [] : [[name, undefined]]))),
      };
    default:
      return types.any;
  }
}
