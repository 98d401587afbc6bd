import { judge, treeOf } from "../../packages/lexicon-terraform/src/drift/judge.fixture.js";
import { type Benchmark, interleave, measure } from "./harness.js";

type Parts = Parameters<typeof judge>[0];

const [SMALL, LARGE] = [1_000, 10_000];
/** Of the security groups, one in this many has a port opened by hand. */
const OPENED_EVERY = 10;
const [GROUP, RULE] = ["aws_security_group", "aws_vpc_security_group_ingress_rule"];

const CODE = `
resource "${GROUP}" "this" {
  count = var.groups
}
resource "${RULE}" "this" {
  count             = var.groups
  security_group_id = ${GROUP}.this[count.index].id
}
variable "groups" {}
`;

export const benchmark: Benchmark = {
  summary: "judging a plan of 10,000 resources, all with noise, against one of 1,000",
  async run() {
    const tree = treeOf({ "main.tf": CODE });
    const contender = (size: number): (() => Promise<{ cpuMs: number }>) => {
      const parts = planParts(size);
      return () =>
        measure(() => {
          const [found, expected] = [judge(parts, { tree }).resources.length, size / 2 / OPENED_EVERY];
          if (found !== expected) throw new Error(`Expected ${expected} findings, and got ${found}.`);
        });
    };
    const time = await interleave({ small: contender(SMALL), large: contender(LARGE) }, { repeats: 3 });
    return [
      {
        label: "CPU time for each resource of 10,000",
        unit: "µs",
        figure: (time.large.cpuMs * 1000) / LARGE,
        peer: "of 1,000",
        peerFigure: (time.small.cpuMs * 1000) / SMALL,
        // Quadratic work would give 10.
        target: { atMost: 1.5 },
      },
    ];
  },
};

/** Groups that each echo a rule of their own, and have a secret, so that the costly paths all run. */
function planParts(size: number): Parts {
  const [prior, drift, changes]: [Parts[], Parts[], Parts[]] = [[], [], []];
  const add = (type: string, index: number, before: Parts, after: Parts): void => {
    const heading = { address: `${type}.this[${index}]`, mode: "managed", type, name: "this", index };
    const marks = { name: true };
    const rest = { after, before_sensitive: marks, after_sensitive: marks };
    prior.push({ ...heading, values: after, sensitive_values: marks });
    drift.push({ ...heading, change: { actions: ["update"], before, ...rest } });
    changes.push({ ...heading, change: { actions: ["no-op"], before: after, ...rest } });
  };
  for (let index = 0; index < size / 2; index++) {
    const group = { id: `sg-${index}`, name: `secret-name-${index}`, tags: null, ingress: [] };
    const opened = index % OPENED_EVERY === 0 ? [ingress(22, "0.0.0.0/0")] : [];
    add(GROUP, index, group, { ...group, tags: {}, ingress: [...opened, ingress(443, "10.0.0.0/8")] });
    const rule = {
      id: `sgr-${index}`,
      security_group_id: group.id,
      ip_protocol: "tcp",
      from_port: 443,
      to_port: 443,
      cidr_ipv4: "10.0.0.0/8",
      tags: null,
    };
    add(RULE, index, rule, { ...rule, tags: {} });
  }
  return {
    prior_state: { values: { root_module: { resources: prior } } },
    resource_drift: drift,
    resource_changes: changes,
  };
}

function ingress(port: number, cidr: string): Parts {
  return {
    protocol: "tcp",
    from_port: port,
    to_port: port,
    cidr_blocks: [cidr],
    ipv6_cidr_blocks: [],
    prefix_list_ids: [],
    security_groups: [],
    self: false,
    description: "",
  };
}
