/** How two spellings of one value are brought together. */
export type Spelling = "protocol" | "switch" | "lower-case";

/**
 * A path in an element of the parent, and the path of the same value in the sibling. Steps are joined by
 * dots and pass through blocks. An empty path is the element itself.
 */
export type Field = readonly [parent: string, sibling: string, spelling?: Spelling];

/** An attribute of a parent that repeats what resources of another type manage. */
export interface Echo {
  readonly parents: readonly string[];
  readonly attribute: string;
  readonly sibling: string;
  /** The parent's attribute, and the sibling's attribute that names or lists it. */
  readonly link: readonly [parent: string, sibling: string];
  /** Only siblings with this value count. */
  readonly when?: readonly [attribute: string, value: string | boolean];
  /** The sibling's list, each element of which stands for one of the parent. Otherwise the sibling does. */
  readonly each?: string;
  /** What must agree. Rows for one attribute name the same paths of the parent. */
  readonly fields: readonly Field[];
  /** For security group rules: the sibling's attributes for each of `RULE_SOURCES`. */
  readonly sources?: Readonly<Record<string, string>>;
  /** The sibling reads the whole setting, so it reports a change in any field that is not compared here. */
  readonly whole?: true;
  /** The attribute is the number of such siblings. */
  readonly counts?: true;
}

export const same = (...paths: string[]): Field[] => paths.map((path) => [path, path]);

export function value(
  parent: string,
  attribute: string,
  sibling: string,
  link: Echo["link"],
  from: string,
): Echo {
  return { parents: [parent], attribute, sibling, link, fields: [["", from]] };
}

export function listed(
  parent: string,
  attribute: string,
  sibling: string,
  link: Echo["link"],
  each: string,
): Echo {
  return { ...value(parent, attribute, sibling, link, ""), each };
}
