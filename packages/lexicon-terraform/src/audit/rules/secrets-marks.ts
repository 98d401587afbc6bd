import type { AuditFix, RuleFinding } from "@chant/core";
import { asReference, type Expression, hasSensitive, type Reference, referencesIn } from "@chant/hcl";
import { argument } from "../../build/secret-flow.js";
import type { TerraformModel } from "../../model.js";
import { headerOf } from "../../module/decode.js";
import { isSensitive } from "../../module/flags.js";
import { bodyOf } from "../../module/merge.js";
import type { Declaration, MergedBody, Module } from "../../module/module.js";
import { auditView, oncePerModule, rangeOf, type Target } from "../view.js";
import { outerMentions, sharedFiles, unloadedFiles } from "./modules-mentions.js";
import { isSecretText, strengthOf } from "./secrets-text.js";

/** A bare `secret` or `credentials` names a stored secret as often as it holds one. */
const SURE =
  /(?:^|_)(?:password|passphrase|token|(?:api|private|secret|secret_access|license)_?key(?:_pem)?|(?:client|webhook|shared|signing|jwt|api|app)_secret)$/i;
const ABOUT = /\b(?:name|arn|id|path|file|location|whether|encrypted|reference)s?\b/i;

/** Variables and outputs that hold a secret, and say nothing of `sensitive`. */
export function* unmarkedSecrets(target: Target): Generator<RuleFinding> {
  const view = target.once(auditView);
  for (const module of view.modules) yield* oncePerModule(target.model, module, unmarkedVariables);
  const { root, scope, top } = view;
  // What a child module outputs keeps its marks, and only a root's outputs are printed.
  if (!root || !scope || !top?.module.complete) return;
  for (const [name, output] of top.module.outputs) {
    const value = argument(output.body, "value");
    if (!value || !isSilent(output) || !isSecretReference(top.module, value)) continue;
    const evaluated = scope.top.named("output", name);
    if (evaluated.kind === "string" && !hasSensitive(evaluated) && !isSecretText(evaluated.value, "entry"))
      continue;
    // Readers may be in other repositories, and `nonsensitive_values` loses an output that is marked.
    yield unmarked(output, `output.${name}`, false);
  }
}

function unmarkedVariables(module: Module, model: TerraformModel): RuleFinding[] {
  if (!module.complete) return [];
  return [...module.variables.values()]
    .filter((variable) => isSilent(variable) && isSecretVariable(variable))
    .map((variable) => {
      const safe = !isShared(model, variable) && canMark(module, model, variable.name);
      return unmarked(variable, `var.${variable.name}`, safe);
    });
}

/** An edit to a linked file reaches folders that use the variable in other ways. */
function isShared(model: TerraformModel, { file }: Declaration): boolean {
  const real = model.host.realPath(file.path);
  return !real.ok || real.value !== file.path || model.once(sharedFiles).has(real.value);
}

/** `sensitive = false` is a decision. */
function isSilent(declared: Declaration): boolean {
  return !declared.body.attributes.has("sensitive") && !isSensitive(declared);
}

