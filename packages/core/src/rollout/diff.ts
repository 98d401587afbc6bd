import { type StructuredPatchHunk, structuredPatch } from "diff";
import type { EditedFile } from "../files/edits.js";
import { maskLine, tokensOf } from "./diff-mask.js";

/**
 * A unified diff that is safe to show. It has no context, since a line beside a pin may hold a secret
 * under any name. `git apply --unidiff-zero` takes it, unless a changed line had to be masked.
 */
export function unifiedDiff(files: readonly EditedFile[]): string {
  return files
    .flatMap(({ path, before, after }) => {
      const { hunks } = structuredPatch(path, path, before, after, undefined, undefined, { context: 0 });
      if (hunks.length === 0) return [];
      return [`--- ${fileName(`a/${path}`)}`, `+++ ${fileName(`b/${path}`)}`, ...hunks.flatMap(hunkLines)];
    })
    .map((line) => `${line}\n`)
    .join("");
}

/** The lines of a diff as a person reads them, where a carriage return or a tab would be escaped. */
export function diffLines(diff: string): string[] {
  return diff
    .split("\n")
    .slice(0, diff.endsWith("\n") || diff === "" ? -1 : undefined)
    .map((line) => line.replace(/[\r\t]$/, "").replaceAll("\t", "  "));
}

function hunkLines({ oldStart, oldLines, newStart, newLines, lines }: StructuredPatchHunk): string[] {
  const range = (start: number, length: number): string => `${length === 0 ? start - 1 : start},${length}`;
  // A token that is as common after as before is not part of the change.
  const gain = new Map<string, number>();
  for (const line of lines.filter((each) => /^[+-]/.test(each))) {
    for (const token of tokensOf(line.slice(1)))
      gain.set(token, (gain.get(token) ?? 0) + (line[0] === "+" ? 1 : -1));
  }
  return [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines.map((line) => {
      if (line.startsWith("\\")) return line;
      return line.charAt(0) + maskLine(line.slice(1), (token) => Boolean(gain.get(token)));
    }),
  ];
}

/** As git writes it: quoted if it holds a control character, and ended by a tab if it holds a space. */
function fileName(path: string): string {
  const escaped = path.replace(/[\p{Cc}"\\]/gu, (char) =>
    [...new TextEncoder().encode(char)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join(""),
  );
  if (escaped !== path) return `"${escaped}"`;
  return path.includes(" ") ? `${path}\t` : path;
}
