import { type AuditRule, nearest } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import { headerOf } from "../../module/decode.js";
import type { Module } from "../../module/module.js";
import type { Root } from "../../root/root.js";
import type { Config } from "../../terragrunt/config.js";
import { attributeIn } from "../../terragrunt/config-file.js";
import { argumentOf, namedBlocks, strongest } from "../../terragrunt/merged.js";
import { is, textOf } from "../../terragrunt/partial.js";
import { auditView, rangeOf, type Target } from "../view.js";
import { variableFiles } from "../view-scope.js";
import { unitConfig } from "../view-unit.js";
import { additionsOf } from "./modules-mentions.js";

const ALLOWED = "mock_outputs_allowed_terraform_commands";

/** Dependencies whose mocks an apply may take for real. */
export const mocksAtApply: AuditRule<TerraformModel> = {
  id: "mocks-at-apply",
  category: "Modules",
  severity: "warning",
  recommended: true,
  summary: "A Terragrunt dependency allows its mock outputs at apply.",
  details: `When the dependency has no outputs yet, an apply deploys the mock values. Terragrunt allows mocks for every command when \`${ALLOWED}\` is absent or empty. A dependency with \`skip_outputs\` or \`enabled = false\` means to use its mocks, and is not reported.`,
  hint: `Set ${ALLOWED} = ["init", "validate", "plan"].`,
  *check(target) {
    const top = target.once(unitConfig);
    for (const [name, blocks] of top ? namedBlocks(top, "dependency") : []) {
      const mocks = strongest(blocks, "mock_outputs");
      const value = mocks?.config.valueOf(mocks.node);
      if (!mocks || !value || value.kind === "unknown" || ("entries" in value && value.entries.size === 0))
        continue;
      const [enabled, skipped] = [argumentOf(blocks, "enabled"), argumentOf(blocks, "skip_outputs")];
      if ((enabled && !is(enabled, true)) || (skipped && !is(skipped, false))) continue;
      // A deep merge joins the lists of all its blocks.
      const lists = blocks.flatMap((block) => strongest([block], ALLOWED) ?? []);
      const items = lists.map(({ config, node }) => {
        const list = config.valueOf(node);
        return "items" in list ? list.items.map(textOf) : [undefined];
      });
      const listed = lists[items.findIndex((each) => each.includes("apply"))];
      if (!listed && items.flat().length > 0) continue;
      const { config, node } = listed ?? mocks;
      const block = blocks.find((each) => each.config === config);
      yield {
        ...rangeOf({ file: config.file.source, node: node.nameSpan }),
        message: `An apply may use the mock outputs of dependency.${name}.`,
        subject: `dependency.${name}`,
        ...(listed && { hint: 'Take "apply" out of the list.' }),
        ...(block && { within: block.node }),
      };
    }
  },
};

/** Inputs in a unit's own file that its module does not declare. */
export const unitUnknownInput: AuditRule<TerraformModel> = {
  id: "terragrunt-unknown-input",
  category: "Modules",
  severity: "warning",
  recommended: false,
  summary: "A Terragrunt unit sets an input that its module does not declare.",
  details:
    "Terragrunt drops such an input in silence, so a misspelt name leaves the default in force. Only names in the unit's own `inputs` are checked, since included ones serve many modules. A hook may still read the input.",
  hint: "Remove the input, or declare the variable in the module.",
  *check(target) {
    const unit = localUnit(target);
    const inputs = unit && attributeIn(unit.config.file.body, "inputs");
    if (!unit || !inputs) return;
    const { value } = inputs;
    const parts = value.kind === "call" && value.name === "merge" ? value.args : [value];
    const keys = parts.flatMap((part) => (part.kind === "object" ? part.items.map(({ key }) => key) : []));
    const additions = additionsOf(target.model, unit.root);
    for (const key of keys) {
      if (key.kind !== "string" || unit.module.variables.has(key.value)) continue;
      if (additions.some((text) => text === undefined || text.includes(key.value))) continue;
      const meant = nearest(key.value, [...unit.module.variables.keys()]);
      yield {
        ...rangeOf({ file: unit.config.file.source, node: key }),
        message: `The unit sets "${key.value}", which ${unit.module.dir} does not declare.`,
        subject: `inputs.${key.value}`,
        ...(meant !== undefined && { hint: `Did you mean "${meant}"?` }),
        within: inputs,
      };
    }
  },
};

/** Required variables that nothing in the repository gives a unit. */
export const unitMissingInput: AuditRule<TerraformModel> = {
  id: "terragrunt-missing-input",
  category: "Modules",
  severity: "warning",
  recommended: false,
  summary: "A Terragrunt unit does not set an input that its module requires.",
  details:
    "A plan stops unless the environment sets the variable, which the audit cannot see. Nothing is reported when the inputs are not all known, or when any variable file sets the name.",
  hint: "Add it to the unit's inputs, or give the variable a default.",
  *check(target) {
    const unit = localUnit(target);
    const inputs = unit?.root.terragrunt?.inputs;
    if (!unit || !inputs || !("entries" in inputs)) return;
    const { body, source } = unit.config.file;
    const at = attributeIn(body, "inputs") ?? body.blocks[0];
    const node = at ? ("nameSpan" in at ? at.nameSpan : headerOf(at)) : { start: 0, end: 0 };
    for (const [name, variable] of unit.module.variables) {
      if (variable.body.attributes.has("default") || inputs.entries.has(name)) continue;
      if (Object.hasOwn(unit.root.env, `TF_VAR_${name}`) || target.model.once(variableFiles).has(name))
        continue;
      yield {
        ...rangeOf({ file: source, node }),
        message: `The unit does not set "${name}", which ${unit.module.dir} requires.`,
        subject: `inputs.${name}`,
      };
    }
  },
};

function localUnit(target: Target): { root: Root; config: Config; module: Module } | undefined {
  const { root, top } = target.once(auditView);
  const config = target.once(unitConfig);
  const module = top?.module;
  return root && config && module?.complete && module.files.length > 0 ? { root, config, module } : undefined;
}
