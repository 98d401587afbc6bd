import { firstUnknown } from "./inspect.js";
import type { Num } from "./number.js";
import { compareStrings, quoteForDisplay } from "./text.js";
import type { Value } from "./value.js";

/** Drops repeats from unmarked items of one type, and puts the rest in the engines' order. */
export function arrangeSet(items: readonly Value[]): Value[] {
  const seen = new Set<string>();
  const kept: { item: Value; key: string }[] = [];
  for (const item of items) {
    if (firstUnknown(item) === undefined) {
      const identity = item.kind === "string" ? `"${item.value}` : spell(item, exactly);
      if (seen.has(identity)) continue;
      seen.add(identity);
    }
    kept.push({ item, key: item.kind === "string" ? item.value : spell(item, tenDigits) });
  }
  kept.sort((a, b) => {
    if (a.item.kind === "number" && b.item.kind === "number") return a.item.value.compare(b.item.value);
    return rank(a.item) - rank(b.item) || compareStrings(a.key, b.key);
  });
  return kept.map(({ item }) => item);
}

function rank(value: Value): number {
  return value.kind === "null" ? 2 : value.kind === "unknown" ? 1 : 0;
}

/** The engines order compound items by this text, so 10 comes before 9 there. */
function spell(value: Value, number: (value: Num) => string): string {
  const each = (items: Iterable<Value>): string =>
    Array.from(items, (item) => `${spell(item, number)};`).join("");
  switch (value.kind) {
    case "unknown":
      return "?";
    case "null":
      return "~";
    case "bool":
      return value.value ? "T" : "F";
    case "number":
      return number(value.value);
    case "string":
      return quoteForDisplay(value.value);
    case "list":
    case "set":
      return `[${each(value.items)}]`;
    case "tuple":
      return `<${each(value.items)}>`;
    case "object":
      return `<${each(value.entries.values())}>`;
    case "map":
      return `{${Array.from(value.entries, ([key, item]) => `${quoteForDisplay(key)}:${each([item])}`).join("")}}`;
  }
}

function exactly(value: Num): string {
  return value.isFinite() ? value.toFraction().join("/") : value.toString();
}

function tenDigits(value: Num): string {
  const near = value.toNumber();
  if (!Number.isFinite(near)) return value.toString();
  const [digits = "", written = ""] = near.toExponential(9).split("e");
  const power = Number(written);
  if (power >= -4 && power < 10) return String(Number(near.toPrecision(10)));
  return `${Number(digits)}e${written.charAt(0)}${written.slice(1).padStart(2, "0")}`;
}
