import { parentOf } from "@chant/core";
import type { Span, Value } from "@chant/hcl";
import { lineOf } from "../module/source-file.js";
import type { Config } from "./config.js";
import { attributeIn } from "./config-file.js";
import { allBlocks, argumentOf, namedBlocks } from "./merged.js";
import { is, itemsOf, textOf, whyNotText } from "./partial.js";
import type { UnitDependency } from "./unit.js";

/** The enabled `dependency` blocks, then the paths of `dependencies`. */
export function dependenciesOf(top: Config): UnitDependency[] {
  const { reading } = top;
  const found: UnitDependency[] = [];
  const add = (
    config: Config,
    at: Span,
    path: Value | undefined,
    name?: string,
    hasMockOutputs = false,
  ): void => {
    const text = textOf(path);
    const target = text === undefined ? undefined : reading.resolve(top.dir, text);
    found.push({
      // A path may name the other unit's file.
      dir: target !== undefined && /\.hcl(?:\.json)?$/.test(target) ? parentOf(target) : target,
      ...(text === undefined && { unknown: whyNotText(path) }),
      name,
      file: config.file.source.path,
      line: lineOf(config.file.source, at),
      hasMockOutputs,
    });
  };
  for (const [name, blocks] of namedBlocks(top, "dependency")) {
    const [first] = blocks;
    if (!first || is(argumentOf(blocks, "enabled"), false)) continue;
    const mocks = blocks.some(({ node }) => attributeIn(node.body, "mock_outputs") !== undefined);
    add(first.config, first.node, argumentOf(blocks, "config_path"), name, mocks);
  }
  for (const block of allBlocks(top, "dependencies")) {
    for (const path of itemsOf(argumentOf([block], "paths"))) add(block.config, block.node, path);
  }
  return found;
}
