import { type EditorOptions, editorOf } from "../editor.fixture.js";
import { rename } from "./index.js";

export type Texts = Readonly<Record<string, string>>;

/** The files after a rename at `‸`, or the reason for refusing it. */
export function renamed(marked: Texts, name: string, options?: EditorOptions): Texts | string {
  const { view, offset } = editorOf(marked, options);
  const edits = rename(view, offset, name);
  if ("refused" in edits) return edits.refused;
  const files = mapTexts(marked, (text) => text.replace("‸", ""));
  for (const { file, start, end, text } of edits.toSorted((a, b) => b.start - a.start)) {
    const before = files[file] ?? "";
    files[file] = before.slice(0, start) + text + before.slice(end);
  }
  return files;
}

export function mapTexts(files: Texts, change: (text: string) => string): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));
}
