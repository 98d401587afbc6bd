import type {
  AttributeExpression,
  Expression,
  IndexExpression,
  SplatExpression,
  VariableExpression,
} from "../syntax/ast.js";
import { isNeverNull } from "../value/equality.js";
import { firstUnknown, hasKnownLength, hasSensitive, typeOf } from "../value/inspect.js";
import { markSensitive } from "../value/marks.js";
import { type Type, types } from "../value/type.js";
import type { Value } from "../value/value.js";
import { values } from "../value/values.js";
import { attempt, demand, describe, FAILED, type Frame, fail, oneOf } from "./frame.js";

type Access = AttributeExpression | IndexExpression;

interface Step {
  readonly at: Access;
  readonly key: Value;
}

/** Evaluates a name, or a chain of attributes and indexes. */
export function evaluateTraversal(expression: Access | VariableExpression, frame: Frame): Value {
  const chain: Access[] = [];
  let root: Expression = expression;
  for (; root.kind === "attribute" || root.kind === "index"; root = root.target) chain.push(root);
  const steps = chain.reverse().map((at) => ({
    at,
    key: at.kind === "attribute" ? values.string(at.name) : frame.run(at.key, frame),
  }));
  frame.context.budget.spend(steps.length);
  let { value, used } =
    root.kind === "variable" ? resolve(root, steps, frame) : { value: frame.run(root, frame), used: 0 };
  for (const step of steps.slice(used)) {
    value = markSensitive(access(value, step, frame), value.sensitive === true || hasSensitive(step.key));
  }
  return value;
}

function resolve(
  root: VariableExpression,
  steps: readonly Step[],
  frame: Frame,
): { value: Value; used: number } {
  const path: Value[] = [];
  for (const { at, key } of steps) {
    // The application may quote the path in a message, so it gets no secret.
    const computed = at.kind === "index" && at.key.kind !== "string" && at.key.kind !== "number";
    if (key.sensitive || (frame.secret && computed) || (key.kind !== "string" && key.kind !== "number"))
      break;
    path.push(key);
  }
  const found = frame.context.resolve(root.name, path);
  if (found === undefined) {
    return {
      value: fail(frame, root, "unknown-variable", `There is no variable named "${root.name}".`),
      used: 0,
    };
  }
  if ("value" in found) return found;
  const at = { start: root.start, end: (steps[path.length - 1]?.at ?? root).end };
  return { value: fail(frame, at, found.code, found.message, found.hint), used: 0 };
}

function access(target: Value, step: Step, frame: Frame): Value {
  const { at } = step;
  const kind = describe(target);
  const keyed =
    kind === "object" || kind === "map" || (target.kind === "unknown" && target.attributes !== undefined);
  if (keyed) return byName(target, step, frame);
  if (target.kind === "unknown" && kind === "any") return values.unknown(target.reason);
  const sequence = kind === "list" || kind === "tuple";
  if (at.kind === "attribute") {
    const hint = sequence || kind === "set" ? "Use [*] to read the attribute of every element." : undefined;
    return fail(frame, at.nameSpan, "attribute", `This ${kind} value has no attributes.`, hint);
  }
  if (sequence) return byPosition(target, step, frame);
  const hint = kind === "set" ? "Convert the set with tolist(), or use a for expression." : undefined;
  return fail(frame, at, "index", `This ${kind} value cannot be indexed.`, hint);
}

function byName(target: Value, { at, key: given }: Step, frame: Frame): Value {
  const key = demand(frame, at, given, types.string, "The key");
  if (key.kind !== "string") return anyElement(target, key, frame);
  if ("entries" in target) {
    const found = target.entries.get(key.value);
    if (found !== undefined) return found;
  } else if (target.kind === "unknown") {
    const { type, attributes, reason } = target;
    const known = attributes?.get(key.value);
    if (known !== undefined) return known;
    const inner = type.kind === "object" ? type.attributes.get(key.value) : elementType(type);
    if (inner !== undefined || attributes !== undefined) return values.unknown(reason, inner);
  }
  if (at.kind === "index")
    return fail(frame, at, "index", `This ${describe(target)} has no element with that key.`);
  return fail(
    frame,
    at.nameSpan,
    "attribute",
    `This ${describe(target)} has no attribute named "${at.name}".`,
  );
}

function byPosition(target: Value, { at, key: given }: Step, frame: Frame): Value {
  const key = demand(frame, at, given, types.number, "The index");
  if (key.kind !== "number") return anyElement(target, key, frame);
  if (!key.value.isInteger() || key.value.toNumber() < 0) {
    return fail(frame, at, "index", "The index must be a whole number that is not negative.");
  }
  const index = key.value.toNumber();
  if ("items" in target) {
    const found = target.items[index];
    if (found !== undefined) return found;
  } else if (target.kind === "unknown") {
    const type = target.type.kind === "tuple" ? target.type.elements[index] : elementType(target.type);
    if (type !== undefined) return values.unknown(target.reason, type);
  }
  return fail(frame, at, "index", `The index is past the end of this ${describe(target)}.`);
}

function anyElement(target: Value, key: Value, frame: Frame): Value {
  const candidates =
    "items" in target ? target.items : "entries" in target ? [...target.entries.values()] : [];
  frame.context.budget.walk(target);
  const type = "element" in target ? target.element : "type" in target ? elementType(target.type) : types.any;
  return markSensitive(oneOf(firstUnknown(key)?.reason ?? FAILED, type, candidates), hasSensitive(target));
}

function elementType(type: Type): Type {
  return "element" in type ? type.element : types.any;
}

/** Evaluates `target[*]…`. */
export function evaluateSplat(expression: SplatExpression, frame: Frame): Value {
  const target = frame.run(expression.target, frame);
  const inner = { ...frame, secret: frame.secret || target.sensitive === true };
  const result = splat(expression, target, inner);
  return markSensitive(result, result.kind === "unknown" ? hasSensitive(target) : target.sensitive === true);
}

function splat(expression: SplatExpression, target: Value, frame: Frame): Value {
  const each = (item: Value): Value => frame.run(expression.each, { ...frame, item });
  const standIn = (type: Type): Value => values.unknown("the collection is unknown", type);
  const type = typeOf(target);
  const uniform = type.kind === "list" || type.kind === "set";
  const sequence = uniform || type.kind === "tuple";
  if (target.kind === "null") {
    return sequence
      ? fail(frame, expression, "type", `[*] cannot be applied to a null ${type.kind}.`)
      : values.tuple([]);
  }
  if (!sequence && isNeverNull(target)) return values.tuple([each(target)]);
  if (!("items" in target) || !hasKnownLength(target)) {
    const item = attempt(frame, () => each(standIn(elementType(type)))).value;
    const reason = firstUnknown(target)?.reason ?? FAILED;
    return markSensitive(
      values.unknown(reason, uniform ? types.list(typeOf(item)) : types.any),
      hasSensitive(item),
    );
  }
  const items = target.items.map(each);
  if (!uniform) return values.tuple(items);
  const typed =
    items.find((item) => firstUnknown(item) === undefined) ?? items[0] ?? each(standIn(elementType(type)));
  return values.list(typeOf(typed), items);
}
