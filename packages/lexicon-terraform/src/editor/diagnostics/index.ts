import { type EditorDiagnostic, sortDiagnostics } from "@chant/core";
import { checkListedCalls } from "../catalog/notes.js";
import { wrongKeyDiagnostics } from "../keys/index.js";
import type { FileView } from "../view.js";
import { checkBodies } from "./bodies.js";
import { checkExpressions } from "./expressions.js";
import { Findings, MAX_FINDINGS } from "./findings.js";
import { checkVariablesFile } from "./inputs.js";
import { surroundingsOf } from "./surroundings.js";

/** What is wrong in one file. Where the answer depends on something that is not known, nothing is said. */
export function diagnostics(view: FileView): EditorDiagnostic[] {
  const findings = new Findings(view.file);
  const { file, syntax, module } = view;
  // After a syntax error the tree is a guess.
  for (const problem of syntax.diagnostics) findings.add(problem, problem);
  if (syntax.diagnostics.length > 0) return findings.all;

  const others: EditorDiagnostic[] = [];
  if (view.kind === "variables") checkVariablesFile(view, surroundingsOf(view), findings);
  // A file that the engine passes over, such as x.tf beside x.tofu, has no module to be judged in.
  else if (module.files.some(({ path }) => path === file.path)) {
    const around = surroundingsOf(view);
    const alone = around.complete && around.modules.length === 1;
    for (const { frame: _, ...each } of module.diagnostics) {
      if (each.file === file.path && (alone || each.code !== "override-without-base")) others.push(each);
    }
    checkBodies(view, around, findings);
    checkExpressions(view, around, findings);
    checkListedCalls(view, findings);
    if (module.complete) others.push(...wrongKeyDiagnostics(view));
  }
  return sortDiagnostics([...others, ...findings.all]).slice(0, MAX_FINDINGS);
}
