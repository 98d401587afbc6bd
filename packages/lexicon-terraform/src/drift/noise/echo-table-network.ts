import { type Echo, same, value } from "./echo.js";

/** The members of a security group's rule in which AWS merges rules that share ports and description. */
export const RULE_SOURCES = [
  "cidr_blocks",
  "ipv6_cidr_blocks",
  "prefix_list_ids",
  "security_groups",
  "self",
] as const;

export const GROUPS = ["aws_security_group", "aws_default_security_group"];
export const ACLS = ["aws_network_acl", "aws_default_network_acl"];
export const TABLES = ["aws_route_table", "aws_default_route_table"];
const TABLE_ONLY = ["carrier_gateway_id", "local_gateway_id"];
export const DESTINATIONS = ["cidr_block", "ipv6_cidr_block", "destination_prefix_list_id"];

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

export const NETWORK: readonly Echo[] = [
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
