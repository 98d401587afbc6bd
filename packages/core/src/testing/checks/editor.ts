import type { TextRange } from "../../diagnostics/code-frame.js";
import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import type { EditorSymbol, InlayHint, Signature } from "../../lexicon/editor.js";
import { type KitCheck, Violation } from "../check.js";
import { type Answer, answers, openFiles } from "../editor-answers.js";

export const editorCheck: KitCheck = {
  name: "editor hooks cope with half-typed text",
  needs: "editor",
  async run(subject) {
    const editor = await subject.lexicon.editor?.();
    if (!editor) return;
    for (const open of openFiles(subject)) {
      try {
        for (const answer of answers(subject, editor, open)) {
          const problem = misplaced(answer);
          if (problem) throw new Violation(`editor.${answer.hook} gave ${problem}.`, answer.how);
        }
      } catch (error) {
        // A model that throws is for the truncation check to report.
        if (subject.tryRead(open.files)) throw error;
      }
    }
  },
  async *outputs(subject) {
    const { lexicon, sample } = subject;
    const editor = await lexicon.editor?.();
    if (!editor) return;
    for (const open of openFiles(subject)) {
      // Damage can drop what marks a value as secret. The build then shows it, and so may the editor.
      const built = JSON.stringify(subject.tryRead(open.files)?.entities ?? sample.secret);
      const ends = [sample.secret.slice(0, 6), sample.secret.slice(-6)];
      if (open.files !== sample.files && ends.some((end) => built.includes(end))) continue;
      try {
        for (const { how, hook, value } of answers(subject, editor, open))
          if (hook !== "format") yield [how, { [hook]: value }];
      } catch (error) {
        // A hook that throws is for `run` to report.
        if (!(error instanceof Violation)) throw error;
      }
    }
  },
};

/** Describes the first place in an answer that is not in its text. */
function misplaced({ hook, host, file, value }: Answer): string | undefined {
  if (value === undefined || hook === "format") return undefined;
  const texts = new Map<string, string | undefined>();
  const textOf = (path: string): string | undefined => {
    if (!texts.has(path)) {
      const text = host.readText(path);
      // An edit may create a file.
      texts.set(path, text.ok ? text.value : hook === "rename" ? "" : undefined);
    }
    return texts.get(path);
  };
  if (hook === "signature") {
    const { label, parameters } = value as Signature;
    return first(parameters, (range) => outside(range, label, "the label"));
  }
  if (hook === "diagnostics")
    return first(value as Diagnostic[], (each) => offLines(each, textOf(each.file ?? file) ?? ""));

  const visit = (item: unknown, within: string): string | undefined => {
    if (Array.isArray(item)) return first(item, (each) => visit(each, within));
    if (typeof item !== "object" || item === null) return undefined;
    const { file: path = within, start, end, offset } = item as Partial<EditorSymbol & InlayHint>;
    const text = textOf(path);
    if (text === undefined) return `a place in ${path}, which cannot be read`;
    const from = start ?? offset;
    const own = from === undefined ? undefined : outside({ start: from, end: end ?? from }, text, path);
    return own ?? first(Object.values(item), (each) => visit(each, path));
  };
  return visit(value, file);
}

function outside({ start, end }: TextRange, text: string, name: string): string | undefined {
  return Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start <= end && end <= text.length
    ? undefined
    : `the range ${start} to ${end}, but ${name} has ${text.length} UTF-16 units`;
}

function offLines({ line, column, endLine, endColumn }: Diagnostic, text: string): string | undefined {
  const rows = text.split("\n");
  const places = [
    [line, column],
    [endLine ?? line, endColumn],
  ];
  return first(places, ([row = 1, at = 1]) =>
    at >= 1 && at <= (rows[row - 1]?.length ?? -1) + 1
      ? undefined
      : `line ${row}, column ${at}, which is not in the file`,
  );
}

function first<T>(items: readonly T[], problemOf: (item: T) => string | undefined): string | undefined {
  for (const item of items) {
    const problem = problemOf(item);
    if (problem !== undefined) return problem;
  }
  return undefined;
}
