import { createHash } from "node:crypto";
import { compareText } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";

/** One of `total` shares of a run, counted from 1. */
export interface Shard {
  readonly index: number;
  readonly total: number;
}

/** The units of each shard, in the order given. With no shard, one share holds them all. */
export function splitUnits<T extends { readonly id: string }>(
  units: readonly T[],
  shard?: Shard,
): (readonly T[])[] {
  if (!shard) return [units];
  const { index, total } = shard;
  if (!Number.isInteger(index) || !Number.isInteger(total) || index < 1 || index > total) {
    const message = `There is no shard ${index}/${total}.`;
    throw new ChantError({ code: "invalid-shard", message, hint: "Shards are counted from 1." });
  }
  const shards = assignShards(
    units.map(({ id }) => id),
    total,
  );
  const shares = Array.from({ length: total }, (): T[] => []);
  for (const unit of units) shares[(shards.get(unit.id) ?? 1) - 1]?.push(unit);
  return shares;
}

/**
 * Gives each id a shard, from 1 to `total`. The ids are put in the order of their hashes, which scatters
 * look-alike units, and cut into runs of equal length. One more id moves at most one unit over each cut.
 * Shards that run on different releases must agree, so this must not change.
 */
export function assignShards(ids: readonly string[], total: number): ReadonlyMap<string, number> {
  const ranked = ids
    .map((id) => ({ id, hash: createHash("sha256").update(id).digest("hex") }))
    .sort((a, b) => compareText(a.hash, b.hash) || compareText(a.id, b.id));
  return new Map(ranked.map(({ id }, rank) => [id, Math.floor((rank * total) / ranked.length) + 1]));
}
