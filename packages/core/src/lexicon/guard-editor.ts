import { synchronous } from "./answers.js";
import type { EditorCapability } from "./editor.js";

const SYNCHRONOUS_HOOKS = [
  ...["start", "changed", "completions", "hover", "signature", "definition", "references", "prepareRename"],
  ...["rename", "symbols", "workspaceSymbols", "diagnostics", "folding", "tokens", "format", "inlayHints"],
  ...["lenses", "auditScopes"],
];

/** Checks the hooks, and that they answer at once. The shape of each answer is too costly for a keystroke. */
export function guardEditor(capability: EditorCapability<unknown>): EditorCapability<unknown> {
  const { watch = [] } = capability;
  if (!Array.isArray(watch) || watch.some((glob) => typeof glob !== "string" || glob === "")) {
    throw new Error("its watch is not a list of globs");
  }
  const guarded: Record<string, unknown> = { watch };
  for (const name of [...SYNCHRONOUS_HOOKS, "execute"]) {
    const hook: unknown = Reflect.get(capability, name);
    if (hook === undefined) continue;
    if (typeof hook !== "function") throw new Error(`its "${name}" is not a function`);
    guarded[name] =
      name === "execute"
        ? hook.bind(capability)
        : (...args: unknown[]): unknown => synchronous(hook.apply(capability, args));
  }
  return guarded as unknown as EditorCapability<unknown>;
}
