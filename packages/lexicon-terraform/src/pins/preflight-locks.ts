import { type Diagnostic, joinPath } from "@chant/core";
import { keepsInstalled, parseConstraint, parseVersion } from "@chant/registry/version";
import { lockedProviders } from "../engine/lock-file.js";
import { LOCK_FILE } from "../module/file-selection.js";
import { equivalents, providerAddress, shortAddress } from "../schema/providers/address.js";
import type { Upgrade } from "./preflight.js";

/** Warns where a unit's lock file would fail `init` with the target. A unit with no lock file has none to fail. */
export function checkLock({ model, root, pin, version, before, after }: Upgrade): Diagnostic[] {
  const path = joinPath(root.dir, LOCK_FILE);
  const text = model.host.readText(path);
  if (!text.ok) return [];
  const lock = lockedProviders(text.value);
  const addressOf = (source: string | undefined): string | undefined =>
    source && providerAddress(source, root.engine);
  const needed = new Set(before?.providers.map(({ source }) => addressOf(source)));
  const place = { severity: "warning", file: pin.callFile, line: pin.callLine } as const;
  const target = `${pin.module.display} ${version}`;
  return after.providers.flatMap(({ source, version: constraint }): Diagnostic[] => {
    const address = addressOf(source);
    if (!address) return [];
    const name = shortAddress(address);
    const locked = equivalents(address).flatMap((each) => lock.get(each) ?? [])[0];
    if (!locked) {
      const message = `${target} needs the provider ${name}, which ${path} does not hold.`;
      const hint = `\`init -lockfile=readonly\` will fail. Run \`init\` in ${root.dir} on the wave's branch, and commit the lock file.`;
      return needed.has(address) ? [] : [{ ...place, code: "lock-missing-provider", message, hint }];
    }
    if (allows(constraint, locked.version)) return [];
    const message = `${target} needs ${name} ${constraint}, but ${path} holds ${locked.version}.`;
    const hint = `\`init\` will fail. Run \`init -upgrade\` in ${root.dir} on the wave's branch, and commit the lock file.`;
    return [{ ...place, code: "lock-mismatch", message, hint }];
  });
}

function allows(text = "", locked = ""): boolean {
  // For a provider, unlike a module, `~> 2` stops before 3.
  const constraint = parseConstraint(text.replace(/(~>\s*\d+)(?=\s*(?:,|$))/g, "$1.0"));
  const version = parseVersion(locked);
  return !constraint.ok || !version.ok || keepsInstalled(version.value, constraint.value);
}
