import { type Echo, listed, same, value } from "./echo.js";
import { ACLS, DESTINATIONS, GROUPS, NETWORK, TABLES } from "./echo-table-network.js";
import { S3 } from "./echo-table-s3.js";

const IAM: readonly Echo[] = [
  {
    parents: ["aws_iam_role"],
    attribute: "inline_policy",
    sibling: "aws_iam_role_policy",
    link: ["name", "role"],
    fields: same("name", "policy"),
  },
  value(
    "aws_iam_role",
    "managed_policy_arns",
    "aws_iam_role_policy_attachment",
    ["name", "role"],
    "policy_arn",
  ),
  value("aws_iam_role", "managed_policy_arns", "aws_iam_policy_attachment", ["name", "roles"], "policy_arn"),
  ...["role", "user", "group"].flatMap((kind): Echo[] => [
    {
      ...value(
        "aws_iam_policy",
        "attachment_count",
        `aws_iam_${kind}_policy_attachment`,
        ["arn", "policy_arn"],
        kind,
      ),
      counts: true,
    },
    {
      ...listed(
        "aws_iam_policy",
        "attachment_count",
        "aws_iam_policy_attachment",
        ["arn", "policy_arn"],
        `${kind}s`,
      ),
      counts: true,
    },
  ]),
];

const GROUP_NAME = ["name", "autoscaling_group_name"] as const;
const AUTOSCALING: readonly Echo[] = [
  ...Object.entries({ target_group_arns: "lb_target_group_arn", load_balancers: "elb" }).flatMap(
    ([attribute, from]): Echo[] => [
      value("aws_autoscaling_group", attribute, "aws_autoscaling_attachment", GROUP_NAME, from),
      value(
        "aws_autoscaling_group",
        attribute,
        "aws_autoscaling_traffic_source_attachment",
        GROUP_NAME,
        "traffic_source.identifier",
      ),
      {
        parents: ["aws_autoscaling_group"],
        attribute: "traffic_source",
        sibling: "aws_autoscaling_attachment",
        link: GROUP_NAME,
        fields: [["identifier", from]],
      },
    ],
  ),
  {
    parents: ["aws_autoscaling_group"],
    attribute: "traffic_source",
    sibling: "aws_autoscaling_traffic_source_attachment",
    link: GROUP_NAME,
    each: "traffic_source",
    fields: same("identifier"),
  },
  {
    parents: ["aws_autoscaling_group"],
    attribute: "tag",
    sibling: "aws_autoscaling_group_tag",
    link: GROUP_NAME,
    each: "tag",
    fields: same("key", "value", "propagate_at_launch"),
  },
  value("aws_elb", "instances", "aws_elb_attachment", ["name", "elb"], "instance"),
];

const OTHERS: readonly Echo[] = [
  ...["policy", "redrive_policy", "redrive_allow_policy"].map((name) =>
    value("aws_sqs_queue", name, `aws_sqs_queue_${name}`, ["url", "queue_url"], name),
  ),
  value("aws_sns_topic", "policy", "aws_sns_topic_policy", ["arn", "arn"], "policy"),
  value("aws_kms_key", "policy", "aws_kms_key_policy", ["key_id", "key_id"], "policy"),
  value("aws_kms_key", "policy", "aws_kms_key_policy", ["arn", "key_id"], "policy"),
  value(
    "aws_secretsmanager_secret",
    "policy",
    "aws_secretsmanager_secret_policy",
    ["arn", "secret_arn"],
    "policy",
  ),
  value(
    "aws_api_gateway_rest_api",
    "policy",
    "aws_api_gateway_rest_api_policy",
    ["id", "rest_api_id"],
    "policy",
  ),
  value(
    "aws_opensearch_domain",
    "access_policies",
    "aws_opensearch_domain_policy",
    ["domain_name", "domain_name"],
    "access_policies",
  ),
  value(
    "aws_rds_cluster",
    "cluster_members",
    "aws_rds_cluster_instance",
    ["cluster_identifier", "cluster_identifier"],
    "identifier",
  ),
  value(
    "aws_rds_cluster",
    "iam_roles",
    "aws_rds_cluster_role_association",
    ["cluster_identifier", "db_cluster_identifier"],
    "role_arn",
  ),
  {
    parents: ["aws_instance"],
    attribute: "ebs_block_device",
    sibling: "aws_volume_attachment",
    link: ["id", "instance_id"],
    fields: same("device_name", "volume_id"),
  },
];

/** Every known pair of a parent and a sibling. */
export const ECHOES: readonly Echo[] = [...S3, ...NETWORK, ...IAM, ...AUTOSCALING, ...OTHERS];

/** Sets of objects, which a plan prints as lists, with the members that identify an element. */
export const SETS: readonly (readonly [
  types: readonly string[],
  attribute: string,
  keys: readonly string[],
])[] = [
  [GROUPS, "ingress", []],
  [GROUPS, "egress", []],
  [ACLS, "ingress", ["rule_no"]],
  [ACLS, "egress", ["rule_no"]],
  [TABLES, "route", DESTINATIONS],
  [["aws_iam_role"], "inline_policy", ["name"]],
  [["aws_iam_role"], "managed_policy_arns", []],
  [["aws_autoscaling_group"], "tag", ["key"]],
  [["aws_ec2_managed_prefix_list"], "entry", ["cidr"]],
  [["aws_instance"], "ebs_block_device", ["device_name"]],
  [["aws_instance"], "vpc_security_group_ids", []],
  [["aws_dynamodb_table"], "attribute", ["name"]],
  [
    ["aws_db_parameter_group", "aws_rds_cluster_parameter_group", "aws_elasticache_parameter_group"],
    "parameter",
    ["name"],
  ],
];
