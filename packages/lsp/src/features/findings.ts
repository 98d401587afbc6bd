import type { FileEdit } from "@chant/core";
import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type Diagnostic,
  type DiagnosticRelatedInformation,
  ResponseError,
} from "vscode-languageserver";
import type { Mark } from "../audit/marks.js";
import { type Client, SEVERITIES, wordsOf } from "../client.js";
import type { Places, Sheet } from "../places.js";
import type { Asked } from "../request.js";
import { workspaceEdit } from "./edits.js";

const MAX_CHAINS = 8;

/** A finding as the editor shows it. Its callers are links, or else a line of the message. */
export function findingDiagnostic(mark: Mark, sheet: Sheet, places: Places, client: Client): Diagnostic {
  const { said, finding } = mark;
  const chains = (finding?.sightings ?? []).filter(({ callers }) => callers.length > 0);
  const calls = chains.slice(0, MAX_CHAINS).flatMap(({ unit, callers }) =>
    callers.map((caller) => ({
      ...caller,
      message: `Through ${caller.address}${unit ? ` in ${unit}` : ""}`,
    })),
  );
  const links = client.can.textDocument?.publishDiagnostics?.relatedInformation === true;
  const related = (): DiagnosticRelatedInformation[] =>
    calls.map(({ file, line, message }) => {
      const caller = places.sheet(file);
      return { location: { uri: caller.uri, range: caller.rangeOf({ line }) }, message };
    });
  const lines = links ? [] : calls.map(({ file, line, message }) => `${message} (${file}:${line}).`);
  return {
    range: sheet.range(mark),
    severity: SEVERITIES[said.severity],
    code: said.code,
    source: "chant audit",
    message: [wordsOf(said), ...lines].join("\n"),
    ...(links && calls.length > 0 && { relatedInformation: related() }),
  };
}

/** The fixes of the findings on the lines asked about, and then their ignore comments. */
export function quickFixes(asked: Asked, { range, context }: CodeActionParams): CodeAction[] {
  const { lexicon, file, sheet, places, client } = asked;
  const { auditor } = lexicon;
  if (!auditor || context?.only?.includes(CodeActionKind.QuickFix) === false) return [];
  const here = ({ start, end }: Mark): boolean =>
    sheet.position(start).line <= range.end.line && sheet.position(end).line >= range.start.line;
  if (!auditor.isCurrent(file)) {
    // Old edits would land in the wrong place. Editors ask unprompted at each keystroke, which must stay cheap.
    if (context?.triggerKind === CodeActionTriggerKind.Automatic) return [];
    Array.from(auditor.audit(asked, file));
    if (!auditor.isCurrent(file)) return [];
  }
  const actions = new Map<string, CodeAction>();
  const add = (mark: Mark, title: string, edits: readonly FileEdit[], isPreferred: boolean): void => {
    const edit = workspaceEdit(asked, edits);
    if (edit instanceof ResponseError) return;
    const diagnostics = [findingDiagnostic(mark, sheet, places, client)];
    const action = { title, kind: CodeActionKind.QuickFix, diagnostics, edit, isPreferred };
    actions.set(JSON.stringify([title, edits]), action);
  };
  const marks = auditor.marks(file).filter(here);
  for (const mark of marks) {
    const fix = mark.finding?.fix;
    if (fix) add(mark, fix.title, fix.edits, true);
  }
  for (const mark of marks) {
    const edit = auditor.ignoring(file, mark);
    if (edit) add(mark, `Ignore ${mark.said.code} here`, [edit], false);
  }
  return [...actions.values()];
}
