import type { Expression } from "@chant/hcl";
import { ENGINES } from "../module/engines.js";
import { hasFlag, isSensitive } from "../module/flags.js";
import type { Declaration, Module } from "../module/module.js";

/** A module, with the call that gives it its variables. */
export interface CallScope {
  readonly module: Module;
  readonly caller?: { readonly call: Declaration; readonly scope: CallScope };
}

/** The text of an argument, or why it is not known. */
export type CallArgument = { readonly text: string } | { readonly unknown: string };

const MAX_STEPS = 200;
const MAX_LENGTH = 4096;

/**
 * The `source` or `version` of a call, undefined if it has none. It follows literals, templates, locals
 * and variables, which come from the calling block or their default.
 */
export function callArgument(
  scope: CallScope,
  call: Declaration,
  name: "source" | "version",
): CallArgument | undefined {
  let steps = 0;
  const resolve = (expression: Expression, at: CallScope): CallArgument => {
    if (++steps > MAX_STEPS) return { unknown: "it refers to itself, or through too many values" };
    if (expression.kind === "string") return { text: expression.value };
    if (expression.kind === "number") return { text: expression.text };
    if (expression.kind === "parentheses") return resolve(expression.inner, at);
    if (expression.kind === "template") {
      let text = "";
      for (const part of expression.parts) {
        if (part.kind !== "text" && part.kind !== "interpolation") return { unknown: "it has a directive" };
        const piece = part.kind === "text" ? { text: part.value } : resolve(part.expression, at);
        if ("unknown" in piece) return piece;
        text += piece.text;
        if (text.length > MAX_LENGTH) return { unknown: "it is too long" };
      }
      return { text };
    }
    if (expression.kind === "attribute" && expression.target.kind === "variable") {
      if (expression.target.name === "var") return variable(expression.name, at);
      if (expression.target.name === "local") {
        const local = at.module.locals.get(expression.name);
        return local
          ? resolve(local.node.value, at)
          : { unknown: `local.${expression.name} is not declared` };
      }
    }
    return { unknown: "it is more than a string, a local or a variable" };
  };
  const variable = (key: string, at: CallScope): CallArgument => {
    const declared = at.module.variables.get(key);
    if (!declared) return { unknown: `var.${key} is not declared` };
    if (isSensitive(declared)) return { unknown: `var.${key} is sensitive` };
    const { title, needsConstVariables } = ENGINES[at.module.engine];
    if (needsConstVariables && !hasFlag(declared, "const")) {
      return { unknown: `${title} needs const = true on var.${key}` };
    }
    const given = at.caller?.call.body.attributes.get(key);
    if (given && at.caller) return resolve(given.node.value, at.caller.scope);
    const fallback = declared.body.attributes.get("default");
    return fallback ? resolve(fallback.node.value, at) : { unknown: `var.${key} has no default` };
  };
  const value = call.body.attributes.get(name)?.node.value;
  if (!value || (value.kind === "literal" && value.value === null)) return undefined;
  return resolve(value, scope);
}
