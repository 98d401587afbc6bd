import type { ValueNode } from "../plan/value-tree.js";
import { groupBy } from "./group-by.js";

/**
 * Pairs the elements of two lists in linear time, giving for each index of `from` its index in `to`.
 * Equal elements pair first. Between them, runs of the same length are taken to be edited in place.
 * Undefined when equal elements changed order, which no pairing can show.
 */
export function align(from: readonly ValueNode[], to: readonly ValueNode[]): Map<number, number> | undefined {
  const anchors = equalPairs(from, to);
  const pairs = new Map<number, number>();
  let [nextFrom, nextTo] = [0, 0];
  for (const [left, right] of [...anchors, [from.length, to.length] as const]) {
    if (right < nextTo) return undefined;
    if (left - nextFrom === right - nextTo) {
      while (nextFrom < left) pairs.set(nextFrom++, nextTo++);
    }
    if (left < from.length) pairs.set(left, right);
    [nextFrom, nextTo] = [left + 1, right + 1];
  }
  return pairs;
}

/** In the order of `from`. The common start and end go first, so that a repeated element pairs with its twin. */
function equalPairs(from: readonly ValueNode[], to: readonly ValueNode[]): (readonly [number, number])[] {
  const shortest = Math.min(from.length, to.length);
  let head = 0;
  while (head < shortest && from[head]?.looseId === to[head]?.looseId) head++;
  let tail = 0;
  while (head + tail < shortest && from.at(-1 - tail)?.looseId === to.at(-1 - tail)?.looseId) tail++;

  const free = new Map<number | undefined, number[]>();
  for (let index = to.length - tail - 1; index >= head; index--) {
    const indexes = free.get(to[index]?.looseId) ?? [];
    indexes.push(index);
    free.set(to[index]?.looseId, indexes);
  }
  const pairs: (readonly [number, number])[] = [];
  for (const [index, node] of from.entries()) {
    if (index < head) pairs.push([index, index]);
    else if (index >= from.length - tail) pairs.push([index, index + to.length - from.length]);
    else {
      const twin = free.get(node.looseId)?.pop();
      if (twin !== undefined) pairs.push([index, twin]);
    }
  }
  return pairs;
}

/**
 * Pairs the elements of two sets: equal ones, then objects that are alone on each side with their `keys`.
 * Anything else came or went.
 */
export function alignSets(
  from: readonly ValueNode[],
  to: readonly ValueNode[],
  keys: readonly string[],
): Map<number, number> {
  const pairs = new Map<number, number>();
  const free = groupBy([...to.entries()].reverse(), ([, node]) => node.looseId);
  for (const [index, node] of from.entries()) {
    const twin = free.get(node.looseId)?.pop();
    if (twin !== undefined) pairs.set(index, twin[0]);
  }
  if (keys.length === 0) return pairs;
  const byKeys = (entries: [number, ValueNode][]): Map<string, [number, ValueNode][]> =>
    groupBy(
      entries.filter(([, node]) => node.kind === "object"),
      ([, node]) => keys.map((key) => node.members.get(key)?.looseId).join(),
    );
  const right = byKeys([...free.values()].flat());
  for (const [key, [one, ...more]] of byKeys([...from.entries()].filter(([index]) => !pairs.has(index)))) {
    const [other, ...others] = right.get(key) ?? [];
    if (one && other && more.length + others.length === 0) pairs.set(one[0], other[0]);
  }
  return pairs;
}
