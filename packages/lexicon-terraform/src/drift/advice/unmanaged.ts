import {
  aclEntry,
  attachment,
  bucketPolicy,
  type Flags,
  groupRule,
  inlinePolicy,
  route,
  type Stray,
} from "./removal-flags.js";

/** A collection whose elements may be resources of their own, so that an apply leaves a stray one. */
export interface Unmanaged {
  readonly types: readonly string[];
  readonly attribute: string;
  /** The resource type that declares one element. */
  readonly adopt: string;
  /** The AWS CLI command that removes one. */
  readonly remove: string;
  /** The attribute of `adopt` that names the parent. */
  readonly link: string;
  /** The options that make `remove` take that one element. */
  flags(stray: Stray): Flags | undefined;
}

const GROUPS = ["aws_security_group"];
const ACLS = ["aws_network_acl"];

/** What reverts or adopts an element that was added outside. */
export const UNMANAGED: readonly Unmanaged[] = [
  {
    types: GROUPS,
    attribute: "ingress",
    adopt: "aws_vpc_security_group_ingress_rule",
    remove: "aws ec2 revoke-security-group-ingress",
    link: "security_group_id",
    flags: groupRule,
  },
  {
    types: GROUPS,
    attribute: "egress",
    adopt: "aws_vpc_security_group_egress_rule",
    remove: "aws ec2 revoke-security-group-egress",
    link: "security_group_id",
    flags: groupRule,
  },
  {
    types: ACLS,
    attribute: "ingress",
    adopt: "aws_network_acl_rule",
    remove: "aws ec2 delete-network-acl-entry",
    link: "network_acl_id",
    flags: aclEntry("ingress"),
  },
  {
    types: ACLS,
    attribute: "egress",
    adopt: "aws_network_acl_rule",
    remove: "aws ec2 delete-network-acl-entry",
    link: "network_acl_id",
    flags: aclEntry("egress"),
  },
  {
    types: ["aws_route_table", "aws_default_route_table"],
    attribute: "route",
    adopt: "aws_route",
    remove: "aws ec2 delete-route",
    link: "route_table_id",
    flags: route,
  },
  {
    types: ["aws_iam_role"],
    attribute: "inline_policy",
    adopt: "aws_iam_role_policy",
    remove: "aws iam delete-role-policy",
    link: "role",
    flags: inlinePolicy,
  },
  {
    types: ["aws_iam_role"],
    attribute: "managed_policy_arns",
    adopt: "aws_iam_role_policy_attachment",
    remove: "aws iam detach-role-policy",
    link: "role",
    flags: attachment("role-name", "policy-arn", "policy_arn"),
  },
  {
    types: ["aws_s3_bucket"],
    attribute: "policy",
    adopt: "aws_s3_bucket_policy",
    remove: "aws s3api delete-bucket-policy",
    link: "bucket",
    flags: bucketPolicy,
  },
  {
    types: ["aws_autoscaling_group"],
    attribute: "target_group_arns",
    adopt: "aws_autoscaling_attachment",
    remove: "aws autoscaling detach-load-balancer-target-groups",
    link: "autoscaling_group_name",
    flags: attachment("auto-scaling-group-name", "target-group-arns", "lb_target_group_arn"),
  },
];
