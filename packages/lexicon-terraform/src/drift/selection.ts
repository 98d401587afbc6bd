import { type DriftError, REDACTED } from "@chant/core";
import {
  type Address,
  contains,
  formatAddress,
  type InstanceKey,
  parseTarget,
  type ResourceInstance,
  type Target,
} from "../address/index.js";

/** The part of a root that was asked for, and which of the targets have met something. */
export class Selection {
  readonly #targets: ReadonlyMap<string, Target>;
  readonly #matched = new Set<string>();

  private constructor(targets: ReadonlyMap<string, Target>) {
    this.#targets = targets;
  }

  /** No targets select everything. */
  static of(texts: readonly string[]): Selection | { readonly error: DriftError } {
    const targets = new Map<string, Target>();
    for (const text of texts) {
      const parsed = parseTarget(text);
      if (!parsed.ok) {
        const hint = parsed.error.hint ?? "Write it as you would for -target.";
        return { error: { code: "invalid-address", message: `${text}: ${parsed.error.message}`, hint } };
      }
      targets.set(text, parsed.value);
    }
    return new Selection(targets);
  }

  get everything(): boolean {
    return this.#targets.size === 0;
  }

  /** Whether any of the addresses that one object goes by is selected. It records the targets that match. */
  takes(...addresses: readonly (Address | undefined)[]): boolean {
    let taken = this.everything;
    for (const [text, target] of this.#targets) {
      if (!addresses.some((address) => address !== undefined && contains(target, address))) continue;
      this.#matched.add(text);
      taken = true;
    }
    return taken;
  }

  /** The `matched` field of a reading. */
  matched(): { readonly matched?: readonly string[] } {
    return this.everything
      ? {}
      : { matched: [...this.#targets.keys()].filter((text) => this.#matched.has(text)) };
  }
}

/** Prints an address without the secrets in its keys. */
export function printAddress(address: ResourceInstance, isSecret: (key: string) => boolean): string {
  const safe = <Step extends { readonly key?: InstanceKey }>(step: Step): Step =>
    typeof step.key === "string" && isSecret(step.key) ? { ...step, key: REDACTED } : step;
  return formatAddress({ ...safe(address), module: address.module.map(safe) });
}
