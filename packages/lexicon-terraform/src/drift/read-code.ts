import { relative, resolve, sep } from "node:path";
import type { Prepared } from "../engine/prepare.js";
import { projectPath, type Session } from "../engine/session.js";
import type { DescentOptions } from "../root/root.js";
import type { ModuleScope } from "../scope/scope.js";
import type { PlacedTree } from "./declarations.js";

/** The code that a session's engine sees. */
export interface Code {
  readonly tree: PlacedTree;
  readonly scope: ModuleScope;
}

/** Loads a session's code, to be evaluated with the variables and the workspace that its engine gets. */
export function codeOf(session: Session, prepared?: Prepared, descent: DescentOptions = {}): Code {
  const { model, root, copyOf, workspace, variables } = session;
  const overrides = variables.map((flag) => {
    const [, name, text = ""] = /^-var=([^=]*)=?(.*)$/s.exec(flag) ?? [];
    const file = relative(model.host.root, resolve(session.dir, flag.slice("-var-file=".length)));
    return name === undefined ? { file: file.split(sep).join("/") } : { name, text };
  });
  const inputs = Object.entries(session.env).flatMap(([name, value]) =>
    name.startsWith("TF_VAR_") && value !== undefined ? [[name, value] as const] : [],
  );
  // Terragrunt's copy of a unit lies outside the project.
  const installed = copyOf !== undefined;
  const { tree, top } = model.scope(
    { ...root, workspace, varFiles: [], env: { ...root.env, ...Object.fromEntries(inputs) } },
    { ...descent, installed, overrides, ...(prepared?.mirror ? { dataDir: prepared.dataDir } : {}) },
  );
  if (copyOf === undefined) return { tree, scope: top };
  // What Terragrunt generated or downloaded has no file in the project, so the unit's own stands for it.
  const elsewhere = copyOf.unitFile === undefined ? {} : { file: copyOf.unitFile };
  const origin = (path: string): string | undefined => projectPath(session, resolve(model.host.root, path));
  return { tree: { ...tree, origin, elsewhere }, scope: top };
}
