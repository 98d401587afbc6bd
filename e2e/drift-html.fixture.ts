import { type DriftReport, type DriftResource, REDACTED, type UnitDrift } from "@chant/core";

export function unit(id: string, status: UnitDrift["status"], rest: Partial<UnitDrift> = {}): UnitDrift {
  const read = status === "unread" ? {} : { read: "plan" as const };
  return {
    id,
    lexicon: "terraform",
    status,
    ...read,
    resources: [],
    noise: [],
    accepted: [],
    notes: [],
    ...rest,
  };
}

export function report(units: UnitDrift[], diagnostics: DriftReport["diagnostics"] = []): DriftReport {
  const summary = { clean: 0, drifted: 0, pending: 0, unread: 0 };
  for (const { status } of units) summary[status]++;
  return { schemaVersion: 1, summary, units: units.toSorted((a, b) => (a.id < b.id ? -1 : 1)), diagnostics };
}

export function changed(address: string, rest: Partial<DriftResource> = {}): DriftResource {
  return { address, status: "changed", action: "update", attributes: [], ...rest };
}

export const REVERT = `tofu -chdir=prod/app apply -target='aws_iam_role.app["web"]'`;

const policy = (action: string) => ({
  Version: "2012-10-17",
  Statement: [{ Sid: "Assets", Effect: "Allow", Action: action, Resource: "arn:aws:s3:::assets/*" }],
});

/** A night with one of everything. */
export const NIGHT = report([
  unit("prod/network", "drifted", {
    resources: [
      changed("aws_security_group.web", {
        action: undefined,
        severity: "high",
        baseline: "new",
        file: "prod/network/main.tf",
        line: 42,
        attributes: [
          {
            path: ["ingress"],
            cause: "kept-on-apply",
            recorded: null,
            live: { from_port: 22, to_port: 22, cidr_blocks: ["0.0.0.0/0"] },
          },
        ],
        fix: {
          revert: "An apply leaves this rule. Remove it by hand.",
          keep: [{ message: "Add an `ingress` block.", file: "prod/network/main.tf", line: 42 }],
        },
      }),
      changed("aws_vpc.main", {
        severity: "low",
        baseline: "continuing",
        attributes: [
          {
            path: ["tags", "Owner"],
            cause: "reverted-on-apply",
            recorded: "platform",
            live: "payments",
            desired: "platform",
          },
        ],
      }),
    ],
    noise: [{ ...changed("aws_subnet.private"), reason: "null against empty" }],
    resolved: [changed("aws_route_table.public")],
  }),
  unit("prod/app", "drifted", {
    dependsOn: ["prod/network", "prod/database"],
    resources: [
      changed('aws_iam_role.app["web"]', {
        severity: "medium",
        baseline: "continuing",
        file: "prod/app/iam.tf",
        line: 7,
        attributes: [
          {
            path: ["policy"],
            cause: "reverted-on-apply",
            recorded: policy("s3:GetObject"),
            live: policy("s3:*"),
            desired: policy("s3:GetObject"),
          },
          {
            path: ["token"],
            cause: "reverted-on-apply",
            recorded: REDACTED,
            live: REDACTED,
            desiredUnknown: true,
            sensitive: true,
          },
        ],
        fix: { command: REVERT, keep: [{ message: "Edit `policy`.", file: "prod/app/iam.tf", line: 12 }] },
      }),
    ],
    accepted: [{ ...changed("aws_autoscaling_group.app"), reason: "under ignore_changes" }],
  }),
  unit("prod/database", "unread", {
    dependsOn: ["prod/network"],
    error: {
      code: "no-credentials",
      message: "The provider found no credentials.",
      hint: "Set `AWS_PROFILE`, or sign in again.",
    },
  }),
  unit("prod/cdn", "pending", {
    dependsOn: ["prod/app", "global/dns"],
    resources: [{ address: "aws_s3_bucket.logs", status: "pending", action: "create", attributes: [] }],
  }),
  unit("prod/queue", "clean", { dependsOn: ["prod/network"] }),
  unit("global/dns", "clean"),
  unit("sandbox", "clean"),
]);
