import type { Value } from "./value.js";

/** A type or type constraint. `any` also stands for a type that is not known yet. */
export type Type =
  | { readonly kind: "string" | "number" | "bool" }
  | { readonly kind: "any" }
  | { readonly kind: "list" | "set" | "map"; readonly element: Type }
  | { readonly kind: "tuple"; readonly elements: readonly Type[] }
  | {
      readonly kind: "object";
      readonly attributes: ReadonlyMap<string, Type>;
      /** In a constraint: the attributes that may be left out, each with its default if it has one. */
      readonly optional?: ReadonlyMap<string, Value | undefined>;
    };

/** The types, and ways to make them. */
export const types = {
  string: { kind: "string" } as Type,
  number: { kind: "number" } as Type,
  bool: { kind: "bool" } as Type,
  any: { kind: "any" } as Type,
  list: (element: Type): Type => ({ kind: "list", element }),
  set: (element: Type): Type => ({ kind: "set", element }),
  map: (element: Type): Type => ({ kind: "map", element }),
  tuple: (elements: readonly Type[]): Type => ({ kind: "tuple", elements }),
  object: (attributes: Iterable<readonly [string, Type]>): Type => ({
    kind: "object",
    attributes: new Map(attributes),
  }),
} as const;
