import { formatRegistrySource, type RegistryEngine } from "@chant/registry/address";
import { keepsInstalled, parseConstraint, parseVersion } from "@chant/registry/version";
import { classifySource } from "./source.js";

/** What a module call asks for. */
interface WantedModule {
  readonly source: string;
  readonly version?: string | undefined;
}

/** The fields of a record in `.terraform/modules/modules.json` that say what was installed. */
interface InstalledRecord {
  readonly Source: string;
  readonly Version?: string | undefined;
}

/** Whether the engine would still use an installed module for a call, without another `init`. */
export function recordFits(call: WantedModule, record: InstalledRecord, engine: RegistryEngine): boolean {
  // The engines normalise the record too, because their older releases stored the source as written.
  const wanted = identity(call.source, engine);
  if (wanted === undefined || wanted !== identity(record.Source, engine)) return false;
  if (call.version === undefined) return true;
  const constraint = parseConstraint(call.version);
  const installed = parseVersion(record.Version ?? "");
  return constraint.ok && installed.ok && keepsInstalled(installed.value, constraint.value);
}

function identity(text: string, engine: RegistryEngine): string | undefined {
  const source = classifySource(text);
  switch (source.kind) {
    case "local":
      return source.path;
    case "registry":
      return formatRegistrySource(source.address, engine);
    case "remote":
      return JSON.stringify([source.package, source.subdir]);
    case "invalid":
      return undefined;
  }
}
