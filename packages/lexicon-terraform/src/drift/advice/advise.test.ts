import { execFileSync } from "node:child_process";
import type { DriftAttribute, DriftResource } from "@chant/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { call, type Files, modelOf } from "../../root/project.fixture.js";
import { advise } from "./advise.js";
import { shellWord } from "./command.js";
import { containsAddress } from "./containment.js";
import { rate } from "./severity.js";

const reverted = (...path: (string | number)[]): DriftAttribute => ({
  path,
  cause: "reverted-on-apply",
  recorded: 1,
  live: 2,
  desired: 1,
});
const changed = (address: string, ...attributes: DriftAttribute[]): DriftResource => ({
  address,
  status: "changed",
  action: "update",
  attributes,
});
const PLAIN = { "app/main.tf": 'resource "a" "b" {}\n' };

function fixOf(files: Files, resources: DriftResource[], settings = {}): DriftResource["fix"] {
  const model = modelOf(files, { roots: { app: { dir: "app", ...settings } } });
  const root = model.root("app");
  if (!root) throw new Error("no root");
  const isSecret = (text: string): boolean => text.includes("hunter2");
  return advise({ resources }, { model, root, workspace: root.workspace ?? "default", isSecret }).resources[0]
    ?.fix;
}

it.each([
  ["aws_security_group", ["ingress", 0], "high"],
  ["aws_security_group", ["tags", "role"], "low"],
  ["aws_iam_role", ["description"], "low"],
  ["aws_iam_role", ["max_session_duration"], "high"],
  ["aws_sqs_queue", ["delay_seconds"], "medium"],
  ["aws_sqs_queue", ["sqs_managed_sse_enabled"], "high"],
  ["aws_sqs_queue", ["policy", "Statement", 0, "description"], "high"],
  ["aws_instance", ["root_block_device", 0, "encrypted"], "high"],
  ["google_compute_firewall", ["allow", 0], "high"],
  ["azurerm_storage_account", ["public_network_access_enabled"], "high"],
  ["constructor", ["classes"], "medium"],
])("rates %s %j as %s", (type, path, severity) => {
  expect(rate(type, reverted(...path))).toBe(severity);
});

it("writes the command with the root's settings, and no value that may be secret", () => {
  const fix = fixOf(PLAIN, [changed('a.b["it\'s"]', reverted("x"))], {
    workspace: "prod",
    varFiles: ["../my vars.tfvars"],
    backendConfig: ["key=prod", "token=abc", "path=hunter2"],
    env: { AWS_PROFILE: "prod", TF_VAR_x: "abc" },
  });
  const start = `AWS_PROFILE=prod TF_VAR_x="\${TF_VAR_x:?}" TF_WORKSPACE=prod tofu -chdir=app`;
  expect(fix?.command).toBe(
    `${start} init -reconfigure -backend-config='key=prod' -backend-config=token="\${BACKEND_TOKEN:?}" -backend-config=path="\${BACKEND_PATH:?}"` +
      ` && ${start} apply -var-file='../my vars.tfvars' -target='a.b["it'\\''s"]'`,
  );
});

it("gives no command where an apply would not revert, or cannot be named", () => {
  const port: DriftAttribute = {
    path: ["ingress", 0],
    cause: "kept-on-apply",
    recorded: null,
    live: { to_port: 22 },
  };
  const open = fixOf(PLAIN, [{ ...changed("aws_security_group.b", port), type: "aws_security_group" }]);
  expect(open?.revert).toContain("aws ec2 revoke-security-group-ingress");
  expect(open?.keep?.[0]?.message).toContain("aws_vpc_security_group_ingress_rule");
  const drifted = changed("a.b", reverted("x"));
  const others = [
    [changed('a.b["(sensitive)"]', reverted("x"))],
    [{ ...drifted, action: "delete" as const }],
    [drifted, { ...changed("a.c"), previousAddress: "a.d" }],
  ].map((resources) => fixOf(PLAIN, resources));
  for (const fix of [open, ...others])
    expect([fix?.command, typeof fix?.revert]).toEqual([undefined, "string"]);
});

it("says when the apply carries unapplied configuration", () => {
  const drifted = changed("a.b", reverted("x"));
  expect(fixOf(PLAIN, [drifted])?.revert).toBeUndefined();
  expect(fixOf(PLAIN, [changed("a.b", { ...reverted("x"), desired: 3 })])?.revert).toContain(
    "of this resource",
  );
  expect(fixOf(PLAIN, [drifted, { ...changed("a.c"), status: "pending" }])?.revert).toContain(
    "Other resources",
  );
});

it("follows variables and locals to the line that sets the value", () => {
  const files = {
    "app/main.tf": `${call("../modules/m", "m", "size = var.size")}variable "size" {}\n`,
    "app/terraform.tfvars": "\n\nsize = 1\n",
    "modules/m/main.tf": `variable "size" {}
locals {
  loop = local.loop
  tags = {
    owner = "a"
  }
}
resource "a" "b" {
  tags = local.tags
  loop = local.loop
  disk {
    size = var.size
  }
}
`,
  };
  const resource = changed(
    "module.m.a.b",
    reverted("disk", 0, "size"),
    reverted("tags", "owner"),
    reverted("loop"),
  );
  expect(fixOf(files, [resource])?.keep?.map(({ file, line }) => `${file}:${line}`)).toEqual([
    "app/terraform.tfvars:3",
    "modules/m/main.tf:5",
    "modules/m/main.tf:3",
  ]);
});

it.each([
  ["a.web", "a.web[0]", true],
  ["module.m.a.web", 'module.m["x"].a.web[0]', true],
  ["module.m", "module.m[1].module.n.a.b", true],
  ["a.web", "a.web2", false],
  ["a.web", "module.m.a.web", false],
  ["a.web[0]", "a.web[1]", false],
  ["", "a.web", false],
])("%j containing %s is %s", (outer, inner, expected) => {
  expect(containsAddress(outer, inner)).toBe(expected);
});

it.skipIf(process.platform === "win32")("quotes any text as one word for a real shell", () => {
  const words = fc.sample(fc.string(), { seed: 5, numRuns: 300 });
  const printed = execFileSync("sh", ["-c", `printf '%s\\n' ${words.map(shellWord).join(" ")}`]);
  expect(printed.toString().split("\n").slice(0, -1)).toEqual(words);
});
