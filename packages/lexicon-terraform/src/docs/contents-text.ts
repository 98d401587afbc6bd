import type { Expression } from "@chant/hcl";

/** Stands for `path.module`. No path holds it. */
export const MODULE_PATH = "\0";

/** The start of a string, as far as it is the same for every caller. */
export interface KnownText {
  readonly text: string;
  readonly whole: boolean;
}

const UNKNOWN: KnownText = { text: "", whole: false };
const MAX_STEPS = 200;

/** Follows templates, locals, `format` and `join`. A variable is unknown, since a caller may set it. */
export function knownText(expression: Expression, locals: ReadonlyMap<string, Expression>): KnownText {
  let steps = 0;
  const concat = (parts: readonly (Expression | string | undefined)[]): KnownText => {
    let text = "";
    for (const part of parts) {
      const known = typeof part === "string" ? { text: part, whole: true } : read(part);
      text += known.text;
      if (!known.whole) return { text, whole: false };
    }
    return { text, whole: true };
  };
  const read = (node: Expression | undefined): KnownText => {
    if (++steps > MAX_STEPS) return UNKNOWN;
    switch (node?.kind) {
      case "string":
        return { text: node.value, whole: true };
      case "parentheses":
        return read(node.inner);
      case "template":
        return concat(
          node.parts.map((part) =>
            part.kind === "text" ? part.value : part.kind === "interpolation" ? part.expression : undefined,
          ),
        );
      case "attribute":
        if (node.target.kind !== "variable") return UNKNOWN;
        if (node.target.name === "local") return read(locals.get(node.name));
        return node.target.name === "path" && node.name === "module"
          ? { text: MODULE_PATH, whole: true }
          : UNKNOWN;
      case "call": {
        const [first, ...rest] = node.args;
        if (node.name === "abspath" || node.name === "pathexpand") return read(first);
        if (node.name === "dirname")
          return read(first).text.startsWith(MODULE_PATH) ? concat([first, "/.."]) : UNKNOWN;
        if (node.name === "fileset") return concat([first, "/", rest[0]]);
        if (node.name === "join" && rest[0]?.kind === "tuple")
          return concat(rest[0].items.flatMap((item) => [first, item]).slice(1));
        if (node.name !== "format" || first?.kind !== "string") return UNKNOWN;
        return concat(
          first.value
            .split(/(%.)/)
            .map((piece, at) => (at % 2 === 0 ? piece : /[sv]/.test(piece) ? rest.shift() : undefined)),
        );
      }
      default:
        return UNKNOWN;
    }
  };
  return read(expression);
}
