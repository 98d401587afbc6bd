import type { RuleFinding } from "@chant/core";
import type { Target } from "../view.js";
import { existing, findingOn, plain, type Settings, settingsOf, texts } from "./aws-settings.js";

/** How a type of resource spells a rule for incoming traffic. */
interface IngressForm {
  /** The nested block that holds a rule, when the resource is not one itself. */
  readonly block?: string;
  /** The argument that must be `ingress`. */
  readonly direction?: string;
  readonly protocol: string;
  readonly sources: readonly string[];
}

const LISTS = { protocol: "protocol", sources: ["cidr_blocks", "ipv6_cidr_blocks"] };

/** By type of resource. Each has `from_port` and `to_port` too. */
export const INGRESS: ReadonlyMap<string, IngressForm> = new Map<string, IngressForm>([
  ["aws_security_group", { ...LISTS, block: "ingress" }],
  ["aws_default_security_group", { ...LISTS, block: "ingress" }],
  ["aws_security_group_rule", { ...LISTS, direction: "type" }],
  ["aws_vpc_security_group_ingress_rule", { protocol: "ip_protocol", sources: ["cidr_ipv4", "cidr_ipv6"] }],
]);

/** Ports for administration and data. All listen on TCP. */
const PORTS: readonly (readonly [port: number, service: string, udp?: true])[] = [
  [22, "SSH"],
  [3389, "RDP", true],
  [23, "Telnet"],
  [445, "SMB"],
  [1433, "SQL Server"],
  [1521, "Oracle"],
  [2049, "NFS", true],
  [2375, "Docker"],
  [2379, "etcd"],
  [3306, "MySQL"],
  [5432, "PostgreSQL"],
  [5439, "Redshift"],
  [5900, "VNC"],
  [5985, "WinRM"],
  [5986, "WinRM"],
  [6379, "Redis"],
  [9042, "Cassandra"],
  [9200, "Elasticsearch"],
  [10250, "kubelet"],
  [11211, "Memcached", true],
  [27017, "MongoDB"],
];

/** The ports that the rule knows, for its documentation. */
export const PORT_LIST: string = PORTS.map(([port, service]) => `${port} (${service})`).join(", ");

/** Rules that let any address reach a sensitive port. */
export function* openPorts(target: Target): Generator<RuleFinding> {
  for (const resource of existing(target, ...INGRESS.keys())) {
    const form = INGRESS.get(resource.type);
    const settings = settingsOf(resource);
    if (!form || (form.direction && plain(settings.get(form.direction)) !== "ingress")) continue;
    for (const rule of form.block ? settings.nested(form.block) : [settings]) {
      const source = form.sources.find((name) =>
        texts(rule.get(name)).some((range) => /^[\d.:]+\/0$/.test(range)),
      );
      const open = source && exposed(rule, form.protocol);
      if (source && open)
        yield findingOn(resource, rule.at(source), `opens ${open} to the whole internet`, open);
    }
  }
}

function exposed(rule: Settings, protocolName: string): string | undefined {
  const protocol = plain(rule.get(protocolName))?.toLowerCase();
  if (protocol === "-1" || protocol === "all") return "every port";
  const tcp = protocol === "tcp" || protocol === "6";
  if (!tcp && protocol !== "udp" && protocol !== "17") return undefined;
  const [from, to] = [rule.get("from_port"), rule.get("to_port")];
  const [low, high] = [Number(plain(from)), Number(plain(to))];
  const hit = PORTS.filter(([port, , udp]) => (tcp || udp) && low <= port && port <= high);
  const [first] = hit;
  if (!first) return undefined;
  if (from?.sensitive || to?.sensitive) return "a sensitive port";
  if (low <= 1 && high >= 65535) return `every ${tcp ? "TCP" : "UDP"} port`;
  return `port ${first[0]} (${first[1]})${hit.length > 1 ? " and other sensitive ports" : ""}`;
}
