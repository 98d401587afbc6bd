import type { UnitDrift } from "../drift/records.js";
import type { Approval } from "../plan/approval.js";
import { sealApproval } from "../plan/approval-file.js";
import type { Section, SectionName } from "./comment-text.js";
import { type IssueOptions, syncIssues } from "./issues.js";

export function approvalOf(removed: string): Approval {
  const salt = "5a".repeat(16);
  return sealApproval({ schemaVersion: 1, salt, order: [], units: [], shapes: [], removed: [removed] });
}

export function section(name: SectionName, commit: string, digest?: string): Section {
  return { name, commit, outcome: "done", digest, text: `${name} of ${commit} ${digest ?? ""}` };
}

export function unitOf(id: string, status: UnitDrift["status"], more: Partial<UnitDrift> = {}): UnitDrift {
  return {
    id,
    lexicon: "toy",
    status,
    read: "plan",
    resources: [],
    noise: [],
    accepted: [],
    notes: [],
    ...more,
  };
}

/** What was done, and then the code of each problem. */
export async function syncUnits(
  forge: Parameters<typeof syncIssues>[0],
  units: readonly UnitDrift[],
  options: Partial<IssueOptions> = {},
): Promise<string[]> {
  const how = { project: "", maxNew: 10, render: () => "Drift", ...options };
  const { actions, diagnostics } = await syncIssues(forge, units, how);
  return [...actions.map(({ action, unit }) => `${action} ${unit}`), ...diagnostics.map(({ code }) => code)];
}
