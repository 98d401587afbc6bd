import type { Approval } from "@chant/core";
import type { SectionDraft } from "@chant/core/internal";
import { renderPlanMarkdown } from "./plan-summary.js";

/** The plan's part of the comment on a pull request. */
export function planSection(approval: Approval): SectionDraft {
  const { units, removed, digest } = approval;
  if (units.length + removed.length === 0) {
    return {
      outcome: "nothing",
      render: () => "## Plan\n\nNothing is affected, so there is nothing to apply.",
    };
  }
  const render = (maxLength: number): string => renderPlanMarkdown(approval, maxLength);
  const failed = units.some(({ status }) => status === "failed");
  return failed ? { outcome: "failed", render } : { outcome: "done", digest, render };
}
