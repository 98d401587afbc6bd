import type { CallExpression, Expression, ForExpression, Span } from "@chant/hcl";
import type { MergedBody } from "../../module/module.js";
import type { Mention, Source } from "./source.js";
import { referencesTo } from "./sources.js";
import type { Findings } from "./target.js";

/** The way from a value down to an attribute of interest, which is the last level. */
type Shape = readonly ("list" | "map" | { readonly name: string })[];

/** The level that `count` or `for_each` puts around an object. */
export function instancesOf(body: MergedBody | undefined): Shape {
  if (body?.attributes.has("count")) return ["list"];
  return body?.attributes.has("for_each") ? ["map"] : [];
}

const TRANSPARENT = new Set(["sensitive", "nonsensitive", "tolist", "tomap"]);
const CHOOSING = new Set(["try", "coalesce"]);
const MAX_LOCALS = 64;

/**
 * Follows objects through the expressions of a module to each place that picks one attribute by name.
 * Wherever an object goes that cannot be followed is an obstacle: its attribute's name may matter there.
 */
export class Flow {
  readonly found: Findings = { occurrences: [], obstacles: [] };
  readonly #files: readonly Source[];
  readonly #locals = new Set<string>();

  constructor(files: readonly Source[]) {
    this.#files = files;
  }

  /** Follows every reference that starts with `names`. */
  from(names: readonly string[], shape: Shape): this {
    for (const { mention, step } of referencesTo(this.#files, names)) {
      if (mention.role === "value") this.#follow(mention, step.node, shape);
      else if (mention.role === "order" && names[0] === "module") this.#ordered(mention, step.node, shape);
    }
    return this;
  }

  /** `depends_on` may name an output, and does not otherwise look inside. */
  #ordered(site: Mention, node: Expression, shape: Shape): void {
    const last = site.source.steps(site).findLast(({ name }) => name !== undefined);
    if (last && last.node !== node) this.#pick(site, last.node, last, last.name, shape.slice(-1));
  }

  #follow(site: Mention, node: Expression, shape: Shape): void {
    const parent = site.source.links.parents.get(node);
    const [level, ...rest] = shape;
    const on = (next: Shape): void => parent && this.#follow(site, parent, next);
    if (!parent) this.#assigned(site, node, shape);
    else if (parent.kind === "attribute") this.#pick(site, parent, parent.nameSpan, parent.name, shape);
    else if (parent.kind === "index" && parent.target === node) this.#index(site, parent, parent.key, shape);
    else if (parent.kind === "splat" && parent.each === node) on(["list", ...shape]);
    else if (parent.kind === "splat")
      this.#follow(site, itemOf(parent.each), level === "list" ? rest : shape);
    else if (parent.kind === "parentheses") on(shape);
    else if (parent.kind === "call") this.#call(site, parent, node, shape);
    else if (parent.kind === "for") this.#loop(site, parent, node, shape);
    else if (parent.kind === "conditional" && alone(node, [parent.whenTrue, parent.whenFalse])) on(shape);
    else if (parent.kind === "binary" && alone(node, [parent.left, parent.right])) return;
    else if (parent.kind === "template") {
      const [only, second] = parent.parts;
      if (only?.kind === "interpolation" && !second) on(shape);
      else if (typeof level === "object" || !this.#elements(site, node, rest)) this.#lost(site, node);
    } else this.#lost(site, node);
  }

