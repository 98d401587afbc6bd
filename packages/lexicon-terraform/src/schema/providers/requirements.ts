import { type FileHost, joinPath } from "@chant/core";
import type { Expression } from "@chant/hcl";
import { type Constraint, parseConstraint } from "@chant/registry/version";
import { lockedProviders } from "../../engine/lock-file.js";
import { LOCK_FILE } from "../../module/file-selection.js";
import type { Module } from "../../module/module.js";
import { equivalents, isVersion, providerAddress } from "./address.js";

/** Locked versions, by provider address. */
export type Lock = ReadonlyMap<string, string>;

/** Reads lock files. Those that lock the same versions are one object. */
export class Locks {
  readonly #host: FileHost;
  readonly #byDir = new Map<string, Lock>();
  readonly #distinct = new Map<string, Lock>();
  readonly #recent = new Map<string, Lock>();

  constructor(host: FileHost) {
    this.#host = host;
  }

  /** Empty where there is none. */
  of(dir: string): Lock {
    let lock = this.#byDir.get(dir);
    if (!lock) {
      const text = this.#host.readText(joinPath(dir, LOCK_FILE));
      lock = this.#parse(text.ok ? text.value : "");
      // A first `init` must be noticed even where the editor does not watch files.
      if (text.ok) this.#byDir.set(dir, lock);
    }
    return lock;
  }

  forget(dir: string): void {
    this.#byDir.delete(dir);
  }

  #parse(text: string): Lock {
    const known = this.#recent.get(text);
    if (known) return known;
    const entries = [...lockedProviders(text)].flatMap(([source, { version = "" }]) => {
      const address = providerAddress(source, "opentofu");
      return address !== undefined && isVersion(version) ? [[address, version] as const] : [];
    });
    const key = entries.join();
    const lock = this.#distinct.get(key) ?? new Map(entries);
    this.#distinct.set(key, lock);
    if (this.#recent.size >= 64) this.#recent.clear();
    this.#recent.set(text, lock);
    return lock;
  }
}

/** What a lock says of a provider, under either public registry. */
export function lockedIn(lock: Lock, wanted: string): { address: string; version: string } | undefined {
  for (const address of equivalents(wanted)) {
    const version = lock.get(address);
    if (version !== undefined) return { address, version };
  }
  return undefined;
}

/** The providers that a module's `required_providers` names, by local name. */
export function requirements(
  module: Module,
): Map<string, { address: string; constraint: string | undefined }> {
  const found = new Map<string, { address: string; constraint: string | undefined }>();
  for (const [name, { node }] of module.requiredProviders) {
    const address = providerAddress(textAt(node.value, "source") ?? name, module.engine);
    const constraint = node.value.kind === "string" ? node.value.value : textAt(node.value, "version");
    if (address !== undefined) found.set(name, { address, constraint });
  }
  return found;
}

/** All that some modules ask of a provider's version. Those that cannot be read are left out. */
export function constraintOn(address: string, modules: readonly Module[]): Constraint | undefined {
  const same = equivalents(address);
  const texts = modules
    .flatMap((module) => [...requirements(module).values()])
    .flatMap((each) =>
      same.includes(each.address) && each.constraint !== undefined ? [each.constraint] : [],
    )
    .filter((text) => parseConstraint(text).ok);
  const parsed = parseConstraint([...new Set(texts)].join(", "));
  return parsed.ok ? parsed.value : undefined;
}

function textAt(object: Expression, name: string): string | undefined {
  if (object.kind !== "object") return undefined;
  const value = object.items.find(
    ({ key }) =>
      (key.kind === "variable" && key.name === name) || (key.kind === "string" && key.value === name),
  )?.value;
  return value?.kind === "string" ? value.value : undefined;
}
