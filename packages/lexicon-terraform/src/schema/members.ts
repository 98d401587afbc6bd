import type { Block, Expression, ForExpression, TemplateFor, TemplatePart } from "@chant/hcl";
import { type Spot, touches } from "../editor/cursor.js";
import type { FileView } from "../editor/view.js";
import { type Names, shapeOfExpression, withName } from "./core/expression-shape.js";
import { type Entry, group, instanceShape, moduleScope, namespace, plain } from "./core/module-shape.js";
import type { Member, Shape, Step } from "./core/shape.js";

export { functionAt, functionsOf } from "./core/functions.js";

/** What may follow the start of a reference. */
interface Members {
  readonly members: Member[];
  /** Any other name is certainly an error. */
  readonly complete: boolean;
  /** An instance key comes next, so there are no members until the path has one. */
  readonly indexed?: "count" | "for_each";
}

/** The blocks in which `self` is the resource around them. */
const SEES_SELF = new Set(["provisioner", "connection", "postcondition", "action_trigger"]);

/**
 * What may follow a path such as `["aws_subnet", "x"]`, or undefined where nothing is known. An empty path
 * gives the names in scope at the spot, and `undefined` in a path is any index.
 */
export function membersOf(view: FileView, spot: Spot, path: readonly Step[]): Members | undefined {
  let shape: Shape | undefined = scopeAt(view, spot);
  for (const step of path) shape = shape?.step(step);
  if (!shape) return undefined;
  const complete = shape.complete && (shape.declared === true || !spot.expressions.some(forgives));
  return { members: shape.members(), complete, ...(shape.indexed && { indexed: shape.indexed }) };
}

/** Whether an error in a part of an expression may go unreported. */
function forgives(expression: Expression): boolean {
  if (expression.kind === "call") return /^(core::)?(try|can)$/.test(expression.name);
  if (expression.kind === "binary") return expression.operator === "&&" || expression.operator === "||";
  return expression.kind === "conditional";
}

function scopeAt(view: FileView, spot: Spot): Shape {
  if (view.kind === "variables" && spot.expressions.length === 0) return namespace([], true);
  const scope = moduleScope(view);
  const entries = view.kind === "variables" ? [] : scope.entries.slice();
  let { names } = scope;
  const bind = (entry: Entry): void => {
    entries.push(entry);
    names = withName(names, entry.member.name, entry.shape);
  };
  for (const entry of blockNames(view, spot, names)) bind(entry);
  for (const block of spot.blocks) {
    if (block.type !== "dynamic" || (block.body === spot.body && spot.attribute?.name === "for_each"))
      continue;
    const iterator = argumentOf(block, "iterator");
    const name =
      iterator?.kind === "variable"
        ? iterator.name
        : iterator?.kind === "string"
          ? iterator.value
          : block.labels[0]?.value;
    const shape = pairOf(argumentOf(block, "for_each"), names);
    if (name)
      bind({
        member: { name, kind: "iterator", description: "The current element of the dynamic block." },
        shape,
      });
  }
  for (const { keyName, valueName, collection } of spot.expressions.flatMap((each) =>
    loopsOf(each, spot.offset),
  )) {
    const shape = elementOf(collection, names);
    if (keyName) {
      bind({
        member: { name: keyName.value, kind: "iterator", description: "The loop's key." },
        shape: () => undefined,
      });
    }
    bind({ member: { name: valueName.value, kind: "iterator", description: "The loop's value." }, shape });
  }
  return namespace(entries, scope.complete);
}

/** The names that the blocks around a spot bring. */
function blockNames(view: FileView, { blocks, attribute }: Spot, names: Names): Entry[] {
  const [top] = blocks;
  if (!top || top.type === "locals") return [];
  const { module } = view;
  const labels = top.labels.map(({ value }) => value);
  const resource = module.resources.get((top.type === "resource" ? labels : [top.type, ...labels]).join("."));
  const merged = top.type === "module" ? module.calls.get(labels.join(".")) : resource;
  const repetition = (name: string): Expression | undefined =>
    blocks.length === 1 && attribute?.name === name
      ? undefined
      : (argumentOf(top, name) ?? merged?.body.attributes.get(name)?.node.value);
  // A removed block's provisioners still see the key of each instance.
  const removed = top.type === "removed" && blocks.length > 1;
  const entries: Entry[] = [];
  if (removed || repetition("count")) {
    const index = plain("index", "number", "The number of this instance, from 0.");
    entries.push(group("count", "This instance of the block.", () => namespace([index], true)));
  }
  const forEach = repetition("for_each");
  if (removed || forEach)
    entries.push(group("each", "This instance's element of `for_each`.", pairOf(forEach, names)));
  if ((resource || removed) && blocks.some(({ type }) => SEES_SELF.has(type))) {
    entries.push(
      group("self", "This instance of the resource.", () => resource && instanceShape(view, resource)),
    );
  }
  const encryption = top.type === "terraform" && blocks[1]?.type === "encryption" ? blocks[1] : undefined;
  if (encryption) {
    entries.push(
      labelled("key_provider", encryption.body.blocks),
      labelled("method", encryption.body.blocks),
    );
  }
  if (blocks.at(-1)?.type === "action_trigger") {
    const others = module.otherBlocks.map(({ node }) => node);
    entries.push(labelled("action", others));
  }
  return entries;
}

/** Blocks that are named as `KIND.TYPE.NAME`. The environment or another file may declare more. */
function labelled(kind: string, blocks: readonly Block[]): Entry {
  const own = blocks.filter(({ type, labels }) => type === kind && labels.length === 2);
  const level = (within: readonly Block[], depth: 0 | 1): Shape =>
    namespace(
      within.map(({ labels }) => {
        const name = labels[depth]?.value ?? "";
        const alike = (): Block[] => within.filter((each) => each.labels[0]?.value === name);
        return {
          member: { name, kind: depth === 0 ? "type" : "resource" },
          shape: () => (depth === 0 ? level(alike(), 1) : undefined),
        };
      }),
      false,
    );
  return group(kind, `The \`${kind}\` blocks.`, () => level(own, 0));
}

function argumentOf(block: Block, name: string): Expression | undefined {
  return block.body.attributes.find((each) => each.name === name)?.value;
}

function elementOf(collection: Expression | undefined, names: Names): () => Shape | undefined {
  return () => collection && shapeOfExpression(collection, names)?.step(undefined);
}

/** The `key` and `value` of the current element. */
function pairOf(collection: Expression | undefined, names: Names): () => Shape {
  return () => {
    const value = elementOf(collection, names)();
    const type = value?.type;
    return namespace(
      [
        {
          member: { name: "key", kind: "attribute", description: "The element's key." },
          shape: () => undefined,
        },
        {
          member: {
            name: "value",
            kind: "attribute",
            description: "The element's value.",
            ...(type && { type }),
          },
          shape: () => value,
        },
      ],
      true,
    );
  };
}

/** The loops of one expression whose names are in scope at an offset, outermost first. */
function loopsOf(expression: Expression, offset: number): (ForExpression | TemplateFor)[] {
  const inParts = (parts: readonly TemplatePart[]): TemplateFor[] =>
    parts
      .filter((part) => touches(part, offset))
      .flatMap((part) => {
        if (part.kind === "template-if") return inParts([...part.whenTrue, ...part.whenFalse]);
        return part.kind === "template-for" && offset > part.collection.end
          ? [part, ...inParts(part.parts)]
          : [];
      });
  if (expression.kind === "template") return inParts(expression.parts);
  return expression.kind === "for" && offset > expression.collection.end ? [expression] : [];
}
