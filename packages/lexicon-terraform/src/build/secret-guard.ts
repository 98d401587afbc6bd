import type { SecretSet } from "@chant/core";
import { type Expression, type HclFunction, types, type Value, values } from "@chant/hcl";
import type { Declaration } from "../module/module.js";
import type { ScopeGuard } from "../scope/scope.js";
import { redactCredentials } from "./redaction.js";
import { READERS, type Taint } from "./secret-flow.js";
import { SecretMarks } from "./secret-marks.js";

/** Starts the names of our own functions, which no expression can spell. */
const PREFIX = "guard ";
/** Expressions that can make text or keys which the source does not show. */
const MAKERS: ReadonlySet<unknown> = new Set(["call", "template", "for", "object"]);
const DECODERS = /^(?:core::)?(?:json|yaml|csv)decode$/;
const CONVERT = /^(?:core::)?convert$/;

/** Carries our redaction rules through evaluation, by wrapping expressions in calls that mark their values. */
export class SecretGuard implements ScopeGuard {
  readonly #taints: ReadonlyMap<Expression | Declaration, readonly Taint[]>;
  readonly #inputs: ReadonlySet<Declaration>;
  readonly #marks: SecretMarks;
  readonly #rewritten = new Map<Expression, Expression>();
  /** Files that are decoded at once. Their keys say which parts are secret, so their text need not. */
  readonly #decoded = new Set<Expression>();
  readonly #functions = new Map<string, HclFunction>();

  /** `inputs` are the variables whose values come from outside the configuration. */
  constructor(
    taints: ReadonlyMap<Expression | Declaration, readonly Taint[]>,
    inputs: ReadonlySet<Declaration>,
    known: SecretSet,
  ) {
    this.#taints = taints;
    this.#inputs = inputs;
    this.#marks = new SecretMarks(known);
  }

  expression(written: Expression): Expression {
    let rewritten = this.#rewritten.get(written);
    if (!rewritten) {
      rewritten = this.#rewrite(written) as Expression;
      this.#rewritten.set(written, rewritten);
    }
    return rewritten;
  }

  variable(declaration: Declaration, value: Value): Value {
    return this.#marks.apply(value, this.#taints.get(declaration) ?? [], this.#inputs.has(declaration));
  }

  findFunction(name: string, builtIn: HclFunction | undefined): HclFunction | undefined {
    if (!builtIn) return this.#functions.get(name);
    // Code unmarks a value to get it past the engine, which does not make it fit to print.
    if (/^(?:core::)?nonsensitive$/.test(name)) return unary((value) => value);
    if (/^(?:core::)?issensitive$/.test(name)) {
      return unary((value, context) =>
        value.sensitive
          ? values.unknown("it asks about a secret", types.bool)
          : builtIn.call([value], context),
      );
    }
    return builtIn;
  }

  /** Copies any part of a tree, since every kind of node is plain data. */
  #rewrite(node: unknown): unknown {
    if (typeof node !== "object" || node === null) return node;
    if (Array.isArray(node)) return node.map((item) => this.#rewrite(item));
    const written = node as Expression;
    const [source] = written.kind === "call" && DECODERS.test(written.name) ? written.args : [];
    if (source?.kind === "call" && READERS.test(source.name)) this.#decoded.add(source);
    const copy = Object.fromEntries(Object.entries(node).map(([key, item]) => [key, this.#rewrite(item)]));
    // A type is read as it is written. Secrets in its defaults are marked in the call's result.
    if (written.kind === "call" && CONVERT.test(written.name))
      copy.args = written.args.map((argument, index) =>
        index === 1 ? argument : (copy.args as unknown[])[index],
      );
    const taints = this.#taints.get(written) ?? [];
    const telling = written.kind === "string" && redactCredentials(written.value) !== written.value;
    if (taints.length === 0 && !telling && (!MAKERS.has(written.kind) || this.#decoded.has(written)))
      return copy;

    const outside = written.kind === "call" && (READERS.test(written.name) || DECODERS.test(written.name));
    const name = `${PREFIX}${taints.length > 0 ? this.#functions.size : outside}`;
    if (!this.#functions.has(name)) {
      this.#functions.set(
        name,
        unary((value) => this.#marks.apply(value, taints, outside)),
      );
    }
    const span = { start: written.start, end: written.end };
    return { kind: "call", ...span, name, nameSpan: span, args: [copy], expandLast: false };
  }
}

function unary(call: (value: Value, context: Parameters<HclFunction["call"]>[1]) => Value): HclFunction {
  return {
    description: "Keeps track of secrets.",
    parameters: [
      { name: "value", type: types.any, allowNull: true, allowUnknown: true, allowSensitive: true },
    ],
    returns: types.any,
    call: ([value], context) => call(value as Value, context),
  };
}
