import { ChantError, nearest } from "@chant/core";
import { parseRegistrySource } from "../address/source.js";
import type { ModuleAddress } from "../catalog/documents.js";
import { addressText } from "../catalog/documents.js";
import { layout } from "../store/layout.js";
import { readCatalog } from "../store/read.js";
import { formatVersion } from "../version/version.js";
import { rebuildIndexes, setDeprecation } from "./commit.js";
import type { Target } from "./target.js";
import { versionToPublish } from "./versions.js";

/** A version after `deprecate`. */
export interface Deprecation extends ModuleAddress {
  readonly version: string;
  readonly deprecated: boolean;
  readonly reason?: string;
}

/** Deprecates a version, or with no reason takes that back. `module` may be a whole source. */
export async function deprecate(
  target: Target,
  module: string,
  versionText: string,
  reason: string | undefined,
): Promise<Deprecation> {
  const source = parseRegistrySource(module);
  if (!source.ok || source.value.subdir) {
    throw new ChantError({
      code: "invalid-module",
      message: source.ok ? "A folder of a module has no versions of its own." : source.error.message,
      hint: "Name the module as NAMESPACE/NAME/SYSTEM.",
    });
  }
  const { namespace, name, system } = source.value;
  const address = { namespace, name, system };
  const version = formatVersion(versionToPublish(versionText));
  await checkPublished(target, address, version);
  await setDeprecation(target.store, target, address, version, reason);
  return { ...address, version, deprecated: reason !== undefined, ...(reason !== undefined && { reason }) };
}

async function checkPublished(target: Target, address: ModuleAddress, version: string): Promise<void> {
  const keys = layout(target.prefix);
  if (await target.store.get(keys.release(address, version))) return;
  const modules = (await readCatalog(target.store, keys))?.modules ?? [];
  const text = addressText(address);
  const known = modules.find((each) => addressText(each) === text);
  const meant = nearest(text, modules.map(addressText));
  throw new ChantError({
    code: "not-published",
    message: `${text} ${version} is not in ${target.store.location}.`,
    hint: known
      ? `Its newest versions are ${known.versions.slice(0, 10).join(", ")}.`
      : meant
        ? `Did you mean ${meant}?`
        : "Check the address, the store and the prefix.",
  });
}

/** Rebuilds all that derives from the releases. A place with no registry is an error, and stays empty. */
export async function reindex(target: Target): Promise<{ store: string; modules: number; versions: number }> {
  const { store } = target;
  const counts = await rebuildIndexes(store, target);
  if (counts.modules === 0 && !(await store.get(layout(target.prefix).catalog))) {
    throw new ChantError({
      code: "no-registry",
      message: `Nothing is published in ${store.location}.`,
      hint: "Check the store and the prefix.",
    });
  }
  return { store: store.location, ...counts };
}
