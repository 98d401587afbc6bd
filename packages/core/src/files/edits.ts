import { compareText } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import type { FileEdit } from "../lexicon/editor.js";
import type { FileHost } from "./host.js";

/** A file's whole text, before and after its edits. */
export interface EditedFile {
  /** Project-relative, with links resolved, so that writing it never replaces a link. */
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

/** The files that edits change, sorted. Nothing is written. An edit that is given twice counts once. */
export function applyEdits(host: FileHost, edits: readonly FileEdit[]): EditedFile[] {
  const byPath = new Map<string, FileEdit[]>();
  for (const edit of edits) {
    const real = host.realPath(edit.file);
    const path = real.ok ? real.value : edit.file;
    const others = byPath.get(path);
    if (others) others.push(edit);
    else byPath.set(path, [edit]);
  }
  return [...byPath]
    .sort(([a], [b]) => compareText(a, b))
    .map(([path, own]) => {
      const text = host.readText(path);
      if (!text.ok) throw cannotEdit(path, `it ${text.message}`);
      return { path, before: text.value, after: splice(path, text.value, own) };
    })
    .filter(({ before, after }) => before !== after);
}

function splice(path: string, before: string, edits: readonly FileEdit[]): string {
  let after = "";
  let last: FileEdit | undefined;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const { start, end, text } = edit;
    const same = last?.start === start && last.end === end;
    if (same && last?.text === text) continue;
    if (!(start >= 0 && start <= end && end <= before.length))
      throw cannotEdit(path, "an edit lies outside it");
    if (same || start < (last?.end ?? 0)) throw cannotEdit(path, "two edits overlap");
    after += before.slice(last?.end ?? 0, start) + text;
    last = edit;
  }
  return after + before.slice(last?.end ?? 0);
}

function cannotEdit(path: string, why: string): ChantError {
  return new ChantError({
    code: "edit-failed",
    message: `Cannot edit ${path}: ${why}.`,
    hint: "If the file changed during the run, run again. Otherwise make the change by hand.",
    file: path,
  });
}
