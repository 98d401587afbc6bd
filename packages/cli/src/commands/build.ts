import { buildEntities, type Entity, hasErrors, listUnits, openProject } from "@chant/core";
import type { UnitFlags } from "../flags.js";
import { count, placeText, plain, type Style, table } from "../report/style.js";
import type { Session } from "../session.js";

export async function run(session: Session, flags: UnitFlags): Promise<number> {
  const project = await openProject(session.projectOptions);
  const built = buildEntities(project, listUnits(project, flags.unit));
  session.result(built, () => render(built.entities, session.style));
  return hasErrors(built.diagnostics) ? 1 : 0;
}

function render(entities: readonly Entity[], { paint }: Style): string[] {
  const rows = new Map<string, string[][]>();
  for (const entity of entities) {
    if (!rows.has(entity.unit)) rows.set(entity.unit, []);
    rows.get(entity.unit)?.push([plain(entity.address), paint("dim", placeText(entity))]);
  }
  return [
    ...[...rows].flatMap(([unit, own]) => [paint("bold", unit), ...table(own, "  "), ""]),
    `${count(entities.length, "entity", "entities")} in ${count(rows.size, "unit")}`,
  ];
}
