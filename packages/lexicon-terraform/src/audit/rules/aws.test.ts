import { describe, expect, it } from "vitest";
import { type Found, findingsOf } from "../audit.fixture.js";
import { awsRules } from "./aws.js";

type Files = Record<string, string>;

function found(id: string, files: Files | string): Found[] {
  const rule = awsRules.find((each) => each.id === id);
  if (!rule) throw new Error(`No rule ${id}`);
  const given = typeof files === "string" ? { "app/main.tf": files } : files;
  return findingsOf(rule, { ...given, "app/data.tf": 'data "other" "x" {}' });
}

const block = (header: string, ...lines: string[]): string => `${header} {\n${lines.join("\n")}\n}\n`;
const resource = (type: string, ...lines: string[]): string => block(`resource "${type}" "x"`, ...lines);
const UNKNOWN = "data.other.x.value";

describe("aws-open-port", () => {
  const ingress = (
    from: number | string,
    to: number,
    protocol = "tcp",
    source = 'cidr_blocks = ["0.0.0.0/0"]',
  ): string => [`from_port = ${from}`, `to_port = ${to}`, `protocol = "${protocol}"`, source].join("\n");
  const group = (rule: string, ...more: string[]): string =>
    resource("aws_security_group", block("ingress", rule), ...more);

  it.each([
    [group(ingress(22, 22)), "port 22 (SSH)"],
    [
      group(ingress(3000, 4000, "6", 'ipv6_cidr_blocks = ["::/0"]')),
      "port 3389 (RDP) and other sensitive ports",
    ],
    [group(ingress(0, 0, "-1", `cidr_blocks = [${UNKNOWN}, "0.0.0.0/0"]`)), "every port"],
    [resource("aws_security_group_rule", 'type = "ingress"', ingress(0, 65535)), "every TCP port"],
    [resource("aws_vpc_security_group_ingress_rule", "ip_protocol = -1", 'cidr_ipv6 = "::/0"'), "every port"],
    [
      resource("aws_security_group", `ingress = [{\n${ingress('"5432"', 5432)}\n}]`),
      "port 5432 (PostgreSQL)",
    ],
    [group(ingress("sensitive(22)", 22)), "a sensitive port"],
  ])("finds %#", (text, what) => {
    expect(found("aws-open-port", text).map(({ message }) => message)).toEqual([
      expect.stringContaining(`opens ${what} to`),
    ]);
  });

  it.each([
    group(ingress(443, 443)),
    group(ingress(22, 22, "udp")),
    group(ingress(-1, -1, "icmp")),
    group(ingress(UNKNOWN, 22)),
    group(ingress(22, 22, "tcp", 'cidr_blocks = ["10.0.0.0/8"]')),
    group(ingress(22, 22), "count = 0"),
    group(ingress(22, 22), `count = ${UNKNOWN}`),
    resource("aws_security_group", block("egress", ingress(0, 0, "-1"))),
    resource("aws_security_group_rule", 'type = "egress"', ingress(0, 0, "-1")),
    { "app/main.tf": group(ingress(22, 22)), "app/override.tf": group(ingress(443, 443)) },
  ])("is quiet on %#", (files) => {
    expect(found("aws-open-port", files)).toEqual([]);
  });

  it("follows a dynamic block to the call that opens it", () => {
    const call = (name: string, ports: string): string =>
      block(`module "${name}"`, 'source = "../modules/sg"', `ports = ${ports}`);
    const dynamic = block(
      'dynamic "ingress"',
      "for_each = var.ports",
      block("content", ingress("ingress.value", 22)),
    );
    const findings = found("aws-open-port", {
      "app/main.tf": call("closed", "[]") + call("open", "[22]") + call("unsure", UNKNOWN),
      "modules/sg/main.tf": `variable "ports" {}\n${resource("aws_security_group", dynamic)}`,
    });
    expect(findings).toMatchObject([
      { file: "modules/sg/main.tf", callers: [{ address: "module.open", line: 5 }] },
    ]);
  });

  it("reads JSON", () => {
    const rule = { from_port: 22, to_port: 22, protocol: "tcp", cidr_blocks: ["0.0.0.0/0"] };
    const text = JSON.stringify({ resource: { aws_security_group: { x: { ingress: rule } } } });
    expect(found("aws-open-port", { "app/main.tf.json": text })).toMatchObject([{ text: '["0.0.0.0/0"]' }]);
  });
});

