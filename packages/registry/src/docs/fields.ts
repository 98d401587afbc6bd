import type { TypeField, TypeShape } from "@chant/core";

/** A nested field, with its path from the input, as in `rules[*].port`. */
export interface PlacedField extends TypeField {
  readonly path: string;
}

/** Every field of a type, each before its own. */
export function fieldsOf(path: string, shape: TypeShape): PlacedField[] {
  if (shape.element) return fieldsOf(`${path}[*]`, shape.element);
  return (shape.fields ?? []).flatMap((field) => {
    if (shape.kind === "tuple") return fieldsOf(`${path}[${field.name}]`, field.shape);
    const own = `${path}.${field.name}`;
    return [{ ...field, path: own }, ...fieldsOf(own, field.shape)];
  });
}

/** A type without the fields that `fieldsOf` lists, as in `map(object)`. */
export function briefType({ kind, element, fields = [] }: TypeShape): string {
  if (element) return `${kind}(${briefType(element)})`;
  return kind === "tuple" ? `tuple([${fields.map((field) => briefType(field.shape)).join(", ")}])` : kind;
}
