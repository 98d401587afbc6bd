import type { AuditScope, AuditTarget } from "../lexicon/audit.js";

/** What the rules are given for one scope. They share what they make with `once`. */
export function targetOf(model: unknown, scope: AuditScope): AuditTarget<unknown> {
  const made = new Map<unknown, unknown>();
  const target: AuditTarget<unknown> = {
    model,
    scope,
    once<T>(make: (target: AuditTarget<unknown>) => T): T {
      if (!made.has(make)) made.set(make, make(target));
      return made.get(make) as T;
    },
  };
  return target;
}
