import { type AuditFix, type AuditRule, parentOf, type RuleFinding, type TextRange } from "@chant/core";
import type { Attribute, Expression } from "@chant/hcl";
import type { TerraformModel } from "../../model.js";
import { headerOf } from "../../module/decode.js";
import { nodesIn } from "../../module/expressions.js";
import type { Declaration, Located, Module, Resource } from "../../module/module.js";
import { auditView, oncePerModule, rangeOf } from "../view.js";
import { variableFiles } from "../view-scope.js";
import { hasOverrides, outerMentions, ownMentions, sharedFiles, unloadedFiles } from "./modules-mentions.js";

/** Data sources that are read for what reading them does. */
const EFFECTS = /^(?:external|http|archive_file|aws_lambda_invocation)$|assert|validat|health|wait/;
const CHECK_NAME = /^_?(?:assert|validate|check|ensure|verify)(?:_|$)|_(?:assertion|validation|check)s?$/;
/** Called with a message in one branch of a condition, these stop a plan. */
const FAILING_CALLS: ReadonlySet<string> = new Set([
  "file",
  "tobool",
  "tonumber",
  "regex",
  "index",
  "parseint",
]);
/** Nobody calls these to make a plan fail. */
const QUIET_CALLS: ReadonlySet<string> = new Set(
  `can compact concat contains distinct flatten format join jsonencode keys length lower merge replace sort split
   tolist tomap toset trimspace try upper values yamlencode`.split(/\s+/),
);

/** Variables, locals and data sources that nothing refers to. */
export const unusedDeclaration: AuditRule<TerraformModel> = {
  id: "unused-declaration",
  category: "Modules",
  severity: "warning",
  recommended: true,
  fixable: true,
  summary: "Nothing refers to a variable, local or data source.",
  details: [
    "An unused variable makes callers believe that it has an effect, and an unused data source slows each plan.",
    "A use counts when it is in a test, an override, a file that Terragrunt adds, or another folder that links to the same file. A variable's own validation counts only if it also reads something else.",
    "Deprecated variables, those that a shared variable file sets, and locals and data sources that serve as checks are not reported.",
    "`--fix` removes a local, unless it could make a plan fail. It leaves variables, which a pipeline may pass, and data sources.",
  ].join(" "),
  hint: "Remove it, or use it where it was meant to be used.",
  check(target) {
    const { model } = target;
    const { modules } = target.once(auditView);
    return modules.flatMap((module) => oncePerModule(model, module, unusedIn));
  },
};

interface Candidate extends Located<TextRange> {
  readonly address: string;
  readonly within: TextRange;
  readonly local?: Located<Attribute>;
}

function unusedIn(module: Module, model: TerraformModel): RuleFinding[] {
  if (!isCertain(module)) return [];
  const own = oncePerModule(model, module, ownMentions);
  const candidates = candidatesOf(module, own);
  const outer = candidates.length > 0 ? oncePerModule(model, module, outerMentions) : undefined;
  if (!outer) return [];
  return candidates.flatMap((candidate): RuleFinding[] => {
    const { address, file, within, local } = candidate;
    if (outer.has(address)) return [];
    const real = model.host.realPath(file.path);
    if (!real.ok || real.value.startsWith("..")) return [];
    const holders = model.once(sharedFiles).get(real.value) ?? [];
    if (holders.some((dir) => mayUse(model.module(dir, module.engine), model, address))) return [];
    const setters = address.startsWith("var.") ? settersOf(model, module, address.slice(4)) : [];
    if (setters === undefined) return [];
    const alone = real.value === file.path && holders.length === 0;
    const simple = alone && !hasOverrides(module) && unloadedFiles(module, model).length === 0;
    const fix = local && simple ? removal(local) : undefined;
    return [
      {
        ...rangeOf(candidate),
        // One finding for a file that many folders link to.
        ...(holders.length > 0 && { file: real.value }),
        message: `${address} is never used.`,
        subject: address,
        within,
        ...(address.startsWith("var.") && {
          hint: `Use it, or remove it here and ${setters.length > 0 ? `in ${setters.join(", ")}` : "wherever it is passed"}.`,
        }),
        ...(fix && { fix }),
      },
    ];
  });
}

