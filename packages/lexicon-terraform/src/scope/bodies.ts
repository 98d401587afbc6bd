import { type Block, type Value, values } from "@chant/hcl";
import { bodyOf, generatedType, iteratorOf } from "../module/merge.js";
import type { Located, MergedBody } from "../module/module.js";
import { iterate, TENTATIVE } from "./instances.js";
import type { ModuleInstance } from "./module-instance.js";
import type { Bindings, ExpandedBlock } from "./scope.js";
import { argumentOf } from "./variables.js";

/** Arguments that name things, and are never evaluated. */
const STATIC: ReadonlySet<string> = new Set([
  "depends_on",
  "provider",
  "providers",
  "ignore_changes",
  "replace_triggered_by",
]);
const PROVISIONER_KEYWORDS: ReadonlySet<string> = new Set(["when", "on_failure"]);
const NONE: ReadonlySet<string> = new Set();

/** The blocks that a nested block stands for: itself, or those that it makes if it is dynamic. */
export function expandBlock(
  scope: ModuleInstance,
  { file, node }: Located<Block>,
  outer: Bindings,
): ExpandedBlock[] {
  const body = bodyOf(file, node);
  if (node.type !== "dynamic") return [{ body, bindings: outer }];
  const collection = argumentOf({ body }, "for_each");
  const content = node.body.blocks.find(({ type }) => type === "content");
  if (!collection || !content) {
    scope.run.report(file, node.typeSpan, {
      code: "instances-invalid",
      message: "A dynamic block needs for_each and a content block.",
      hint: "Add the one that is missing.",
    });
    return [
      {
        body: { attributes: new Map(), blocks: [] },
        bindings: outer,
        unknown: "its dynamic block is not whole",
      },
    ];
  }
  const inner = bodyOf(file, content);
  return iterate(scope, collection, iteratorOf(node), outer).map((bindings) => {
    const doubt = bindings.get(TENTATIVE);
    const own = doubt?.kind === "unknown" && doubt !== outer.get(TENTATIVE);
    return { body: inner, bindings, ...(own && { unknown: doubt.reason }) };
  });
}

/** A body as an object. A type of block whose number is not known is unknown, but its content is still read. */
export function bodyValue(
  scope: ModuleInstance,
  body: MergedBody,
  bindings: Bindings,
  skipped = STATIC,
): Value {
  const entries = new Map<string, Value>();
  for (const [name, { file, node }] of body.attributes) {
    if (!skipped.has(name)) entries.set(name, scope.evaluate({ file, node: node.value }, bindings));
  }
  const nested = new Map<string, { items: Value[]; unknown?: string }>();
  for (const block of body.blocks) {
    const type = generatedType(block.node);
    const group = nested.get(type) ?? { items: [] };
    nested.set(type, group);
    const keywords = type === "provisioner" ? PROVISIONER_KEYWORDS : type === "lifecycle" ? STATIC : NONE;
    if (type === "action_trigger") continue;
    for (const each of expandBlock(scope, block, bindings)) {
      group.items.push(bodyValue(scope, each.body, each.bindings, keywords));
      if (each.unknown !== undefined) group.unknown ??= each.unknown;
    }
  }
  for (const [type, { items, unknown }] of nested) {
    entries.set(type, unknown === undefined ? values.tuple(items) : values.unknown(unknown));
  }
  return values.object(entries);
}
