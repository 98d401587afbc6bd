/**
 * How a JSON string is read: as a template, as plain text, or as the source of a native expression
 * (a type constraint or a static reference).
 */
export type JsonStrings = "template" | "literal" | "expression";

/** JSON cannot tell a block from an attribute, so the application says which properties are blocks. */
export interface BodyShape {
  readonly blocks?: Readonly<Record<string, { readonly labels: number; readonly body: BodyShape }>>;
  /** How strings are read in this body's attributes. The default is `template`. */
  readonly strings?: JsonStrings;
  /** Exceptions to `strings`, by attribute name. */
  readonly attributes?: Readonly<Record<string, JsonStrings>>;
}
