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
const ROOTS = ["local", "values", "include", "(inputs)", "(terraform)"];

/**
 * One Terragrunt file, for the tracer. That follows only names, so a file that is read and the parts of
 * an exposed one get names here, in brackets so that no user's name can clash.
 */
export class TerragruntScope implements TraceScope {
  readonly #config: Config;
  readonly #originals = new WeakMap<object, Expression>();
  readonly #reads: CallExpression[] = [];

  readonly #defined = new Map<string, Definition | string>();
  readonly #wholes: boolean;

  /** With `wholes`, a value that is taken whole, as in `merge(local.env.locals)`, leads to all its parts. */
  constructor(config: Config, wholes = false) {
    this.#config = config;
    this.#wholes = wholes;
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
    // The same name must give the same nodes, or a cycle would never be seen.
    const key = `${root}.${name}`;
    const found = this.#defined.get(key) ?? this.#find(root, name) ?? COMPUTED;
    this.#defined.set(key, found);
    return found;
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
        return this.#exposed(include.config, include.name === "" ? name : undefined);
      }
      case "values": {
        const file = this.#valuesFile();
        const attribute = file && attributeIn(file.file.body, name);
        return attribute && this.#scopeOf(file).definition(attribute.value);
      }
      case "(read)":
        return this.#read(this.#reads[Number(name)]?.args ?? []);
      case "(terraform)": {
        const found = strongest(allBlocks(config, "terraform"), name);
        return found && this.#scopeOf(found.config).definition(found.node.value);
      }
      case "(inputs)":
        return this.#input(name);
      case "(layer)": {
        const layer = layersOf(config)[Number(name)]?.config;
        const inputs = layer && attributeIn(layer.file.body, "inputs");
        return inputs && this.#scopeOf(layer).definition(inputs.value);
      }
      case "(whole)":
        return { scope: this, at: { file: config.file.source, node: this.#whole(name) } };
      default:
        return undefined;
    }
  }

  #scopeOf(config: Config): TerragruntScope {
    return new TerragruntScope(config, this.#wholes);
  }

  #valuesFile(): Config | undefined {
    return this.#open(joinPath(this.#config.reading.dir, "terragrunt.values.hcl"));
  }

  #whole(root: string): Expression {
    const config = this.#config;
    switch (root) {
      case "local":
        return fieldsOf(root, config.locals.keys());
      case "values":
        return fieldsOf(root, this.#valuesFile()?.file.body.attributes.map((each) => each.name) ?? []);
      case "include": {
        const names = config.includes.map((each) => each.name);
        return fieldsOf(root, names.includes("") ? ["locals", "inputs", "terraform"] : names);
      }
      case "(inputs)": {
        const items = layersOf(config).map((_, index) => field(named("(layer)"), String(index)));
        // Of merged inputs, any may be the one that is read.
        return items.length === 1 && items[0] ? items[0] : { ...NOWHERE, kind: "tuple", items };
      }
      default:
        return fieldsOf("(terraform)", ["source"]);
    }
  }

  /** A file as an include or `read_terragrunt_config` shows it, or one part of that. */
  #exposed(config: Config, part?: string): Definition {
    const whole = objectOf([
      ["locals", named("local")],
      ["inputs", named("(inputs)")],
      ["terraform", named("(terraform)")],
    ]);
    return this.#scopeOf(config).definition(part === undefined ? whole : field(whole, part));
  }

  #input(name: string): Definition | undefined {
    for (const { config } of layersOf(this.#config)) {
      const inputs = attributeIn(config.file.body, "inputs");
      if (inputs && entriesOf(config.valueOf(inputs)).has(name)) {
        return this.#scopeOf(config).definition(field(inputs.value, name));
      }
    }
    return undefined;
  }

  #read([path, fallback]: readonly Expression[]): Definition | undefined {
    const { reading, dir } = this.#config;
    const use = path && reading.useOf(dir, this.#value(path), "the path");
    if (use?.kind !== "file") return undefined;
    const file = this.#open(reading.around.files.unitFileIn(use.path) ?? use.path);
    return file ? this.#exposed(file) : fallback && this.definition(fallback);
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
        : this.#wholes && node.kind === "variable" && ROOTS.includes(node.name)
          ? field(named("(whole)"), node.name)
          : Object.fromEntries(Object.entries(tree).map(([key, each]) => [key, this.#renamed(each)]));
    this.#originals.set(copy, node);
    return copy as T;
  }
}

function objectOf(entries: readonly (readonly [string, Expression])[]): Expression {
  const items = entries.map(([key, value]) => ({
    key: { ...NOWHERE, kind: "string", value: key } as const,
    value,
  }));
  return { ...NOWHERE, kind: "object", items };
}

/** The names under a root, spelt out as an object. */
function fieldsOf(root: string, names: Iterable<string>): Expression {
  return objectOf([...names].map((name) => [name, field(named(root), name)]));
}

function named(name: string): Expression {
  return { ...NOWHERE, kind: "variable", name };
}

function field(target: Expression, name: string): Expression {
  return { ...NOWHERE, kind: "attribute", target, name, nameSpan: NOWHERE };
}