describe("aws-iam-wildcard", () => {
  const ADMIN = '{ "Effect": "Allow", "Action": "*", "Resource": "*" }';
  const other = (value: string): string =>
    `{ "Effect": "Allow", "Action": "s3:GetObject", "Resource": "\${${value}}/*" }`;
  const document = (...statements: string[]): string => `{ "Statement": [${statements.join(", ")}] }`;
  const encoded = (...statements: string[]): string => `policy = jsonencode(${document(...statements)})`;
  const policy = (...lines: string[]): string => resource("aws_iam_policy", ...lines);
  const source = (...lines: string[]): string =>
    block(
      'data "aws_iam_policy_document" "d"',
      block("statement", 'actions = ["*"]', 'resources = ["*"]', ...lines),
    );
  const USE = "policy = data.aws_iam_policy_document.d.json";

  it.each([
    policy(encoded(ADMIN, other(UNKNOWN))),
    policy(encoded(ADMIN.replace('"*"', '["iam:*"]'))),
    policy(`policy = <<EOT\n${document(ADMIN, other(UNKNOWN))}\nEOT`),
    { "app/main.tf": policy('policy = file("p.json")'), "app/p.json": `{ "Statement": ${ADMIN} }` },
    {
      "app/main.tf": policy(`policy = templatefile("p.tpl", { arn = ${UNKNOWN} })`),
      "app/p.tpl": document(ADMIN, other("arn")),
    },
    source() + resource("aws_iam_role_policy", USE),
    source() +
      block(
        'data "aws_iam_policy_document" "e"',
        "source_policy_documents = [data.aws_iam_policy_document.d.json]",
      ) +
      policy(USE.replace(".d.", ".e.")),
    resource("aws_iam_role", block("inline_policy", encoded(ADMIN))),
    {
      "app/main.tf.json": JSON.stringify({
        resource: { aws_iam_role: { x: { inline_policy: [{ policy: document(ADMIN) }] } } },
      }),
    },
    {
      "app/main.tf":
        source() +
        block("locals", USE) +
        block('module "m"', 'source = "../modules/m"', "text = local.policy"),
      "modules/m/main.tf": `variable "text" {}\n${policy("policy = var.text")}`,
    },
  ])("finds %#", (files) => {
    expect(found("aws-iam-wildcard", files)).toHaveLength(1);
    expect(found("aws-iam-service-wildcard", files)).toEqual([]);
  });

  it.each([
    policy(encoded(ADMIN.replace("Allow", "Deny"))),
    policy(encoded(ADMIN.replace('"Allow"', UNKNOWN))),
    policy(encoded(ADMIN.replace("}", `, Condition = ${UNKNOWN} }`))),
    policy(encoded(ADMIN), 'name = "team-boundary"'),
    policy(encoded(ADMIN)) + resource("aws_iam_role", "permissions_boundary = aws_iam_policy.x.arn"),
    policy('policy = "{"'),
    source() + resource("aws_kms_key", USE),
    source() + resource("aws_organizations_policy", USE.replace("policy", "content")),
    source('effect = "Deny"') + policy(USE),
    source(block('dynamic "condition"', `for_each = ${UNKNOWN}`, "content {}")) + policy(USE),
  ])("is quiet on %#", (files) => {
    expect(found("aws-iam-wildcard", files)).toEqual([]);
  });

  it("leaves a whole service to its own rule", () => {
    const text = policy(encoded(ADMIN.replace('"*"', '"s3:*"')));
    expect(found("aws-iam-wildcard", text)).toEqual([]);
    expect(found("aws-iam-service-wildcard", text)).toHaveLength(1);
  });
});