function isSecretVariable({ name, body }: Declaration): boolean {
  if (!SURE.test(name) || !strengthOf(name)) return false;
  const [type, fallback, description] = ["type", "default", "description"].map((each) =>
    argument(body, each),
  );
  if (type && !(type.kind === "variable" && type.name === "string")) return false;
  if (
    description?.kind === "string" &&
    ABOUT.test(description.value.split(/[.,(]| (?:for|to|used|with) /)[0] ?? "")
  )
    return false;
  if (!fallback) return true;
  if (fallback.kind === "string") return !/^(?:arn:|[~.]*\/|true$|false$)/.test(fallback.value);
  return fallback.kind === "literal" && fallback.value === null;
}

function isSecretReference(module: Module, value: Expression): boolean {
  const [part] = value.kind === "template" && value.parts.length === 1 ? value.parts : [];
  const reference = asReference(part?.kind === "interpolation" ? part.expression : value);
  if (!reference) return false;
  const names = namesOf(reference);
  const last = names.at(-1) ?? "";
  const variable = reference.root === "var" && names.length === 2 ? module.variables.get(last) : undefined;
  if (variable) return isSensitive(variable) || isSecretVariable(variable);
  if (names.length < 3 && reference.root !== "local") return false;
  if (reference.root === "random_password") return last === "result";
  if (reference.root === "aws_iam_access_key") return last === "secret" || last === "ses_smtp_password_v4";
  return (
    last === "secret_string" || (SURE.test(last) && strengthOf(last) !== undefined && !/encrypted/.test(last))
  );
}

function unmarked(declared: Declaration, subject: string, safe: boolean): RuleFinding {
  const { file, node } = declared;
  const fix = safe ? marking(declared) : undefined;
  return {
    ...rangeOf({ file, node: headerOf(node) }),
    message: `${subject} holds a secret, and is not marked sensitive.`,
    subject,
    within: { start: node.start, end: node.end },
    ...(fix && { fix }),
  };
}

/** A paragraph of its own leaves the alignment of the other arguments as it is. */
function marking({ file, node }: Declaration): AuditFix | undefined {
  if (file.path.endsWith(".json")) return undefined;
  const [start, end] = [node.body.start + 1, node.body.end - 1];
  const inner = file.text.slice(start, end);
  const eol = file.text.includes("\r\n") ? "\r\n" : "\n";
  const indent = /\n([ \t]+)\S/.exec(inner)?.[1] ?? "  ";
  const line = `${eol}${indent}sensitive = true${eol}`;
  // The edits never repeat what is written, since a default may be the secret.
  const empty = inner.trim() === "";
  const opening = { start, end: end - inner.trimStart().length, text: eol + indent };
  const closing = { start: start + inner.trimEnd().length, end, text: empty ? line : eol + line };
  const edits = empty || inner.includes("\n") ? [closing] : [opening, closing];
  return { title: "Add sensitive = true", edits: edits.map((edit) => ({ file: file.path, ...edit })) };
}

function namesOf({ root, steps }: Reference): string[] {
  return [root, ...steps.flatMap((step) => (step.kind === "attribute" ? [step.name] : []))];
}

/**
 * Whether the mark, as it spreads from a variable, leaves the plan as it is. A new mark on a resource's
 * argument plans an update, which sets off any `replace_triggered_by`.
 */
function canMark(module: Module, model: TerraformModel, name: string): boolean {
  const outer = oncePerModule(model, module, outerMentions);
  if (!outer || unloadedFiles(module, model).length > 0) return false;
  const marked = new Set([`var.${name}.`]);
  const reads = (node: Expression): boolean =>
    referencesIn(node).some((reference) => {
      const path = `${namesOf(reference).join(".")}.`;
      return [...marked].some((each) => each.startsWith(path) || path.startsWith(each));
    });
  const uses = ({ attributes, blocks }: MergedBody, only?: RegExp): boolean =>
    [...attributes].some(([key, { node }]) => (!only || only.test(key)) && reads(node.value)) ||
    blocks.some(({ file, node }) => uses(bodyOf(file, node), only));
  for (let before = 0; before !== marked.size; ) {
    before = marked.size;
    for (const [local, { node }] of module.locals) if (reads(node.value)) marked.add(`local.${local}.`);
    for (const [address, { body }] of module.resources) {
      for (const [key, { node }] of body.attributes) if (reads(node.value)) marked.add(`${address}.${key}.`);
      if (uses({ attributes: new Map(), blocks: body.blocks })) marked.add(`${address}.`);
    }
  }
  const refusing = /^(?:for_each|count|enabled|labels|error_message)$/;
  const repeated = [...module.resources.values(), ...module.providers.values(), ...module.variables.values()];
  return !(
    repeated.some(({ body }) => uses(body, refusing)) ||
    [...module.resources.values()].some(
      ({ mode, body, lifecycle }) => (mode === "managed" && uses(body)) || uses(lifecycle, refusing),
    ) ||
    [...outer].some((address) => [...marked].some((each) => each.startsWith(`${address}.`))) ||
    [...module.outputs.values()].some((output) =>
      uses(output.body, isSensitive(output) ? refusing : undefined),
    ) ||
    // What another module does with the value is not looked into.
    [...module.calls.values()].some(({ body }) => uses(body)) ||
    module.otherBlocks.some(({ file, node }) => uses(bodyOf(file, node))) ||
    (module.backend !== undefined && uses(module.backend.body))
  );
}
