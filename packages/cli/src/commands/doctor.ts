import { checkProject } from "@chant/core/internal";
import { renderChecks } from "../report/checks.js";
import type { Session } from "../session.js";

export async function run(session: Session): Promise<number> {
  const checks = await checkProject(session.projectOptions, { signal: session.interrupts() });
  session.result({ checks }, () => renderChecks(checks, session.style));
  return checks.some((check) => check.status === "error") ? 1 : 0;
}
