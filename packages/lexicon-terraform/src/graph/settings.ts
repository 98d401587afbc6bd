import type { Expression, Value } from "@chant/hcl";
import { fieldOf } from "../terragrunt/partial.js";
import { ANY, concat, type Pattern } from "./pattern.js";

/** Where some of a backend's arguments come from. */
export interface SettingsLayer {
  /** An object, or unknown. */
  readonly value: Value;
  /** How an argument is written, which shows more of a partly known string than its value does. */
  readonly written?: (path: readonly string[]) => Pattern | undefined;
}

/** A backend's arguments. */
export class Settings {
  /** An argument that was asked for is a secret. */
  sensitive = false;
  readonly #layers: readonly SettingsLayer[];

  /** The strongest layer comes first. */
  constructor(layers: readonly SettingsLayer[]) {
    this.#layers = layers;
  }

  /** Undefined when the argument is not set. */
  text(...path: string[]): Pattern | undefined {
    const found = this.#find(path);
    if (!found) return undefined;
    const { value, layer } = found;
    return (
      (value.kind === "unknown" && !value.sensitive ? layer.written?.(path) : undefined) ?? patternOf(value)
    );
  }

  value(...path: string[]): Value | undefined {
    return this.#find(path)?.value;
  }

  #find(path: readonly string[]): { value: Value; layer: SettingsLayer } | undefined {
    for (const layer of this.#layers) {
      let value: Value | undefined = layer.value;
      for (const name of path) value = fieldOf(onlyBlock(value), name);
      if (value === undefined || (value.kind === "string" && value.value === "")) continue;
      if (value.sensitive) this.sensitive = true;
      return { value, layer };
    }
    return undefined;
  }
}

/** A nested block comes as a list of one. */
function onlyBlock(value: Value | undefined): Value | undefined {
  if (value === undefined || !("items" in value)) return value;
  const [first] = value.items;
  return first && value.sensitive ? { ...first, sensitive: true } : first;
}

/** What is known of a value as text. */
export function patternOf(value: Value): Pattern {
  if (value.kind === "string") return [value.value];
  return value.kind === "unknown" ? [value.prefix ?? "", ""] : ANY;
}

/** What is known of the template at a path inside an object expression. Secret parts count as unknown. */
export function writtenPattern(
  expression: Expression | undefined,
  path: readonly string[],
  evaluate: (expression: Expression) => Value,
): Pattern | undefined {
  let at = expression;
  for (const name of path) {
    const items = at?.kind === "object" ? at.items : [];
    at = items.findLast(({ key }) => key.kind === "string" && key.value === name)?.value;
  }
  if (at?.kind !== "template") return undefined;
  return concat(
    ...at.parts.map((part) => {
      if (part.kind !== "interpolation") return part.kind === "text" ? part.value : ANY;
      const value = evaluate(part.expression);
      return value.sensitive ? ANY : patternOf(value);
    }),
  );
}
