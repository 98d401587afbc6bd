import type { RuleFinding } from "@chant/core";
import { referencesIn } from "@chant/hcl";
import { auditView, type Target, type ViewResource } from "../view.js";
import { namedAt, originOf, siteIn } from "./aws-origin.js";
import { type Grant, grantsAt, grantsIn } from "./aws-policy.js";
import { existing, findingOn, plain, settingsOf } from "./aws-settings.js";

/** The path to the policy of each type that gives one to an identity. */
export const IDENTITY_POLICIES: ReadonlyMap<string, readonly [string] | readonly [string, string]> = new Map<
  string,
  readonly [string] | readonly [string, string]
>([
  ["aws_iam_policy", ["policy"]],
  ["aws_iam_role_policy", ["policy"]],
  ["aws_iam_user_policy", ["policy"]],
  ["aws_iam_group_policy", ["policy"]],
  ["aws_iam_role", ["inline_policy", "policy"]],
  ["aws_ssoadmin_permission_set_inline_policy", ["inline_policy"]],
]);

interface Policy {
  readonly resource: ViewResource;
  readonly at: Parameters<typeof findingOn>[1];
  readonly grants: readonly Grant[];
}

/** Policies that allow every action, or all of IAM, on every resource. */
export function* wildcardPolicies(target: Target): Generator<RuleFinding> {
  for (const { resource, at, grants } of target.once(identityPolicies)) {
    const actions = grants.filter(isEverywhere).flatMap((grant) => grant.actions);
    const what = actions.some(isEveryAction)
      ? "every action"
      : actions.some(isAllOfIam) && "every IAM action";
    if (what && !isBoundary(target, resource))
      yield findingOn(resource, at, `allows ${what} on every resource`);
  }
}

/** Policies that allow a whole service on every resource, or every action on some. */
export function* broadPolicies(target: Target): Generator<RuleFinding> {
  for (const { resource, at, grants } of target.once(identityPolicies)) {
    const everywhere = grants.filter(isEverywhere).flatMap((grant) => grant.actions);
    if (everywhere.some((action) => isEveryAction(action) || isAllOfIam(action))) continue;
    const says = everywhere.some((action) => /^[\w-]+:\*$/.test(action))
      ? "allows every action of a service on every resource"
      : grants.some(({ actions }) => actions.some(isEveryAction)) && "allows every action on its resources";
    if (says && !isBoundary(target, resource)) yield findingOn(resource, at, says);
  }
}

const isEverywhere = ({ resources }: Grant): boolean => resources.includes("*");
const isEveryAction = (action: string): boolean => action === "*" || action === "*:*";
const isAllOfIam = (action: string): boolean => action.toLowerCase() === "iam:*";

function identityPolicies(target: Target): Policy[] {
  return existing(target, ...IDENTITY_POLICIES.keys()).flatMap((resource): Policy[] => {
    const [first = "", inner] = IDENTITY_POLICIES.get(resource.type) ?? [];
    const name = inner ?? first;
    const holders = inner ? resource.blocks(first).filter(({ tentative }) => !tentative) : [resource];
    const policies = holders.flatMap((block) => {
      const site = siteIn(block, name);
      return site ? [{ resource, at: settingsOf(block).at(name), grants: grantsAt(site) }] : [];
    });
    const written = inner && siteIn(resource, first);
    if (!written) return policies;
    // JSON writes the nested block as an object.
    const items = written.node.kind === "tuple" ? written.node.items : [written.node];
    return settingsOf(resource)
      .nested(first)
      .map((each, index) => {
        const item = items[index];
        const fields = item?.kind === "object" ? item.items : [];
        const node = fields.find(({ key }) => key.kind === "string" && key.value === name)?.value;
        return {
          resource,
          at: each.at(name),
          grants: node ? grantsAt({ ...written, node }) : grantsIn(each.get(name)),
        };
      });
  });
}

/** A boundary limits what other policies allow, and grants nothing. It is often attached in another root. */
function isBoundary(target: Target, policy: ViewResource): boolean {
  if (policy.type !== "aws_iam_policy") return false;
  const labels = ["name", "name_prefix", "description"].map((name) => plain(policy.argument(name)?.value));
  if (/boundar/i.test([policy.address, ...labels].join(" "))) return true;
  const view = target.once(auditView);
  const attached = view.resources("aws_iam_role", "aws_iam_user").some((identity) => {
    const site = siteIn(identity, "permissions_boundary");
    return site !== undefined && namedAt(originOf(site))?.resource === policy.declaration;
  });
  // The module that takes it may be one that is not read.
  const passed = [...policy.instance.module.calls.values()].some(({ body }) =>
    [...body.attributes].some(
      ([name, { node }]) =>
        name.includes("boundary") &&
        referencesIn(node.value).some(
          ({ root, steps: [step] }) =>
            step?.kind === "attribute" && `${root}.${step.name}` === policy.address,
        ),
    ),
  );
  return attached || passed;
}
