import {
  type Entity,
  type FileHost,
  globMatcher,
  type ModelCapability,
  parentOf,
  REDACTED,
} from "@chant/core";
import { configSchema, type DnsConfig } from "./config.js";
import { zoneEdges } from "./edges.js";
import { type RecordSet, readZone, type Zone } from "./zone.js";

/** The zones of a project, each read on first use. */
export interface DnsModel {
  readonly host: FileHost;
  readonly config: DnsConfig;
  /** The zone files. Their paths are the ids of the units. */
  search(): { readonly files: readonly string[]; readonly unreadable: readonly string[] };
  zone(file: string): Zone;
  /** Whether the values of a set, declared or `live`, must not be shown. */
  isSecret(set: RecordSet, live?: readonly string[]): boolean;
}

const TOKEN = /challenge|verif|token|secret/i;

export const modelCapability: ModelCapability<DnsConfig, DnsModel> = {
  configSchema,

  open(host, config) {
    const zones = new Map<string, Zone>();
    const listed = globMatcher(config.secrets);
    return {
      host,
      config,
      search() {
        const { paths, unreadable } = host.search();
        return { files: paths.filter((path) => path.endsWith(".zone")), unreadable };
      },
      zone(file) {
        const zone = zones.get(file) ?? readZone(host, file);
        zones.set(file, zone);
        return zone;
      },
      isSecret: (set, live = []) =>
        set.marked ||
        listed(set.address) ||
        (set.type === "TXT" && [set.name, ...set.values, ...live].some((text) => TOKEN.test(text))),
    };
  },

  units(model) {
    const { files, unreadable } = model.search();
    return {
      units: files.map((file) => ({ id: file, dir: parentOf(file) })),
      diagnostics: unreadable.map((file) => ({
        code: "unreadable-folder",
        severity: "error",
        message: `${file} could not be searched for zones.`,
        hint: "Make it readable, or have git ignore it.",
        file,
      })),
    };
  },

  dependencies: (model) => zoneEdges(new Map(model.search().files.map((file) => [file, model.zone(file)]))),

  buildRoots: (model, units) => ({
    entities: units.flatMap((unit) => entitiesOf(model, unit.id)),
    diagnostics: units.flatMap((unit) => model.zone(unit.id).diagnostics),
  }),
};

function entitiesOf(model: DnsModel, unit: string): Entity[] {
  const { sets } = model.zone(unit);
  const byName = new Map<string, string[]>();
  for (const { name, type, address } of sets) {
    if (["A", "AAAA", "CNAME"].includes(type)) byName.set(name, [...(byName.get(name) ?? []), address]);
  }
  return sets.map((set) => {
    const { address, name, type, ttl, file, line } = set;
    const secret = model.isSecret(set);
    return {
      unit,
      address,
      kind: "record",
      type,
      file,
      line,
      attributes: { name, ttl, values: secret ? REDACTED : [...set.values].sort() },
      references: secret ? [] : [...set.targets].flatMap((target) => byName.get(target) ?? []).sort(),
    };
  });
}
