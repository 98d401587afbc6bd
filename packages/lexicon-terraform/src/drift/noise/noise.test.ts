import { type DriftFindings, type JsonObject, type JsonValue, SecretSet } from "@chant/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ValueTreeBuilder } from "../../plan/value-tree.js";
import { entry, judge, threeWay, treeOf } from "../judge.fixture.js";

type Row = readonly [address: string, recorded: JsonObject, live?: JsonObject | null];

const tree = treeOf({
  "main.tf": `resource "aws_security_group" "g" {}
resource "aws_security_group" "inline" { ingress = var.rules }
resource "aws_ssm_parameter" "ignored" {
  lifecycle { ignore_changes = [insecure_value] }
}`,
});

/** A plan with no configuration, in which an apply changes nothing that exists. */
function read(rows: readonly Row[], targets: string[] = []): DriftFindings {
  const typed = (address: string): JsonObject => ({ type: address.split(".").at(-2) ?? "" });
  return judge(
    {
      resource_drift: rows.flatMap(([address, before, after]) =>
        after === undefined
          ? []
          : [entry(address, after ? "update" : "delete", { before, after }, typed(address))],
      ),
      resource_changes: rows.map(([address, recorded, live = recorded]) =>
        entry(address, live ? "no-op" : "create", { before: live, after: live ?? recorded }, typed(address)),
      ),
    },
    { tree, targets },
  );
}

const addresses = ({ resources }: DriftFindings): string[] => resources.map(({ address }) => address);
const lives = ({ resources }: DriftFindings): unknown[] =>
  resources.flatMap(({ attributes }) => attributes.map(({ live }) => live));

