import type { RuleFinding } from "@chant/core";
import type { Resource } from "../../module/module.js";
import type { Bindings, ModuleScope } from "../../scope/scope.js";
import { auditView, type Target, type ViewResource } from "../view.js";
import { accountMayHave } from "./aws-account.js";
import { namedAt, originOf, siteIn } from "./aws-origin.js";
import { grantsAt } from "./aws-policy.js";
import { existing, findingOn, isOff, plain, type Settings, settingsOf } from "./aws-settings.js";

/** The switches of a public access block that refuse, or undo, each way to be public. */
export const BLOCKED_BY = {
  acl: ["block_public_acls", "ignore_public_acls"],
  policy: ["block_public_policy", "restrict_public_buckets"],
} as const;

const PUBLIC_ACL = /^(?:public-read|public-read-write|authenticated-read)$/;
const PUBLIC_GROUP = /\/groups\/global\/(?:All|Authenticated)Users$/;

/** What is known of which bucket a resource is about. */
interface Bucket {
  readonly name: string | undefined;
  readonly scope?: ModuleScope;
  readonly resource?: Resource;
  readonly bindings?: Bindings | undefined;
}

/** Buckets that an ACL, a grant or a policy opens to everyone. */
export function* publicBuckets(target: Target): Generator<RuleFinding> {
  for (const resource of existing(target, "aws_s3_bucket", "aws_s3_bucket_acl", "aws_s3_bucket_policy")) {
    const settings = settingsOf(resource);
    const grant = granteesOf(settings).find((each) => PUBLIC_GROUP.test(plain(each.get("uri")) ?? ""));
    const acl = PUBLIC_ACL.test(plain(settings.get("acl")) ?? "") ? settings.at("acl") : grant?.at("uri");
    if (acl && !mayBeBlocked(target, resource, BLOCKED_BY.acl))
      yield findingOn(resource, acl, "makes a bucket public with an ACL", "acl");
    const policy = siteIn(resource, "policy");
    const open = policy && grantsAt(policy).some(({ principals }) => principals.includes("*"));
    if (open && !mayBeBlocked(target, resource, BLOCKED_BY.policy))
      yield findingOn(
        resource,
        settings.at("policy"),
        "makes a bucket public with a policy that allows anyone",
        "policy",
      );
  }
}

function granteesOf(settings: Settings): Settings[] {
  const listed = settings.nested("access_control_policy").flatMap((policy) => policy.nested("grant"));
  return [...settings.nested("grant"), ...listed.flatMap((grant) => grant.nested("grantee"))];
}

function mayBeBlocked(target: Target, resource: ViewResource, switches: readonly string[]): boolean {
  const bucket = bucketOf(resource);
  const blocks = target.once(auditView).resources("aws_s3_bucket_public_access_block");
  const own = blocks.filter((block) => mayBeSame(bucket, bucketOf(block)));
  if (own.some((block) => switches.some((name) => !isOff(settingsOf(block).get(name))))) return true;
  return accountMayHave(target, "aws_s3_account_public_access_block", switches, false);
}

function bucketOf(block: ViewResource): Bucket {
  const name = plain(block.argument("bucket")?.value);
  const { scope, declaration, bindings } = block;
  if (block.type === "aws_s3_bucket") return { name, scope, resource: declaration, bindings };
  const site = siteIn(block, "bucket");
  const named = site && namedAt(originOf(site));
  if (named?.resource.type !== "aws_s3_bucket") return { name };
  const { resource, instance } = named;
  const written = resource.body.attributes.get("bucket");
  const given =
    instance &&
    written &&
    named.scope.evaluate({ file: written.file, node: written.node.value }, instance.bindings);
  const known = name ?? plain(given);
  if (resource.mode !== "managed") return { name: known };
  return { name: known, scope: named.scope, resource, bindings: instance?.bindings };
}

function mayBeSame(a: Bucket, b: Bucket): boolean {
  if (a.name !== undefined && b.name !== undefined) return a.name === b.name;
  if (!a.resource || !b.resource) return true;
  return (
    a.resource === b.resource &&
    a.scope === b.scope &&
    (!a.bindings || !b.bindings || a.bindings === b.bindings)
  );
}
