import { type AuditTarget, type FileHost, type FileRange, joinPath } from "@chant/core";
import { compareBytes } from "@chant/core/internal";
import type { TerraformModel } from "../../model.js";
import { headerOf } from "../../module/decode.js";
import { isConfigurationFile, LOCK_FILE } from "../../module/file-selection.js";
import type { Module } from "../../module/module.js";
import { isSample } from "../../root/discovery.js";
import type { Root } from "../../root/root.js";
import type { Config } from "../../terragrunt/config.js";
import { DRAFT_GAP } from "../../terragrunt/generate.js";
import { UnitReader } from "../../terragrunt/read-unit.js";

const TEMPLATES = /(?:^|\/)_?(?:templates?|skeleton|example|samples?|testdata)(?:\/|$)/;

/** The root that a target stands for. */
export function rootOf({ model, scope }: AuditTarget<TerraformModel>): Root | undefined {
  return scope.kind === "unit" ? model.root(scope.unit.id) : undefined;
}

/** Whether a folder holds an example, a test or a template, which nobody deploys as it is. */
export function isSpecimen({ host }: TerraformModel, dir: string): boolean {
  if (TEMPLATES.test(dir)) return true;
  const segments = dir.split("/");
  const siblings = segments.flatMap((segment, at) => {
    const parent = segments.slice(0, at).join("/") || ".";
    return segment === "test" ? namesIn(host, parent).map((name) => joinPath(parent, name)) : [];
  });
  return isSample(dir, new Set(siblings));
}

/** Whether a root is run from here. A published module passes for a root, since nothing here calls it. */
export function isDeployed(model: TerraformModel, root: Root): boolean {
  if (root.signalOnly) return false;
  if (Object.hasOwn(model.config.roots, root.id)) return true;
  if (isSpecimen(model, root.dir)) return false;
  if (root.terragrunt) return true;
  const module = model.module(root.dir, root.engine);
  const names = namesIn(model.host, root.dir);
  if (module.backend || module.providers.size > 0 || names.some((name) => name.includes(".tfvars")))
    return true;
  if (names.includes("examples") || names.includes("example")) return false;
  if (isKept(model.host, joinPath(root.dir, LOCK_FILE))) return true;
  // Where the whole repository is a module, so are its other parts, such as wrappers.
  const top = namesIn(model.host, ".");
  if (top.includes("examples") && top.some((name) => isConfigurationFile(name))) return false;
  const variables = [...module.variables.values()];
  if (variables.some(({ body }) => !body.attributes.has("default"))) return false;
  return !(root.dir === "." && variables.length > 0 && module.outputs.size > 0);
}

/** The names in a folder, git-ignored ones included. */
export function namesIn(host: FileHost, dir: string): string[] {
  const listing = host.list(dir);
  return listing.ok ? listing.value.map(({ name }) => name) : [];
}

/** Whether a file is there, and git does not ignore it. */
export function isKept(host: FileHost, path: string): boolean {
  const { paths } = host.search();
  let [low, high] = [0, paths.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareBytes(paths[middle] ?? "", path) < 0) low = middle + 1;
    else high = middle;
  }
  return paths[low] === path;
}

/** Whether Terragrunt writes a configuration file for the root that may hold these words. */
export function mayGenerate({ terragrunt }: Root, words: RegExp): boolean {
  return (terragrunt?.generated ?? []).some(
    ({ path, draft }) =>
      (path === undefined || /\.(?:tf|tofu)(?:\.json)?$/.test(path)) &&
      (draft === undefined ||
        words.test(draft) ||
        draft.split("\n").some((line) => line.trim() === DRAFT_GAP)),
  );
}

/** The Terragrunt configuration of a target, if it is a unit that has one. */
export function unitConfig(target: AuditTarget<TerraformModel>): Config | undefined {
  const root = rootOf(target);
  if (!root?.terragrunt) return undefined;
  const reader = target.model.once(unitReader);
  // The auditor's environment says nothing of the pipeline's.
  return reader.configOf(reader.unit(root.terragrunt.file, root.env), root.env, true);
}

function unitReader({ host, context }: TerraformModel): UnitReader {
  return new UnitReader(host, context.env);
}

/** Where to report what a module lacks: its `terraform` block, else its first block. */
export function anchorOf(module: Module): FileRange | undefined {
  const settings = module.backend ?? module.requiredVersions[0] ?? [...module.requiredProviders.values()][0];
  if (settings) {
    const { file, node } = settings;
    const opening = [
      ...file.text.slice(0, node.start).matchAll(/(?<=^\uFEFF?[ \t]*"?)terraform(?="?[\s:[]*\{)/gm),
    ].at(-1);
    const start = opening?.index;
    if (start !== undefined) return { file: file.path, start, end: start + "terraform".length };
    return { file: file.path, ...("nameSpan" in node ? node.nameSpan : headerOf(node)) };
  }
  const { providers, resources, calls, outputs, variables } = module;
  const [first] = [providers, resources, calls, outputs, variables].flatMap((group) => [...group.values()]);
  return first && { file: first.file.path, ...headerOf(first.node) };
}

/** Where to report what a root lacks. The module of a Terragrunt unit may serve many, so its own file is used. */
export function rootAnchor(model: TerraformModel, root: Root): FileRange | undefined {
  if (!root.terragrunt) return anchorOf(model.module(root.dir, root.engine));
  const { file } = root.terragrunt;
  const text = model.host.readText(file);
  const word = text.ok ? /(?<=^[\uFEFF \t{]*"?)[a-z_]+/m.exec(text.value) : null;
  return { file, start: word?.index ?? 0, end: word ? word.index + word[0].length : 0 };
}
