import type { EditorDiagnostic } from "@chant/core";
import type { FileView } from "../view.js";

export function diagnostics(view: FileView): EditorDiagnostic[] {
  return view.module.diagnostics.filter(({ file }) => file === view.file.path);
}
