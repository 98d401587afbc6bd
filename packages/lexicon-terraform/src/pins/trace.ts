import { convert, type Expression, referencesIn, type Span, types, type Value } from "@chant/hcl";
import type { Located } from "../module/module.js";

/** Where names have meanings: an instance of a module, or a Terragrunt file. */
export interface TraceScope {
  evaluate(expression: Located<Expression>): Value;
  /** What `root.name` stands for, or why it is written nowhere that can be edited. */
  define(root: string, name: string): Definition | string;
}

/** The expression behind a name. */
export interface Definition {
  readonly scope: TraceScope;
  readonly at: Located<Expression>;
  /** Its value is converted to a number. */
  readonly numeric?: boolean;
}

/** A string, a number or the plain text in a template. */
export interface Literal extends Located<Span> {
  /** All of its value. */
  readonly value: string;
  /** `only` when a string could not take its place. */
  readonly number?: "bare" | "only";
  /** It was reached through a name, so other things may read it too. */
  readonly named: boolean;
}

/** A stretch of an evaluated text: from `offset` in a literal, or with the reason that it has none. */
export type Piece = { readonly text: string } & (
  | { readonly literal: Literal; readonly offset: number }
  | { readonly computed: string }
);

/** An expression, and the keys that are still to be looked up in its value. */
interface Cursor extends Definition {
  readonly path: readonly string[];
  readonly named: boolean;
}

const COMPUTED = "it is computed";
const MAX_STEPS = 2000;
const MAX_DEPTH = 200;
const CONVERSIONS = ["tostring", "tomap", "tolist"];

/** A known string or number as text. Undefined for a secret too. */
export function textOf(value: Value): string | undefined {
  const text = value.sensitive ? undefined : convert(value, types.string);
  return text?.ok && text.value.kind === "string" ? text.value.value : undefined;
}

/** Where each part of an expression's text is written. The pieces add up to that text; an unknown has none. */
export function traceText(scope: TraceScope, at: Located<Expression>): Piece[] {
  return piecesOf({ scope, at, path: [], named: false }, { steps: 0 }, 0);
}

function piecesOf(start: Cursor, work: { steps: number }, depth: number): Piece[] {
  const text = textOf(start.scope.evaluate(start.at));
  if (text === undefined) return [];
  let cursor = start;
  for (;;) {
    if (++work.steps > MAX_STEPS || depth > MAX_DEPTH) return [{ text, computed: COMPUTED }];
    const next = step(cursor);
    if (typeof next === "string") return [{ text, computed: next }];
    if (!next) break;
    cursor = next;
  }
  const inner = (node: Expression): Piece[] => piecesOf(into(cursor, node), work, depth + 1);
  const pieces = cursor.path.length === 0 ? leaves(cursor, inner) : undefined;
  // The evaluator is the judge: a trace that disagrees with it is dropped.
  return pieces?.map((each) => each.text).join("") === text ? pieces : [{ text, computed: COMPUTED }];
}

function leaves(cursor: Cursor, inner: (node: Expression) => Piece[]): Piece[] | undefined {
  const { file, node } = cursor.at;
  const whole = (span: Span, value: string, number?: Literal["number"]): Piece[] => [
    {
      text: value,
      offset: 0,
      literal: { file, node: span, value, named: cursor.named, ...(number && { number }) },
    },
  ];
  if (node.kind === "string") return whole(node, node.value);
  if (node.kind === "number") {
    return whole(node, textOf(cursor.scope.evaluate(cursor.at)) ?? "", cursor.numeric ? "only" : "bare");
  }
  if (node.kind === "template") {
    return node.parts.flatMap((part) => {
      if (part.kind === "text") return whole(part, part.value);
      return part.kind === "interpolation" ? inner(part.expression) : [];
    });
  }
  if (node.kind !== "call" || node.name !== "format" || node.expandLast) return undefined;
  const [pattern, ...args] = node.args;
  const [only, more] = pattern ? inner(pattern) : [];
  if (!only || more || !("literal" in only)) return undefined;
  let { offset } = only;
  return only.text.split(/%[sv]/).flatMap((text, index) => {
    const piece = { text, literal: only.literal, offset };
    offset += text.length + 2;
    const arg = args[index];
    return [piece, ...(arg ? inner(arg) : [])];
  });
}

function into(cursor: Cursor, node: Expression, path: readonly string[] = cursor.path): Cursor {
  return { ...cursor, at: { file: cursor.at.file, node }, path };
}

