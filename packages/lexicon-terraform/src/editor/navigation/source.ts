import type { FileRange } from "@chant/core";
import {
  type Attribute,
  type Block,
  type Body,
  childrenOf,
  type Expression,
  type ForExpression,
  type HclFile,
  parseExpression,
  type Span,
  type TemplateFor,
  type TemplatePart,
  type VariableExpression,
} from "@chant/hcl";

/** A name that a `for` or a `dynamic` block brings into scope. */
export interface Binding {
  readonly name: string;
  readonly span: Span;
  readonly owner: ForExpression | TemplateFor | Block;
}

/** A bare name in an expression: the start of a reference. */
export interface Mention {
  readonly source: Source;
  readonly node: VariableExpression;
  readonly binding: Binding | undefined;
  readonly blocks: readonly Block[];
  readonly attribute: Attribute;
  /** An `address` names an object in state, an `order` one to wait for. Neither is evaluated. */
  readonly role: "value" | "address" | "order" | "provider";
}

/** A step of a reference. One with no name is an index. */
export interface Step extends Span {
  readonly name: string | undefined;
  /** The reference up to and including this step. */
  readonly node: Expression;
}

interface Links {
  readonly mentions: Mention[];
  readonly bindings: Binding[];
  readonly parents: Map<Expression, Expression>;
}

type Site = Pick<Mention, "blocks" | "attribute" | "role">;

/** A parsed file, with each name tied to what binds it and each expression to its parent. */
export class Source {
  readonly path: string;
  readonly text: string;
  readonly syntax: HclFile;
  #links: Links | undefined;

  constructor(path: string, text: string, syntax: HclFile) {
    this.path = path;
    this.text = text;
    this.syntax = syntax;
  }

  get links(): Links {
    if (!this.#links) {
      this.#links = { mentions: [], bindings: [], parents: new Map() };
      this.#body(this.syntax.body, [], []);
    }
    return this.#links;
  }

  /** A quick test that spares linking a file. An escape may spell any name. */
  mayHold(name: string): boolean {
    return this.text.includes(name) || /\\[uU]/.test(this.text);
  }

  blocks(type: string, ...labels: string[]): Block[] {
    return this.syntax.body.blocks.filter(
      (block) => block.type === type && labels.every((label, at) => block.labels[at]?.value === label),
    );
  }

  /** A name's range without its quotes, which are escaped inside a JSON string. */
  nameRange({ start, end }: Span): FileRange {
    const quote = /^\\?"/.exec(this.text.slice(start, start + 2))?.[0].length ?? 0;
    return { file: this.path, start: start + quote, end: Math.max(start + quote, end - quote) };
  }

  steps({ node: first }: Mention): Step[] {
    const steps: Step[] = [{ name: first.name, start: first.start, end: first.end, node: first }];
    for (let last: Expression = first; ; ) {
      const node = this.links.parents.get(last);
      if (node?.kind === "attribute") steps.push({ name: node.name, ...node.nameSpan, node });
      else if (node?.kind === "index" && node.target === last) {
        steps.push({ name: undefined, start: last.end, end: node.end, node });
      } else return steps;
      last = node;
    }
  }

  #body(body: Body, blocks: readonly Block[], scope: readonly Binding[]): void {
    const owner = blocks.at(-1);
    const iterator = owner?.type === "dynamic" ? iteratorOf(owner) : undefined;
    const inner = iterator ? [...scope, iterator] : scope;
    if (iterator) this.links.bindings.push(iterator);
    for (const attribute of body.attributes) {
      const role = roleOf(blocks, attribute.name);
      if (!role) continue;
      const visible = attribute.name === "for_each" ? scope : inner;
      this.#expression(attribute.value, undefined, { blocks, attribute, role }, visible);
    }
    for (const block of body.blocks) this.#body(block.body, [...blocks, block], inner);
  }

  #expression(node: Expression, parent: Expression | undefined, site: Site, scope: readonly Binding[]): void {
    if (parent) this.links.parents.set(node, parent);
    if (node.kind === "variable") {
      const binding = scope.findLast(({ name }) => name === node.name);
      this.links.mentions.push({ ...site, source: this, node, binding });
    } else if (node.kind === "string") {
      if (site.role === "value" || parent?.kind === "index") return;
      // The engines still accept a quoted reference here. Padding keeps its offsets.
      const { start, end } = this.nameRange(node);
      if (this.text.slice(start, end) !== node.value) return;
      const { expression, diagnostics } = parseExpression(" ".repeat(start) + node.value);
      if (diagnostics.length === 0) this.#expression(expression, undefined, site, scope);
    } else if (node.kind === "template") {
      this.#parts(node.parts, node, site, scope);
    } else {
      const inner = node.kind === "for" ? this.#bind(node, scope) : scope;
      for (const child of childrenOf(node)) {
        const isKey = node.kind === "index" && child === node.key;
        const visible = node.kind === "for" && child === node.collection ? scope : inner;
        this.#expression(child, node, isKey ? { ...site, role: "value" } : site, visible);
      }
    }
  }

  #parts(parts: readonly TemplatePart[], parent: Expression, site: Site, scope: readonly Binding[]): void {
    for (const part of parts) {
      if (part.kind === "interpolation") this.#expression(part.expression, parent, site, scope);
      else if (part.kind === "template-if") {
        this.#expression(part.condition, parent, site, scope);
        this.#parts([...part.whenTrue, ...part.whenFalse], parent, site, scope);
      } else if (part.kind === "template-for") {
        this.#expression(part.collection, parent, site, scope);
        this.#parts(part.parts, parent, site, this.#bind(part, scope));
      }
    }
  }

  #bind(owner: ForExpression | TemplateFor, scope: readonly Binding[]): Binding[] {
    const names = owner.keyName ? [owner.keyName, owner.valueName] : [owner.valueName];
    const bindings = names.map((span) => ({ name: span.value, span, owner }));
    this.links.bindings.push(...bindings);
    return [...scope, ...bindings];
  }
}

export function attributeOf({ body }: { readonly body: Body }, name: string): Attribute | undefined {
  return body.attributes.find((attribute) => attribute.name === name);
}

/** The keys called `name` of an object that is written out. */
export function keysOf(node: Expression | undefined, name: string): Expression[] {
  if (node?.kind !== "object") return [];
  return node.items.map(({ key }) => key).filter((key) => key.kind === "string" && key.value === name);
}

function iteratorOf(owner: Block): Binding | undefined {
  const named = attributeOf(owner, "iterator")?.value;
  if (named?.kind === "variable") return { name: named.name, span: named, owner };
  const [label] = owner.labels;
  return label && { name: label.value, span: label, owner };
}

const PROVIDER_USERS = ["resource", "data", "ephemeral", "action", "import", "check.data"];

/** Undefined where names are keywords or attributes, and refer to nothing. */
function roleOf(blocks: readonly Block[], name: string): Mention["role"] | undefined {
  const place = blocks.map(({ type }) => type).join(".");
  if (place === "locals") return "value";
  if (name === "type" && (place === "variable" || place === "output")) return undefined;
  if (name === "ignore_changes" && place.endsWith(".lifecycle")) return undefined;
  if (name === "iterator" && place.endsWith(".dynamic")) return undefined;
  if (place === "moved" || (place === "removed" && name === "from")) return "address";
  if (place === "import" && name === "to") return "address";
  if (name === "depends_on" && (blocks.length === 1 || place === "check.data")) return "order";
  if (name === "provider" && PROVIDER_USERS.includes(place)) return "provider";
  if (name === "providers" && place === "module") return "provider";
  return place === "terraform.required_providers" ? "provider" : "value";
}
