import { type Diagnostic, redactUrlCredentials, SecretSet } from "@chant/core";
import { Budget, convert, type Expression, evaluate, types, type Value } from "@chant/hcl";
import type { PlacedModule } from "../build/placed-module.js";
import { argument, NEIGHBOURS } from "../build/secret-flow.js";
import { findSecrets } from "../build/secrets.js";
import { nodesIn } from "../module/expressions.js";
import { isSensitive } from "../module/flags.js";
import type { Declaration, Module, SourceFile } from "../module/module.js";
import { diagnosticAt } from "../module/source-file.js";

/** One module while it is described. */
export interface Reading {
  readonly module: Module;
  /** The expressions that must not be shown. */
  readonly hidden: ReadonlySet<Expression>;
  /** Their values, to be found again in other text. */
  readonly known: SecretSet;
  readonly diagnostics: Diagnostic[];
}

/** A module with no caller and no children. */
export function alone(module: Module): PlacedModule {
  return { module, calls: new Map(), prefix: "", caller: undefined, children: new Map() };
}

/** Finds the module's secrets, before anything of it is shown. */
export function startReading(module: Module): Reading {
  const known = new SecretSet();
  // A sensitive output is mostly built from plain inputs, whose defaults a caller needs to see.
  const place = alone({ ...module, outputs: new Map() });
  const flow = findSecrets([place], known);
  for (const variable of module.variables.values()) {
    const type = argument(variable.body, "type");
    if (!type || !isSensitive(variable)) continue;
    for (const [name, fallback] of fieldDefaults(type))
      flow.mark({ place }, fallback, NEIGHBOURS.test(name) ? "never" : "always");
  }
  return { module, hidden: flow.hidden, known, diagnostics: [...module.diagnostics] };
}

/** The default of each `optional()` field of a type, with the field's name. */
export function* fieldDefaults(type: Expression): Generator<[string, Expression]> {
  for (const node of nodesIn(type)) {
    for (const { key, value } of node.kind === "object" ? node.items : []) {
      const fallback = value.kind === "call" && value.name === "optional" ? value.args[1] : undefined;
      if (fallback) yield [key.kind === "string" ? key.value : "", fallback];
    }
  }
}

/** The value of an expression that may use no names and no functions. */
export function constantOf(node: Expression): ReturnType<typeof evaluate> {
  return evaluate(node, { resolve: () => undefined, findFunction: () => undefined, budget: new Budget() });
}

/** As `constantOf`, with its problems reported. */
export function checkedConstant(reading: Reading, file: SourceFile, node: Expression): Value {
  const { value, diagnostics } = constantOf(node);
  const hint = "Write a literal value here, with no reference and no function call.";
  for (const each of diagnostics) reading.diagnostics.push(diagnosticAt(file, each, { ...each, hint }));
  return value;
}

/** The text of a constant. Null is empty. */
export function textOf(reading: Reading, file: SourceFile, node: Expression, name: string): string {
  const text = convert(checkedConstant(reading, file, node), types.string);
  if (text.ok) return text.value.kind === "string" ? text.value.value : "";
  const problem = {
    code: "invalid-argument",
    message: `"${name}" must be a string.`,
    hint: "Write it in quotes.",
  };
  reading.diagnostics.push(diagnosticAt(file, node, problem));
  return "";
}

/** An argument that holds words for people, or empty. */
export function proseOf(reading: Reading, declaration: Declaration, name: string): string {
  const written = declaration.body.attributes.get(name);
  if (!written) return "";
  // A checkout with CRLF must describe as one without.
  const text = textOf(reading, written.file, written.node.value, name).replaceAll("\r\n", "\n");
  return redactProse(reading, text.trim());
}

/** Text without the module's secrets, and without credentials in URLs. */
export function redactProse({ known }: Reading, text: string): string {
  return known.redactText(redactUrlCredentials(text));
}
