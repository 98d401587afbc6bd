import { type Dependency, type Diagnostic, sortDiagnostics } from "@chant/core";
import { compareText } from "@chant/core/internal";
import type { TerraformModel } from "../model.js";
import type { Root } from "../root/root.js";
import type { UnitDependency } from "../terragrunt/unit.js";
import { isKnownBackend } from "./location.js";
import { type StateReference, stateReferences } from "./state-references.js";

const NAMED_ROOTS = 5;

/** The edges between roots: from the config, from Terragrunt, and from reads of another root's state. */
export function dependencies(model: TerraformModel): {
  edges: Dependency[];
  possible: Dependency[];
  diagnostics: Diagnostic[];
} {
  const { roots } = model.roots();
  const byDir = new Map<string, Root[]>();
  for (const root of roots) byDir.set(root.dir, [...(byDir.get(root.dir) ?? []), root]);
  const edges = new Map<string, Dependency>();
  const possible: Dependency[] = [];
  const diagnostics: Diagnostic[] = [];
  const add = (edge: Dependency): void => {
    const key = JSON.stringify([edge.from, edge.to, edge.kind]);
    if (!edges.has(key)) edges.set(key, edge);
  };
  for (const root of roots) {
    const from = root.id;
    // Discovery reports an id that is wrong.
    for (const to of root.dependsOn) if (to !== from && model.root(to)) add({ from, to, kind: "config" });
    for (const dependency of root.terragrunt?.dependencies ?? []) {
      const { dir, file, line } = dependency;
      const targets = dir === undefined ? undefined : (byDir.get(dir) ?? byDir.get(realPath(model, dir)));
      if (!targets) diagnostics.push(unitProblem(root, dependency));
      for (const { id } of targets ?? []) add({ from, to: id, kind: "terragrunt", file, line });
    }
    for (const reference of stateReferences(model, root)) {
      const { kind, file, line, candidates, certain, upstream } = reference;
      if (!upstream) diagnostics.push(referenceProblem(root, reference));
      for (const { id } of candidates) {
        if (id === from) continue;
        const edge = { from, to: id, kind, file, line };
        if (upstream || certain) add(edge);
        else possible.push(edge);
      }
    }
  }
  const sorted = [...edges.values()].sort(
    (a, b) => compareText(a.from, b.from) || compareText(a.to, b.to) || compareText(a.kind, b.kind),
  );
  return { edges: sorted, possible, diagnostics: sortDiagnostics(diagnostics) };
}

function realPath({ host }: TerraformModel, dir: string): string {
  const real = host.realPath(dir);
  return real.ok ? real.value : dir;
}

function unitProblem(root: Root, { dir, unknown, file, line }: UnitDependency): Diagnostic {
  const place = { severity: "warning", file, line } as const;
  if (dir === undefined) {
    return {
      code: "dependency-unknown",
      message: `The path of a dependency of ${root.id} is not known: ${unknown}.`,
      hint: dependsOnHint(root),
      ...place,
    };
  }
  return {
    code: "dependency-unmatched",
    message: `${root.id} depends on ${dir}, which is not a root.`,
    hint: "Correct the path, which starts at the unit, or take the folder out of terraform.exclude.",
    ...place,
  };
}

function referenceProblem(root: Root, reference: StateReference): Diagnostic {
  const { location, candidates, certain, file, line } = reference;
  // An instance's key may be a secret.
  const name = reference.address.replace(/\[(?:"(?:[^"\\]|\\.)*"|\d+)\]/g, "");
  const start = `${name} in ${root.id} reads the state at ${location.label}`;
  const place = { severity: "warning", file, line } as const;
  if (candidates.length === 0) {
    const understood = location.backend === undefined || isKnownBackend(location.backend);
    return {
      code: "state-unmatched",
      message: `${start}, which no root here is known to write.`,
      hint: understood
        ? "If one does, give it its backendConfig or workspace under terraform.roots."
        : dependsOnHint(root),
      ...place,
    };
  }
  const ids = candidates.slice(0, NAMED_ROOTS).map(({ id }) => id);
  const list =
    ids.join(", ") + (candidates.length > ids.length ? ` and ${candidates.length - ids.length} more` : "");
  return certain
    ? {
        code: "state-shared",
        message: `${start}, which several roots write: ${list}.`,
        hint: "Give each root a state of its own.",
        ...place,
      }
    : {
        code: "state-ambiguous",
        message: `${start}. Several roots fit what is known, so there is no edge: ${list}.`,
        hint: `Set varFiles, backendConfig or workspace for these roots. ${dependsOnHint(root)}`,
        ...place,
      };
}

function dependsOnHint({ id }: Root): string {
  return `To state the edge yourself, set dependsOn for "${id}" under terraform.roots.`;
}