  #index(site: Mention, result: Expression, key: Expression, shape: Shape): void {
    if (typeof shape[0] === "string") this.#follow(site, result, shape.slice(1));
    else if (key.kind === "string" && site.source.text[key.start] !== "<") {
      this.#pick(site, result, key, key.value, shape);
    } else
      this.found.obstacles.push({ source: site.source, at: key, why: "picks an output by a computed name" });
  }

  #pick(site: Mention, result: Expression, span: Span, name: string | undefined, shape: Shape): void {
    const [level, ...rest] = shape;
    if (typeof level === "object" && level.name !== name) return;
    if (rest.length === 0) this.found.occurrences.push(site.source.nameRange(span));
    else this.#follow(site, result, rest);
  }

  #call(site: Mention, call: CallExpression, node: Expression, shape: Shape): void {
    const { name, args } = call;
    const [first, key, fallback] = args;
    const [level, ...rest] = shape;
    const isCollection = typeof level === "string";
    if (call.expandLast) this.#lost(site, node);
    else if (name === "length" || name === "can" || (name === "keys" && isCollection)) return;
    else if (TRANSPARENT.has(name) || (CHOOSING.has(name) && alone(node, args)))
      this.#follow(site, call, shape);
    else if (name === "values" && isCollection) this.#follow(site, call, ["list", ...rest]);
    else if ((name === "one" || name === "element") && isCollection) this.#follow(site, call, rest);
    else if (
      name === "lookup" &&
      first === node &&
      key &&
      (rest.length === 0 || !fallback || isEmpty(fallback))
    ) {
      this.#index(site, call, key, shape);
    } else this.#lost(site, node);
  }

  #loop(site: Mention, loop: ForExpression, node: Expression, shape: Shape): void {
    if (node === loop.value) {
      const around: Shape = loop.grouped ? ["map", "list"] : [loop.key ? "map" : "list"];
      this.#follow(site, loop, [...around, ...shape]);
    } else if (typeof shape[0] === "object" || !this.#elements(site, node, shape.slice(1))) {
      this.#lost(site, node);
    }
  }

  /** Follows the variable of the loop over `collection`. False if there is no such loop. */
  #elements({ source }: Mention, collection: Expression, shape: Shape): boolean {
    const binding = source.links.bindings.find(
      ({ owner, span }) => "kind" in owner && owner.collection === collection && owner.valueName === span,
    );
    if (!binding) return false;
    for (const each of source.links.mentions)
      if (each.binding === binding) this.#follow(each, each.node, shape);
    return true;
  }

  #assigned(site: Mention, node: Expression, shape: Shape): void {
    const { source, blocks, attribute } = site;
    const block = blocks.at(-1);
    if (block?.type === "locals" && blocks.length === 1) {
      const definitions = this.#files.flatMap((file) =>
        file
          .blocks("locals")
          .flatMap(({ body }) => body.attributes.filter(({ name }) => name === attribute.name)),
      );
      // An overridden local may hold something else, and one that is met twice is in a cycle.
      if (definitions.length > 1 || this.#locals.has(attribute.name) || this.#locals.size >= MAX_LOCALS) {
        this.#lost(site, node);
        return;
      }
      this.#locals.add(attribute.name);
      this.from(["local", attribute.name], shape);
      this.#locals.delete(attribute.name);
    } else if (block && attribute.name === "for_each" && typeof shape[0] === "string") {
      const entry: Shape = [{ name: "value" }, ...shape.slice(1)];
      const header = headerOf(block);
      // An override file may add to the same block. Blocks with no label, such as `import`, are all distinct.
      const inBlock = ({ blocks: [top] }: Mention): boolean =>
        top === block || (top !== undefined && top.labels.length > 0 && headerOf(top) === header);
      for (const file of block.type === "dynamic" ? [source] : this.#files) {
        for (const each of file.links.mentions) {
          const reads =
            block.type === "dynamic"
              ? each.binding?.owner === block
              : each.node.name === "each" && !each.binding && inBlock(each);
          if (reads) this.#follow(each, each.node, entry);
        }
      }
    } else this.#lost(site, node);
  }

  #lost({ source }: Mention, at: Expression): void {
    this.found.obstacles.push({ source, at, why: "uses all the outputs as one value" });
  }
}

function headerOf({ type, labels }: Mention["blocks"][number]): string {
  return [type, ...labels.map(({ value }) => value)].join(" ");
}

function itemOf(each: Expression): Expression {
  return "target" in each ? itemOf(each.target) : each;
}

function isEmpty(node: Expression): boolean {
  if (node.kind === "literal") return node.value === null;
  return (node.kind === "object" || node.kind === "tuple") && node.items.length === 0;
}

/** No other choice has attributes, which would keep the old name. */
function alone(node: Expression, choices: readonly Expression[]): boolean {
  return choices.every((choice) => choice === node || isEmpty(choice));
}
