import { type CallExpression, type Expression, type ObjectExpression, types } from "@chant/hcl";
import { collectionOf, eitherOf, type Member, type Shape, shapeOfType } from "./shape.js";

/** The names that an expression sees. */
export interface Names {
  find(name: string): Shape | undefined;
  /** Counts a step of work. False once there have been too many, as with locals that refer to each other. */
  spend(): boolean;
}

/** Functions whose result looks like their arguments, and those whose result looks like an element. */
const LIKE_ARGUMENTS = new Set(
  "merge try coalesce coalescelist concat distinct tomap tolist toset nonsensitive".split(" "),
);
const LIKE_ELEMENT = new Set(["one", "element", "lookup"]);

/** Of a long literal, only so many elements say what any element looks like. */
const SAMPLE = 20;

export function withName(names: Names, bound: string | undefined, shape: () => Shape | undefined): Names {
  return { ...names, find: (name) => (name === bound ? shape() : names.find(name)) };
}

export function shapeOfExpression(expression: Expression, names: Names, item?: Shape): Shape | undefined {
  if (!names.spend()) return undefined;
  const of = (inner: Expression): Shape | undefined => shapeOfExpression(inner, names, item);
  switch (expression.kind) {
    case "string":
      return shapeOfType(types.string);
    case "number":
      return shapeOfType(types.number);
    case "literal":
      return expression.value === null ? undefined : shapeOfType(types.bool);
    case "variable":
      return names.find(expression.name);
    case "parentheses":
      return of(expression.inner);
    case "attribute":
      return of(expression.target)?.step(expression.name);
    case "index": {
      const { key } = expression;
      const step = key.kind === "string" ? key.value : key.kind === "number" ? Number(key.text) : undefined;
      return of(expression.target)?.step(step);
    }
    case "splat-item":
      return item;
    case "splat":
      return collectionOf(() =>
        eitherOf([shapeOfExpression(expression.each, names, of(expression.target)?.step(undefined))]),
      );
    case "conditional":
      return eitherOf([of(expression.whenTrue), of(expression.whenFalse)]);
    case "object":
      return shapeOfObject(expression, of);
    case "tuple":
      return {
        ...collectionOf(() => undefined),
        step(key) {
          if (key === undefined) return eitherOf(expression.items.slice(0, SAMPLE).map(of));
          const chosen = expression.items[Number(key)];
          return chosen && of(chosen);
        },
      };
    case "for": {
      const keyed = withName(names, expression.keyName?.value, () => undefined);
      const inner = withName(keyed, expression.valueName.value, () =>
        of(expression.collection)?.step(undefined),
      );
      const element = (): Shape | undefined => shapeOfExpression(expression.value, inner);
      return collectionOf(expression.grouped ? () => collectionOf(element) : element);
    }
    case "call":
      return shapeOfCall(expression, of);
    case "template": {
      const [only, more] = expression.parts;
      return only?.kind === "interpolation" && !more ? of(only.expression) : shapeOfType(types.string);
    }
    default:
      return undefined;
  }
}

type Reader = (expression: Expression) => Shape | undefined;

function shapeOfObject({ items }: ObjectExpression, of: Reader): Shape {
  const named = new Map(
    items.flatMap(({ key, value }) => (key.kind === "string" ? [[key.value, value]] : [])),
  );
  const complete = items.every(({ key }) => key.kind === "string");
  return {
    complete,
    members: () =>
      [...named].map(([name, value]): Member => {
        const type = of(value)?.type;
        return { name, kind: "attribute", ...(type && { type }) };
      }),
    step(key) {
      if (key === undefined) return eitherOf(items.slice(0, SAMPLE).map(({ value }) => of(value)));
      const value = named.get(String(key));
      return value && (complete ? of(value) : eitherOf([of(value)]));
    },
  };
}

function shapeOfCall({ name, args, expandLast }: CallExpression, of: Reader): Shape | undefined {
  const element = (): Shape | undefined => eitherOf([args[0] && of(args[0])?.step(undefined)]);
  if (LIKE_ELEMENT.has(name)) return element();
  if (name === "values") return collectionOf(element);
  if (!LIKE_ARGUMENTS.has(name)) return undefined;
  return eitherOf(
    args.map((each) => (expandLast && each === args.at(-1) ? of(each)?.step(undefined) : of(each))),
  );
}
