import { hasErrors, listUnits, openProject } from "@chant/core";
import type { UnitFlags } from "../flags.js";
import { graphDot, graphMermaid, graphText } from "../report/graph.js";
import type { Session } from "../session.js";
import { withDependencies } from "./list.js";

export async function run(session: Session, flags: UnitFlags): Promise<number> {
  const project = await openProject(session.projectOptions);
  const graph = withDependencies(project, listUnits(project, flags.unit));
  const ids = new Set([...graph.units.map((unit) => unit.id), ...graph.edges.map((edge) => edge.to)]);
  const drawing = { ids: [...ids].sort(), edges: graph.edges };
  session.result(graph, () => {
    if (session.format === "mermaid") return graphMermaid(drawing);
    return session.format === "dot" ? graphDot(drawing) : graphText(drawing, session.style);
  });
  return hasErrors(graph.diagnostics) ? 1 : 0;
}
