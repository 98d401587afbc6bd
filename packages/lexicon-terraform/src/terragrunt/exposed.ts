import { type Value, values } from "@chant/hcl";
import type { Config } from "./config.js";
import { generatesOf } from "./generate.js";
import { allBlocks, argumentOf, inputsOf, namedBlocks, remoteStateOf, settingOf } from "./merged.js";
import { itemsOf, unknown } from "./partial.js";

const FIELDS =
  `dependencies dependency download_dir feature generate iam_role inputs locals remote_state terraform
  terraform_binary terraform_version_constraint terragrunt_version_constraint`.split(/\s+/);

/** A file as `read_terragrunt_config` and an exposed include show it. */
export function exposedValue(config: Config): Value {
  return objectOf(FIELDS, (name) => exposedField(config, name));
}

/** One attribute of `exposedValue`, without the cost of the others. */
export function exposedField(config: Config, name: string): Value {
  switch (name) {
    case "locals":
      return values.object(new Map([...config.locals].map(([key, each]) => [key, config.valueOf(each)])));
    case "inputs":
      return inputsOf(config);
    case "remote_state":
      return remoteStateOf(config)?.value ?? NOTHING;
    case "generate":
      return values.object(new Map([...generatesOf(config)].map(([key, { value }]) => [key, value])));
    case "terraform":
      return partly("only the source of a terraform block is read", {
        source: argumentOf(allBlocks(config, name), "source") ?? NOTHING,
      });
    case "dependencies": {
      const paths = allBlocks(config, name).flatMap((block) => itemsOf(argumentOf([block], "paths")));
      return objectOf(["paths"], () => values.tuple(paths));
    }
    case "dependency":
      return objectOf(namedBlocks(config, name).keys(), (label) =>
        unknown(`the outputs of the dependency "${label}" are in its state`),
      );
    case "feature": {
      const blocks = namedBlocks(config, name);
      return objectOf(blocks.keys(), (label) =>
        objectOf(["value"], () => argumentOf(blocks.get(label) ?? [], "default") ?? NOTHING),
      );
    }
    default:
      return settingOf(config, name) ?? values.string("");
  }
}

const NOTHING: Value = { kind: "null", type: { kind: "any" } };

function objectOf(keys: Iterable<string>, entry: (key: string) => Value): Value {
  return values.object(new Map([...keys].map((key) => [key, entry(key)])));
}

function partly(reason: string, attributes: Record<string, Value>): Value {
  return { kind: "unknown", type: { kind: "any" }, reason, attributes: new Map(Object.entries(attributes)) };
}
