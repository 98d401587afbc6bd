import { type DriftAttribute, type DriftCapability, type DriftResource, REDACTED } from "@chant/core";
import { checkAuthority, NO_SERVER } from "./ask.js";
import { type LiveSet, readLive } from "./live.js";
import type { DnsModel } from "./model.js";
import { FIELDS, readName } from "./values.js";
import { addressOf, type RecordSet } from "./zone.js";

const NO_STATE = {
  code: "unsupported",
  message: "Zones have no stored state, so --read state cannot check them.",
  hint: "Leave out --read state, or leave the zones out with --unit.",
};

export const driftCapability: DriftCapability<DnsModel> = {
  checkAddress: (address) =>
    /^[^\s"[\]]+$/.test(address) ? undefined : "Write NAME or NAME/TYPE, as in www.example.test/A.",

  async readDrift(model, unit, { read, resources: wanted }, { signal, log }) {
    if (read === "state") return { error: NO_STATE };
    const { apex = ".", sets, diagnostics } = model.zone(unit.id);
    if (diagnostics[0]) {
      const { code, message, hint, file, line } = diagnostics[0];
      return { error: { code, message, hint, file, line } };
    }
    const matched = wanted.filter((address) => sets.some((set) => selects(address, set)));
    const chosen = sets.filter(
      (set) => wanted.length === 0 || matched.some((address) => selects(address, set)),
    );
    if (chosen.length === 0) return { resources: [], matched };
    const { server } = model.config;
    if (!server) return { error: NO_SERVER };
    const opaque = chosen.find((set) => !FIELDS.has(set.type) || set.name.includes("\\"));
    if (opaque) {
      const { address, file, line } = opaque;
      const hint = "Name the other records with --resource.";
      return {
        error: { code: "unsupported-record", message: `${address} cannot be compared.`, hint, file, line },
      };
    }

    log.step("asking the name server");
    const error = await checkAuthority(server, apex, signal);
    if (error) return { error };
    const cuts = sets.filter((set) => set.type === "NS" && set.name !== apex).map((set) => set.name);
    const resources: DriftResource[] = [];
    for (const set of chosen) {
      const live = await readLive(server, set, cuts, signal);
      if ("error" in live) return live;
      const attributes = differences(set, live, model.isSecret(set, live.values));
      if (attributes.length === 0) continue;
      const { address, type, file, line } = set;
      const status = live.values.length === 0 ? "deleted" : "changed";
      resources.push({ address, status, type, file, line, attributes });
    }
    return { resources, matched, notes: ["Only the names and types that the zone declares were asked for."] };
  },
};

function selects(address: string, set: RecordSet): boolean {
  return (
    readName(address, ".") === set.name ||
    address.toLowerCase().replace("./", "/") === addressOf(set.name, set.type.toLowerCase())
  );
}

function differences(set: RecordSet, live: LiveSet, secret: boolean): DriftAttribute[] {
  // With no stored state, the file is all there is to go by: loading it again undoes any difference.
  const cause = "reverted-on-apply";
  const found: DriftAttribute[] = [];
  const ttl = live.ttls.find((each) => each !== set.ttl);
  if (ttl !== undefined) found.push({ path: ["ttl"], cause, live: ttl, desired: set.ttl });
  if (live.values.length !== set.values.size || live.values.some((value) => !set.values.has(value))) {
    const values = secret
      ? ({ live: REDACTED, desired: REDACTED, sensitive: true } as const)
      : { live: [...live.values], desired: [...set.values].sort() };
    found.push({ path: ["values"], cause, ...values });
  }
  return found;
}
