/** How two spellings of one value are brought together. */
export type Spelling = "protocol" | "switch" | "lower-case";

/**
 * A path in an element of the parent, and the path of the same value in the sibling. Steps are joined by
 * dots and pass through blocks. An empty path is the element itself.
 */
export type Field = readonly [parent: string, sibling: string, spelling?: Spelling];

/** An attribute of a parent that repeats what resources of another type manage. */
export interface Echo {
  readonly parents: readonly string[];
  readonly attribute: string;
  readonly sibling: string;
  /** The parent's attribute, and the sibling's attribute that names or lists it. */
  readonly link: readonly [parent: string, sibling: string];
  /** Only siblings with this value count. */
  readonly when?: readonly [attribute: string, value: string | boolean];
  /** The sibling's list, each element of which stands for one of the parent. Otherwise the sibling does. */
  readonly each?: string;
  /** What must agree. Rows for one attribute name the same paths of the parent. */
  readonly fields: readonly Field[];
  /** For security group rules: the sibling's attributes for each of `RULE_SOURCES`. */
  readonly sources?: Readonly<Record<string, string>>;
  /** The sibling reads the whole setting, so it reports a change in any field that is not compared here. */
  readonly whole?: true;
  /** The attribute is the number of such siblings. */
  readonly counts?: true;
}

/** The members of a security group's rule in which AWS merges rules that share ports and description. */
export const RULE_SOURCES = [
  "cidr_blocks",
  "ipv6_cidr_blocks",
  "prefix_list_ids",
  "security_groups",
  "self",
] as const;

const GROUPS = ["aws_security_group", "aws_default_security_group"];
const ACLS = ["aws_network_acl", "aws_default_network_acl"];
const TABLES = ["aws_route_table", "aws_default_route_table"];
const TABLE_ONLY = ["carrier_gateway_id", "local_gateway_id"];
const DESTINATIONS = ["cidr_block", "ipv6_cidr_block", "destination_prefix_list_id"];

const same = (...paths: string[]): Field[] => paths.map((path) => [path, path]);

function value(parent: string, attribute: string, sibling: string, link: Echo["link"], from: string): Echo {
  return { parents: [parent], attribute, sibling, link, fields: [["", from]] };
}

function listed(parent: string, attribute: string, sibling: string, link: Echo["link"], each: string): Echo {
  return { ...value(parent, attribute, sibling, link, ""), each };
}

function bucket(attribute: string, suffix: string, fields: readonly Field[], each?: string): Echo {
  const sibling = `aws_s3_bucket_${suffix}`;
  return {
    parents: ["aws_s3_bucket"],
    attribute,
    sibling,
    link: ["bucket", "bucket"],
    whole: true,
    fields,
    ...(each && { each }),
  };
}

const SSE = "apply_server_side_encryption_by_default";
const S3: readonly Echo[] = [
  bucket("acceleration_status", "accelerate_configuration", [["", "status"]]),
  bucket(
    "cors_rule",
    "cors_configuration",
    same("allowed_headers", "allowed_methods", "allowed_origins", "expose_headers", "max_age_seconds"),
    "cors_rule",
  ),
  bucket(
    "grant",
    "acl",
    [
      ["id", "grantee.id"],
      ["uri", "grantee.uri"],
      ["permissions", "permission"],
    ],
    "access_control_policy.grant",
  ),
  bucket(
    "lifecycle_rule",
    "lifecycle_configuration",
    [
      ["id", "id"],
      ["enabled", "status", "switch"],
      ["expiration.days", "expiration.days"],
    ],
    "rule",
  ),
  bucket("logging", "logging", same("target_bucket", "target_prefix")),
  bucket(
    "object_lock_configuration",
    "object_lock_configuration",
    same("rule.default_retention.mode", "rule.default_retention.days", "rule.default_retention.years"),
  ),
  bucket("policy", "policy", [["", "policy"]]),
  bucket("replication_configuration", "replication_configuration", [
    ["role", "role"],
    ["rules.id", "rule.id"],
    ["rules.status", "rule.status"],
    ["rules.destination.bucket", "rule.destination.bucket"],
  ]),
  bucket("request_payer", "request_payment_configuration", [["", "payer"]]),
  bucket(
    "server_side_encryption_configuration",
    "server_side_encryption_configuration",
    same(`rule.${SSE}.sse_algorithm`, `rule.${SSE}.kms_master_key_id`, "rule.bucket_key_enabled"),
  ),
  bucket("versioning", "versioning", [
    ["enabled", "versioning_configuration.status", "switch"],
    ["mfa_delete", "versioning_configuration.mfa_delete", "switch"],
  ]),
  bucket("website", "website_configuration", [
    ["index_document", "index_document.suffix"],
    ["error_document", "error_document.key"],
  ]),
];

