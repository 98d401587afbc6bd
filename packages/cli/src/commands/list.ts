import { hasErrors, listUnits, openProject } from "@chant/core";
import type { UnitFlags } from "../flags.js";
import { plain, table } from "../report/style.js";
import type { Session } from "../session.js";

export async function run(session: Session, flags: UnitFlags): Promise<number> {
  const project = await openProject(session.projectOptions);
  const list = listUnits(project, flags.unit);
  const { paint } = session.style;
  session.result(list, () => {
    if (list.units.length === 0) process.stderr.write("No units were found.\n");
    return table(
      list.units.map(({ id, dir, lexicon, dependsOn, signalOnly }) => {
        const facts = [
          project.lexicons.length > 1 && lexicon,
          dir !== id && `in ${dir}`,
          dependsOn.length > 0 && `after ${dependsOn.join(", ")}`,
          signalOnly && "signal only",
        ].filter(Boolean);
        return [plain(id), facts.length > 0 ? paint("dim", facts.join("; ")) : ""];
      }),
    );
  });
  return hasErrors(list.diagnostics) ? 1 : 0;
}
