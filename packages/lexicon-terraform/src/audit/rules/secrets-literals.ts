import { type RuleFinding, SecretSet } from "@chant/core";
import { asReference, type Expression } from "@chant/hcl";
import { placeModules } from "../../build/placed-module.js";
import { ANY, SecretFlow, siteOf } from "../../build/secret-flow.js";
import type { TerraformModel } from "../../model.js";
import { bodyOf } from "../../module/merge.js";
import type { Module, SourceFile } from "../../module/module.js";
import { parseValues } from "../../module/parse-file.js";
import { LoadedFile } from "../../module/source-file.js";
import type { Root } from "../../root/root.js";
import { ConfigFiles } from "../../terragrunt/config-file.js";
import { type AuditView, auditView, oncePerModule, rangeOf, type Target } from "../view.js";
import { variableFiles } from "../view-scope.js";
import { type Literal, SecretScan, type Sink, scanModule } from "./secrets-scan.js";
import { isSecretText, tokensIn } from "./secrets-text.js";

/** Files that were scanned together, with what they show on their own. */
interface Scanned {
  readonly scan: SecretScan;
  readonly findings: readonly RuleFinding[];
}

/** The secrets that are written out in a target's committed files. */
export function literalSecrets(target: Target): RuleFinding[] {
  const { model } = target;
  const view = target.once(auditView);
  const modules = view.modules.map((module) => oncePerModule(model, module, scannedModule));
  const inputs = inputFiles(target, view.root).flatMap((path) => scannedInput(model, path) ?? []);
  const findings = [...modules, ...inputs].flatMap((each) => each.findings);
  for (const finding of carried(model, view, modules, inputs))
    if (!findings.some((other) => overlap(other, finding))) findings.push(finding);
  return findings.filter(({ file }) => isCommitted(model, file));
}

/** Literals with harmless names that reach a secret through locals, variables and calls. */
function* carried(
  model: TerraformModel,
  { top }: AuditView,
  modules: readonly Scanned[],
  inputs: readonly Scanned[],
): Generator<RuleFinding> {
  if (!top || modules.every(({ scan }) => scan.sinks.length === 0)) return;
  const literals = new Map<unknown, Literal>(
    modules.flatMap(({ scan }) => scan.literals.map((each) => [each.node, each] as const)),
  );
  const variables = new Map<unknown, string>([...top.module.variables].map(([name, each]) => [each, name]));
  const given = inputs.flatMap(({ scan }) => scan.literals);
  for (const place of placeModules(top)) {
    for (const sink of oncePerModule(model, place.module, scannedModule).scan.sinks) {
      const flow = new SecretFlow(new SecretSet());
      flow.mark(sink.body ? siteOf(place, sink.body) : { place }, sink.node, "unusual");
      for (const [source, taints] of flow.taints) {
        const [literal, variable] = [literals.get(source), variables.get(source)];
        for (const { path, whole } of taints) {
          if (!whole) continue;
          if (literal && path.length === 0) yield* reaching(literal, sink);
          if (variable === undefined) continue;
          for (const each of given) if (sets(each, [variable, ...path])) yield* reaching(each, sink);
        }
      }
    }
  }
}

function sets({ name }: Literal, path: readonly string[]): boolean {
  const steps = name.replace(/^inputs\./, "").split(".");
  return steps.length === path.length && steps.every((step, at) => path[at] === ANY || path[at] === step);
}

function reaching(literal: Literal, sink: Sink): RuleFinding[] {
  const { node, name } = literal;
  // A value that is called a name is one, even where an argument called `secret` takes it.
  if (sink.strength !== "password" && /(?:name|id|arn|path)s?$/i.test(name)) return [];
  if (node.kind !== "string" || !isSecretText(node.value, sink.strength)) return [];
  return [findingAt(literal, `${name} holds a secret in plain text, which ${sink.name} uses.`)];
}

function findingAt(literal: Literal, message: string): RuleFinding {
  return { ...rangeOf(literal), message, subject: literal.name, within: literal.within, secret: true };
}

