import {
  compareText,
  type Diagnostic,
  type Entity,
  looksSecret,
  SecretSet,
  sortDiagnostics,
  type Unit,
} from "@chant/core";
import type { TerraformModel } from "../model.js";
import { entitiesOf } from "./entities.js";
import { placeModules } from "./placed-module.js";
import { redactEntity } from "./redaction.js";
import { findSecrets } from "./secrets.js";

/** Lists what the given roots and their modules declare, sorted by unit and address. */
export function buildRoots(
  model: TerraformModel,
  units: readonly Unit[],
): { entities: Entity[]; diagnostics: Diagnostic[] } {
  const entities: Entity[] = [];
  const diagnostics: Diagnostic[] = [];
  const known = new SecretSet();
  for (const { id } of units) {
    const root = model.root(id);
    if (!root) {
      diagnostics.push({ code: "unknown-unit", severity: "error", message: `There is no root "${id}".` });
      continue;
    }
    if (root.signalOnly) continue;
    const tree = model.tree(root);
    for (const each of tree.diagnostics) diagnostics.push(each);
    for (const [name, value] of Object.entries(root.env)) if (looksSecret(name)) known.add(value);
    const places = placeModules(tree.top);
    // A module that the config leaves out of the list still says which of its inputs are sensitive.
    const cut = model.config.callModuleType !== "all";
    const everything = cut ? placeModules(model.tree(root, { callModuleType: "all" }).top) : [];
    const hidden = new Set([...findSecrets(places, known), ...findSecrets(everything, known)]);
    for (const place of places) for (const entity of entitiesOf(id, place, hidden)) entities.push(entity);
  }
  entities.sort((a, b) => compareText(a.unit, b.unit) || compareText(a.address, b.address));
  return {
    // Last, since a secret of one root may be written out in another.
    entities: entities.map((entity) => redactEntity(entity, known)),
    diagnostics: sortDiagnostics(diagnostics),
  };
}
