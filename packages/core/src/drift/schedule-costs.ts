import { availableParallelism } from "node:os";
import type { DriftEstimate } from "../lexicon/lexicon.js";
import type { Project } from "../project/project.js";
import type { ProjectUnit } from "../project/units.js";
import type { Capacity } from "./schedule.js";
import { availableMemory } from "./schedule-memory.js";

const FREE: DriftEstimate = { memoryBytes: 0, seconds: 0 };

/** Estimates are rough, and chant needs memory too. */
const USABLE_SHARE = 0.85;

/** What a lexicon expects a plan of the unit to cost. A hook that fails only costs the order. */
export async function estimateOf(project: Project, unit: ProjectUnit): Promise<DriftEstimate> {
  const open = project.lexicons.find((each) => each.lexicon.name === unit.lexicon);
  try {
    return (await open?.lexicon.drift?.())?.estimate?.(open?.model, unit) ?? FREE;
  } catch {
    return FREE;
  }
}

/** An explicit concurrency is obeyed, whatever the memory. */
export function capacityFor(concurrency: number | undefined): Capacity {
  if (concurrency !== undefined) return { slots: concurrency, memoryBytes: Number.POSITIVE_INFINITY };
  return {
    slots: Math.min(8, Math.max(2, availableParallelism())),
    memoryBytes: availableMemory() * USABLE_SHARE,
  };
}