/** A block that could not be decoded may hold the only use. */
function isCertain({ complete, diagnostics }: Module): boolean {
  return complete && !diagnostics.some(({ severity }) => severity === "error");
}

function mayUse(module: Module, model: TerraformModel, address: string): boolean {
  if (!isCertain(module) || oncePerModule(model, module, ownMentions).has(address)) return true;
  return oncePerModule(model, module, outerMentions)?.has(address) ?? true;
}

function candidatesOf(module: Module, used: ReadonlySet<string>): Candidate[] {
  const found: Candidate[] = [];
  const block = (address: string, { file, node }: Declaration): void => {
    found.push({ address, file, node: headerOf(node), within: node });
  };
  for (const [name, variable] of module.variables)
    if (!used.has(`var.${name}`) && !isRetired(variable)) block(`var.${name}`, variable);
  for (const [address, resource] of module.resources)
    if (resource.mode === "data" && !used.has(address) && !hasEffect(resource)) block(address, resource);
  for (const [name, local] of module.locals) {
    const { file, node } = local;
    if (!used.has(`local.${name}`) && !isAssertion(node))
      found.push({ address: `local.${name}`, file, node: node.nameSpan, within: node, local });
  }
  return found;
}

/** The module's own variable files that set a name. Undefined if a shared one does, which needs it declared. */
function settersOf(model: TerraformModel, module: Module, name: string): string[] | undefined {
  const files = model.once(variableFiles).get(name) ?? [];
  const own = files.filter(({ path, owner }) => owner === module.dir || parentOf(path) === module.dir);
  const linked = own.some(({ path }) => {
    const real = model.host.realPath(path);
    return real.ok && real.value !== path;
  });
  const shared = files.some((file) => file.owner === undefined && !own.includes(file));
  const isTop = model.roots().roots.some((root) => (root.terragrunt?.moduleDir ?? root.dir) === module.dir);
  return linked || (shared && isTop) ? undefined : own.map(({ path }) => path);
}

function isRetired({ body }: Declaration): boolean {
  const description = body.attributes.get("description")?.node.value;
  const said = description?.kind === "string" ? description.value : "";
  return body.attributes.has("deprecated") || /deprecated|^\W*(?:unused|not used)|no longer used/i.test(said);
}

function hasEffect({ type, name, check, lifecycle }: Resource): boolean {
  return check !== undefined || lifecycle.blocks.length > 0 || EFFECTS.test(type) || CHECK_NAME.test(name);
}

function isAssertion({ name, value }: Attribute): boolean {
  const fails = (node: Expression): boolean => node.kind === "call" && FAILING_CALLS.has(node.name);
  if (CHECK_NAME.test(name) && nodesIn(value).some(({ kind }) => kind === "call" || kind === "index"))
    return true;
  return nodesIn(value).some(
    (node) => node.kind === "conditional" && [node.whenTrue, node.whenFalse].some(fails),
  );
}

/** Takes out the local's own lines. A comment on or above them would be left to describe its neighbour. */
function removal({ file, node }: Located<Attribute>): AuditFix | undefined {
  const mayFail = (each: Expression): boolean =>
    each.kind === "index" || (each.kind === "call" && !QUIET_CALLS.has(each.name));
  if (file.path.endsWith(".json") || nodesIn(node.value).some(mayFail)) return undefined;
  const { text } = file;
  const start = text.lastIndexOf("\n", node.start) + 1;
  const end = text.indexOf("\n", node.end - 1) + 1;
  if (end === 0 || text.slice(start, node.start).trim() !== "" || text.slice(node.end, end).trim() !== "")
    return undefined;
  const above = text.slice(text.lastIndexOf("\n", start - 2) + 1, start);
  if (/^\s*(?:#|\/\/)|\*\/\s*$/.test(above)) return undefined;
  return { title: `Remove local.${node.name}`, edits: [{ file: file.path, start, end, text: "" }] };
}
