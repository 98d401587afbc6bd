import { joinPath } from "@chant/core";
import { type CallExpression, type Expression, evaluate, type Span, type Value, values } from "@chant/hcl";
import type { Located } from "../module/module.js";
import { Config } from "../terragrunt/config.js";
import { attributeIn } from "../terragrunt/config-file.js";
import { allBlocks, layersOf, strongest } from "../terragrunt/merged.js";
import { entriesOf } from "../terragrunt/partial.js";
import { type Definition, type TraceScope, textOf } from "./trace.js";

/** Stands for a part of a text that is a secret or not known. It is valid anywhere in a URL. */
export const GAP = "0chantgap0";

const NOWHERE: Span = { start: 0, end: 0 };
const COMPUTED = "it is computed";

/**
 * One Terragrunt file, for the tracer. That follows only names, so a file that is read and the parts of
 * an exposed one get names here, in brackets so that no user's name can clash.
 */
export class TerragruntScope implements TraceScope {
  readonly #config: Config;
  readonly #originals = new WeakMap<object, Expression>();
  readonly #reads: CallExpression[] = [];

  constructor(config: Config) {
    this.#config = config;
  }

  /** An expression of this file, ready to trace. */
  definition(node: Expression): Definition {
    return { scope: this, at: { file: this.#config.file.source, node: this.#renamed(node) } };
  }

  /** With `GAP` for what cannot be shown, so that a token in a source does not hide its version. */
  evaluate({ file, node }: Located<Expression>): Value {
    const value = this.#value(this.#originals.get(node) ?? node);
    if (value.kind !== "unknown" && !(value.sensitive && value.kind === "string")) return value;
    if (node.kind !== "template") return values.string(GAP);
    const texts = node.parts.map((part) => {
      if (part.kind === "text") return part.value;
      return (
        (part.kind === "interpolation" ? textOf(this.evaluate({ file, node: part.expression })) : GAP) ?? GAP
      );
    });
    return values.string(texts.join(""));
  }

  define(root: string, name: string): Definition | string {
    return this.#find(root, name) ?? COMPUTED;
  }

  #find(root: string, name: string): Definition | undefined {
    const config = this.#config;
    switch (root) {
      case "local": {
        const local = config.locals.get(name);
        return local && this.definition(local.value);
      }
      case "include": {
        const include = config.includes.find((each) => each.expose && ["", name].includes(each.name));
        if (!include?.config) return undefined;
        return exposed(include.config, include.name === "" ? name : undefined);
      }
      case "values": {
        const file = this.#open(joinPath(config.reading.dir, "terragrunt.values.hcl"));
        const attribute = file && attributeIn(file.file.body, name);
        return attribute && new TerragruntScope(file).definition(attribute.value);
      }
      case "(read)":
        return this.#read(this.#reads[Number(name)]?.args ?? []);
      case "(terraform)": {
        const found = strongest(allBlocks(config, "terraform"), name);
        return found && new TerragruntScope(found.config).definition(found.node.value);
      }
      case "(inputs)":
        return inputOf(config, name);
      default:
        return undefined;
    }
  }

  #read([path, fallback]: readonly Expression[]): Definition | undefined {
    const { reading, dir } = this.#config;
    const use = path && reading.useOf(dir, this.#value(path), "the path");
    if (use?.kind !== "file") return undefined;
    const file = this.#open(reading.around.files.unitFileIn(use.path) ?? use.path);
    return file ? exposed(file) : fallback && this.definition(fallback);
  }

  #open(path: string): Config | undefined {
    const { reading, via } = this.#config;
    const file = reading.around.files.shared(path);
    return file.ok && !via.includes(path) ? new Config(reading, file.value, via) : undefined;
  }

  /** Its problems were reported when the source was read. */
  #value(node: Expression): Value {
    return evaluate(node, this.#config).value;
  }

  /** A copy of a tree, with a name in place of each `read_terragrunt_config`. */
  #renamed<T>(tree: T): T {
    if (Array.isArray(tree)) return tree.map((each) => this.#renamed(each)) as T;
    if (typeof tree !== "object" || tree === null) return tree;
    const node = tree as unknown as Expression;
    const copy =
      node.kind === "call" && node.name === "read_terragrunt_config"
        ? field(named("(read)"), String(this.#reads.push(node) - 1))
        : Object.fromEntries(Object.entries(tree).map(([key, each]) => [key, this.#renamed(each)]));
    this.#originals.set(copy, node);
    return copy as T;
  }
}

/** A file as an include or `read_terragrunt_config` shows it, or one part of that. */
function exposed(config: Config, part?: string): Definition {
  const items = Object.entries({ locals: "local", inputs: "(inputs)", terraform: "(terraform)" }).map(
    ([value, name]) => ({ key: { ...NOWHERE, kind: "string", value } as const, value: named(name) }),
  );
  const whole: Expression = { ...NOWHERE, kind: "object", items };
  return new TerragruntScope(config).definition(part === undefined ? whole : field(whole, part));
}

function inputOf(top: Config, name: string): Definition | undefined {
  for (const { config } of layersOf(top)) {
    const inputs = attributeIn(config.file.body, "inputs");
    if (inputs && entriesOf(config.valueOf(inputs)).has(name)) {
      return new TerragruntScope(config).definition(field(inputs.value, name));
    }
  }
  return undefined;
}

function named(name: string): Expression {
  return { ...NOWHERE, kind: "variable", name };
}

function field(target: Expression, name: string): Expression {
  return { ...NOWHERE, kind: "attribute", target, name, nameSpan: NOWHERE };
}
