import { type JsonValue, REDACTED } from "@chant/core";
import { expect, it } from "vitest";
import { modelOf } from "../../root/project.fixture.js";
import { advise } from "./advise.js";

const model = modelOf({ "app/main.tf": 'resource "a" "b" {}\n' }, { roots: { app: { dir: "app" } } });
const https = { protocol: "tcp", from_port: 443, to_port: 443 };

function commandOf(
  type: string,
  name: string,
  live: JsonValue,
  id = "p-1",
  marks: JsonValue = [],
): string | undefined {
  const root = model.root("app");
  if (!root) throw new Error("no root");
  const stored = (of: string, attributes: JsonValue): JsonValue => ({
    mode: "managed",
    type: of,
    name: "b",
    instances: [{ attributes, sensitive_attributes: marks }],
  });
  const resources = [
    stored(type, { id, region: "eu-west-1" }),
    stored("aws_vpc_security_group_ingress_rule", {
      ...https,
      security_group_id: id,
      cidr_ipv4: "10.0.0.0/8",
    }),
    stored("aws_iam_role_policy", { role: id, name: "read" }),
  ];
  const attributes = [{ path: [name, 0], cause: "kept-on-apply" as const, recorded: null, live }];
  return advise(
    { resources: [{ address: `${type}.b`, type, status: "changed", attributes }] },
    { model, root, workspace: "default", state: { resources }, isSecret: (text) => text.includes("hunter2") },
  ).resources[0]?.fix?.command;
}

it("leaves a declared source that shares the added rule's ports", () => {
  expect(
    commandOf("aws_security_group", "ingress", { ...https, cidr_blocks: ["10.0.0.0/8", "0.0.0.0/0"] }),
  ).toBe(
    `aws ec2 revoke-security-group-ingress --group-id p-1 --ip-permissions '[{"IpProtocol":"tcp","FromPort":443,"ToPort":443,"IpRanges":[{"CidrIp":"0.0.0.0/0"}]}]' --region eu-west-1`,
  );
});

it.each<[string, string, JsonValue, string]>([
  ["aws_network_acl", "egress", { rule_no: 7 }, "--network-acl-id p-1 --egress --rule-number 7"],
  [
    "aws_route_table",
    "route",
    { cidr_block: "", ipv6_cidr_block: "::/0" },
    "--destination-ipv6-cidr-block ::/0",
  ],
  ["aws_iam_role", "managed_policy_arns", "arn:x", "--role-name p-1 --policy-arn arn:x"],
  ["aws_iam_role", "inline_policy", { name: "-a b" }, "--policy-name='-a b'"],
])("names the element of %s.%s", (type, name, live, words) => {
  expect(commandOf(type, name, live)).toContain(words);
});

it("gives no command for a secret, or for what the state declares", () => {
  const policy = (name: string, id?: string, marks?: JsonValue): string | undefined =>
    commandOf("aws_iam_role", "inline_policy", { name }, id, marks);
  expect(policy("x")).toBeDefined();
  expect(policy(REDACTED)).toBeUndefined();
  expect(policy("read")).toBeUndefined();
  expect(policy("x", "hunter2")).toBeUndefined();
  expect(policy("x", "p-1", [[{ type: "get_attr", value: "name" }]])).toBeUndefined();
});
