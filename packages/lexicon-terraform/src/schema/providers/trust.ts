import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import type { EditorWorkspace } from "@chant/core";
import { listIfAny } from "../../engine/optional-file.js";
import type { TerraformModel } from "../../model.js";
import { ENGINES } from "../../module/engines.js";
import type { Root } from "../../root/root.js";

/** A root as it may be run. Without trust that is by an engine on PATH, with nothing that the project sets. */
export function runnable(
  root: Root,
  workspace: EditorWorkspace,
  { context }: TerraformModel,
): Root | undefined {
  if (vouchedFor(workspace)) return context.findProgram(root.binary) === undefined ? undefined : root;
  if (!workspace.trusted) return undefined;
  const binary = context.findProgram(ENGINES[root.engine].binary);
  return binary === undefined || inCheckout(binary, workspace) ? undefined : { ...root, binary, env: {} };
}

/** Without trust, only a package that `init` linked from a plugin cache or mirror outside the checkout may run. */
export function runnablePackage(folder: string, workspace: EditorWorkspace): string | undefined {
  if (vouchedFor(workspace)) return folder;
  try {
    const real = realpathSync(folder);
    // The link is the checkout's, so it must not pass one provider or version off as another.
    const tail = (path: string): string => path.split(sep).slice(-5).join("/");
    const paths = [real, ...listIfAny(real).map((name) => join(real, name))];
    return tail(real) === tail(folder) && !paths.some((path) => inCheckout(path, workspace))
      ? real
      : undefined;
  } catch {
    return undefined;
  }
}

function vouchedFor({ trusted, restricted }: EditorWorkspace): boolean {
  return trusted && !restricted;
}

/** The project may be one folder of a repository, all of which came from its author. */
function inCheckout(path: string, { host }: EditorWorkspace): boolean {
  let top = realpathSync(host.root);
  for (let dir = top; dirname(dir) !== dir; dir = dirname(dir)) if (existsSync(join(dir, ".git"))) top = dir;
  const from = relative(top, realpathSync(path));
  return from.split(sep)[0] !== ".." && !isAbsolute(from);
}
