import { PathIndex, pathText, valueReasons } from "./cover-paths.js";
import type { PlanAction, ShapeEntry } from "./shape.js";

const DONE: Readonly<Record<PlanAction, string>> = {
  create: "created",
  update: "updated",
  replace: "replaced",
  delete: "deleted",
  forget: "forgotten",
  import: "imported",
  move: "moved",
  read: "read",
  unknown: "changed in a way that chant does not know",
};

/** An action as it follows "would be". */
export function actionText(action: PlanAction): string {
  return DONE[action];
}

/** What is known around one object. */
export interface EntryContext {
  readonly remainder: boolean;
  /** The fresh plan deletes a deposed object at this address. */
  readonly deposed: boolean;
}

/** Whether a fresh plan may leave an object alone, once what was unknown is known. */
export function mayVanish(entry: ShapeEntry): boolean {
  return !isImported(entry) && entry.movedFrom === undefined && mayDoLess(entry);
}

/** The replacement of an object whose create failed, with no known difference besides. */
export function looksTainted(entry: ShapeEntry): boolean {
  return entry.action === "replace" && entry.broken === true && entry.paths.every((at) => at.unknown);
}

/** Why what a fresh plan does to an object is not what was approved for it. */
export function* entryReasons(
  approved: ShapeEntry,
  fresh: ShapeEntry,
  context: EntryContext,
): Generator<string> {
  const { remainder } = context;
  if (approved.type !== fresh.type) {
    yield `its type is ${fresh.type ?? "missing"}, and was ${approved.type ?? "missing"} at review`;
  }
  yield* originReasons(approved, fresh, remainder);
  if (approved.action !== fresh.action) {
    if (!mayBecome(approved, fresh, context)) {
      yield `would be ${DONE[fresh.action]}, but was approved to be ${DONE[approved.action]}`;
      // Paths mean different things under different actions, except for these two.
      if (approved.action !== "update" || fresh.action !== "replace") return;
    }
  } else yield* replacementReasons(approved, fresh, remainder);
  yield* changeReasons(approved, fresh, remainder);
}

function isImported(entry: ShapeEntry): boolean {
  return entry.imported === true || entry.action === "import";
}

function changesNothing(entry: ShapeEntry): boolean {
  return entry.action === "import" || entry.action === "move";
}

function mayDoLess(entry: ShapeEntry): boolean {
  if (entry.action === "replace" && entry.replacement === "conditional") return true;
  if (!entry.fromUnknownInput) return false;
  if (entry.action === "read") return true;
  // No input decides whether an object exists, nor undoes a change that was known.
  const unknown = new Set(entry.unknown);
  return (
    (entry.action === "update" || entry.action === "replace") &&
    entry.properties.every((name) => unknown.has(name))
  );
}

function mayBecome(approved: ShapeEntry, fresh: ShapeEntry, { remainder, deposed }: EntryContext): boolean {
  if (changesNothing(fresh)) return remainder || mayDoLess(approved);
  if (approved.action === "replace" && fresh.action === "update") return mayDoLess(approved);
  if (!remainder) return false;
  if (approved.action === "replace" && fresh.action === "create") {
    return approved.order === "delete-first" || deposed;
  }
  return approved.action === "create" && looksTainted(fresh);
}

function* originReasons(approved: ShapeEntry, fresh: ShapeEntry, remainder: boolean): Generator<string> {
  if (isImported(fresh) && !isImported(approved)) yield "would be imported, which was not approved";
  if (isImported(approved) && !isImported(fresh) && !remainder) yield "would no longer be imported";
  if (fresh.movedFrom === approved.movedFrom) return;
  if (fresh.movedFrom === undefined) {
    if (!remainder) yield `would no longer be moved from ${approved.movedFrom}`;
  } else if (approved.movedFrom === undefined) {
    yield `would be moved from ${fresh.movedFrom}, which was not approved`;
  } else yield `would be moved from ${fresh.movedFrom}, but was approved to move from ${approved.movedFrom}`;
}

function* replacementReasons(approved: ShapeEntry, fresh: ShapeEntry, remainder: boolean): Generator<string> {
  if (approved.order !== fresh.order) {
    yield `its replace order is ${fresh.order ?? "missing"}, and was ${approved.order ?? "missing"} at review`;
  }
  const [before = "false", now = "false"] = [approved.replacement, fresh.replacement];
  if (before === now) return;
  // What was unknown has become known, through an input or through the part that was applied.
  const settled = remainder || approved.fromUnknownInput;
  if (before === "false") yield "would be replaced, which was not approved";
  else if (now === "false" || !settled) {
    yield now === "true"
      ? "would be replaced for certain, and at review that depended on an unknown value"
      : "is no longer certain to be replaced";
  }
}

function* changeReasons(approved: ShapeEntry, fresh: ShapeEntry, remainder: boolean): Generator<string> {
  const before = new PathIndex(approved.paths);
  const now = new PathIndex(fresh.paths);
  const open = new PathIndex(approved.paths.filter((each) => each.unknown));
  const unsettled = new Set<string | number | undefined>(approved.unknown);
  // The create half of a replacement also sets what stayed the same. Only digests can vouch for that.
  const half = approved.action === "replace" && fresh.action === "create";
  const vouched = new PathIndex(half ? (approved.values ?? []) : []);

  const named = new Set<string | number | undefined>();
  for (const { path, unknown, sensitivityOnly } of fresh.paths) {
    named.add(path[0]);
    if (open.holds(path)) continue;
    const known = before.at(path);
    if (!known) {
      if (!unknown && vouched.touches(path)) continue;
      yield `${sensitivityOnly ? "the sensitivity of " : ""}${pathText(path)} would change, which was not approved`;
    } else if (unknown) yield `${pathText(path)} was known at review, and is now unknown or absent`;
    else if (known.sensitivityOnly && !sensitivityOnly && !vouched.touches(path)) {
      yield `${pathText(path)} would change, but only a change of its sensitivity was approved`;
    } else if (sensitivityOnly && !known.sensitivityOnly && !remainder) {
      yield `${pathText(path)} would change only in sensitivity, but a new value was approved`;
    }
  }
  // A shape that was not made by chant may list a property and no path for it.
  const properties = new Set(approved.properties);
  for (const name of fresh.properties) {
    if (!named.has(name) && !properties.has(name))
      yield `${pathText([name])} would change, which was not approved`;
  }
  for (const name of fresh.unknown) {
    if (!named.has(name) && properties.has(name) && !unsettled.has(name)) {
      yield `${pathText([name])} was known at review, and is now unknown or absent`;
    }
  }

  const lesser = approved.action !== fresh.action;
  const settles = approved.fromUnknownInput === true || approved.replacement === "conditional";
  const mayDrop = (name: string | number | undefined): boolean =>
    remainder || lesser || (settles && unsettled.has(name));
  for (const { path } of approved.paths) {
    if (!now.touches(path) && !mayDrop(path[0])) yield `${pathText(path)} would no longer change`;
  }
  const listed = new Set([...fresh.properties, ...approved.paths.map(({ path }) => path[0])]);
  for (const name of properties) {
    if (!listed.has(name) && !mayDrop(name)) yield `${pathText([name])} would no longer change`;
  }

  // An object that stays keeps whatever the plan does not touch. A new one must have every approved value.
  const stays = fresh.action === "update" || changesNothing(fresh);
  yield* valueReasons(approved.values, fresh.values, {
    mayBeAbsent: (path) => stays && !now.touches(path) && mayDrop(path[0]),
    mayBeNew: (path) => open.holds(path) || (stays && !now.touches(path)),
  });
}
