import { readFileSync } from "node:fs";
import type { DriftFindings, JsonObject } from "@chant/core";
import { expect, it } from "vitest";
import { entry, judge } from "../judge.fixture.js";

/** A resource of a plan by AWS provider 6.46 against moto. `moved` is what its refresh changed, or null if it is gone. */
interface Captured {
  readonly address: string;
  readonly recorded: JsonObject;
  readonly moved?: JsonObject | null;
  readonly sensitive?: JsonObject;
}

/** moto forgets this rule's description, which is a real difference. */
const FORGETFUL = "aws_vpc_security_group_ingress_rule.peer description";

function judgeCapture(name: string): DriftFindings {
  const rows: Captured[] = JSON.parse(
    readFileSync(new URL(`testdata/${name}.json`, import.meta.url), "utf8"),
  );
  const entries = rows.map(({ address, recorded, moved, sensitive = {} }) => {
    const live = moved === null ? null : { ...recorded, ...moved };
    const of = (action: string, before: JsonObject | null): JsonObject =>
      entry(
        address,
        action,
        { before, after: live, before_sensitive: sensitive, after_sensitive: sensitive },
        { type: address.split(".")[0] ?? "" },
      );
    return {
      drift: moved === undefined ? [] : [of(live ? "update" : "delete", recorded)],
      change: of(live ? "no-op" : "create", live),
    };
  });
  const blocks = rows.map(({ address }) => `resource "${address.replace(".", '" "')}" {}\n`);
  return judge(
    {
      resource_drift: entries.flatMap(({ drift }) => drift),
      resource_changes: entries.map(({ change }) => change),
    },
    { files: { "main.tf": blocks.join("") } },
  );
}

function summary({ resources }: DriftFindings): string[] {
  return resources.map(
    ({ address, status, attributes }) =>
      `${address} ${attributes.map(({ path }) => path[0]).join() || status}`,
  );
}

it("finds only noise straight after an apply", () => {
  const reading = judgeCapture("applied");
  expect(summary(reading)).toEqual([FORGETFUL]);
  expect(reading.noise?.filter(({ reason }) => reason.startsWith("echo")).length).toBeGreaterThan(10);
});

it("finds each outside change once", () => {
  const reading = judgeCapture("drifted");
  expect(summary(reading)).toEqual([
    "aws_iam_role.r inline_policy",
    "aws_iam_role_policy.p policy",
    "aws_security_group.sg ingress,ingress",
    "aws_security_group_rule.out deleted",
    "aws_ssm_parameter.s value",
    FORGETFUL,
  ]);
  expect(JSON.stringify(reading)).not.toContain("CANARY");
});
