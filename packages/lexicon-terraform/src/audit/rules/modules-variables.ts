import type { AuditRule, RuleFinding } from "@chant/core";
import type { TerraformModel } from "../../model.js";
import { headerOf } from "../../module/decode.js";
import type { Declaration, Module } from "../../module/module.js";
import { eachModule, rangeOf } from "../view.js";

/** Variables with no `type`. */
export const untypedVariable: AuditRule<TerraformModel> = {
  id: "untyped-variable",
  category: "Modules",
  severity: "info",
  recommended: false,
  summary: "A variable has no type.",
  details:
    "With no type, a wrong value fails deep inside the module, and a list from the environment arrives as a string. `type = any` counts as a type.",
  hint: "Add a type, such as type = string.",
  check: eachModule((module) => lacking(module, "type", ({ body }) => body.attributes.has("type"))),
};

/** Variables with no `description`. */
export const undescribedVariable: AuditRule<TerraformModel> = {
  id: "undescribed-variable",
  category: "Modules",
  severity: "info",
  recommended: false,
  summary: "A variable has no description.",
  details: "Editors and module docs show the description to callers. An empty one counts as none.",
  hint: "Add a description that says what the value is for.",
  check: eachModule((module) =>
    lacking(module, "description", ({ body }) => {
      const value = body.attributes.get("description")?.node.value;
      return value !== undefined && (value.kind !== "string" || value.value.trim() !== "");
    }),
  ),
};

function lacking(module: Module, what: string, has: (variable: Declaration) => boolean): RuleFinding[] {
  if (!module.complete) return [];
  return [...module.variables.values()]
    .filter((variable) => !has(variable))
    .map(({ file, node, name }) => ({
      ...rangeOf({ file, node: headerOf(node) }),
      message: `var.${name} has no ${what}.`,
      subject: `var.${name}`,
      within: node,
    }));
}
