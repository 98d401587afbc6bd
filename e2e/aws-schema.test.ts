import { describe, expect, it } from "vitest";
import { BLOCKED_BY } from "../packages/lexicon-terraform/src/audit/rules/aws-buckets.js";
import { IDENTITY_POLICIES } from "../packages/lexicon-terraform/src/audit/rules/aws-iam.js";
import { INGRESS } from "../packages/lexicon-terraform/src/audit/rules/aws-ports.js";
import { ENCRYPTION } from "../packages/lexicon-terraform/src/audit/rules/aws-storage.js";
import { ECHOES, SETS } from "../packages/lexicon-terraform/src/drift/noise/echo-table.js";
import { RULE_SOURCES } from "../packages/lexicon-terraform/src/drift/noise/echo-table-network.js";
import { FOLLOWERS, VOLATILE } from "../packages/lexicon-terraform/src/drift/noise/volatile-table.js";
import { awsSchema, type SchemaField } from "./aws-schema.fixture.js";

const schema = await awsSchema();

/** A type and a path in it, joined by dots. */
const join = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(".");

function field(path: string): SchemaField | undefined {
  const [type = "", ...names] = path.split(".");
  return schema?.field(type, ...names);
}

describe.skipIf(schema === undefined)("the noise tables against the AWS provider's schema", () => {
  it("knows what is not there", () => {
    expect(field("aws_s3_bucket.versioning.enabled")?.kind).toBe("bool");
    expect(field("aws_s3_bucket.versioning.status")).toBeUndefined();
    expect(field("aws_s3_pail")).toBeUndefined();
  });

  it("has every type and attribute of a parent and a sibling", () => {
    const paths = ECHOES.flatMap(({ parents, attribute, sibling, link, when, each, fields, sources }) => [
      ...parents.flatMap((parent) => [
        join(parent, link[0]),
        ...fields.map(([path]) => join(parent, attribute, path)),
        ...(sources ? RULE_SOURCES : []).map((kind) => join(parent, attribute, kind)),
      ]),
      ...[link[1], when?.[0], ...Object.values(sources ?? {})].map((path) => join(sibling, path)),
      ...fields.map(([, path]) => join(sibling, each, path)),
    ]);
    expect(paths.filter((path) => field(path) === undefined)).toEqual([]);
  });

  it("compares every member of a rule, a route and an inline policy", () => {
    const exact = ECHOES.filter(({ attribute }) =>
      ["ingress", "egress", "route", "inline_policy"].includes(attribute),
    );
    const skipped = exact.flatMap(({ parents, attribute, fields, sources }) =>
      parents.flatMap((parent) => {
        const compared = [...fields.map(([path]) => path), ...(sources ? RULE_SOURCES : [])];
        const members = [...(field(join(parent, attribute))?.fields.keys() ?? [])];
        return members
          .filter((name) => !compared.includes(name))
          .map((name) => join(parent, attribute, name));
      }),
    );
    // AWS gives a route to an instance its network interface too, which is compared.
    expect(skipped).toEqual(["aws_default_route_table.route.instance_id"]);
  });

  it("pairs a region only with a region", () => {
    const regional = (type: string): boolean => field(join(type, "region")) !== undefined;
    expect(
      ECHOES.filter(({ parents, sibling }) =>
        parents.some((parent) => regional(parent) !== regional(sibling)),
      ),
    ).toEqual([]);
  });

  it("calls only sets sets", () => {
    const wrong = SETS.flatMap(([types, attribute, keys]) =>
      types
        .map((type) => join(type, attribute))
        .filter((path) => field(path)?.kind !== "set" || keys.some((key) => !field(join(path, key)))),
    );
    expect(wrong).toEqual([]);
  });

  it("excuses no counter or follower that can be configured", () => {
    const paths = [
      ...[...VOLATILE].flatMap(([type, names]) => names.map((name) => join(type, name))),
      ...FOLLOWERS.map(([type, name]) => join(type, name)),
    ];
    expect(paths.filter((path) => field(path)?.configurable !== false)).toEqual([]);
    const leaders = FOLLOWERS.flatMap(([type, , names]) => names.map((name) => join(type, name)));
    expect(leaders.filter((path) => field(path) === undefined)).toEqual([]);
  });
});

describe.skipIf(schema === undefined)("the audit rules against the AWS provider's schema", () => {
  it("reads only arguments that can be set", () => {
    const paths = [
      ...[...INGRESS].flatMap(([type, { block, direction, protocol, sources }]) =>
        [direction ?? protocol, protocol, "from_port", "to_port", ...sources].map((name) =>
          join(type, block, name),
        ),
      ),
      ...[...IDENTITY_POLICIES].map(([type, path]) => join(type, ...path)),
      ...ENCRYPTION.flatMap(({ type, blocks = [], flag, inherits = [], unless }) =>
        [flag, ...inherits, unless?.[0] ?? flag].map((name) => join(type, ...blocks, name)),
      ),
      ...[...BLOCKED_BY.acl, ...BLOCKED_BY.policy].flatMap((name) => [
        join("aws_s3_bucket_public_access_block", name),
        join("aws_s3_account_public_access_block", name),
      ]),
      ...["bucket", "acl", "policy", "grant.uri"].map((name) => join("aws_s3_bucket", name)),
      ...["bucket", "acl", "access_control_policy.grant.grantee.uri"].map((name) =>
        join("aws_s3_bucket_acl", name),
      ),
      ...["bucket", "policy"].map((name) => join("aws_s3_bucket_policy", name)),
      ...["aws_iam_role", "aws_iam_user"].map((type) => join(type, "permissions_boundary")),
      "aws_ebs_encryption_by_default.enabled",
    ];
    expect(paths.filter((path) => !field(path)?.configurable)).toEqual([]);
  });
});
