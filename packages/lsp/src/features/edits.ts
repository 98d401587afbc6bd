import type { FileEdit, TextRange } from "@chant/core";
import type {
  Range,
  RenameParams,
  ResponseError,
  TextDocumentPositionParams,
  TextEdit,
  WorkspaceEdit,
} from "vscode-languageserver";
import { type Asked, refusal } from "../request.js";

export function prepareRename(
  { editor, model, session, file, sheet }: Asked,
  { position }: TextDocumentPositionParams,
): Range | ResponseError | undefined {
  const offset = sheet.offset(position);
  if (editor.rename && !editor.prepareRename) {
    const text = sheet.text.getText();
    const before = /[\p{L}\p{N}_-]*$/u.exec(text.slice(Math.max(0, offset - 256), offset))?.[0] ?? "";
    const after = /^[\p{L}\p{N}_-]*/u.exec(text.slice(offset))?.[0] ?? "";
    return sheet.range({ start: offset - before.length, end: offset + after.length });
  }
  const found = editor.prepareRename?.(model, { file, offset }, session);
  return found && ("refused" in found ? refusal(found.refused) : sheet.range(found));
}

export function rename(asked: Asked, params: RenameParams): WorkspaceEdit | ResponseError | undefined {
  const { editor, model, session, file, sheet } = asked;
  const found = editor.rename?.(
    model,
    { file, offset: sheet.offset(params.position) },
    params.newName,
    session,
  );
  if (!found) return undefined;
  return "refused" in found ? refusal(found.refused) : workspaceEdit(asked, found);
}

export function workspaceEdit(
  { places, project, client }: Asked,
  found: readonly FileEdit[],
): WorkspaceEdit | ResponseError {
  const byUri = new Map<string, Map<string, TextEdit>>();
  const created = new Map<string, string>();
  for (const edit of found) {
    // A file that is reached by two links must be edited once.
    const real = project.host.realPath(edit.file);
    const target = places.sheet(real.ok ? real.value : edit.file);
    if (!real.ok) created.set(target.uri, edit.file);
    const edits = byUri.get(target.uri) ?? new Map<string, TextEdit>();
    edits.set(`${edit.start} ${edit.end} ${edit.text}`, { range: target.range(edit), newText: edit.text });
    byUri.set(target.uri, edits);
  }
  const changes = [...byUri].map(([uri, edits]): [string, TextEdit[]] => [uri, [...edits.values()]]);
  if (created.size === 0) return { changes: Object.fromEntries(changes) };
  if (!client.can.workspace?.workspaceEdit?.resourceOperations?.includes("create")) {
    return refusal(
      `This editor cannot create files. Create ${[...created.values()].join(" and ")}, then rename.`,
    );
  }
  return {
    documentChanges: [
      ...[...created.keys()].map((uri) => ({
        kind: "create" as const,
        uri,
        options: { ignoreIfExists: true },
      })),
      ...changes.map(([uri, edits]) => ({ textDocument: { uri, version: null }, edits })),
    ],
  };
}

export function format({ editor, model, session, file, sheet, project }: Asked): TextEdit[] | undefined {
  const after = editor.format?.(model, file, session);
  const before = project.host.readText(file);
  if (after === undefined || !before.ok) return undefined;
  const hidden = sheet.offset({ line: 0, character: 0 });
  const text = hidden ? after.replace(/^\uFEFF/, "") : after;
  return lineEdits(before.value.slice(hidden), text).map(({ start, end, text: newText }) => ({
    range: sheet.range({ start: start + hidden, end: end + hidden }),
    newText,
  }));
}

/** Replaces whole lines, and few of them, so that the cursor and marks stay where they are. */
export function lineEdits(before: string, after: string): (TextRange & { text: string })[] {
  const old = before.split(/(?<=\n)/);
  const next = after.split(/(?<=\n)/);
  if (old.length === next.length) {
    let end = 0;
    return old.flatMap((line, at) => {
      end += line.length;
      return line === next[at] ? [] : [{ start: end - line.length, end, text: next[at] ?? "" }];
    });
  }
  const shorter = Math.min(old.length, next.length);
  let head = 0;
  while (head < shorter && old[head] === next[head]) head++;
  let tail = 0;
  while (head + tail < shorter && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  const start = old.slice(0, head).join("").length;
  const end = old.slice(0, old.length - tail).join("").length;
  return [{ start, end, text: next.slice(head, next.length - tail).join("") }];
}
