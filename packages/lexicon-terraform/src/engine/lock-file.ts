import { parseHcl } from "@chant/hcl";

/** A provider in a dependency lock file. */
export interface LockedProvider {
  readonly version: string | undefined;
  readonly hashes: readonly string[];
}

/** The providers of a lock file, by `HOST/NAMESPACE/TYPE`. */
export function lockedProviders(text: string | undefined): ReadonlyMap<string, LockedProvider> {
  const providers = new Map<string, LockedProvider>();
  for (const { type, labels, body } of parseHcl(text ?? "").body.blocks) {
    if (type !== "provider" || labels[0] === undefined) continue;
    const version = body.attributes.find(({ name }) => name === "version")?.value;
    const hashes = body.attributes.find(({ name }) => name === "hashes")?.value;
    providers.set(labels[0].value, {
      version: version?.kind === "string" ? version.value : undefined,
      hashes:
        hashes?.kind === "tuple" ? hashes.items.flatMap((h) => (h.kind === "string" ? [h.value] : [])) : [],
    });
  }
  return providers;
}
