import type { ForExpression, TemplateFor } from "../syntax/ast.js";
import { firstUnknown, hasKnownLength, hasSensitive, innerTypes } from "../value/inspect.js";
import { markSensitive } from "../value/marks.js";
import { type Type, types } from "../value/type.js";
import type { UnknownValue, Value } from "../value/value.js";
import { values } from "../value/values.js";
import { attempt, demand, describe, type Frame, fail } from "./frame.js";
import { withVariables } from "./variables.js";

/** How a loop went. */
export interface Iteration {
  /** Set if it is not known how many turns there are. */
  readonly unknown: UnknownValue | undefined;
  readonly sensitive: boolean;
}

/** Runs `body` for each element. For an unknown collection it runs once, so that its calls are seen. */
export function iterate(
  loop: ForExpression | TemplateFor,
  frame: Frame,
  body: (frame: Frame) => void,
): Iteration {
  let collection = frame.run(loop.collection, frame);
  const sensitive = collection.kind === "unknown" ? hasSensitive(collection) : collection.sensitive === true;
  const kind = describe(collection);
  if (kind === "null" || kind === "string" || kind === "number" || kind === "bool") {
    collection = fail(frame, loop.collection, "type", `A for loop needs a collection, not a ${kind} value.`);
  }
  // Nothing outlives a turn, so one table serves them all.
  const names = new Map<string, Value>();
  const inner = { ...frame, context: withVariables(frame.context, names), secret: frame.secret || sensitive };
  const turn = (key: Value, value: Value): Value => {
    frame.context.budget.spend(1);
    if (loop.keyName !== undefined) names.set(loop.keyName.value, key);
    names.set(loop.valueName.value, value);
    body(inner);
    return value;
  };
  if (collection.kind === "unknown") {
    const { reason, type } = collection;
    const element = ("element" in type && innerTypes(type)[0]) || types.any;
    attempt(frame, () => turn(values.unknown(reason, keyType(type)), values.unknown(reason, element)));
  } else if ("entries" in collection) {
    for (const [key, value] of collection.entries) turn(values.string(key), value);
  } else if ("items" in collection) {
    for (const [i, item] of collection.items.entries())
      turn(collection.kind === "set" ? item : values.number(i), item);
  }
  return { unknown: hasKnownLength(collection) ? undefined : firstUnknown(collection), sensitive };
}

function keyType(type: Type): Type {
  if (type.kind === "set") return type.element;
  if (type.kind === "list" || type.kind === "tuple") return types.number;
  return type.kind === "any" ? type : types.string;
}

/** Evaluates `[for …]` or `{for …}`. */
export function evaluateFor(loop: ForExpression, frame: Frame): Value {
  const items: Value[] = [];
  const groups = new Map<string, Value[]>();
  let unknown: UnknownValue | undefined;
  let sensitive = false;
  let turns = 0;
  const note = (value: Value): Value => {
    sensitive ||= value.sensitive === true;
    if (value.kind === "unknown") unknown ??= value;
    return value;
  };
  const produce = (inner: Frame): Value => {
    const key =
      loop.key && note(demand(inner, loop.key, inner.run(loop.key, inner), types.string, "The key"));
    const value = inner.run(loop.value, inner);
    items.push(value);
    if (key?.kind !== "string") return value;
    const group = groups.get(key.value);
    if (group === undefined) groups.set(key.value, [value]);
    else if (loop.grouped) group.push(value);
    else if (unknown === undefined) {
      const hint = "Make the keys distinct, or write ... after the value to group by key.";
      note(fail(inner, loop.key ?? loop, "duplicate-key", "Two elements give the same key.", hint));
    }
    return value;
  };
  const iteration = iterate(loop, frame, (inner) => {
    turns++;
    const { condition } = loop;
    const keep =
      condition && note(demand(inner, condition, inner.run(condition, inner), types.bool, "The condition"));
    if (keep?.kind === "unknown") attempt(inner, () => produce(inner));
    else if (keep?.kind !== "bool" || keep.value) produce(inner);
  });
  if (loop.condition !== undefined && turns === 0) {
    // The engines check the condition even when there is no element.
    const none = values.unknown("the collection is empty");
    const names = new Map([loop.valueName, loop.keyName ?? loop.valueName].map(({ value }) => [value, none]));
    const inner = { ...frame, context: withVariables(frame.context, names) };
    const before = frame.errors.length;
    const keep = demand(inner, loop.condition, inner.run(loop.condition, inner), types.bool, "The condition");
    if (frame.errors.length > before) note(keep);
  }
  sensitive ||= iteration.sensitive;
  const cause = iteration.unknown ?? unknown;
  if (cause !== undefined)
    return markSensitive(values.unknown(cause.reason), sensitive || items.some(hasSensitive));
  if (loop.key === undefined) return markSensitive(values.tuple(items), sensitive);
  const entries = Array.from(
    groups,
    ([key, group]) => [key, loop.grouped ? values.tuple(group) : (group[0] as Value)] as const,
  );
  return markSensitive(values.object(entries), sensitive);
}
