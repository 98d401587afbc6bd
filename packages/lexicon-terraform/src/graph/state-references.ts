import { type Expression, quoteString, type Value, values } from "@chant/hcl";
import type { TerraformModel } from "../model.js";
import type { Module, Resource } from "../module/module.js";
import { lineOf } from "../module/source-file.js";
import type { ModuleNode, Root } from "../root/root.js";
import type { Bindings, ModuleScope } from "../scope/scope.js";
import { textOf } from "../terragrunt/partial.js";
import { locate, type StateLocation } from "./location.js";
import { overlayOf } from "./overlay.js";
import type { Pattern } from "./pattern.js";
import { patternOf, Settings, writtenPattern } from "./settings.js";

/** One instance of a data source that reads another state. */
export interface StateReference {
  /** As in `module.a.data.terraform_remote_state.b["x"]`. It has no key where the instances are unknown. */
  readonly address: string;
  readonly kind: "remote-state" | "tfe-outputs";
  readonly file: string;
  readonly line: number;
  readonly location: StateLocation;
  /** The root that writes the state, when exactly one fits. It may be the reader, in another workspace. */
  readonly upstream: Root | undefined;
  /** Every root that fits. */
  readonly candidates: readonly Root[];
  /** Both locations are known in full. Otherwise the candidates only fit what is known. */
  readonly certain: boolean;
}

/** The data sources that read another root's state, each with the attributes that hold the outputs. */
export const OUTPUT_HOLDERS: ReadonlyMap<string, readonly string[]> = new Map([
  ["terraform_remote_state", ["outputs"]],
  ["tfe_outputs", ["values", "nonsensitive_values"]],
]);

const KINDS: ReadonlyMap<string, StateReference["kind"]> = new Map([
  ["terraform_remote_state", "remote-state"],
  ["tfe_outputs", "tfe-outputs"],
]);

/** What a root reads of other states, in every module instance. */
export function stateReferences(model: TerraformModel, root: Root): StateReference[] {
  const overlay = overlayOf(model, root);
  return [root, ...(overlay ? [overlay] : [])].flatMap((each) => referencesIn(model, each));
}

function referencesIn(model: TerraformModel, root: Root): StateReference[] {
  if (root.terragrunt && root.terragrunt.moduleDir === undefined) return [];
  const { top } = model.scope(root, { variables: "repository", unnamedWorkspace: "unknown" });
  const references: StateReference[] = [];
  const leads = new Map<ModuleNode, boolean>();
  const leadsToReader = (node: ModuleNode | undefined): boolean => {
    if (!node) return false;
    const found =
      leads.get(node) ??
      (readersIn(node.module).length > 0 ||
        [...node.calls.values()].some(({ child }) => leadsToReader(child)));
    leads.set(node, found);
    return found;
  };
  const visit = (scope: ModuleScope): void => {
    for (const [resource, kind] of readersIn(scope.node.module)) {
      for (const { key, bindings } of scope.instances(resource)) {
        const location = locationOf(model, root, scope, resource, bindings);
        const { roots, certain } = model.states().writers(location);
        // A root seldom reads its own state, so among several it is the least likely.
        const candidates = roots.length > 1 ? roots.filter((each) => each.id !== root.id) : roots;
        const suffix = key === undefined ? "" : `[${typeof key === "string" ? quoteString(key) : key}]`;
        references.push({
          address: `${scope.address && `${scope.address}.`}data.${resource.type}.${resource.name}${suffix}`,
          kind,
          file: resource.file.path,
          line: lineOf(resource.file, resource.node),
          location,
          upstream: candidates.length === 1 ? candidates[0] : undefined,
          candidates,
          certain,
        });
      }
    }
    for (const [name, { child }] of scope.node.calls) {
      if (leadsToReader(child)) for (const each of scope.children(name)) visit(each);
    }
  };
  visit(top);
  return references;
}

function readersIn(module: Module): [Resource, StateReference["kind"]][] {
  const readers: [Resource, StateReference["kind"]][] = [];
  for (const resource of module.resources.values()) {
    const kind = resource.mode === "managed" ? undefined : KINDS.get(resource.type);
    if (kind) readers.push([resource, kind]);
  }
  return readers;
}

function locationOf(
  model: TerraformModel,
  root: Root,
  scope: ModuleScope,
  { type, body }: Resource,
  bindings: Bindings,
): StateLocation {
  const argument = (name: string): Value | undefined => {
    const found = body.attributes.get(name);
    const value = found && scope.evaluate({ file: found.file, node: found.node.value }, bindings);
    return value?.kind === "null" ? undefined : value;
  };
  const written = (name: string, path: readonly string[] = []): Pattern | undefined => {
    const found = body.attributes.get(name);
    if (!found) return undefined;
    const evaluate = (node: Expression): Value => scope.evaluate({ file: found.file, node }, bindings);
    return writtenPattern(found.node.value, path, evaluate);
  };
  const isCloud = type === "tfe_outputs";
  const organization = isCloud ? argument("organization") : undefined;
  const config = isCloud
    ? values.object(new Map(organization && [["organization", organization]]))
    : argument("config");
  const settings = new Settings(
    config ? [{ value: config, written: (path) => written("config", path) }] : [],
  );
  const given = argument("workspace");
  settings.sensitive = given?.sensitive === true;
  const workspace =
    (given?.kind === "unknown" ? written("workspace") : undefined) ??
    (given ? patternOf(given) : ["default"]);
  const top = model.host.root.replaceAll("\\", "/");
  return locate(isCloud ? "cloud" : textOf(argument("backend")), settings, { top, dir: root.dir, workspace });
}
