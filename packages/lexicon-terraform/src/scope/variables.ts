import {
  Budget,
  convert,
  type Expression,
  evaluate,
  markSensitive,
  parseExpression,
  parseTypeConstraint,
  type Type,
  types,
  type Value,
  values,
} from "@chant/hcl";
import { ENGINES } from "../module/engines.js";
import { hasFlag, isSensitive } from "../module/flags.js";
import type { Declaration, Located } from "../module/module.js";
import { MAX_WORK } from "./limits.js";
import type { ModuleInstance } from "./module-instance.js";
import type { Given } from "./variable-sources.js";

/** A value before the variable's type is applied, and where to point if it does not fit. */
interface Supplied {
  readonly value: Value;
  readonly at?: Located<Expression>;
  readonly from?: string;
}

/** The value of a variable in one instance of its module. */
export function variableValue(scope: ModuleInstance, variable: Declaration): Value {
  const value = unmarkedValue(scope, variable);
  const guarded = scope.run.origin.options.guard?.variable(variable, value) ?? value;
  return isSensitive(variable) ? markSensitive(guarded) : guarded;
}

function unmarkedValue(scope: ModuleInstance, variable: Declaration): Value {
  const { origin } = scope.run;
  const name = `var.${variable.name}`;
  const type = typeOf(scope, variable);
  const { title, needsConstVariables } = ENGINES[scope.node.module.engine];
  if (origin.early && needsConstVariables && !hasFlag(variable, "const")) {
    return values.unknown(`${title} needs const = true on ${name}`);
  }
  if (origin.uncalled && !scope.caller) return values.unknown(`${name} is set by the module's caller`, type);

  let supplied = suppliedValue(scope, variable, type);
  if (!supplied && !scope.caller && origin.options.defaults === "unknown") {
    return values.unknown(`${name} has only a default`, type);
  }
  const nullable = !variable.body.attributes.has("nullable") || hasFlag(variable, "nullable");
  const fallback = argumentOf(variable, "default");
  if (fallback && (!supplied || (supplied.value.kind === "null" && !nullable))) {
    supplied = { value: constant(scope, fallback), at: fallback };
  }
  if (!supplied) return values.unknown(`${name} has no value`, type);

  const { value, at, from } = supplied;
  const converted = convert(value, type ?? types.any);
  const refusedNull = value.kind === "null" && !nullable;
  if (converted.ok && !refusedNull) return converted.value;
  // The detail can name keys, which may be part of a secret.
  const detail = converted.ok || isSensitive(variable) || value.sensitive ? "" : `: ${converted.message}`;
  scope.report(at ?? { file: variable.file, node: variable.node.labels[0] ?? variable.node }, {
    code: "variable-invalid",
    message: refusedNull
      ? `${name} must not be null.`
      : `The value ${from ? `in ${from} ` : ""}does not fit the type of ${name}${detail.replace(/\.$/, "")}.`,
    hint: refusedNull ? "Give it a value or a default." : "Change the value, or the variable's type.",
  });
  return values.unknown(`the value of ${name} is not valid`, type);
}

function suppliedValue(
  scope: ModuleInstance,
  variable: Declaration,
  type: Type | undefined,
): Supplied | undefined {
  if (scope.caller) {
    const { parent, call, instance } = scope.caller;
    const at = argumentOf(call, variable.name);
    if (at) return { value: parent.evaluate(at, instance.bindings), at };
    return parent.node.module.complete ? undefined : { value: values.unknown("its call has a syntax error") };
  }
  const given = scope.sources().find(variable.name);
  return given && readGiven(scope, given, type);
}

function readGiven(scope: ModuleInstance, given: Given, type: Type | undefined): Supplied {
  if (given.kind === "expression") return { value: constant(scope, given.expression), at: given.expression };
  if (given.kind === "input") {
    const { value } = given;
    const from = "the unit's inputs";
    if (value.kind === "unknown" || (type && (type.kind !== "any" || value.kind !== "string")))
      return { value, from };
    if (value.kind === "string" && !type) return { value, from };
    // Inputs arrive as text, which a variable with no type keeps and one of type `any` parses.
    const text = type ? undefined : convert(value, types.string);
    return { value: text?.ok ? text.value : values.unknown("Terragrunt passes it as text"), from };
  }
  const { text, from } = given;
  if (!type || ["string", "number", "bool"].includes(type.kind)) return { value: values.string(text), from };
  const parsed = parseExpression(text);
  const result = parsed.diagnostics.length === 0 ? evaluateConstant(parsed.expression) : undefined;
  if (result?.diagnostics.length === 0) return { value: result.value, from };
  scope.run.add({
    code: "variable-invalid",
    severity: "error",
    message: `${from} is not a constant expression.`,
    hint: 'Write it as in a .tfvars file, such as ["a", "b"].',
  });
  return { value: values.unknown(`${from} is not valid`) };
}

/** Undefined when the variable declares none. */
function typeOf(scope: ModuleInstance, variable: Declaration): Type | undefined {
  const written = argumentOf(variable, "type");
  if (!written) return undefined;
  const { file, node } = written;
  // The engines still take these from before collections had element types.
  if (node.kind === "variable" && (node.name === "list" || node.name === "map"))
    return types[node.name](types.any);
  const { type, diagnostics } = parseTypeConstraint(node);
  for (const each of diagnostics) scope.run.report(file, each, each);
  return type;
}

function constant(scope: ModuleInstance, { file, node }: Located<Expression>): Value {
  const { value, diagnostics } = evaluateConstant(node);
  for (const each of diagnostics) {
    scope.run.report(file, each, {
      ...each,
      hint: "A default or a variable file takes no references or functions.",
    });
  }
  return value;
}

function evaluateConstant(node: Expression): ReturnType<typeof evaluate> {
  return evaluate(node, {
    resolve: () => undefined,
    findFunction: () => undefined,
    budget: new Budget(MAX_WORK),
  });
}

/** The expression of a block's argument, with its file. */
export function argumentOf(
  { body }: Pick<Declaration, "body">,
  name: string,
): Located<Expression> | undefined {
  const attribute = body.attributes.get(name);
  return attribute && { file: attribute.file, node: attribute.node.value };
}
