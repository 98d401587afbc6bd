import { type Diagnostic, hasErrors, joinPath, sortDiagnostics } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { isConfigurationFile } from "../module/file-selection.js";
import type { Root } from "../root/root.js";
import { auditView, type Target } from "./view.js";
import { unitConfig } from "./view-unit.js";

/** Other problems of evaluation only make a value unknown, and are for `validate` to report. */
const UNSEEN = /^(?:syntax|unreadable|var-file|instance-limit|terragrunt-)/;

/** What kept the rules from seeing all of a target. */
export function viewDiagnostics(target: Target): Diagnostic[] {
  const view = target.once(auditView);
  const { root, scope } = view;
  if (!scope) return [];
  // Evaluation is lazy, and the answer must not depend on which rules ran.
  const [variable] = scope.tree.top.module.variables.keys();
  if (variable !== undefined) scope.top.named("var", variable);
  view.resources();
  const evaluated = [...scope.diagnostics(), ...(root?.terragrunt?.diagnostics ?? [])];
  const unseen = [...scope.tree.diagnostics, ...evaluated.filter(({ code }) => UNSEEN.test(code))];
  // Any problem may be why an include was not found.
  if (root?.terragrunt && !target.once(unitConfig)) unseen.push(...root.terragrunt.diagnostics);
  return sortDiagnostics(root && !hasErrors(unseen) ? [...unseen, ...unitGaps(target.model, root)] : unseen);
}

function unitGaps({ host }: TerraformModel, { dir, terragrunt }: Root): Diagnostic[] {
  if (!terragrunt || terragrunt.moduleDir === dir) return [];
  const listing = host.list(dir);
  const gaps = (listing.ok ? listing.value : [])
    .filter(({ name, kind }) => kind !== "directory" && isConfigurationFile(name))
    .map(
      ({ name }): Diagnostic => ({
        code: "audit-overlay",
        severity: "warning",
        message: "This file is not audited, since Terragrunt lays it over the unit's source.",
        hint: "Move its content into the module to have it audited.",
        file: joinPath(dir, name),
      }),
    );
  const { source } = terragrunt;
  if (source?.kind === "unknown" && !source.remote) {
    gaps.push({
      code: "module-source-unknown",
      severity: "warning",
      message: "The unit's source is not known, so its module is not audited with its inputs.",
      hint: "Build the source from strings and locals.",
      file: source.file,
      line: source.line,
    });
  }
  return gaps;
}