describe("echoes", () => {
  const [G, R] = ["aws_security_group.g", "module.m.aws_vpc_security_group_ingress_rule.r"];
  const rule = (port: number, ...cidr_blocks: string[]): JsonObject => ({
    protocol: "tcp",
    from_port: port,
    to_port: port,
    description: "",
    cidr_blocks,
    self: false,
  });
  const group = (...ingress: JsonObject[]): JsonObject => ({ id: "sg-1", ingress });
  const sibling = (port: number, cidr_ipv4: string, security_group_id = "sg-1"): JsonObject => ({
    security_group_id,
    ip_protocol: "6",
    from_port: port,
    to_port: port,
    description: null,
    cidr_ipv4,
  });

  it("drops what a sibling in another module explains, and nothing else", () => {
    const reading = read([
      [G, group(), group(rule(22, "any"), rule(443, "any", "ours"))],
      [R, sibling(443, "ours")],
    ]);
    expect(lives(reading)).toEqual([rule(22, "any"), rule(443, "any")]);
    expect(reading.noise).toMatchObject([{ address: G, attributes: [{ live: [rule(443, "ours")] }] }]);
  });

  it("keeps a bucket's change when the sibling that would report it is not selected", () => {
    const [B, L] = ["aws_s3_bucket.b", "aws_s3_bucket_lifecycle_configuration.l"];
    const bucket = (prefix: string): JsonObject => ({
      bucket: "b",
      lifecycle_rule: [{ id: "x", enabled: true, prefix }],
    });
    const rules = (prefix: string | null): JsonObject => ({
      bucket: "b",
      rule: [{ id: "x", status: "Enabled", prefix }],
    });
    const widened: Row[] = [
      [B, bucket("tmp/"), bucket("")],
      [L, rules("tmp/"), rules("")],
    ];
    expect(addresses(read(widened))).toEqual([L]);
    expect(addresses(read(widened, [B]))).toEqual([B]);
    const applied: Row[] = [
      [B, { bucket: "b", lifecycle_rule: [] }, bucket("")],
      [L, rules(null), rules("")],
    ];
    expect(addresses(read(applied, [B]))).toEqual([]);
  });

  it("takes no word from a sibling of another group, direction or region", () => {
    const parent: Row = [G, group(), group(rule(443, "ours"))];
    for (const other of [
      [R, sibling(443, "ours", "sg-2")],
      [R, { ...sibling(443, "ours"), region: "eu-west-1" }],
      [R.replace("ingress", "egress"), sibling(443, "ours")],
    ] as const) {
      expect(addresses(read([parent, other]))).toEqual([G]);
    }
  });

  it("reports a changed or deleted sibling once, unless the sibling is not selected", () => {
    const changed: Row[] = [
      [G, group(rule(443, "ours")), group(rule(443, "any"))],
      [R, sibling(443, "ours"), sibling(443, "any")],
    ];
    expect(addresses(read(changed))).toEqual([R]);
    expect(addresses(read(changed, [G]))).toEqual([G]);
    expect(
      addresses(
        read([
          [G, group(rule(443, "ours")), group()],
          [R, sibling(443, "ours"), null],
        ]),
      ),
    ).toEqual([R]);
  });

  it("reports a lost rule that its sibling has not noticed, or that the parent declares", () => {
    expect(
      addresses(
        read([
          [G, group(rule(443, "ours")), group()],
          [R, sibling(443, "ours")],
        ]),
      ),
    ).toEqual([G]);
    const replaced = (address: string): string[] =>
      addresses(
        read([
          [address, group(rule(80, "ours")), group(rule(443, "ours"))],
          [R, sibling(443, "ours")],
        ]),
      );
    expect(replaced(G)).toEqual([]);
    expect(replaced("aws_security_group.inline")).toHaveLength(1);
  });

  it("reports a field that the sibling does not look at", () => {
    const disk = { device_name: "d", volume_id: "v" };
    const instance = (keep: boolean): JsonObject => ({
      id: "i",
      ebs_block_device: [{ ...disk, delete_on_termination: keep }],
    });
    expect(
      lives(
        read([
          ["aws_instance.i", instance(false), instance(true)],
          ["aws_volume_attachment.a", { ...disk, instance_id: "i" }],
        ]),
      ),
    ).toEqual([true]);
  });

  it("keeps a count of attachments that siblings do not reach", () => {
    const count = (attachment_count: number): string[] =>
      addresses(
        read([
          ["aws_iam_policy.p", { arn: "p", attachment_count: 0 }, { arn: "p", attachment_count }],
          ["aws_iam_role_policy_attachment.a", { policy_arn: "p", role: "r" }],
        ]),
      );
    expect([count(1), count(2)]).toEqual([[], ["aws_iam_policy.p"]]);
  });

  it("finds one rule among thousands", () => {
    const cidrs = Array.from({ length: 2000 }, (_, index) => `range-${index}`);
    const rows = cidrs.map((cidr, index): Row => [`${R}[${index}]`, sibling(443, cidr)]);
    expect(lives(read([[G, group(), group(rule(443, ...cidrs, "any"))], ...rows]))).toEqual([
      rule(443, "any"),
    ]);
  }, 60_000);
});

describe("repeats", () => {
  it("excuses a zero only for an unset member of a block", () => {
    const found = (before: JsonObject, after: JsonObject): unknown[] =>
      lives(read([["aws_x.a", before, after]]));
    expect(found({ rule: [{ age: null }] }, { rule: [{ age: 0 }] })).toEqual([]);
    expect(found({ rule: [{ age: 5 }] }, { rule: [{ age: 0 }] })).toEqual([0]);
    expect(found({ age: null }, { age: 0 })).toEqual([0]);
  });

  it("keeps a tag that differs only in tags_all", () => {
    const reading = read([
      ["t.a", { tags: null, tags_all: { env: "x" } }, { tags: { k: "1" }, tags_all: { k: "1" } }],
    ]);
    expect(reading.resources[0]?.attributes.map(({ path }) => path.join("."))).toEqual([
      "tags.k",
      "tags_all.env",
    ]);
  });

  it("keeps a version that is the only trace of a change", () => {
    const at = (version: number, insecure_value: string): JsonObject => ({ version, insecure_value });
    expect(lives(read([["aws_ssm_parameter.ignored", at(1, ""), at(2, "")]]))).toEqual([2]);
    expect(read([["aws_ssm_parameter.ignored", at(1, "a"), at(2, "b")]])).toMatchObject({
      resources: [],
      accepted: [{ reason: "ignore_changes" }],
    });
    expect(
      addresses(
        read([["aws_db_instance.d", { latest_restorable_time: "1" }, { latest_restorable_time: "2" }]]),
      ),
    ).toEqual([]);
  });
});

