import type { Diagnostic } from "@chant/core";
import { parseConstraint, parseVersion, satisfiesRequiredVersion } from "@chant/registry/version";
import type { TerraformModel } from "../model.js";
import { lineOf } from "../module/source-file.js";
import type { Root } from "../root/root.js";
import { TITLES, type ToolName } from "./releases.js";
import { asConstraint, type Demand, versionFileDemand } from "./version-files.js";

/** One warning for each constraint that rules out `version`, at the first place where it is written. */
export function versionWarnings(
  model: TerraformModel,
  roots: readonly Root[],
  tool: ToolName,
  version: string,
): Diagnostic[] {
  const pinned = parseVersion(version);
  // What is no constraint, such as `latest`, rules nothing out.
  const refuses = (text: string): boolean => {
    const constraint = parseConstraint(text);
    return pinned.ok && constraint.ok && !satisfiesRequiredVersion(pinned.value, constraint.value);
  };
  const unmet = new Map<string, { readonly first: Demand; readonly users: Set<Root> }>();
  for (const root of roots) {
    const demands = constraintsOf(model, root, tool).filter(({ text }) => refuses(text));
    const managed = versionFileDemand(model.host, root.dir, tool);
    if (managed && refuses(asConstraint(managed.text))) demands.push(managed);
    for (const demand of demands) {
      const entry = unmet.get(demand.text) ?? { first: demand, users: new Set() };
      entry.users.add(root);
      unmet.set(demand.text, entry);
    }
  }
  return [...unmet.values()].map(({ first: { text, file, line }, users }) => ({
    code: "ci-version-mismatch",
    severity: "warning",
    message: `The pipelines install ${TITLES[tool]} ${version}, but "${text}" is asked for by ${named([...users])}.`,
    hint: `Give a version that fits and its sha256 under \`terraform.install.${tool}\` in the config.`,
    file,
    line,
  }));
}

function constraintsOf(model: TerraformModel, root: Root, tool: ToolName): Demand[] {
  const ofUnit = root.terragrunt?.versionConstraints[tool === "terragrunt" ? tool : "engine"];
  const demands: Demand[] = ofUnit ? [ofUnit] : [];
  if (tool === "terragrunt") return demands;
  const nodes = [model.tree(root).top];
  for (const { module, calls } of nodes) {
    for (const { child } of calls.values()) if (child) nodes.push(child);
    for (const { file, node } of module.requiredVersions) {
      if (node.value.kind !== "string") continue;
      demands.push({ text: node.value.value, file: file.path, line: lineOf(file, node) });
    }
  }
  return demands;
}

/** The first root's id, and how many more there are. */
export function named(roots: readonly Root[]): string {
  return `${roots[0]?.id}${roots.length > 1 ? ` and ${roots.length - 1} more` : ""}`;
}