describe("aws-public-bucket", () => {
  const BUCKETS = 'resource "aws_s3_bucket" "a" {}\nresource "aws_s3_bucket" "b" {}\n';
  const OF_A = "bucket = aws_s3_bucket.a.id";
  const acl = BUCKETS + resource("aws_s3_bucket_acl", OF_A, 'acl = "public-read"');
  const policy = (more: string): string =>
    BUCKETS +
    resource(
      "aws_s3_bucket_policy",
      OF_A,
      `policy = jsonencode({ Statement = [{ Effect = "Allow", Resource = aws_s3_bucket.a.arn, ${more} }] })`,
    );
  const guard = (...lines: string[]): string => resource("aws_s3_bucket_public_access_block", ...lines);
  const grantee = block("grantee", 'uri = "http://acs.amazonaws.com/groups/global/AllUsers"');

  it.each([
    acl,
    resource("aws_s3_bucket", 'acl = "public-read-write"'),
    resource("aws_s3_bucket_acl", block("access_control_policy", block("grant", grantee))),
    policy('Principal = { AWS = ["*"] }'),
    acl + guard("bucket = aws_s3_bucket.b.id", "ignore_public_acls = true"),
    policy('Principal = "*"') + guard(OF_A, "ignore_public_acls = true", "block_public_policy = false"),
  ])("finds %#", (text) => {
    expect(found("aws-public-bucket", text)).toHaveLength(1);
  });

  it.each([
    acl.replace("public-read", "private"),
    acl + guard(OF_A, "ignore_public_acls = true"),
    acl + guard(OF_A, `ignore_public_acls = ${UNKNOWN}`),
    acl + guard(`bucket = ${UNKNOWN}`, "ignore_public_acls = true"),
    policy('Principal = "*"') + guard(OF_A, "restrict_public_buckets = true"),
    policy('Principal = "*", Condition = { StringEquals = { "aws:SourceVpc" = "v" } }'),
    policy('Principal = { Service = "s3.amazonaws.com" }'),
    {
      "app/main.tf": acl,
      "account/main.tf": resource("aws_s3_account_public_access_block", "ignore_public_acls = true"),
    },
  ])("is quiet on %#", (files) => {
    expect(found("aws-public-bucket", files)).toEqual([]);
  });
});

describe("aws-unencrypted-storage", () => {
  const volume = resource("aws_ebs_volume");

  it.each([
    volume,
    volume + resource("aws_ebs_encryption_by_default", "enabled = false"),
    resource("aws_db_instance", "count = 3", "snapshot_identifier = null"),
    resource("aws_rds_cluster", 'engine = "postgres"', "storage_encrypted = false"),
    resource("aws_efs_file_system", "encrypted = null"),
    resource("aws_redshift_cluster", 'encrypted = "false"'),
    resource("aws_elasticache_replication_group", 'engine = "redis"'),
    resource("aws_instance", block("root_block_device", "encrypted = false")),
    resource("aws_opensearch_domain"),
  ])("finds %#", (text) => {
    expect(found("aws-unencrypted-storage", text)).toHaveLength(1);
  });

  it.each([
    resource("aws_ebs_volume", "encrypted = true"),
    resource("aws_ebs_volume", `encrypted = ${UNKNOWN}`),
    resource("aws_ebs_volume", `snapshot_id = ${UNKNOWN}`),
    volume + resource("aws_ebs_encryption_by_default"),
    { "app/main.tf": volume, "account/main.tf": resource("aws_ebs_encryption_by_default") },
    resource("aws_db_instance", 'replicate_source_db = "main"'),
    resource("aws_rds_cluster", 'engine = "mysql"', "restore_to_point_in_time {}"),
    resource("aws_rds_cluster", 'engine = "aurora-postgresql"', "storage_encrypted = false"),
    resource("aws_rds_global_cluster"),
    resource("aws_redshift_cluster"),
    resource("aws_elasticache_replication_group", 'engine = "valkey"'),
    resource("aws_instance", "root_block_device {}"),
    resource("aws_s3_bucket"),
    'data "aws_ebs_volume" "x" {}',
  ])("is quiet on %#", (files) => {
    expect(found("aws-unencrypted-storage", files)).toEqual([]);
  });
});
