import { type JsonObject, type JsonValue, REDACTED, stringifyJson } from "@chant/core";
import { type Attribute, type Block, type Expression, type Value, values } from "@chant/hcl";
import { bodyOf, generatedType, iteratorOf } from "../module/merge.js";
import type { Located, MergedBody } from "../module/module.js";
import { TENTATIVE } from "../scope/instances.js";
import { renderNames } from "./keywords.js";
import { show } from "./show.js";
import type { View } from "./views.js";

/** Gives an attribute's value where its expression is not an ordinary one. */
type Special = (attribute: Located<Attribute>) => JsonValue | undefined;

type Hidden = ReadonlySet<Expression>;

/** Blocks that an engine evaluates only on some occasions, so that a failure in them may never happen. */
const OCCASIONAL = /^(?:validation|precondition|postcondition|provisioner|connection)$/;

const keyword: Special = ({ node: { name, value } }) =>
  value.kind === "variable" && /^(?:iterator|when|on_failure)$/.test(name) ? value.name : undefined;
const names: Special = ({ node }) => (node.name === "condition" ? undefined : renderNames(node.value));

/** An expression's value if it is the same in every view. What is not known is `{ unknown: reason }`. */
export function renderExpression(at: Located<Expression>, views: readonly View[], hidden: Hidden): JsonValue {
  const { kind } = at.node;
  const needed = kind === "string" || kind === "number" || kind === "literal" ? views.slice(0, 1) : views;
  return renderValues(
    at.node,
    needed.map(({ scope, bindings }) => scope.evaluate(at, bindings)),
    hidden,
  );
}

/** The same, given the values that the expression has. */
export function renderValues(expression: Expression, all: readonly Value[], hidden: Hidden): JsonValue {
  const distinct = [...new Set(all)];
  const [first = values.unknown("it has no instance"), ...others] = distinct;
  const shown = render(expression, first, hidden);
  if (others.length === 0) return shown;
  const text = stringifyJson(shown);
  if (others.every((each) => stringifyJson(render(expression, each, hidden)) === text)) return shown;
  const unknown = distinct.find((each) => each.kind === "unknown");
  return unknown ? render(expression, unknown, hidden) : { unknown: "it differs between instances" };
}

/** Walks the source beside the value, which keeps the written order and the harmless part of a written URL. */
function render(expression: Expression, value: Value, hidden: Hidden): JsonValue {
  if (hidden.has(expression) && value.kind !== "bool" && value.kind !== "null") return REDACTED;
  if (expression.kind === "string") return expression.value;
  if (value.sensitive) return REDACTED;
  if (expression.kind === "parentheses") return render(expression.inner, value, hidden);
  if (expression.kind === "tuple" && value.kind === "tuple") {
    return expression.items.map((item, index) => render(item, value.items[index] as Value, hidden));
  }
  if (expression.kind === "object" && value.kind === "object") {
    const entries: [string, JsonValue][] = [];
    const written = new Map(
      expression.items.map((item) => [item.key.kind === "string" ? item.key.value : undefined, item.value]),
    );
    for (const [key, item] of written) {
      const part = key === undefined ? undefined : value.entries.get(key);
      if (key === undefined || !part) return show(value).json;
      entries.push([key, render(item, part, hidden)]);
    }
    return Object.fromEntries(entries);
  }
  return show(value).json;
}

/** Attributes by name, and nested blocks as an array for each type. Labels nest as they do in JSON syntax. */
export function renderBody(
  body: MergedBody,
  views: readonly View[],
  hidden: Hidden,
  special?: Special,
): JsonObject {
  const entries = new Map<string, JsonValue>();
  for (const [name, at] of body.attributes) {
    entries.set(
      name,
      special?.(at) ?? renderExpression({ file: at.file, node: at.node.value }, views, hidden),
    );
  }
  const nested = new Map<string, JsonValue[]>();
  for (const block of body.blocks) {
    const [type, items] =
      block.node.type === "dynamic" ? renderDynamic(block, views, hidden) : renderBlock(block, views, hidden);
    const list = nested.get(type) ?? [];
    for (const item of items) list.push(item);
    nested.set(type, list);
  }
  return Object.fromEntries([...entries, ...nested]);
}

function renderBlock(
  { file, node }: Located<Block>,
  views: readonly View[],
  hidden: Hidden,
): [string, JsonValue[]] {
  const inner = OCCASIONAL.test(node.type) ? views.map((view) => tentative(view)) : views;
  const content = renderBody(
    bodyOf(file, node),
    inner,
    hidden,
    node.type === "action_trigger" ? names : keyword,
  );
  return [
    node.type,
    [node.labels.reduceRight<JsonValue>((value, label) => ({ [label.value]: value }), content)],
  ];
}

/** The blocks that it makes, if every view has the same number. Otherwise it keeps its written form. */
function renderDynamic(block: Located<Block>, views: readonly View[], hidden: Hidden): [string, JsonValue[]] {
  const { file, node } = block;
  const made = views.map(({ scope, bindings }) =>
    scope.blocks(block, bindings).map((each) => ({ ...each, scope })),
  );
  const [first = []] = made;
  if (
    made.every(
      (blocks) => blocks.length === first.length && blocks.every((each) => each.unknown === undefined),
    )
  ) {
    const at = (index: number): View[] => made.flatMap((blocks) => blocks[index] ?? []);
    return [generatedType(node), first.map(({ body }, index) => renderBody(body, at(index), hidden))];
  }
  const { attributes, blocks } = bodyOf(file, node);
  const head = renderBody(
    { attributes, blocks: [] },
    views.map((view) => tentative(view, iteratorOf(node))),
    hidden,
    keyword,
  );
  return [
    "dynamic",
    [
      {
        [generatedType(node)]: {
          ...head,
          ...renderBody({ attributes: new Map(), blocks }, made.flat(), hidden),
        },
      },
    ],
  ];
}

function tentative({ scope, bindings }: View, iterator?: string): View {
  const unknown = values.unknown("it depends on the block");
  const inner = new Map(bindings).set(TENTATIVE, unknown);
  return {
    scope,
    bindings: iterator === undefined || inner.has(iterator) ? inner : inner.set(iterator, unknown),
  };
}
