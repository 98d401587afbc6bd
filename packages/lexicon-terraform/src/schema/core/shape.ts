import { type Type, types } from "@chant/hcl";
import type { AttributeSchema, BlockSchema, BodySchema } from "../schema.js";

/** A name that may come next in a reference. */
export interface Member {
  readonly name: string;
  readonly kind:
    | "namespace"
    | "variable"
    | "local"
    | "module"
    | "type"
    | "resource"
    | "output"
    | "attribute"
    | "block"
    | "iterator";
  readonly type?: Type;
  readonly description?: string;
  readonly deprecated?: boolean;
  readonly sensitive?: boolean;
}

/** An attribute's name or an index. Undefined is any index. */
export type Step = string | number | undefined;

/** What is known of a value without evaluating it. Its parts are worked out when they are asked for. */
export interface Shape {
  members(): Member[];
  step(key: Step): Shape | undefined;
  readonly complete: boolean;
  /** The engine checks its names before it evaluates anything, so not even `try` hides a wrong one. */
  readonly declared?: boolean;
  readonly indexed?: "count" | "for_each";
  readonly type?: Type;
}

export function memberOf(name: string, kind: Member["kind"], schema: AttributeSchema): Member {
  const { type, description, deprecated, sensitive } = schema;
  return {
    name,
    kind,
    type,
    ...(description && { description }),
    ...(deprecated && { deprecated }),
    ...(sensitive && { sensitive }),
  };
}

export function collectionOf(element: () => Shape | undefined): Shape {
  return { members: () => [], step: element, complete: false };
}

export function shapeOfType(type: Type): Shape | undefined {
  switch (type.kind) {
    case "any":
      return undefined;
    case "object":
      return {
        type,
        complete: true,
        members: () => [...type.attributes].map(([name, each]) => ({ name, kind: "attribute", type: each })),
        step: (key) =>
          key === undefined
            ? eitherOf([...type.attributes.values()].map(shapeOfType))
            : shapeOfType(type.attributes.get(String(key)) ?? types.any),
      };
    case "tuple":
      return {
        ...collectionOf(() => undefined),
        type,
        step: (key) =>
          key === undefined
            ? eitherOf(type.elements.map(shapeOfType))
            : shapeOfType(type.elements[Number(key)] ?? types.any),
      };
    case "list":
    case "set":
    case "map":
      return { ...collectionOf(() => shapeOfType(type.element)), type };
    default:
      return { ...collectionOf(() => undefined), type };
  }
}

/** A value that has one of several shapes, or parts of each. No name is certainly missing from it. */
export function eitherOf(candidates: readonly (Shape | undefined)[]): Shape | undefined {
  const shapes = candidates.filter((each) => each !== undefined);
  if (shapes.length === 0) return undefined;
  return {
    complete: false,
    members: () => [
      ...new Map(shapes.flatMap((each) => each.members()).map((each) => [each.name, each])).values(),
    ],
    step: (key) => eitherOf(shapes.map((each) => each.step(key))),
  };
}

/** The value of a block that a provider describes. */
export function shapeOfBody(body: BodySchema, complete: boolean): Shape {
  const shape: Shape = {
    complete: complete && !body.open,
    members: () => [
      ...[...body.attributes].map(([name, each]) => memberOf(name, "attribute", each)),
      ...[...body.blocks].map(([name, each]) =>
        memberOf(name, "block", { ...each.body, type: typeOfBlock(each) }),
      ),
    ],
    step(key) {
      // A splat makes a list of a single object.
      if (typeof key !== "string") return eitherOf([shape]);
      const [attribute, block] = [body.attributes.get(key), body.blocks.get(key)];
      const nested = attribute?.nested ?? block?.body;
      if (!nested) {
        const plain = attribute && shapeOfType(attribute.type);
        return complete ? plain : eitherOf([plain]);
      }
      const element = shapeOfBody(nested, complete);
      const single = attribute ? attribute.type.kind === "object" : block?.nesting === "single";
      return single ? element : collectionOf(() => element);
    },
  };
  return shape;
}

/** Blocks inside it are `any`: some providers nest thousands. */
function typeOfBlock({ nesting, body }: BlockSchema): Type {
  const object = types.object([
    ...[...body.attributes].map(([name, { type }]) => [name, type] as const),
    ...[...body.blocks.keys()].map((name) => [name, types.any] as const),
  ]);
  return nesting === "single" ? object : types[nesting](object);
}
