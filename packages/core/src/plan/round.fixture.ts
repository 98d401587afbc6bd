import type { PlansCapability } from "../lexicon/plans.js";
import { openToy, toyLexicon } from "../lexicon/toy.fixture.js";
import type { Environment } from "../process/effects.js";
import type { Project } from "../project/project.js";
import type { PlanShape } from "./shape.js";

/** A shape that creates these objects. */
export function creates(member: string, ...names: readonly string[]): PlanShape {
  const entries = names.map((logicalId) => ({
    logicalId,
    action: "create" as const,
    properties: [],
    unknown: [],
    paths: [],
  }));
  return { member, entries, outputs: [], unknownInputs: [] };
}

/** Toy units, each with the ids that it needs. `?` before an id makes the edge only possible. */
export async function openRound(
  needs: Readonly<Record<string, readonly string[]>>,
  plans: Partial<PlansCapability<unknown>> | null = {},
  env: Environment = {},
): Promise<Project> {
  const all = Object.entries(needs).flatMap(([from, others]) =>
    others.map((to) => ({ from, to, kind: "reads" })),
  );
  const model = {
    ...(await toyLexicon().model()),
    dependencies: () => ({
      edges: all.filter(({ to }) => !to.startsWith("?")),
      possible: all.filter(({ to }) => to.startsWith("?")).map((edge) => ({ ...edge, to: edge.to.slice(1) })),
      diagnostics: [],
    }),
  };
  const capability: PlansCapability<unknown> = {
    plan: async (_model, { id }) => ({ shape: creates(id, "x", "y") }),
    planShape: (_text, member) => creates(member),
    apply: async (_model, { id }, { approve }) => ({ applied: approve(creates(id, "x", "y")) }),
    ...plans,
  };
  const files = Object.fromEntries(Object.keys(needs).map((id) => [`${id}.toy`, ""]));
  return openToy(
    files,
    { model: async () => model, ...(plans && { plans: async () => capability }) },
    { env },
  );
}