describe("strings of JSON", () => {
  const compare = (recorded: JsonValue, live: JsonValue, secrets = new SecretSet()): DriftFindings => {
    const was = { text: JSON.stringify(recorded) };
    return judge(threeWay(was, { text: JSON.stringify(live, null, 1) }, was), { tree, secrets });
  };
  const get = { Effect: "Allow", Action: ["b", "a"], Resource: "*" };
  const deny = { Effect: "Deny", Principal: { AWS: "x" }, Condition: { Bool: { k: "true" } } };

  it("knows the spellings of a policy, and of nothing else", () => {
    const respelled = [
      { ...deny, Principal: { AWS: ["x"] }, Condition: { Bool: { k: ["true"] } } },
      { ...get, Action: ["a", "b"], Resource: ["*"] },
    ];
    expect(compare({ Statement: [get, deny] }, { Statement: respelled })).toMatchObject({
      resources: [],
      noise: [{ reason: "JSON that means the same" }],
    });
    for (const other of [["b", "a"], "a", null, []]) {
      expect(addresses(compare({ Action: other === null ? [] : ["a", "b"] }, { Action: other }))).toEqual([
        "t.a",
      ]);
    }
  });

  it("shows the one statement or action that was added", () => {
    expect(lives(compare({ Statement: get }, { Statement: [deny, get] }))).toEqual([deny]);
    expect(
      lives(compare({ Statement: [get] }, { Statement: [{ ...get, Action: ["a", "c", "b"] }] })),
    ).toEqual(["c"]);
  });

  it.each<[JsonValue, JsonValue]>([
    [{ db: { password: "CANARY-1" } }, { db: { password: "CANARY-2" } }],
    [[{ Name: "DB_PASSWORD", Value: "CANARY-1" }], [{ Name: "DB_PASSWORD", Value: "CANARY-2" }]],
    [[{ name: "DB_PASSWORD", value: "CANARY-1" }], [{ name: "OTHER", value: "CANARY-2" }]],
    [{ url: "https://u:CANARY-1@h" }, { url: "CANARY-2" }],
  ])("hides the secret in %j", (recorded, live) => {
    const reading = compare(recorded, live);
    expect(addresses(reading)).toEqual(["t.a"]);
    expect(JSON.stringify(reading)).not.toContain("CANARY");
  });

  it("hides the keys of a document that is a secret as a whole", () => {
    const secrets = new SecretSet();
    secrets.add('{"CANARY":1}');
    const reading = compare({ CANARY: 1 }, { CANARY: 2 }, secrets);
    expect(lives(reading)).toEqual(["(sensitive)"]);
    expect(JSON.stringify(reading)).not.toContain("CANARY");
  });

  it("equates two texts only if they hold the same", () => {
    const value = fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 2 });
    fc.assert(
      fc.property(value, value, (a, b) => {
        const trees = new ValueTreeBuilder();
        const id = (text: string): number => trees.build(text, []).looseId;
        expect(id(JSON.stringify(a, null, 2))).toBe(id(JSON.stringify(a)));
        if (id(JSON.stringify(a)) === id(JSON.stringify(b))) expect(a).toEqual(b);
      }),
      { seed: 5, numRuns: 200 },
    );
  });
});
