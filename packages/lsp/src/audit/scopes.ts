import { type AuditCapability, type AuditScope, isInside, type OpenLexicon } from "@chant/core";
import type { Hooks } from "../lexicon-session.js";

/** Shared code may be used by thousands of units. */
const MAX_SCOPES = 16;

/** What to audit for one file. */
export interface Touching {
  readonly model: unknown;
  readonly scopes: readonly AuditScope[];
}

export function scopesOf(
  { editor, model, session }: Hooks,
  open: OpenLexicon,
  audit: AuditCapability<unknown>,
  file: string,
): Touching | undefined {
  const said = editor.auditScopes?.(model, file, session);
  if (editor.auditScopes && !said) return undefined;
  const all = said?.scopes ?? nearest(open, audit, model, file);
  const parts = all.filter(({ kind }) => kind !== "project").slice(0, MAX_SCOPES);
  return { model: said?.model ?? model, scopes: [...parts, ...all.filter(({ kind }) => kind === "project")] };
}

export function keyOf(scope: AuditScope): string {
  if (scope.kind === "project") return scope.kind;
  return `${scope.kind} ${scope.kind === "unit" ? scope.unit.id : scope.dir}`;
}

/** For a lexicon that does not say: the whole of a small project, or else what lies around the file. */
function nearest(
  { capability }: OpenLexicon,
  audit: AuditCapability<unknown>,
  model: unknown,
  file: string,
): AuditScope[] {
  const units = capability.units(model).units.filter((unit) => !unit.signalOnly);
  const all: (AuditScope & { readonly dir: string })[] = [
    ...units.map((unit) => ({ kind: "unit" as const, unit, dir: unit.dir })),
    ...(audit.folders?.(model) ?? []).map((dir) => ({ kind: "folder" as const, dir })),
  ];
  if (all.length <= MAX_SCOPES) return [...all, { kind: "project" }];
  const own = units.find(({ id }) => id === file);
  if (own) return [{ kind: "unit", unit: own }];
  return all.filter(({ dir }) => isInside(dir, file)).sort((a, b) => b.dir.length - a.dir.length);
}
