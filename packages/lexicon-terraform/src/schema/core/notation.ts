import { type Type, types } from "@chant/hcl";
import type { AttributeSchema, BlockSchema, BodySchema } from "../schema.js";
import { type Dialect, isAtLeast } from "./dialect.js";

/*
 * The core schema is written one item to a line, as `NAMES WORD… | description`, and a block's content is
 * indented under it. NAMES is one name, or several with commas between. The words are:
 *
 *   {}  {*}                   a block that may be there once, or many times
 *   <name>                    a label of the block
 *   number bool any list map  an attribute's type; it is a string otherwise
 *   required sensitive deprecated readonly open
 *   =a,b                      its choices
 *   as:type                   its syntax
 *   @1.4                      since that version of either engine
 *   @tf @tf:1.10 @tofu:-1.8   only in the engines so named, since or before a version
 */

interface Line {
  readonly names: readonly string[];
  readonly words: readonly string[];
  readonly description: string;
  readonly children: Line[];
}

const TYPES: ReadonlyMap<string, Type> = new Map([
  ["number", types.number],
  ["bool", types.bool],
  ["any", types.any],
  ["list", types.list(types.string)],
  ["map", types.map(types.string)],
]);

const SYNTAXES = ["type", "address", "provider", "attribute-paths", "keyword"] as const;

/** The body that a text describes, without what the dialect lacks. */
export function readBody(text: string, dialect: Dialect): BodySchema {
  const top: Line[] = [];
  const levels = [top];
  for (const row of text.split("\n")) {
    const [head = "", description = ""] = row.trim().split(" | ");
    const [names, ...words] = head.split(" ");
    if (!names) continue;
    const depth = row.search(/\S/) / 2;
    const line = { names: names.split(","), words, description, children: [] };
    levels[depth]?.push(line);
    levels[depth + 1] = line.children;
  }
  return bodyOf(top, dialect);
}

/** Moves a text under a block that is `depth` levels deep. */
export function nest(depth: number, text: string): string {
  return text.replaceAll("\n", `\n${"  ".repeat(depth)}`);
}

function bodyOf(lines: readonly Line[], dialect: Dialect): BodySchema {
  const attributes = new Map<string, AttributeSchema>();
  const blocks = new Map<string, BlockSchema>();
  for (const line of lines.filter(({ words }) => admits(words, dialect))) {
    const isBlock = line.words.includes("{}") || line.words.includes("{*}");
    for (const name of line.names) {
      if (isBlock) blocks.set(name, blockOf(line, dialect));
      else attributes.set(name, attributeOf(line, dialect));
    }
  }
  return { attributes, blocks };
}

function blockOf({ words, description, children }: Line, dialect: Dialect): BlockSchema {
  return {
    labels: words.filter((word) => word.startsWith("<")).map((word) => word.slice(1, -1)),
    ...(words.includes("{}") ? { nesting: "single", maxItems: 1 } : { nesting: "list" }),
    ...(words.includes("required") && { minItems: 1 }),
    body: {
      ...bodyOf(children, dialect),
      description,
      ...(words.includes("open") && { open: true }),
      ...(words.includes("deprecated") && { deprecated: true }),
    },
  };
}

function attributeOf({ words, description, children }: Line, dialect: Dialect): AttributeSchema {
  const syntax = SYNTAXES.find((each) => words.includes(`as:${each}`));
  const choices = words.find((word) => word.startsWith("="));
  const nested = children.length > 0 ? bodyOf(children, dialect) : undefined;
  const named = words.map((word) => TYPES.get(word)).find((type) => type);
  return {
    type: nested ? optionalObject(nested) : (named ?? (syntax ? types.any : types.string)),
    description,
    ...(words.includes("required") && { required: true }),
    ...(words.includes("readonly") && { readOnly: true }),
    ...(words.includes("sensitive") && { sensitive: true }),
    ...(words.includes("deprecated") && { deprecated: true }),
    ...(choices && { choices: choices.slice(1).split(",") }),
    ...(syntax && { syntax }),
    ...(nested && { nested }),
  };
}

/** The type of an object that sets a body's attributes. */
export function optionalObject({ attributes }: BodySchema): Type {
  return {
    kind: "object",
    attributes: new Map([...attributes].map(([name, { type }]) => [name, type])),
    optional: new Map(
      [...attributes].filter(([, each]) => !each.required).map(([name]) => [name, undefined]),
    ),
  };
}

function admits(words: readonly string[], { engine, version }: Dialect): boolean {
  const gates = words.filter((word) => word.startsWith("@"));
  const own = engine === "terraform" ? "tf" : "tofu";
  return (
    gates.length === 0 ||
    gates.some((gate) => {
      const [, only = own, before, bound] = /^@(tf|tofu)?:?(-)?([\d.]+)?$/.exec(gate) ?? [];
      return only === own && (bound === undefined || isAtLeast(version, bound) === !before);
    })
  );
}