/** One step towards where a value is written. Undefined where there is none to take, or a reason. */
function step(cursor: Cursor): Cursor | string | undefined {
  const { scope, at, path } = cursor;
  const { file, node } = at;
  const value = (inner: Expression): Value => scope.evaluate({ file, node: inner });
  const [key, ...rest] = path;
  switch (node.kind) {
    case "parentheses":
      return into(cursor, node.inner);
    case "template": {
      const [part, more] = node.parts;
      return part?.kind === "interpolation" && !more ? into(cursor, part.expression) : undefined;
    }
    case "attribute":
      return into(cursor, node.target, [node.name, ...path]);
    case "index": {
      const index = textOf(value(node.key));
      return index === undefined ? undefined : into(cursor, node.target, [index, ...path]);
    }
    case "variable": {
      const found = key === undefined ? COMPUTED : scope.define(node.name, key);
      if (typeof found === "string") return found;
      return {
        ...found,
        numeric: cursor.numeric === true || found.numeric === true,
        path: rest,
        named: true,
      };
    }
    case "conditional": {
      const test = value(node.condition);
      return test.kind === "bool" ? into(cursor, test.value ? node.whenTrue : node.whenFalse) : undefined;
    }
    case "object": {
      if (key === undefined) return undefined;
      for (const item of [...node.items].reverse()) {
        const name = textOf(value(item.key));
        if (name === undefined) return undefined;
        if (name === key) return into(cursor, item.value, rest);
      }
      return COMPUTED;
    }
    case "tuple": {
      const item = key === undefined ? undefined : node.items[Number(key)];
      return item && into(cursor, item, rest);
    }
    case "call":
      return node.expandLast ? undefined : throughCall(cursor, node.name, node.args, value);
    default:
      return undefined;
  }
}

/** The functions that hand one of their arguments on as it is. */
function throughCall(
  cursor: Cursor,
  name: string,
  args: readonly Expression[],
  value: (node: Expression) => Value,
): Cursor | undefined {
  const has = (node: Expression, key: string): boolean | undefined => {
    const map = value(node);
    if (map.kind === "null") return false;
    return map.kind === "object" || map.kind === "map" ? map.entries.has(key) : undefined;
  };
  const [first, second, third] = args;
  const [key] = cursor.path;
  let chosen: Expression | undefined;
  if (CONVERSIONS.includes(name)) chosen = first;
  else if (name === "lookup" && first && second) {
    const wanted = textOf(value(second));
    if (wanted === undefined) return undefined;
    if (has(first, wanted)) return into(cursor, first, [wanted, ...cursor.path]);
    chosen = has(first, wanted) === false ? third : undefined;
  } else if (name === "merge" && key !== undefined) {
    const last = [...args].reverse().find((arg) => has(arg, key) !== false);
    chosen = last && has(last, key) ? last : undefined;
  } else if ((name === "try" || name === "coalesce") && key === undefined) {
    const result = textOf(value(cursor.at.node));
    chosen = result === undefined ? undefined : args.find((arg) => textOf(value(arg)) === result);
  }
  return chosen && into(cursor, chosen);
}

/**
 * Makes a test of whether an expression may read a literal, which `holds` looks for in a stretch of a file.
 * In doubt it says yes. It skips what it has already seen, so it is spent after its first yes.
 */
export function readerTest(
  holds: (at: Located<Span>) => boolean,
): (scope: TraceScope, at: Located<Expression>) => boolean {
  const seen = new Map<TraceScope, Map<Expression, Set<string>>>();
  return (scope, at) => {
    const pending: Cursor[] = [{ scope, at, path: [], named: false }];
    for (let cursor = pending.pop(); cursor; cursor = pending.pop()) {
      // Only a cycle of references makes a path this long.
      if (cursor.path.length > MAX_DEPTH) return true;
      const { file, node } = cursor.at;
      const nodes = seen.get(cursor.scope) ?? new Map<Expression, Set<string>>();
      const paths = nodes.get(node) ?? new Set<string>();
      const path = JSON.stringify(cursor.path);
      if (paths.has(path)) continue;
      seen.set(cursor.scope, nodes.set(node, paths.add(path)));

      const next = step(cursor);
      if (typeof next === "object") {
        pending.push(next);
        for (const each of deciders(node)) pending.push(into(cursor, each, []));
      } else if (next === undefined) {
        if (holds(cursor.at)) return true;
        for (const { root, steps } of referencesIn(node)) {
          const keys = steps.map((each) => {
            if (each.kind === "attribute") return each.name;
            // A name in the key may be one that a `for` binds, which evaluates to nothing here.
            return each.kind === "index"
              ? textOf(cursor.scope.evaluate({ file, node: each.key }))
              : undefined;
          });
          const [name, ...known] = keys.slice(
            0,
            keys.includes(undefined) ? keys.indexOf(undefined) : undefined,
          );
          const found = name === undefined ? COMPUTED : cursor.scope.define(root, name);
          if (typeof found === "string") continue;
          pending.push({ ...found, path: known.filter((each) => each !== undefined), named: true });
        }
      }
    }
    return false;
  };
}

/** What an expression reads to choose among its parts. */
function deciders(node: Expression): readonly Expression[] {
  if (node.kind === "conditional") return [node.condition];
  if (node.kind === "index") return [node.key];
  if (node.kind === "object") return node.items.map((item) => item.key);
  return node.kind === "call" && node.name === "lookup" ? node.args.slice(1, 2) : [];
}
