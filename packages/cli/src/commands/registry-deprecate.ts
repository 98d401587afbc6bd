import { ChantError, openProject } from "@chant/core";
import { addressText, deprecate, openTarget, type TargetFlags } from "@chant/registry/internal";
import { plain } from "../report/style.js";
import type { Session } from "../session.js";

interface Flags extends TargetFlags {
  readonly reason?: string;
  readonly undo?: boolean;
}

export async function run(
  session: Session,
  flags: Flags,
  [module = "", version = ""]: readonly string[],
): Promise<number> {
  const reason = flags.reason?.trim();
  if (!flags.undo && !reason) {
    const hint = "Add --reason with what to use in its place, or --undo to take a deprecation back.";
    throw new ChantError({ code: "usage", message: "A deprecation needs a reason.", hint });
  }
  const project = await openProject(session.projectOptions);
  const target = await openTarget(project, session.cwd, flags);
  const done = await deprecate(target, module, version, reason);
  const subject = `${addressText(done)} ${done.version}`;
  session.result(done, () => [
    plain(done.deprecated ? `Deprecated ${subject}. It still installs.` : `${subject} is not deprecated.`),
  ]);
  return 0;
}
