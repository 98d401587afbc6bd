import { baseName, joinPath, parentOf } from "@chant/core";
import { type Body, type Expression, referencesIn } from "@chant/hcl";
import type { TerraformModel } from "../../model.js";
import { isConfigurationFile, selectFiles } from "../../module/file-selection.js";
import type { Declaration, MergedBody, Module } from "../../module/module.js";
import type { Root } from "../../root/root.js";
import { repositoryRoot } from "../view-scope.js";

const MENTION = /(?<![\w-])(?=((?:var|local|data\s*\.\s*[\w-]+)\s*\.\s*[\p{L}\p{N}_-]+))/gu;
const TEST_FILE = /\.(?:tf|tofu)test\.(?:hcl|json)$/;

/** The files of a module's folder that only the other engine loads. */
export function unloadedFiles(module: Module, model: TerraformModel): string[] {
  const loaded = new Set(module.files.map(({ path }) => path));
  return configurationFiles(model, module.dir).filter((path) => !loaded.has(path));
}

/** The addresses that a module's own files refer to, as `var.a`, `local.b` and `data.c.d`. */
export function ownMentions(module: Module, model: TerraformModel): Set<string> {
  const found = new Set<string>();
  for (const variable of module.variables.values()) {
    const address = `var.${variable.name}`;
    const inner = mentionsOfBody(variable.body, new Set());
    // A validation that compares it with something else is a check in its own right.
    if (inner.size > 1 || !inner.has(address)) for (const each of inner) found.add(each);
  }
  for (const { node } of module.locals.values()) addExpression(node.value, found);
  const blocks: Declaration[] = [
    ...module.outputs.values(),
    ...module.calls.values(),
    ...module.providers.values(),
  ];
  for (const { body } of module.backend ? [...blocks, module.backend] : blocks) mentionsOfBody(body, found);
  for (const { body, lifecycle } of module.resources.values())
    mentionsOfBody(lifecycle, mentionsOfBody(body, found));
  for (const { node } of module.otherBlocks) addBody(node.body, found);
  for (const { node } of [...module.requiredProviders.values(), ...module.requiredVersions])
    addExpression(node.value, found);

  // What an override replaces is gone from the module, but comes back when the override goes.
  if (hasOverrides(module)) for (const { text } of module.files) addText(text, found);
  for (const path of unloadedFiles(module, model)) addText(textOf(model, path), found);
  return found;
}

/** Whether a module has an override file. */
export function hasOverrides({ files, engine }: Module): boolean {
  const names = files.map(({ path }) => baseName(path));
  return selectFiles(names, engine).some(({ override }) => override);
}

/** What tests and Terragrunt's additions to a module refer to. Undefined when an addition is not known. */
export function outerMentions(module: Module, model: TerraformModel): Set<string> | undefined {
  const found = new Set<string>();
  for (const { path, text } of model.once(testFiles)) {
    const dir = parentOf(path);
    // A run may name any module as the one under test.
    if (dir === module.dir || parentOf(dir) === module.dir || /\bsource\b/.test(text)) addText(text, found);
  }
  const units = model.once(unitsByModule);
  for (const root of units.get(module.dir) ?? []) {
    for (const text of additionsOf(model, root)) {
      if (text === undefined) return undefined;
      addText(text, found);
    }
  }
  for (const each of model.once(remoteMentions)) found.add(each);
  return found;
}

/** The texts that Terragrunt writes or copies beside a unit's module. One that is not known is undefined. */
export function additionsOf(model: TerraformModel, root: Root): (string | undefined)[] {
  const unit = repositoryRoot(root).terragrunt;
  if (!unit) return [];
  const { backend } = unit;
  const generated = unit.generated
    .filter(({ path }) => path === undefined || isConfigurationFile(baseName(path)))
    // The file of `remote_state` holds only values.
    .filter(
      ({ draft, file, line }) => draft !== undefined || file !== backend?.file || line !== backend.line,
    );
  const copied = unit.moduleDir === root.dir ? [] : configurationFiles(model, root.dir);
  return [...generated.map(({ draft }) => draft), ...copied.map((path) => textOf(model, path))];
}

/** For each real file that several folders hold through links, those folders. */
export function sharedFiles({ host }: TerraformModel): ReadonlyMap<string, readonly string[]> {
  const holders = new Map<string, string[]>();
  for (const path of host.search().paths) {
    const real = isConfigurationFile(baseName(path)) ? host.realPath(path) : undefined;
    if (!real?.ok || real.value === path) continue;
    const dirs = holders.get(real.value) ?? [parentOf(real.value)];
    holders.set(real.value, dirs);
    dirs.push(parentOf(path));
  }
  return holders;
}

/** A remote source may be this very repository. */
function remoteMentions(model: TerraformModel): Set<string> {
  const found = new Set<string>();
  for (const root of model.once(unitsByModule).get(undefined) ?? [])
    for (const text of additionsOf(model, root)) addText(text ?? "", found);
  return found;
}

function unitsByModule(model: TerraformModel): Map<string | undefined, Root[]> {
  const units = new Map<string | undefined, Root[]>();
  for (const root of model.roots().roots) {
    if (!root.terragrunt) continue;
    const same = units.get(root.terragrunt.moduleDir) ?? [];
    units.set(root.terragrunt.moduleDir, same);
    same.push(root);
  }
  return units;
}

function testFiles(model: TerraformModel): { path: string; text: string }[] {
  const paths = model.host.search().paths.filter((path) => TEST_FILE.test(path));
  return paths.map((path) => ({ path, text: textOf(model, path) }));
}

function configurationFiles({ host }: TerraformModel, dir: string): string[] {
  const listing = host.list(dir);
  return (listing.ok ? listing.value : [])
    .filter(({ name, kind }) => kind !== "directory" && isConfigurationFile(name))
    .map(({ name }) => joinPath(dir, name));
}

function textOf({ host }: TerraformModel, path: string): string {
  const read = host.readText(path);
  return read.ok ? read.value : "";
}

function mentionsOfBody({ attributes, blocks }: MergedBody, found: Set<string>): Set<string> {
  for (const { node } of attributes.values()) addExpression(node.value, found);
  for (const { node } of blocks) addBody(node.body, found);
  return found;
}

function addBody({ attributes, blocks }: Body, found: Set<string>): void {
  for (const { value } of attributes) addExpression(value, found);
  for (const { body } of blocks) addBody(body, found);
}

function addExpression(expression: Expression, found: Set<string>): void {
  if (expression.kind === "string") return;
  for (const { root, steps } of referencesIn(expression)) {
    if (steps.length === 0) continue;
    const names = steps.slice(0, root === "data" ? 2 : 1).map((step) => {
      if (step.kind === "attribute") return step.name;
      return step.kind === "index" && step.key.kind === "string" ? step.key.value : "";
    });
    found.add([root, ...names].join("."));
  }
}

function addText(text: string, found: Set<string>): void {
  for (const [, address = ""] of text.matchAll(MENTION)) found.add(address.replace(/\s/g, ""));
}
