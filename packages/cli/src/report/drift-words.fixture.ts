import type { DriftReport, DriftResource, UnitDrift } from "@chant/core";
import { driftReport } from "@chant/core/internal";

export function unitOf(id: string, status: UnitDrift["status"], more: Partial<UnitDrift> = {}): UnitDrift {
  return { id, lexicon: "terraform", status, resources: [], noise: [], accepted: [], notes: [], ...more };
}

export function tagged(address: string, live = "ops"): DriftResource {
  return {
    address,
    status: "changed",
    severity: "low",
    attributes: [
      { path: ["tags", "Owner"], cause: "reverted-on-apply", recorded: null, live, severity: "low" },
    ],
  };
}

export const OPEN_PORT: DriftResource = {
  address: "aws_security_group.web",
  status: "changed",
  severity: "high",
  baseline: "new",
  file: "réseau #1/main.tf",
  line: 12,
  attributes: [
    {
      path: ["ingress"],
      cause: "kept-on-apply",
      severity: "high",
      recorded: null,
      live: { cidr_blocks: ["0.0.0.0/0"], description: "", from_port: 22, prefix_list_ids: [], self: false },
    },
  ],
  fix: {
    revert: "Remove the rule by hand.",
    keep: [{ message: "Add an ingress block.", file: "réseau #1/main.tf", line: 12 }],
  },
};

/** One of everything that a report can hold. */
export function sampleReport(): DriftReport {
  const queue = { ...tagged("aws_sqs_queue.jobs"), fix: { command: "tofu -chdir=app apply" } };
  return driftReport(
    [
      unitOf("app", "drifted", {
        resources: [{ ...queue, baseline: "continuing" }],
        resolved: [tagged("aws_s3_bucket.logs")],
        accepted: [{ ...tagged("aws_instance.ci"), reason: "Under ignore_changes." }],
        noise: [{ ...tagged("aws_iam_role.ci"), reason: "Repeats tags." }],
      }),
      unitOf("db", "unread", { error: { code: "no-credentials", message: "None found.", hint: "Log in." } }),
      unitOf("dns", "clean"),
      unitOf("network", "drifted", { resources: [OPEN_PORT] }),
    ],
    [],
  );
}
