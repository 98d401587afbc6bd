import type { DriftAttribute, DriftSeverity } from "@chant/core";
import { AWS_HIGH, HIGH_NAMES, HIGH_TYPE_NAMES, LOW_NAMES } from "./severity-table.js";

const HIGH_WORDS = Object.values(HIGH_NAMES).flat();

/** How much one outside change to a resource of a type matters. */
export function rate(type: string, { path, sensitive, recorded, live }: DriftAttribute): DriftSeverity {
  if (sensitive) return "high";
  const [first = "", index, inner] = path;
  if (LOW_NAMES.includes(`${first}`)) return "low";
  if (typeof index === "number" && LOW_NAMES.includes(`${inner}`)) return "low";

  const listed = Object.values(AWS_HIGH).some((types) => {
    const names = Object.hasOwn(types, type) ? types[type] : undefined;
    return names === "*" || names?.includes(`${first}`);
  });
  if (listed || hasWord(type, HIGH_TYPE_NAMES)) return "high";
  // A block that is reported whole has its names in the values.
  const names = [...path, ...keysIn(recorded, live)];
  return names.some((name) => hasWord(`${name}`, HIGH_WORDS)) ? "high" : "medium";
}

function keysIn(recorded: unknown, live: unknown): string[] {
  const entries = (value: unknown): [string, unknown][] =>
    Array.isArray(value)
      ? value.flatMap(entries)
      : typeof value === "object" && value !== null
        ? Object.entries(value)
        : [];
  return [...entries(recorded), ...entries(live)].flatMap(([key, value]) =>
    value === null || value === "" ? [] : [key],
  );
}

function hasWord(name: string, words: readonly string[]): boolean {
  const padded = `_${name.toLowerCase()}_`;
  return words.some((word) => padded.includes(`_${word}_`));
}
