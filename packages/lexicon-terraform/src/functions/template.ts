import {
  type EvalContext,
  evaluate,
  FunctionError,
  type HclDiagnostic,
  type HclFunction,
  isIdentifier,
  markSensitive,
  parseTemplate,
  referencesIn,
  type Value,
} from "@chant/hcl";
import { chargeText } from "./text-signature.js";

function failure(text: string, { start, message }: Pick<HclDiagnostic, "start" | "message">): FunctionError {
  const line = text.slice(0, start).split("\n").length;
  // Of templates within templates, the innermost says what is wrong.
  const inner = message.lastIndexOf("Line ");
  const cause = /^Line \d+ of the template/.test(message.slice(inner)) ? message.slice(inner) : message;
  return new FunctionError(`Line ${line} of the template: ${cause}`, 0);
}

function variableOf(variables: Value, name: string): Value | undefined {
  let found: Value | undefined;
  if (variables.kind === "map" || variables.kind === "object") found = variables.entries.get(name);
  else if (variables.kind === "unknown") {
    found = variables.attributes?.get(name) ?? {
      kind: "unknown",
      type: { kind: "any" },
      reason: variables.reason,
    };
  }
  return found && variables.sensitive ? markSensitive(found) : found;
}

/** Evaluates a template, which sees only its own variables. Unknown ones do not stop it from reading files. */
export function renderTemplate(
  text: string,
  variables: Value,
  outer: EvalContext,
  findFunction: (name: string) => HclFunction | undefined,
): Value {
  if (variables.kind === "map" || variables.kind === "object") {
    if (![...variables.entries.keys()].every((name) => isIdentifier(name))) {
      throw new FunctionError("The name of each template variable must be an identifier.", 1);
    }
  } else if (variables.kind !== "unknown")
    throw new FunctionError("The variables must be a map or an object.", 1);
  chargeText(outer, text.length);
  const { expression, diagnostics } = parseTemplate(text);
  if (diagnostics[0]) throw failure(text, diagnostics[0]);
  const missing = (name: string): string => `The variables have no "${name}".`;
  const result = evaluate(expression, {
    budget: outer.budget,
    findFunction,
    resolve(name) {
      const value = variableOf(variables, name);
      return value ? { value, used: 0 } : { code: "template-variable", message: missing(name) };
    },
  });
  // The engines ask for every variable, even one in a branch that is not taken.
  const absent = referencesIn(expression).find(({ root }) => !variableOf(variables, root));
  if (absent) throw failure(text, { start: absent.start, message: missing(absent.root) });
  if (result.diagnostics[0]) throw failure(text, result.diagnostics[0]);
  return result.value;
}
