import type { PathShape, PropertyPath } from "@chant/core";
import type { ValuePath } from "./plan.js";
import type { ShapeSecrets } from "./shape-secrets.js";
import { ABSENT, isNothing, type ValueNode } from "./value-tree.js";

/** The places where two objects differ. */
export function changedPaths(before: ValueNode, after: ValueNode, secrets: ShapeSecrets): PathShape[] {
  const walk = (old: ValueNode, next: ValueNode, path: PropertyPath): PathShape[] => {
    if (next.kind === "unknown") return [{ path, unknown: true }];
    if (isNothing(old) && isNothing(next)) {
      // A key that holds null differs from no key. An attribute is always there.
      return old.kind !== next.kind && path.length > 1 ? [{ path }] : [];
    }
    const same = old.id === next.id;
    if (same && old.marked !== next.marked) return [{ path, sensitivityOnly: true }];
    const here: PathShape = next.hasUnknown ? { path, unknown: true } : { path };
    if (isOpaque(old, next)) return same ? [] : [here];
    const below =
      next.kind === "list"
        ? Array.from({ length: Math.max(old.items.length, next.items.length) }, (_, at) =>
            walk(childOf(old, at), childOf(next, at), [...path, at]),
          ).flat()
        : secrets
            .steps(old, next)
            .flatMap(([key, step]) => walk(childOf(old, key), childOf(next, key), [...path, step]));
    return below.length > 0 || same ? below : [here];
  };
  return secrets
    .steps(before, after, true)
    .flatMap(([key]) => walk(childOf(before, key), childOf(after, key), [key]));
}

/**
 * Whether a change gets one path, and none below it. The keys of a sensitive value are secret too. And a
 * list may be a set, whose elements find their places only when all are known.
 */
export function isOpaque(old: ValueNode, next: ValueNode): boolean {
  return (
    old.marked ||
    next.marked ||
    (next.hasUnknown && Math.max(next.items.length, old.items.length) > 1) ||
    (old.kind !== next.kind && !isNothing(old))
  );
}

/** Whether all that changes at a path is unknown, so that it may turn out not to change. */
export function changesOnlyByUnknowns(before: ValueNode, after: ValueNode, path: ValuePath): boolean {
  const [step, ...rest] = path;
  if (after.kind === "unknown") return true;
  if (step !== undefined) return changesOnlyByUnknowns(childOf(before, step), childOf(after, step), rest);
  return after.hasUnknown && mayEqual(before, after);
}

function mayEqual(before: ValueNode, after: ValueNode): boolean {
  if (after.kind === "unknown") return true;
  if (!after.hasUnknown) return before.id === after.id;
  if (before.kind !== after.kind || before.items.length !== after.items.length) return false;
  const steps = [...after.items.keys(), ...after.members.keys(), ...before.members.keys()];
  return steps.every((step) => mayEqual(childOf(before, step), childOf(after, step)));
}

/** An element or a member. */
export function childOf(node: ValueNode, step: string | number): ValueNode {
  return (typeof step === "number" ? node.items[step] : node.members.get(step)) ?? ABSENT;
}
