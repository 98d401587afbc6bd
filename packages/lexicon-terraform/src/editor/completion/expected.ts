import { types } from "@chant/hcl";
import type { AttributeSchema } from "../../schema/schema.js";
import { touches } from "../cursor.js";
import { argumentOffer, rankOf } from "./body.js";
import type { Frame } from "./context.js";
import type { Offer, Request } from "./offer.js";

// What goes into these has the shape of what comes out.
const TRANSPARENT = ["merge", "concat", "toset", "tolist", "tomap", "distinct", "compact", "coalesce", "try"];

function fieldsOf({ type, nested }: AttributeSchema): ReadonlyMap<string, AttributeSchema> {
  if (type.kind !== "object" && (type.kind !== "any" || !nested)) return new Map();
  if (nested) return nested.attributes;
  if (type.kind !== "object") return new Map();
  return new Map(
    [...type.attributes].map(([name, each]) => [name, { type: each, required: !type.optional?.has(name) }]),
  );
}

function inside(outer: AttributeSchema, frame: Frame): AttributeSchema | undefined {
  const { type, nested, choices } = outer;
  const element = (each = types.any): AttributeSchema => ({
    type: each,
    ...(nested && { nested }),
    ...(choices && { choices }),
  });
  switch (frame.kind) {
    case "string":
      return outer;
    case "parentheses":
      return frame.callee === undefined || TRANSPARENT.includes(frame.callee) ? outer : undefined;
    case "tuple":
      if (type.kind === "tuple") return element(type.elements[frame.commas]);
      return type.kind === "list" || type.kind === "set" ? element(type.element) : undefined;
    case "object":
      return type.kind === "map" ? element(type.element) : fieldsOf(outer).get(frame.key ?? "");
    default:
      return undefined;
  }
}

/** What is wanted inside the open brackets of an attribute's value. */
export function expectedIn(
  attribute: AttributeSchema | undefined,
  frames: readonly Frame[],
): AttributeSchema | undefined {
  return frames.slice(1).reduce((outer, frame) => outer && inside(outer, frame), attribute);
}

/** The keys of a typed object that are not set yet. */
export function keyOffers(request: Request, object: AttributeSchema): Offer[] {
  const { spot, frame, rest } = request;
  const node = spot.expressions.find((each) => each.start === frame.start && each.kind === "object");
  const items = node?.kind === "object" ? node.items : [];
  const set = items.flatMap(({ key }) =>
    key.kind === "string" && !touches(key, spot.offset) ? [key.value] : [],
  );
  const rank = (each: AttributeSchema): number => rankOf(each.required, false, each.deprecated);
  return [...fieldsOf(object)]
    .filter(([name, each]) => !each.readOnly && !set.includes(name))
    .sort(([, a], [, b]) => rank(a) - rank(b))
    .map(([name, each]) => argumentOffer(name, each, rest));
}
