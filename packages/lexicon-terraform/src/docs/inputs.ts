import { type ModuleInput, REDACTED, type TypeField, type TypeShape } from "@chant/core";
import { convert, type Expression, parseTypeConstraint, type Type, types } from "@chant/hcl";
import { hasFlag, isSensitive } from "../module/flags.js";
import type { Declaration } from "../module/module.js";
import { diagnosticAt } from "../module/source-file.js";
import { braces, literalOf, shownDefault } from "./defaults.js";
import { type FieldComments, fieldComments } from "./field-comments.js";
import { checkedConstant, proseOf, type Reading, redactProse } from "./reading.js";

type Typed = Pick<TypeField, "type" | "shape">;

interface TypeReading {
  readonly reading: Reading;
  readonly sensitive: boolean;
  readonly comments: FieldComments;
}

const ANY: Typed = { type: "any", shape: { kind: "any" } };

/** What a `variable` block asks of callers. */
export function inputOf(reading: Reading, variable: Declaration): ModuleInput {
  const { attributes } = variable.body;
  const sensitive = isSensitive(variable);
  const { typed, constraint } = typeOf(reading, variable);
  const written = attributes.get("default");
  if (written) {
    const fit = convert(checkedConstant(reading, written.file, written.node.value), constraint);
    if (!fit.ok) {
      reading.diagnostics.push(
        diagnosticAt(written.file, written.node.value, {
          code: "invalid-default",
          message: `The default of "${variable.name}" does not suit its type${sensitive ? "" : `: ${fit.message}`}.`,
          hint: "Change the default or the type.",
        }),
      );
    }
  }
  const fallback = written && !sensitive ? shownDefault(reading, written.node.value) : undefined;
  const deprecated = proseOf(reading, variable, "deprecated");
  return {
    name: variable.name,
    ...typed,
    required: !written,
    ...(fallback !== undefined && fallback !== REDACTED && { default: fallback }),
    description: proseOf(reading, variable, "description"),
    sensitive,
    ...(attributes.has("nullable") && !hasFlag(variable, "nullable") && { nullable: false }),
    ...(deprecated && { deprecated }),
  };
}

function typeOf(reading: Reading, variable: Declaration): { typed: Typed; constraint: Type } {
  const written = variable.body.attributes.get("type");
  if (!written) return { typed: ANY, constraint: types.any };
  const { file } = written;
  const node = written.node.value;
  // The engines still take these from before collections had element types.
  if (node.kind === "variable" && (node.name === "list" || node.name === "map"))
    return { typed: collection(node.name, ANY), constraint: types[node.name](types.any) };
  const { type, diagnostics } = parseTypeConstraint(node);
  for (const each of diagnostics) reading.diagnostics.push(diagnosticAt(file, each, each));
  if (diagnostics.length > 0) return { typed: ANY, constraint: types.any };
  const comments = fieldComments(file, node);
  return { typed: readType(node, { reading, sensitive: isSensitive(variable), comments }), constraint: type };
}

/** Reads the syntax of a valid constraint, which unlike its type has the author's order and comments. */
function readType(node: Expression | undefined, context: TypeReading): Typed {
  if (node?.kind === "variable") return { type: node.name, shape: { kind: node.name } };
  if (node?.kind !== "call") return ANY;
  const [inner] = node.args;
  if (inner?.kind === "tuple") {
    const fields = inner.items.map((item, at) => ({
      name: `${at}`,
      ...readType(item, context),
      required: true,
    }));
    return {
      type: `tuple([${fields.map((each) => each.type).join(", ")}])`,
      shape: { kind: "tuple", fields },
    };
  }
  if (inner?.kind !== "object") return collection(node.name, readType(inner, context));
  const fields = inner.items.map(({ key, value }) => readField(key, value, context));
  const shape: TypeShape = { kind: "object", fields };
  return { type: `object(${braces(fields.map((each) => [each.name, fieldText(each)]))})`, shape };
}

function collection(kind: string, element: Typed): Typed {
  return { type: `${kind}(${element.type})`, shape: { kind, element: element.shape } };
}

function readField(key: Expression, value: Expression, context: TypeReading): TypeField {
  const { reading, sensitive, comments } = context;
  const optional = value.kind === "call" && value.name === "optional";
  const [type, fallback] = optional ? value.args : [value];
  const description = redactProse(reading, comments(key, value));
  return {
    name: key.kind === "string" ? key.value.normalize() : "",
    ...readType(type, context),
    required: !optional,
    ...(fallback && { default: sensitive ? REDACTED : literalOf(shownDefault(reading, fallback)) }),
    ...(description && { description }),
  };
}

function fieldText(field: TypeField): string {
  if (field.required) return field.type;
  return `optional(${field.type}${field.default === undefined ? "" : `, ${field.default}`})`;
}
