import type { InterfaceChange, TypeField, TypeShape } from "../lexicon/modules.js";
import { looksSecret } from "../secrets/names.js";
import { change, defaultChange, pairs } from "./change.js";

const ANY: TypeShape = { kind: "any" };

/** Every value of the first kind converts to the second with nothing lost. */
const WIDENINGS: ReadonlySet<string> = new Set([
  "number string",
  "bool string",
  "set list",
  "tuple list",
  "object map",
]);

/** The changes to an input's type. Messages name kinds, since a type's text can hold a secret default. */
export function* compareTypes(
  path: string,
  before: TypeShape,
  after: TypeShape,
  secret: boolean,
): Iterable<InterfaceChange> {
  if (before.kind !== after.kind) {
    const kinds = `from ${before.kind} to ${after.kind}`;
    if (after.kind !== "any" && !WIDENINGS.has(`${before.kind} ${after.kind}`)) {
      const message = `The type of ${path} changed ${kinds}, so a caller's value may be refused or altered.`;
      return yield change("major", "type-narrowed", path, message);
    }
    yield change("minor", "type-widened", path, `The type of ${path} widened ${kinds}.`);
    if (after.kind === "any") return;
  }
  const pathOf = (name: string): string => (before.kind === "tuple" ? `${path}[${name}]` : `${path}.${name}`);
  if (after.element) {
    if (!before.fields) yield* compareTypes(`${path}[*]`, before.element ?? ANY, after.element, secret);
    for (const field of before.fields ?? [])
      yield* compareTypes(pathOf(field.name), field.shape, after.element, secret);
    return;
  }
  for (const [name, was, is] of pairs(before.fields ?? [], after.fields ?? [])) {
    yield* compareField(pathOf(name), was, is, secret || looksSecret(name));
  }
}

function* compareField(
  path: string,
  before: TypeField | undefined,
  after: TypeField | undefined,
  secret: boolean,
): Iterable<InterfaceChange> {
  const field = `Field ${path}`;
  if (!after) return yield change("major", "field-removed", path, `${field} was removed.`);
  if (!before) {
    return yield after.required
      ? change("major", "required-field-added", path, `${field} is new and required.`)
      : change("minor", "field-added", path, `${field} is new and optional.`);
  }
  if (before.required !== after.required) {
    yield after.required
      ? change("major", "field-now-required", path, `${field} is now required.`)
      : change("minor", "field-now-optional", path, `${field} is now optional.`);
  } else if (!secret || (before.default !== undefined && after.default !== undefined)) {
    // A secret's default may be absent only because it is hidden.
    const [was, is] = [before.default ?? "null", after.default ?? "null"];
    const hidden = secret || /^[[{]/.test(was) || /^[[{]/.test(is);
    if (was !== is) yield defaultChange("field-default-changed", path, hidden ? undefined : [was, is]);
  }
  yield* compareTypes(path, before.shape, after.shape, secret);
}
