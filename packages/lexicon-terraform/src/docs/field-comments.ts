import type { Expression, Span } from "@chant/hcl";
import { lexemesOf } from "@chant/hcl/internal";
import type { SourceFile } from "../module/module.js";

/** The words that a field's comments hold, or empty. */
export type FieldComments = (key: Span, value: Span) => string;

/** A line that was switched off is no description, and may hold an old secret. */
const CODE = /^(?:"?[\w-]+"?\s*=|[\s()[\]{},]*$)/;

/** Finds the comments of a type's fields: those on the lines right above, and one that ends the line. */
export function fieldComments(file: SourceFile, type: Expression): FieldComments {
  if (file.path.endsWith(".json")) return () => "";
  const source = file.text.slice(type.start, type.end);
  const tokens = lexemesOf(source);
  const starts = new Map(tokens.map((token, at) => [token.start + type.start, at]));
  const ends = new Map(tokens.map((token, at) => [token.end + type.start, at]));
  const text = (at: number): string => source.slice(tokens[at]?.start ?? 0, tokens[at]?.end ?? 0);
  const isComment = (at: number): boolean => tokens[at]?.kind.endsWith("-comment") ?? false;
  const isBreak = (at: number): boolean => tokens[at]?.kind === "newline";

  return (key, value) => {
    const first = starts.get(key.start);
    const last = ends.get(value.end);
    if (first === undefined || last === undefined) return "";
    const found: string[] = [];
    for (let at = first; isBreak(at - 1) && isComment(at - 2) && isBreak(at - 3); at -= 2)
      found.push(text(at - 2));
    found.reverse();
    // `name = object({ # words` speaks of the field that it opens.
    let opening = first;
    while (opening < last && !isBreak(opening + 1)) opening++;
    const after = text(last + 1) === "," ? last + 2 : last + 1;
    if (opening < last && isComment(opening)) found.push(text(opening));
    else if (isComment(after)) found.push(text(after));
    return found
      .flatMap(linesOf)
      .filter((line) => !CODE.test(line))
      .join(" ");
  };
}

function linesOf(comment: string): string[] {
  if (!comment.startsWith("/*")) return [comment.replace(/^(?:#+|\/\/+)/, "").trim()];
  return comment
    .slice(2, -2)
    .split("\n")
    .map((line) => line.trim().replace(/^\*+/, "").trim());
}
