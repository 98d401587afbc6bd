import type { JsonValue } from "@chant/core";
import { isJsonList, member, textOf } from "../../plan/json-access.js";

/** An element that was added to a parent. */
export interface Stray {
  /** The parent's id, which for a role, a bucket and a scaling group is its name. */
  readonly id: string;
  readonly element: JsonValue;
  /** The elements that the state has, in the parent or as resources of their own. They must stay. */
  readonly known: readonly JsonValue[];
}

/** Options of the AWS CLI. One with no value means that there can be no command. */
export type Flags = Readonly<Record<string, string | true | undefined>>;

/** Every text and number under any of the keys. */
function valuesOf(object: JsonValue, ...keys: string[]): string[] {
  return keys
    .map((key) => member(object, key) ?? null)
    .flatMap((value) => (isJsonList(value) ? value : [value]))
    .flatMap((value) =>
      typeof value === "number" || (typeof value === "string" && value) ? `${value}` : [],
    );
}

/** The element's value for `key`, unless a known one has it too: that is an edit, not an addition. */
function fresh({ element, known }: Stray, key: string, ...aliases: string[]): string | undefined {
  const [value = ""] = valuesOf(element, key);
  return value && !known.some((each) => valuesOf(each, key, ...aliases).includes(value)) ? value : undefined;
}

const SOURCES = [
  ["IpRanges", "CidrIp", "cidr_blocks", "cidr_ipv4"],
  ["Ipv6Ranges", "CidrIpv6", "ipv6_cidr_blocks", "cidr_ipv6"],
  ["PrefixListIds", "PrefixListId", "prefix_list_ids", "prefix_list_id"],
  ["UserIdGroupPairs", "GroupId", "security_groups", "referenced_security_group_id"],
] as const;

function trafficOf(rule: JsonValue): string {
  const [given = ""] = valuesOf(rule, "protocol", "ip_protocol");
  const names: Readonly<Record<string, string>> = { all: "-1", 1: "icmp", 6: "tcp", 17: "udp", 58: "icmpv6" };
  const protocol = Object.hasOwn(names, given) ? names[given] : given.toLowerCase();
  return protocol === "-1" ? protocol : [protocol, ...valuesOf(rule, "from_port", "to_port")].join();
}

/** The provider folds rules with the same ports into one element, so known sources are left out. */
export function groupRule({ id, element, known }: Stray): Flags | undefined {
  const same = known.filter((each) => trafficOf(each) === trafficOf(element));
  const sources = SOURCES.flatMap(([list, field, key, alias]) => {
    const of = (rule: JsonValue): string[] => [
      ...valuesOf(rule, key, alias),
      ...(field === "GroupId" ? valuesOf(rule, "source_security_group_id") : []),
      ...(field === "GroupId" && member(rule, "self") === true ? [id] : []),
    ];
    const kept = same.flatMap(of);
    const added = of(element).filter((each) => !kept.includes(each));
    return added.length > 0 ? [[list, added.map((each) => ({ [field]: each }))] as const] : [];
  });
  const protocol = textOf(element, "protocol");
  // A group of another account, or one given by name, needs more than the element says.
  const foreign = valuesOf(element, "security_groups").some((each) => !/^sg-\w+$/.test(each));
  if (!protocol || foreign || sources.length === 0) return undefined;
  const ports = /^(?:tcp|udp|icmp|icmpv6|1|6|17|58)$/.test(protocol) && {
    FromPort: member(element, "from_port"),
    ToPort: member(element, "to_port"),
  };
  const permission = { IpProtocol: protocol, ...ports, ...Object.fromEntries(sources) };
  return { "group-id": id, "ip-permissions": JSON.stringify([permission]) };
}

/** An entry of a network ACL goes by its direction and number. */
export function aclEntry(direction: "ingress" | "egress"): (stray: Stray) => Flags {
  return (stray) => ({
    "network-acl-id": stray.id,
    [direction]: true,
    "rule-number": fresh(stray, "rule_no", "rule_number"),
  });
}

/** A route goes by its destination. */
export function route(stray: Stray): Flags | undefined {
  const key = ["cidr_block", "ipv6_cidr_block", "destination_prefix_list_id"].find((each) =>
    textOf(stray.element, each),
  );
  if (key === undefined) return undefined;
  const long = key.startsWith("destination_") ? key : `destination_${key}`;
  return { "route-table-id": stray.id, [long.replaceAll("_", "-")]: fresh(stray, key, long) };
}

/** An inline policy goes by its name. */
export function inlinePolicy(stray: Stray): Flags {
  return { "role-name": stray.id, "policy-name": fresh(stray, "name") };
}

/** An attachment is an ARN. `key` holds it in a resource of its own. */
export function attachment(parent: string, flag: string, key: string): (stray: Stray) => Flags | undefined {
  return ({ id, element, known }) =>
    typeof element === "string" && !known.some((each) => each === element || textOf(each, key) === element)
      ? { [parent]: id, [flag]: element }
      : undefined;
}

/** A bucket has one policy, which goes whole. */
export function bucketPolicy({ id, known }: Stray): Flags | undefined {
  return known.length === 0 ? { bucket: id } : undefined;
}
