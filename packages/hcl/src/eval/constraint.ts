import type { CallExpression, Expression, HclDiagnostic, ObjectExpression, Span } from "../syntax/ast.js";
import { convert } from "../value/convert.js";
import { normalize } from "../value/text.js";
import { type Type, types } from "../value/type.js";
import type { Value } from "../value/value.js";
import { Budget } from "./budget.js";
import type { EvalContext } from "./context.js";
import { evaluate } from "./evaluate.js";

/** A type constraint. A part that is wrong stands as `any`, beside a diagnostic. */
export interface ParsedConstraint {
  readonly type: Type;
  readonly diagnostics: readonly HclDiagnostic[];
}

interface Reader {
  readonly diagnostics: HclDiagnostic[];
  /** Defaults are constants: they see no names and no functions. */
  readonly constants: EvalContext;
}

const TYPES_HINT = "Use string, number, bool, any, list(…), set(…), map(…), tuple([…]) or object({…}).";

/** Reads an expression such as `list(object({ port = optional(number, 80) }))` as a type. */
export function parseTypeConstraint(expression: Expression, budget = new Budget()): ParsedConstraint {
  const constants = { resolve: () => undefined, findFunction: () => undefined, budget };
  const diagnostics: HclDiagnostic[] = [];
  return { type: readType(expression, { diagnostics, constants }), diagnostics };
}

function readType(expression: Expression, reader: Reader): Type {
  if (expression.kind === "invalid") return types.any;
  if (expression.kind === "call") return readConstructor(expression, reader);
  const name = expression.kind === "variable" ? expression.name : undefined;
  if (name === "string" || name === "number" || name === "bool" || name === "any") return types[name];
  if (expression.kind === "string") return refuse(reader, expression, "A type is written without quotes.");
  return refuse(reader, expression, "This is not a type.");
}

function readConstructor(call: CallExpression, reader: Reader): Type {
  const { name, args } = call;
  if (name === "optional")
    return refuse(reader, call, "optional(…) is only for an attribute of an object type.");
  if (name !== "list" && name !== "set" && name !== "map" && name !== "tuple" && name !== "object") {
    return refuse(reader, call.nameSpan, `There is no type constructor named "${name}".`);
  }
  const [argument] = args;
  if (argument === undefined || args.length > 1) return refuse(reader, call, `${name}(…) takes 1 argument.`);
  if (name === "tuple") {
    if (argument.kind !== "tuple") return refuse(reader, argument, "tuple(…) takes a list of types.");
    return types.tuple(argument.items.map((item) => readType(item, reader)));
  }
  if (name !== "object") return types[name](readType(argument, reader));
  if (argument.kind !== "object") return refuse(reader, argument, "object(…) takes a map of names to types.");
  return readObject(argument, reader);
}

function readObject({ items }: ObjectExpression, reader: Reader): Type {
  const attributes = new Map<string, Type>();
  const optional = new Map<string, Value | undefined>();
  for (const { key, value } of items) {
    if (key.kind !== "string") {
      refuse(reader, key, "An attribute of an object type needs a plain name.");
      continue;
    }
    const name = normalize(key.value);
    if (attributes.has(name)) refuse(reader, key, "The object type has two attributes of this name.");
    if (value.kind !== "call" || value.name !== "optional") {
      attributes.set(name, readType(value, reader));
      continue;
    }
    const [written, fallback, extra] = value.args;
    const type =
      written === undefined || extra !== undefined
        ? refuse(reader, value, "optional(…) takes a type, and perhaps a default.")
        : readType(written, reader);
    attributes.set(name, type);
    optional.set(name, fallback && readDefault(fallback, type, reader));
  }
  return optional.size === 0 ? types.object(attributes) : { kind: "object", attributes, optional };
}

function readDefault(expression: Expression, type: Type, reader: Reader): Value | undefined {
  const { value, diagnostics } = evaluate(expression, reader.constants);
  reader.diagnostics.push(...diagnostics);
  const result = convert(value, type);
  if (result.ok) return result.value;
  const message = `The default does not suit the attribute's type: ${result.message}.`;
  reader.diagnostics.push({ start: expression.start, end: expression.end, code: "type-constraint", message });
  return undefined;
}

function refuse(reader: Reader, { start, end }: Span, message: string): Type {
  reader.diagnostics.push({ start, end, code: "type-constraint", message, hint: TYPES_HINT });
  return types.any;
}
