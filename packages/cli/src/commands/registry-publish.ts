import { ChantError, hasErrors, openProject } from "@chant/core";
import {
  type Bump,
  carryOut,
  locateModule,
  openTarget,
  planPublish,
  projectModules,
  type TargetFlags,
  versionToPublish,
} from "@chant/registry/internal";
import { publishLines } from "../report/publish-text.js";
import type { Session } from "../session.js";

interface Flags extends TargetFlags {
  readonly version?: string;
  readonly bump?: Bump | "auto";
  readonly namespace?: string;
  readonly name?: string;
  readonly system?: string;
  readonly changed?: boolean;
  readonly dryRun?: boolean;
  readonly force?: boolean;
  readonly moved?: boolean;
}

export async function run(session: Session, flags: Flags, [typed]: readonly string[]): Promise<number> {
  checkUsage(flags, typed);
  const version = flags.version === undefined ? undefined : versionToPublish(flags.version);
  const place = typed === undefined ? undefined : locateModule(session.cwd, typed);
  const project = await openProject({ ...session.projectOptions, cwd: place?.root ?? session.cwd });
  const target = await openTarget(project, session.cwd, flags);
  const plan = await planPublish(projectModules(project), target, {
    ...flags,
    dir: place?.dir ?? ".",
    version,
    bump: flags.bump === "auto" ? undefined : flags.bump,
  });
  const dryRun = flags.dryRun ?? false;
  const { modules, diagnostics } = dryRun ? plan : await carryOut(plan, target);
  const document = { ...(flags.changed ? { modules } : modules[0]), store: target.store.location, dryRun };
  session.result({ ...document, diagnostics }, () =>
    publishLines(
      { modules, dryRun, changed: flags.changed ?? false, failed: hasErrors(diagnostics) },
      session.style,
    ),
  );
  return hasErrors(diagnostics) ? 1 : 0;
}

function checkUsage(flags: Flags, typed: string | undefined): void {
  if (flags.changed) return;
  if (typed === undefined) {
    const hint = "Name a module's folder, or add --changed for every module that has changed.";
    throw new ChantError({ code: "usage", message: "No module is named.", hint });
  }
  if (flags.version === undefined && flags.bump === undefined && !flags.dryRun) {
    const hint = "Add --version 1.2.3 or --bump auto. --dry-run shows the version that fits.";
    throw new ChantError({ code: "usage", message: "No version is given.", hint });
  }
}
