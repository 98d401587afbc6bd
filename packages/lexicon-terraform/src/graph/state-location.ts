import { posix } from "node:path";
import { joinPath } from "@chant/core";
import { type Body, Budget, evaluate, parseHcl, type Value, values } from "@chant/hcl";
import { pairAsHcl } from "../engine/backend.js";
import type { TerraformModel } from "../model.js";
import { parseValues } from "../module/parse-file.js";
import type { Root } from "../root/root.js";
import { unknown } from "../terragrunt/partial.js";
import { locate, type StateLocation } from "./location.js";
import { overlayOf } from "./overlay.js";
import { ANY, type Pattern } from "./pattern.js";
import { Settings, type SettingsLayer, writtenPattern } from "./settings.js";

/** Where a root keeps its state. */
interface RootStates {
  /** That of its configured workspace, or of the default one. */
  readonly own: StateLocation;
  /** That of any workspace. Undefined when the config names the root's workspace. */
  readonly others: StateLocation | undefined;
}

/** Where a root writes its state, as far as the repository tells. */
export function stateLocation(model: TerraformModel, root: Root): StateLocation {
  return rootStates(model, root).own;
}

/** As `stateLocation`, with the workspaces that the root may also be run in. */
export function rootStates(model: TerraformModel, root: Root): RootStates {
  const { type, layers } = backendOf(model, root);
  const organization = type === "cloud" ? root.env.TF_CLOUD_ORGANIZATION : undefined;
  const settings = new Settings([
    ...root.backendConfig.map((entry) => ({ value: configured(model, root, entry) })).reverse(),
    ...layers,
    ...(organization
      ? [{ value: values.object(new Map([["organization", values.string(organization)]])) }]
      : []),
  ]);
  const top = model.host.root.replaceAll("\\", "/");
  const at = (workspace: Pattern): StateLocation => locate(type, settings, { top, dir: root.dir, workspace });
  const workspace = root.workspace ?? root.env.TF_WORKSPACE;
  return { own: at([workspace ?? "default"]), others: workspace === undefined ? at(ANY) : undefined };
}

function backendOf(model: TerraformModel, root: Root): { type: string | undefined; layers: SettingsLayer[] } {
  const overlay = overlayOf(model, root);
  if (overlay && model.module(root.dir, root.engine).backend) return backendOf(model, overlay);
  const unit = root.terragrunt;
  const given = unit?.backend;
  const layers: SettingsLayer[] = given ? [{ value: given.config }] : [];
  const dir = unit ? unit.moduleDir : root.dir;
  const module = dir === undefined ? undefined : model.module(dir, root.engine);
  const block = module?.backend;
  if (given && given.type !== block?.name) return { type: given.type, layers };
  // A backend may be in what was not downloaded, or could not be read.
  if (!block) return { type: module?.complete ? "local" : undefined, layers };
  const { top } = model.scope(root, { variables: "repository" });
  layers.push({
    value: top.evaluateBody(block.body),
    written([name = "", ...rest]) {
      const attribute = block.body.attributes.get(name);
      return (
        attribute &&
        writtenPattern(attribute.node.value, rest, (node) => top.evaluate({ ...attribute, node }))
      );
    },
  });
  return { type: block.name, layers };
}

/** The arguments that one entry of `backendConfig` sets. */
function configured({ host }: TerraformModel, root: Root, entry: string): Value {
  const [, key, value] = /^\s*([\w-]+)\s*=(.*)$/s.exec(entry) ?? [];
  if (key !== undefined && value !== undefined) return constants(parseHcl(pairAsHcl(key, value)).body);
  const text = host.readText(
    posix.isAbsolute(entry) ? posix.relative(host.root, entry) : joinPath(root.dir, entry),
  );
  if (!text.ok) return unknown("a backend file cannot be read");
  const file = parseValues(entry, text.value);
  return file.diagnostics.length > 0 ? unknown("a backend file has a syntax error") : constants(file.body);
}

function constants(body: Body): Value {
  const context = { budget: new Budget(), resolve: () => undefined, findFunction: () => undefined };
  return values.object(
    new Map([
      ...body.attributes.map(({ name, value }) => [name, evaluate(value, context).value] as const),
      ...body.blocks.map((block) => [block.type, constants(block.body)] as const),
    ]),
  );
}
