import { referencesIn, type Span } from "@chant/hcl";
import { nodesIn } from "../module/expressions.js";
import type { Module, SourceFile } from "../module/module.js";
import { lineOf } from "../module/source-file.js";
import { cannotPreview } from "./deferral.js";
import { expressionsOf, type Use } from "./uses.js";

/** Its text has no quote or backslash, so it fits in JSON files and templates alike. */
export interface Edit extends Span {
  readonly file: SourceFile;
  readonly text: string;
}

/** The local value that holds what the scratch copy puts before every absolute path. */
export const PREFIX = "chant_preview_prefix";

/** Points a reference to a data source at a local value instead. */
export function redirect({ file, node }: Use, local: string): Edit {
  const span = { start: node.start, end: node.steps[1]?.end ?? node.end };
  requireText(file, span, /^data\W[\s\S]*[\p{ID_Continue}\]-]$/u);
  // Errors then name the lines of the real file.
  const breaks = file.text.slice(span.start, span.end).replace(/[^\n]/g, "");
  return { file, ...span, text: breaks === "" ? `local.${local}` : `(${breaks}local.${local})` };
}

/** Gives `path.cwd` and `abspath` the values that they have in the real folder. */
export function realPaths(module: Module): Edit[] {
  return expressionsOf(module).flatMap(({ file, node }) => {
    const spans: Span[] = nodesIn(node).filter(
      (each) => each.kind === "call" && /^(?:core::)?abspath$/.test(each.name),
    );
    for (const { root, start, steps } of referencesIn(node)) {
      const [first] = steps;
      if (root === "path" && first?.kind === "attribute" && first.name === "cwd") {
        spans.push({ start, end: first.end });
      }
    }
    return spans.flatMap((span) => {
      requireText(file, span, /^(?:(?:core::)?abspath[\s\S]*\)|path[\s\S]*cwd)$/);
      const { start, end } = span;
      return [
        { file, start, end: start, text: "trimprefix(" },
        { file, start: end, end, text: `, local.${PREFIX})` },
      ];
    });
  });
}

/** A file's text, or a part of it, with those edits made that fall inside. */
export function edited(file: SourceFile, edits: readonly Edit[], part?: Span): string {
  const { start, end } = part ?? { start: 0, end: file.text.length };
  const inside = edits.filter(
    (edit) => edit.file.path === file.path && edit.start >= start && edit.end <= end,
  );
  let [text, done] = ["", start];
  for (const edit of inside.sort((a, b) => a.start - b.start || a.end - b.end)) {
    text += file.text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return text + file.text.slice(done, end);
}

/** Escapes in a JSON string can leave a span inexact. */
function requireText(file: SourceFile, span: Span, expected: RegExp): void {
  if (expected.test(file.text.slice(span.start, span.end))) return;
  throw cannotPreview(
    `The expression at ${file.path}:${lineOf(file, span)} cannot be rewritten for a preview.`,
  );
}
