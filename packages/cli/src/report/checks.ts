import type { Check } from "@chant/core";
import { plain, type Style, type Tone, wrap } from "./style.js";

const MARKS: Readonly<Record<Check["status"], readonly [Tone, string]>> = {
  ok: ["green", "✓"],
  warning: ["yellow", "!"],
  error: ["red", "✗"],
};

/** Each check with its mark, and its fix below it. */
export function renderChecks(checks: readonly Check[], { paint, columns }: Style): string[] {
  const width = checks.reduce((most, check) => Math.max(most, plain(check.name).length), 0);
  const indent = " ".repeat(width + 4);
  return checks.flatMap(({ name, status, message, hint }) => {
    const [first = "", ...rest] = wrap(hint ? `${message}\nFix: ${hint}` : message, indent, columns);
    return [`${paint(...MARKS[status])} ${paint("bold", name.padEnd(width))}  ${first.trimStart()}`, ...rest];
  });
}
