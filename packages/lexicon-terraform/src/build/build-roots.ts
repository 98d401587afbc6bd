import { type Diagnostic, type Entity, hasErrors, SecretSet, sortDiagnostics, type Unit } from "@chant/core";
import { compareText } from "@chant/core/internal";
import type { TerraformModel } from "../model.js";
import type { Root } from "../root/root.js";
import type { ModuleScope, RootScope, ScopeOptions } from "../scope/scope.js";
import { entitiesOf } from "./entities.js";
import { guardedScope } from "./guarded-scope.js";
import type { PlacedModule } from "./placed-module.js";
import { redactDiagnostic, redactEntity } from "./redaction.js";
import { calledScopes } from "./views.js";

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
      diagnostics.push({ code: "no-such-unit", severity: "error", message: `There is no root "${id}".` });
      continue;
    }
    if (root.signalOnly) continue;
    if (root.terragrunt && root.terragrunt.moduleDir === undefined) {
      diagnostics.push({
        code: "module-not-installed",
        severity: "info",
        message: `The source of ${id} is remote or not known, so its content is not read.`,
        file: root.terragrunt.file,
      });
    }
    let built = buildRoot(model, root, known, {});
    // Code that is written for named workspaces may well fail in the default one, where nobody runs it.
    const found = built.scope.diagnostics();
    if (built.scope.assumedWorkspace() && (hasErrors(found) || failedCalls(found) > 0)) {
      const open = buildRoot(model, root, known, { unnamedWorkspace: "unknown" });
      if (hasErrors(found) || failedCalls(open.scope.diagnostics()) < failedCalls(found)) built = open;
    }
    for (const each of built.entities) entities.push(each);
    for (const each of built.scope.tree.diagnostics) diagnostics.push(each);
    for (const each of excuseDefaults(model, root, built.scope.diagnostics())) diagnostics.push(each);
  }
  entities.sort((a, b) => compareText(a.unit, b.unit) || compareText(a.address, b.address));
  return {
    // Last, since a secret of one root may be written out in another.
    entities: entities.map((entity) => redactEntity(entity, known)),
    diagnostics: sortDiagnostics(diagnostics.map((each) => redactDiagnostic(each, known))),
  };
}

function buildRoot(
  model: TerraformModel,
  root: Root,
  known: SecretSet,
  options: ScopeOptions,
): { entities: Entity[]; scope: RootScope } {
  const { scope, places, hidden } = guardedScope(model, root, known, options);
  const scopes = new Map<PlacedModule, readonly ModuleScope[]>();
  const entities = places.flatMap((place) => {
    const { caller } = place;
    const own = caller ? calledScopes(scopes.get(caller.place) ?? [], caller.call.call.name) : [scope.top];
    scopes.set(place, own);
    // A value that does not fit its variable is an error even where nothing reads it.
    for (const each of own) for (const name of place.module.variables.keys()) each.named("var", name);
    return entitiesOf(root.id, place, own, hidden);
  });
  return { entities, scope };
}

/** Counts warnings too, such as that for a missing file named after the workspace. */
function failedCalls(found: readonly Diagnostic[]): number {
  return found.filter(({ code }) => code === "function").length;
}

/** An error that other values for the root's variables could cure is only a warning, since a run may give them. */
function excuseDefaults(
  model: TerraformModel,
  root: Root,
  found: readonly Diagnostic[],
): readonly Diagnostic[] {
  if (!hasErrors(found)) return found;
  const placeOf = ({ code, file, line, column }: Diagnostic): string => `${code} ${file}:${line}:${column}`;
  const { scope } = buildRoot(model, root, new SecretSet(), {
    unnamedWorkspace: "unknown",
    defaults: "unknown",
  });
  const certain = new Set(scope.diagnostics().map(placeOf));
  return found.map((each) =>
    each.severity !== "error" || /^(?:reference|variable)-/.test(each.code) || certain.has(placeOf(each))
      ? each
      : {
          ...each,
          severity: "warning",
          hint: "It fails with the defaults of the root's variables. Give them values.",
        },
  );
}