const NETWORK_RULES = ["ingress", "egress"].flatMap((attribute): Echo[] => [
  {
    parents: GROUPS,
    attribute,
    sibling: `aws_vpc_security_group_${attribute}_rule`,
    link: ["id", "security_group_id"],
    fields: [["protocol", "ip_protocol", "protocol"], ...same("from_port", "to_port", "description")],
    sources: {
      cidr_blocks: "cidr_ipv4",
      ipv6_cidr_blocks: "cidr_ipv6",
      prefix_list_ids: "prefix_list_id",
      security_groups: "referenced_security_group_id",
    },
  },
  {
    parents: GROUPS,
    attribute,
    sibling: "aws_security_group_rule",
    link: ["id", "security_group_id"],
    when: ["type", attribute],
    fields: [["protocol", "protocol", "protocol"], ...same("from_port", "to_port", "description")],
    sources: {
      cidr_blocks: "cidr_blocks",
      ipv6_cidr_blocks: "ipv6_cidr_blocks",
      prefix_list_ids: "prefix_list_ids",
      security_groups: "source_security_group_id",
      self: "self",
    },
  },
  {
    parents: ACLS,
    attribute,
    sibling: "aws_network_acl_rule",
    link: ["id", "network_acl_id"],
    when: ["egress", attribute === "egress"],
    fields: [
      ["protocol", "protocol", "protocol"],
      ["rule_no", "rule_number"],
      ["action", "rule_action", "lower-case"],
      ...same("from_port", "to_port", "cidr_block", "ipv6_cidr_block", "icmp_type", "icmp_code"),
    ],
  },
]);

const NETWORK: readonly Echo[] = [
  ...NETWORK_RULES,
  {
    parents: ACLS,
    attribute: "subnet_ids",
    sibling: "aws_network_acl_association",
    link: ["id", "network_acl_id"],
    fields: [["", "subnet_id"]],
  },
  ...TABLES.map(
    (table): Echo => ({
      parents: [table],
      attribute: "route",
      sibling: "aws_route",
      link: ["id", "route_table_id"],
      fields: [
        ["cidr_block", "destination_cidr_block"],
        ["ipv6_cidr_block", "destination_ipv6_cidr_block"],
        ...same(
          "destination_prefix_list_id",
          "core_network_arn",
          "egress_only_gateway_id",
          "gateway_id",
          "nat_gateway_id",
          "network_interface_id",
          "transit_gateway_id",
          "vpc_endpoint_id",
          "vpc_peering_connection_id",
        ),
        ...(table === "aws_route_table" ? same(...TABLE_ONLY) : []),
      ],
    }),
  ),
  value(
    "aws_route_table",
    "propagating_vgws",
    "aws_vpn_gateway_route_propagation",
    ["id", "route_table_id"],
    "vpn_gateway_id",
  ),
  value(
    "aws_internet_gateway",
    "vpc_id",
    "aws_internet_gateway_attachment",
    ["id", "internet_gateway_id"],
    "vpc_id",
  ),
  value("aws_vpn_gateway", "vpc_id", "aws_vpn_gateway_attachment", ["id", "vpn_gateway_id"], "vpc_id"),
  value(
    "aws_vpc",
    "dhcp_options_id",
    "aws_vpc_dhcp_options_association",
    ["id", "vpc_id"],
    "dhcp_options_id",
  ),
  value(
    "aws_vpc",
    "main_route_table_id",
    "aws_main_route_table_association",
    ["id", "vpc_id"],
    "route_table_id",
  ),
  ...["route_table", "subnet", "security_group"].map((kind) =>
    value(
      "aws_vpc_endpoint",
      `${kind}_ids`,
      `aws_vpc_endpoint_${kind}_association`,
      ["id", "vpc_endpoint_id"],
      `${kind}_id`,
    ),
  ),
  value("aws_vpc_endpoint", "policy", "aws_vpc_endpoint_policy", ["id", "vpc_endpoint_id"], "policy"),
  value(
    "aws_network_interface",
    "security_groups",
    "aws_network_interface_sg_attachment",
    ["id", "network_interface_id"],
    "security_group_id",
  ),
  {
    parents: ["aws_ec2_managed_prefix_list"],
    attribute: "entry",
    sibling: "aws_ec2_managed_prefix_list_entry",
    link: ["id", "prefix_list_id"],
    fields: same("cidr", "description"),
  },
  {
    parents: ["aws_route53_zone"],
    attribute: "vpc",
    sibling: "aws_route53_zone_association",
    link: ["zone_id", "zone_id"],
    fields: same("vpc_id"),
  },
  ...Object.entries({
    association_id: "association_id",
    network_interface: "network_interface_id",
    private_ip: "private_ip",
  }).map(([attribute, from]) =>
    value("aws_eip", attribute, "aws_nat_gateway", ["id", "allocation_id"], from),
  ),
  ...Object.entries({
    association_id: "id",
    instance: "instance_id",
    network_interface: "network_interface_id",
    private_ip: "private_ip_address",
  }).map(([attribute, from]) =>
    value("aws_eip", attribute, "aws_eip_association", ["id", "allocation_id"], from),
  ),
  value("aws_instance", "public_ip", "aws_eip", ["id", "instance"], "public_ip"),
  value("aws_instance", "public_ip", "aws_eip_association", ["id", "instance_id"], "public_ip"),
];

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
