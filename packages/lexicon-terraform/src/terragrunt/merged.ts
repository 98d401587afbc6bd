import { type Attribute, type Block, type Value, values } from "@chant/hcl";
import { lineOf } from "../module/source-file.js";
import type { Config } from "./config.js";
import { attributeIn } from "./config-file.js";
import { overlay, textOf, unknown } from "./partial.js";
import type { UnitSetting } from "./unit.js";

/** A block or attribute, with the file that holds it. */
export interface Placed<Node> {
  readonly config: Config;
  readonly node: Node;
}

/** One of the files that are merged. `deep` says how what comes before it is laid over it. */
interface Layer {
  readonly config: Config;
  readonly deep: boolean;
}

/** A file and those that are merged into it, strongest first. */
export function layersOf(config: Config): Layer[] {
  const layers = [{ config, deep: false }];
  for (const include of [...config.includes].reverse()) {
    if (include.config && include.strategy !== "no_merge") {
      layers.push({ config: include.config, deep: include.strategy === "deep" });
    }
  }
  return layers;
}

/** Whether every merged file was read in full. Otherwise what is absent may still be set. */
export function isComplete(config: Config): boolean {
  return (
    !config.file.problem &&
    config.includes.every(
      (each) => each.strategy === "no_merge" || (each.config && !each.config.file.problem),
    )
  );
}

/** The blocks of a type in all merged files, strongest first. */
export function allBlocks(top: Config, type: string): Placed<Block>[] {
  return layersOf(top).flatMap(({ config }) => config.blocks(type).map((node) => ({ config, node })));
}

/** The strongest of several blocks' attributes of a name. */
export function strongest(blocks: readonly Placed<Block>[], name: string): Placed<Attribute> | undefined {
  for (const { config, node } of blocks) {
    const attribute = attributeIn(node.body, name);
    if (attribute && config.valueOf(attribute).kind !== "null") return { config, node: attribute };
  }
  return undefined;
}

/** The value of `strongest`. */
export function argumentOf(blocks: readonly Placed<Block>[], name: string): Value | undefined {
  const found = strongest(blocks, name);
  return found?.config.valueOf(found.node);
}

/** Labelled blocks by label. A block replaces a weaker one, which only a deep merge keeps behind it. */
export function namedBlocks(top: Config, type: string): Map<string, Placed<Block>[]> {
  const found = new Map<string, Placed<Block>[]>();
  for (const { config, deep } of layersOf(top)) {
    for (const node of config.blocks(type)) {
      const name = node.labels[0]?.value ?? "";
      const stronger = found.get(name);
      if (!stronger) found.set(name, [{ config, node }]);
      else if (deep) stronger.push({ config, node });
    }
  }
  return found;
}

/** A top-level setting, such as `terraform_binary`. */
export function settingOf(top: Config, name: string): Value | undefined {
  for (const { config } of layersOf(top)) {
    const value = config.argument(config.file.body, name);
    if (value) return value;
  }
  return undefined;
}

/** A top-level setting with its place, if it is known text. */
export function placedSetting(top: Config, name: string): UnitSetting | undefined {
  for (const { config } of layersOf(top)) {
    const { body, source } = config.file;
    const [attribute, value] = [attributeIn(body, name), config.argument(body, name)];
    if (!attribute || !value) continue;
    const text = textOf(value);
    return text === undefined ? undefined : { text, file: source.path, line: lineOf(source, attribute) };
  }
  return undefined;
}

/** The merged `inputs`. */
export function inputsOf(top: Config): Value {
  let inputs: Value | undefined;
  for (const { config, deep } of layersOf(top)) {
    const own = config.argument(config.file.body, "inputs");
    if (own) inputs = inputs ? overlay(own, inputs, deep) : own;
  }
  inputs ??= values.object(new Map());
  return isComplete(top) ? inputs : overlay(unknown("a Terragrunt file could not be read"), inputs, false);
}

/** The strongest `remote_state`, which may be a block or an attribute. It is never merged. */
export function remoteStateOf(top: Config): (Placed<Block | Attribute> & { value: Value }) | undefined {
  for (const { config } of layersOf(top)) {
    const [block] = config.blocks("remote_state");
    if (block) return { config, node: block, value: config.argumentsOf(block.body) };
    const attribute = attributeIn(config.file.body, "remote_state");
    if (attribute) return { config, node: attribute, value: config.valueOf(attribute) };
  }
  return undefined;
}
