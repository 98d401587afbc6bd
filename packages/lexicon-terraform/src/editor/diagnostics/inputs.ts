import { joinPath } from "@chant/core";
import {
  type Attribute,
  Budget,
  convert,
  type EvalContext,
  type Expression,
  evaluate,
  parseTypeConstraint,
  type Type,
  types,
  type Value,
  values,
} from "@chant/hcl";
import { isSensitive } from "../../module/flags.js";
import type { Declaration, Module } from "../../module/module.js";
import type { FileView } from "../view.js";
import type { Findings } from "./findings.js";
import type { Surroundings } from "./surroundings.js";

/** Enough for any value written by hand, and little enough for each keystroke. */
const MAX_WORK = 100_000;

/** Judges values as far as they follow from constants, locals and the types of variables. */
export class TypeCheck {
  readonly #module: Module;
  readonly #findings: Findings;
  readonly #locals = new Map<string, Value>();
  readonly #context: EvalContext = {
    budget: new Budget(MAX_WORK),
    findFunction: () => undefined,
    resolve: (name, [step]) => {
      const value = step?.kind === "string" ? this.#named(name, step.value) : undefined;
      return value ? { value, used: 1 } : undefined;
    },
  };

  constructor(module: Module, findings: Findings) {
    this.#module = module;
    this.#findings = findings;
  }

  /** Reports a value that cannot be converted. With `secret`, not even its keys are named. */
  check({ name, value }: Attribute, type: Type, secret: boolean): void {
    if (type.kind === "any") return;
    const result = convert(this.#valueOf(value), type);
    if (result.ok) return;
    const detail = secret ? "" : `: ${result.message.replace(/\.$/, "")}`;
    this.#findings.add(value, {
      code: "wrong-type",
      message: `The value does not fit the type of "${name}"${detail}.`,
      hint: "Change the value, or convert it.",
    });
  }

  /** Whether an argument is certainly given: null counts as leaving it out. */
  isSet({ value }: Attribute): boolean {
    const { kind } = this.#valueOf(value);
    return (kind !== "null" && kind !== "unknown") || (value.kind === "template" && value.parts.length > 1);
  }

  /** Item by item, so that one part that is not known does not hide the others. */
  #valueOf(node: Expression): Value {
    if (node.kind === "tuple") return values.tuple(node.items.map((item) => this.#valueOf(item)));
    if (node.kind === "object") {
      const entries = node.items.flatMap(({ key, value }) =>
        key.kind === "string" ? [[key.value, this.#valueOf(value)] as const] : [],
      );
      if (entries.length === node.items.length) return values.object(entries);
    }
    const { value, diagnostics } = evaluate(node, this.#context);
    return diagnostics.length === 0 ? value : values.unknown("it is not constant");
  }

  #named(root: string, name: string): Value | undefined {
    if (!this.#module.complete) return undefined;
    const variable = root === "var" ? this.#module.variables.get(name) : undefined;
    if (variable) {
      const type = declaredType(variable);
      const simple = type.kind === "string" || type.kind === "number" || type.kind === "bool";
      return values.unknown("it is an input", simple ? type : types.any);
    }
    const local = root === "local" ? this.#module.locals.get(name) : undefined;
    if (local && !this.#locals.has(name)) {
      this.#locals.set(name, values.unknown("it refers to itself"));
      this.#locals.set(name, evaluate(local.node.value, this.#context).value);
    }
    return local && this.#locals.get(name);
  }
}

export function declaredType(variable: Declaration): Type {
  const written = variable.body.attributes.get("type");
  return written ? parseTypeConstraint(written.node.value).type : types.any;
}

export function checkVariablesFile(view: FileView, around: Surroundings, findings: Findings): void {
  const { attributes, blocks } = view.syntax.body;
  const check = new TypeCheck(view.module, findings);
  const sure = around.complete && isForModule(view);
  for (const block of blocks) {
    findings.add(block.typeSpan, {
      code: "unknown-block",
      message: "A variables file holds no blocks.",
      hint: "Write NAME = VALUE. Declare variables in a .tf file.",
    });
  }
  for (const attribute of attributes) {
    const { name, nameSpan, value } = attribute;
    const constant = {
      budget: new Budget(MAX_WORK),
      resolve: () => undefined,
      findFunction: () => undefined,
    };
    const problem = evaluate(value, constant).diagnostics.find(({ code }) => code !== "limit");
    const variable = around.modules.map(({ variables }) => variables.get(name)).find(Boolean);
    if (problem) {
      const hint = "A variables file takes no references or functions.";
      findings.add(problem, { code: "not-constant", message: "This is not a valid constant.", hint });
    } else if (variable && sure) check.check(attribute, declaredType(variable), isSensitive(variable));
    if (variable || !sure) continue;
    findings.unknown(nameSpan, name, view.module.variables.keys(), {
      code: "undeclared-variable",
      severity: "warning",
      message: `The module declares no variable "${name}".`,
      hint: "Declare it in a variable block, or remove it here.",
    });
  }
}

/** A file in a folder of its own, which no root names, may be meant for any module. Its names tell. */
function isForModule({ file: { path }, module, syntax, uses }: FileView): boolean {
  if (joinPath(module.dir, path.replace(/^.*\//, "")) === path) return true;
  const named = uses().some(
    ({ root }) => root.varFiles.includes(path) || root.terragrunt?.varFiles.includes(path),
  );
  const { attributes } = syntax.body;
  return named || 2 * attributes.filter(({ name }) => module.variables.has(name)).length > attributes.length;
}
