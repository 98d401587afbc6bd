import { openProject } from "@chant/core";
import { openTarget, reindex, type TargetFlags } from "@chant/registry/internal";
import { count, plain } from "../report/style.js";
import type { Session } from "../session.js";

export async function run(session: Session, flags: TargetFlags): Promise<number> {
  const project = await openProject(session.projectOptions);
  const done = await reindex(await openTarget(project, session.cwd, flags));
  session.result(done, () => [
    plain(`Indexed ${count(done.versions, "version")} of ${count(done.modules, "module")} in ${done.store}.`),
  ]);
  return 0;
}
