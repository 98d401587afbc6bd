import type { Attribute, Block } from "@chant/hcl";
import type { Located, MergedBody, SourceFile } from "./module.js";

/** A body with nothing in it. */
export const EMPTY_BODY: MergedBody = { attributes: new Map(), blocks: [] };

/** The content of one block, as written. */
export function bodyOf(file: SourceFile, block: Block): MergedBody {
  const attributes = new Map<string, Located<Attribute>>();
  for (const node of block.body.attributes) {
    if (!attributes.has(node.name)) attributes.set(node.name, { file, node });
  }
  return { attributes, blocks: block.body.blocks.map((node) => ({ file, node })) };
}

/** The type of the blocks that a nested block stands for: `dynamic "x"` stands for `x`. */
export function generatedType(block: Block): string {
  return block.type === "dynamic" ? (block.labels[0]?.value ?? block.type) : block.type;
}

/** The name that a dynamic block binds. */
export function iteratorOf(block: Block): string {
  const named = block.body.attributes.find((each) => each.name === "iterator")?.value;
  return named?.kind === "variable" ? named.name : (block.labels[0]?.value ?? "");
}

/** Arguments replace by name, and nested blocks replace all of their type. */
export function mergeBodies(base: MergedBody, override: MergedBody): MergedBody {
  const types = new Set(override.blocks.map(({ node }) => generatedType(node)));
  // JSON spells a provider's nested block as an argument, so either form displaces the other.
  const replaced = (name: string): boolean => types.has(name) || override.attributes.has(name);
  return {
    attributes: new Map([
      ...[...base.attributes].filter(([name]) => !types.has(name)),
      ...override.attributes,
    ]),
    blocks: [...base.blocks.filter(({ node }) => !replaced(generatedType(node))), ...override.blocks],
  };
}
