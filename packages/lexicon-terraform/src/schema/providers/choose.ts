import { type Constraint, compareVersions, parseVersion, satisfies } from "@chant/registry/version";
import type { Engine } from "../../module/module.js";
import type { ProviderSchema } from "../schema.js";
import { type Lock, lockedIn } from "./requirements.js";
import type { SchemaStore } from "./store.js";

/** The cached schema of a version that one of the locks names. It is exact when they all name it. */
export function lockedSchema(
  store: SchemaStore,
  wanted: string,
  locks: readonly Lock[],
): ProviderSchema | undefined {
  const locked = locks.map((lock) => lockedIn(lock, wanted));
  for (const each of locked) {
    const content = each && store.open(each.address, each.version);
    if (content)
      return { ...content, ...each, exact: locked.every((other) => other?.version === each.version) };
  }
  return undefined;
}

/** The newest cached schema that a constraint allows. */
export function guessedSchema(
  store: SchemaStore,
  address: string,
  constraint: Constraint | undefined,
  engine: Engine,
): ProviderSchema | undefined {
  const fitting = store.versions(address).flatMap((version) => {
    const parsed = parseVersion(version);
    return parsed.ok && satisfies(parsed.value, constraint, engine)
      ? [{ version, parsed: parsed.value }]
      : [];
  });
  for (const { version } of fitting.sort((a, b) => compareVersions(b.parsed, a.parsed))) {
    const content = store.open(address, version);
    if (content) return { ...content, address, version, exact: false };
  }
  return undefined;
}
