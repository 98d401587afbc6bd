import { type DriftReport, type DriftResource, hasErrors, type UnitDrift } from "@chant/core";
import { driftReport, plain } from "@chant/core/internal";
import { type IssueFlags, MAX_NEW_ISSUES } from "../forge-flags.js";
import { renderMarkdown } from "../report/drift-markdown.js";
import { worstUnitsFirst } from "../report/drift-words.js";
import { type Session, say } from "../session.js";
import { notifierFor, refuseForgeFlags } from "./notifier.js";

/** Checks the flags, and gives what brings the issues in line with a report. That says whether it worked. */
export async function prepareIssues(
  session: Session,
  flags: IssueFlags,
): Promise<(report: DriftReport) => Promise<boolean>> {
  if (!flags.issues) {
    refuseForgeFlags(flags, "--issues", { "--max-new-issues": flags.maxNewIssues });
    return async () => true;
  }
  const notifier = await notifierFor(session, flags);
  return async (report) => {
    const { actions, diagnostics } = await notifier.issues(worstUnitsFirst(report.units), {
      maxNew: flags.maxNewIssues ?? MAX_NEW_ISSUES,
      render: (unit, maxLength) =>
        renderMarkdown(driftReport([standing(unit)], []), { showNoise: false, maxLength }),
    });
    const lines = actions.map(({ action, unit, url }) => plain(`Issue ${action} for ${unit}: ${url}`));
    say(lines.length + diagnostics.length > 0 ? lines : ["No issue needed a change."]);
    session.warn(diagnostics);
    return !hasErrors(diagnostics);
  };
}

/** Without what differs between two runs that find the same drift. */
function standing(unit: UnitDrift): UnitDrift {
  const ageless = (resource: DriftResource): DriftResource => ({
    ...resource,
    baseline: undefined,
    attributes: resource.attributes.map((each) => ({ ...each, baseline: undefined })),
  });
  return { ...unit, resources: unit.resources.map(ageless), resolved: undefined, noise: [] };
}
