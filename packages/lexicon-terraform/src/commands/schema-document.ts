import { formatType } from "@chant/hcl";
import * as z from "zod";
import type { BodySchema } from "../schema/schema.js";

/** A body's schema as `chant terraform schema` prints it. */
interface BodyDocument {
  description?: string;
  deprecated: boolean;
  attributes: {
    name: string;
    type: string;
    use: "required" | "optional" | "read-only";
    sensitive: boolean;
    deprecated: boolean;
    description?: string;
    nested?: BodyDocument;
  }[];
  blocks: {
    name: string;
    nesting: "single" | "list" | "set" | "map";
    minItems?: number;
    maxItems?: number;
    body: BodyDocument;
  }[];
}

const description = z.string().optional().describe("Markdown.");

export const bodySchema: z.ZodType<BodyDocument> = z.lazy(() =>
  z.object({
    description,
    deprecated: z.boolean(),
    attributes: z.array(
      z.object({
        name: z.string(),
        type: z.string(),
        use: z.enum(["required", "optional", "read-only"]),
        sensitive: z.boolean(),
        deprecated: z.boolean(),
        description,
        nested: bodySchema
          .optional()
          .describe("The attributes of its objects, where the provider describes them."),
      }),
    ),
    blocks: z.array(
      z.object({
        name: z.string(),
        nesting: z.enum(["single", "list", "set", "map"]),
        minItems: z.number().optional(),
        maxItems: z.number().optional(),
        body: bodySchema,
      }),
    ),
  }),
);

const ORDER = ["required", "optional", "read-only"];

/** Required arguments come first, and what can only be read last. */
export function bodyDocument(body: BodySchema): BodyDocument {
  const attributes = [...body.attributes].map(([name, each]): BodyDocument["attributes"][number] => ({
    name,
    type: formatType(each.type),
    use: each.required ? "required" : each.readOnly ? "read-only" : "optional",
    sensitive: each.sensitive === true,
    deprecated: each.deprecated === true,
    ...(each.description && { description: each.description }),
    ...(each.nested && { nested: bodyDocument(each.nested) }),
  }));
  return {
    ...(body.description && { description: body.description }),
    deprecated: body.deprecated === true,
    attributes: attributes.sort((a, b) => ORDER.indexOf(a.use) - ORDER.indexOf(b.use)),
    blocks: [...body.blocks].map(([name, { nesting, minItems, maxItems, body: inner }]) => ({
      name,
      nesting,
      ...(minItems && { minItems }),
      ...(maxItems && { maxItems }),
      body: bodyDocument(inner),
    })),
  };
}

export function bodyLines({ attributes, blocks }: BodyDocument, indent: string): string[] {
  const width = Math.max(0, ...attributes.map(({ name }) => name.length));
  const notes = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(", ");
  return [
    ...attributes.flatMap(({ name, type, use, sensitive, deprecated, nested }) => [
      `${indent}${name.padEnd(width)}  ${notes(nested ? type.replace(/\(\{.*\}\)/s, "") : type, use, sensitive && "sensitive", deprecated && "deprecated")}`,
      ...(nested ? bodyLines(nested, `${indent}  `) : []),
    ]),
    ...blocks.flatMap(({ name, nesting, minItems, maxItems, body }) => {
      const most = nesting === "single" ? 1 : maxItems;
      const count = notes(
        minItems ? "required" : "optional",
        most ? `at most ${most}` : "repeatable",
        body.deprecated && "deprecated",
      );
      return [`${indent}${name} {}  block, ${count}`, ...bodyLines(body, `${indent}  `)];
    }),
  ];
}
