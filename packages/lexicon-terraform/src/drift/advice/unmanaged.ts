/** A collection whose elements may be resources of their own, so that an apply leaves a stray one. */
export interface Unmanaged {
  readonly types: readonly string[];
  readonly attribute: string;
  /** The resource type that declares one element. */
  readonly adopt: string;
  /** The AWS CLI command that removes one. */
  readonly remove: string;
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
  },
  {
    types: GROUPS,
    attribute: "egress",
    adopt: "aws_vpc_security_group_egress_rule",
    remove: "aws ec2 revoke-security-group-egress",
  },
  {
    types: ACLS,
    attribute: "ingress",
    adopt: "aws_network_acl_rule",
    remove: "aws ec2 delete-network-acl-entry",
  },
  {
    types: ACLS,
    attribute: "egress",
    adopt: "aws_network_acl_rule",
    remove: "aws ec2 delete-network-acl-entry",
  },
  {
    types: ["aws_route_table", "aws_default_route_table"],
    attribute: "route",
    adopt: "aws_route",
    remove: "aws ec2 delete-route",
  },
  {
    types: ["aws_iam_role"],
    attribute: "inline_policy",
    adopt: "aws_iam_role_policy",
    remove: "aws iam delete-role-policy",
  },
  {
    types: ["aws_iam_role"],
    attribute: "managed_policy_arns",
    adopt: "aws_iam_role_policy_attachment",
    remove: "aws iam detach-role-policy",
  },
  {
    types: ["aws_s3_bucket"],
    attribute: "policy",
    adopt: "aws_s3_bucket_policy",
    remove: "aws s3api delete-bucket-policy",
  },
  {
    types: ["aws_autoscaling_group"],
    attribute: "target_group_arns",
    adopt: "aws_autoscaling_attachment",
    remove: "aws autoscaling detach-load-balancer-target-groups",
  },
];