function scanned(scan: SecretScan, files: readonly SourceFile[]): Scanned {
  const findings = scan.literals
    .filter(({ secret }) => secret)
    .map((each) => findingAt(each, `${each.name} holds a secret in plain text.`));
  for (const { path, text } of files) {
    for (const { what, start, end } of tokensIn(text)) {
      const range = { file: path, start, end };
      if (findings.some((other) => overlap(other, range))) continue;
      const holder = scan.literals.find((each) => overlap(rangeOf(each), range));
      findings.push(
        holder
          ? findingAt(holder, `${holder.name} holds ${what}.`)
          : { ...range, message: `This file holds ${what}.`, subject: what, secret: true },
      );
    }
  }
  return { scan, findings };
}

function scannedModule(module: Module): Scanned {
  return scanned(scanModule(module), module.files);
}

/** A unit's variable files and Terragrunt files. The project gets the variable files that no root owns. */
function inputFiles({ model, scope }: Target, root: Root | undefined): string[] {
  if (scope.kind === "folder") return [];
  const paths = [...(model.once(filesByOwner).get(root?.dir) ?? []), ...(root?.varFiles ?? [])];
  if (root?.terragrunt) {
    const { file, varFiles, uses } = root.terragrunt;
    const read = uses.flatMap(({ use }) =>
      use.kind === "file" && /\.hcl(?:\.json)?$/.test(use.path) ? [use.path] : [],
    );
    paths.push(file, ...varFiles, ...read);
  }
  return [...new Set(paths)];
}

function filesByOwner(model: TerraformModel): ReadonlyMap<string | undefined, ReadonlySet<string>> {
  const owned = new Map<string | undefined, Set<string>>();
  for (const files of model.once(variableFiles).values())
    for (const { path, owner } of files) owned.set(owner, (owned.get(owner) ?? new Set<string>()).add(path));
  return owned;
}

function inputStore(): Map<string, Scanned | undefined> {
  return new Map();
}

function scannedInput(model: TerraformModel, path: string): Scanned | undefined {
  const store = model.once(inputStore);
  if (!store.has(path))
    store.set(
      path,
      /\.hcl(?:\.json)?$/.test(path) ? scanTerragrunt(model, path) : scanVariables(model, path),
    );
  return store.get(path);
}

function scanVariables({ host }: TerraformModel, path: string): Scanned | undefined {
  const text = host.readText(path);
  if (!text.ok) return undefined;
  const file = new LoadedFile(path, text.value);
  const { body } = parseValues(path, file.text);
  const scan = new SecretScan();
  for (const node of body.attributes) {
    const within = { start: node.start, end: node.end };
    scan.body({ file, name: "", within }, { attributes: new Map([[node.name, { file, node }]]), blocks: [] });
  }
  return scanned(scan, [file]);
}

function scanTerragrunt({ host }: TerraformModel, path: string): Scanned | undefined {
  const read = new ConfigFiles(host).read(path);
  if (!read.ok) return undefined;
  const { source: file, body } = read.value;
  const scan = new SecretScan();
  for (const { name, value, start, end } of body.attributes)
    scan.value({ file, name, within: { start, end } }, value, undefined);
  for (const block of body.blocks) {
    const name =
      block.type === "locals" ? "local" : [block.type, ...block.labels.map(({ value }) => value)].join(".");
    scan.body({ file, name, within: { start: block.start, end: block.end } }, bodyOf(file, block));
  }
  const own = scanned(scan, [file]);
  const findings = [...own.findings];
  for (const sink of scan.sinks) {
    const literal = scan.literals.find(({ name }) => name === nameOf(sink.node));
    for (const finding of literal ? reaching(literal, sink) : [])
      if (!findings.some((other) => overlap(other, finding))) findings.push(finding);
  }
  return { scan, findings };
}

function nameOf(node: Expression): string | undefined {
  const reference = asReference(node);
  return (
    reference &&
    [reference.root, ...reference.steps.map((step) => (step.kind === "attribute" ? step.name : ""))].join(".")
  );
}

type Range = Pick<RuleFinding, "file" | "start" | "end">;

function overlap(a: Range, b: Range): boolean {
  return a.file === b.file && a.start < b.end && b.start < a.end;
}

function committedFiles({ host }: TerraformModel): ReadonlySet<string> {
  return new Set(host.search().paths);
}

/** A file that git ignores is a fair place for a secret. */
function isCommitted(model: TerraformModel, path: string): boolean {
  const committed = model.once(committedFiles);
  if (committed.has(path)) return true;
  const real = model.host.realPath(path);
  return real.ok && (real.value.startsWith("../") || committed.has(real.value));
}
