import { isIdentifier, quoteString, type Type } from "@chant/hcl";
import { bodySchemaAt } from "../../schema/resolve.js";
import type { AttributeSchema, BlockSchema, BodySchema } from "../../schema/schema.js";
import { touches } from "../cursor.js";
import { escapeSnippet, type Offer, type Request, shortType } from "./offer.js";

/** The schema of the body that the cursor is in. */
export function schemaOf({ view, spot }: Request): BodySchema | undefined {
  const found = bodySchemaAt(view, spot.blocks);
  return found.status === "unavailable" ? undefined : found.body;
}

function placeholder({ kind }: Type, stop: number): string {
  if (kind === "list" || kind === "set" || kind === "tuple") return `[$${stop}]`;
  return kind === "map" || kind === "object" ? `{\n\t$${stop}\n}` : `$${stop}`;
}

/** `name = …`, or only the name where the `=` is there already. */
export function argumentOffer(name: string, schema: AttributeSchema, rest: string): Offer {
  const written = isIdentifier(name) ? name : quoteString(name);
  const value = schema.syntax === "attribute-paths" ? "[$0]" : placeholder(schema.type, 0);
  return {
    label: name,
    kind: "property",
    deprecated: schema.deprecated,
    more: () => ({
      detail: `${schema.required ? "required" : "optional"}, ${shortType(schema.type)}`,
      documentation: schema.description,
      ...(/^\s*[=:]/.test(rest)
        ? { insert: written }
        : { insert: `${written} = `, snippet: `${escapeSnippet(written)} = ${value}`, retrigger: true }),
    }),
  };
}

/** The lines of a body's required arguments and blocks, with tab stops from `first` on. */
export function requiredLines(body: BodySchema, first: number): string {
  const names = [...body.attributes].filter(([, each]) => each.required).map(([name]) => name);
  const width = Math.max(0, ...names.map((name) => name.length));
  const lines = names.map((name, index) => `\t${escapeSnippet(name.padEnd(width))} = $${first + index}\n`);
  for (const [name, { minItems, labels }] of body.blocks) {
    if (minItems && labels.length === 0) lines.push(`\t${name} {\n\t\t$${first + lines.length}\n\t}\n`);
  }
  return lines.join("") || "\t$0\n";
}

function blockOffer(name: string, schema: BlockSchema, rest: string): Offer {
  const { labels, body } = schema;
  // A label that is chosen from a list starts empty, so that the whole list shows.
  const chosen = CHOSEN_LABELS.includes(name) && labels.length > 0;
  const header = labels.map((label, index) =>
    chosen && index === 0 ? ' "$1"' : ` "\${${index + 1}:${escapeSnippet(label)}}"`,
  );
  return {
    label: name,
    kind: "block",
    deprecated: body.deprecated,
    more: () => ({
      detail: schema.minItems ? "required, block" : "block",
      documentation: body.description,
      ...(!/^\s*["{]/.test(rest) && {
        snippet: `${name}${header.join("")} {\n${requiredLines(body, labels.length + 1)}}`,
        retrigger: chosen || undefined,
      }),
    }),
  };
}

const CHOSEN_LABELS = ["resource", "data", "ephemeral", "provider", "backend", "dynamic", "provisioner"];

/** Required first, then the provider's own, then the language's, and what is deprecated last. */
export function rankOf(
  required: boolean | undefined,
  meta: boolean | undefined,
  deprecated: boolean | undefined,
): number {
  return required ? 0 : deprecated ? 3 : meta ? 2 : 1;
}

/** The arguments and blocks that may still be added to the body. */
export function bodyOffers(request: Request): Offer[] {
  const schema = schemaOf(request);
  if (!schema) return [];
  const { body, offset } = request.spot;
  const { rest } = request;
  const set = new Set(
    body.attributes.filter((each) => !touches(each.nameSpan, offset)).map((each) => each.name),
  );
  const written = body.blocks.filter((block) => !touches(block.typeSpan, offset));
  const ranks: Offer[][] = [[], [], [], []];
  const repeated = set.has("count") || set.has("for_each");
  for (const [name, each] of schema.attributes) {
    if (each.readOnly || set.has(name) || written.some((block) => block.type === name)) continue;
    if (repeated && each.meta && (name === "count" || name === "for_each")) continue;
    ranks[rankOf(each.required, each.meta, each.deprecated)]?.push(argumentOffer(name, each, rest));
  }
  for (const [name, each] of schema.blocks) {
    if (set.has(name) || (schema.attributes.has(name) && !each.meta)) continue;
    const count = written.filter((block) => block.type === name).length;
    const single = each.nesting === "single" && each.labels.length === 0 && request.spot.blocks.length > 0;
    if (count >= (each.maxItems || (single ? 1 : Number.POSITIVE_INFINITY))) continue;
    const generated = written.some((block) => block.type === "dynamic" && block.labels[0]?.value === name);
    const required = !generated && count < (each.minItems ?? 0);
    ranks[rankOf(required, each.meta, each.body.deprecated)]?.push(blockOffer(name, each, rest));
  }
  return ranks.flat();
}
