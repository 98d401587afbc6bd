import type { RuleFinding } from "@chant/core";
import type { Target } from "../view.js";
import { accountMayHave } from "./aws-account.js";
import { existing, findingOn, isOff, plain, type Settings, settingsOf } from "./aws-settings.js";

/** The switch that encrypts a store. */
interface Encryption {
  readonly type: string;
  /** The nested blocks that lead to the switch. */
  readonly blocks?: readonly string[];
  readonly flag: string;
  /** Only `false` counts: the default is on, or comes from an image. */
  readonly explicit?: true;
  /** Arguments and blocks beside the switch that name a source whose encryption is inherited. */
  readonly inherits?: readonly string[];
  /** Values of an argument with which the switch does not decide. */
  readonly unless?: readonly [argument: string, values: RegExp];
  /** The only engines for which the switch decides. */
  readonly engines?: RegExp;
  /** The account's default for EBS overrules the switch. */
  readonly ebs?: true;
}

const DISK = { flag: "encrypted", explicit: true, ebs: true } as const;
const FROM_SNAPSHOT = { inherits: ["snapshot_id"] };
const CLUSTER_SOURCES = ["snapshot_identifier", "global_cluster_identifier"];

/** S3, DynamoDB and others that always encrypt are not here. */
export const ENCRYPTION: readonly Encryption[] = [
  { type: "aws_ebs_volume", flag: "encrypted", ebs: true, ...FROM_SNAPSHOT },
  ...["aws_instance", "aws_launch_configuration"].flatMap((type) => [
    { type, blocks: ["root_block_device"], ...DISK },
    { type, blocks: ["ebs_block_device"], ...DISK, ...FROM_SNAPSHOT },
  ]),
  { type: "aws_launch_template", blocks: ["block_device_mappings", "ebs"], ...DISK, ...FROM_SNAPSHOT },
  {
    type: "aws_db_instance",
    flag: "storage_encrypted",
    inherits: ["replicate_source_db", "snapshot_identifier", "restore_to_point_in_time"],
    unless: ["engine", /^aurora/],
  },
  {
    type: "aws_rds_cluster",
    flag: "storage_encrypted",
    inherits: [...CLUSTER_SOURCES, "replication_source_identifier", "restore_to_point_in_time"],
    // AWS encrypts each new Aurora cluster, whatever the switch says.
    engines: /^(?:mysql|postgres)$/,
  },
  {
    type: "aws_docdb_cluster",
    flag: "storage_encrypted",
    inherits: [...CLUSTER_SOURCES, "restore_to_point_in_time"],
  },
  {
    type: "aws_neptune_cluster",
    flag: "storage_encrypted",
    inherits: [...CLUSTER_SOURCES, "replication_source_identifier"],
  },
  { type: "aws_efs_file_system", flag: "encrypted" },
  {
    type: "aws_redshift_cluster",
    flag: "encrypted",
    explicit: true,
    inherits: ["snapshot_identifier", "snapshot_arn"],
  },
  {
    type: "aws_elasticache_replication_group",
    flag: "at_rest_encryption_enabled",
    inherits: ["global_replication_group_id"],
    unless: ["engine", /^valkey$/],
  },
  { type: "aws_dax_cluster", blocks: ["server_side_encryption"], flag: "enabled" },
  { type: "aws_opensearch_domain", blocks: ["encrypt_at_rest"], flag: "enabled" },
  { type: "aws_elasticsearch_domain", blocks: ["encrypt_at_rest"], flag: "enabled" },
];

/** Stores whose encryption is off. */
export function* unencryptedStores(target: Target): Generator<RuleFinding> {
  for (const resource of existing(target, ...new Set(ENCRYPTION.map(({ type }) => type)))) {
    const settings = settingsOf(resource);
    for (const row of ENCRYPTION) {
      if (row.type !== resource.type) continue;
      const { blocks = [], flag, explicit, ebs } = row;
      const holders = blocks.reduce((outer, name) => outer.flatMap((each) => each.nested(name)), [settings]);
      const places = holders.filter((each) => isUnencrypted(each, row)).map((each) => each.at(flag));
      if (!explicit && blocks[0] !== undefined && !settings.mayHave(blocks[0])) places.push(settings.at());
      if (places.length === 0) continue;
      if (ebs && accountMayHave(target, "aws_ebs_encryption_by_default", ["enabled"], true)) continue;
      const path = [...blocks, flag].join(".");
      for (const at of places)
        yield findingOn(resource, at, `does not turn on encryption at rest with ${path}`, path);
    }
  }
}

function isUnencrypted(settings: Settings, row: Encryption): boolean {
  const { flag, explicit, inherits = [], unless, engines } = row;
  if (engines && !engines.test(plain(settings.get("engine")) ?? "")) return false;
  const value = settings.get(flag);
  if (!isOff(value) || (explicit && value === undefined)) return false;
  if (inherits.some((name) => settings.mayHave(name) && plain(settings.get(name)) !== "")) return false;
  const mode = unless && value === undefined ? settings.get(unless[0]) : undefined;
  return !mode || (mode.kind === "string" && !unless?.[1].test(mode.value));
}
