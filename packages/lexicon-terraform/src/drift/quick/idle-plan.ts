import { decodeMessage, type Message } from "./wire.js";

// Field numbers of the `tfplan` entry. A field at its default is left out, so "no action", "no import",
// "no targets" and "normal mode" all show as absence. Any field that is not listed here is a doubt.
const PLAN = {
  version: 1,
  variables: 2,
  resources: 3,
  outputs: 4,
  backend: 13,
  engineVersion: 14,
  relevantAttributes: 15,
  drift: 18,
  checks: 19,
  timestamp: 21,
  functionResults: 22,
  complete: 26,
  applyTimeVariables: 28,
} as const;
const RESOURCE = { provider: 8, change: 9, private: 10, address: 13 } as const;
const OUTPUT = { name: 1, change: 2, sensitive: 3 } as const;
const CHANGE = { values: 2, marksBefore: 3, marksAfter: 4, identityBefore: 7, identityAfter: 8 } as const;
const KNOWN_VERSION = 3;

/**
 * The addresses that a plan covers, if it is a normal, whole plan that does nothing. The stream cannot
 * show this alone: under a wrapper's `-target` or `-refresh-only` it is as silent as for a clean root.
 */
export function idleAddresses(tfplan: Uint8Array): ReadonlySet<string> | undefined {
  const plan = within(tfplan, PLAN);
  if (plan === undefined || only(plan, PLAN.version) !== KNOWN_VERSION) return undefined;
  for (const bytes of plan.get(PLAN.outputs) ?? []) {
    if (within(only(within(bytes, OUTPUT), OUTPUT.change), CHANGE) === undefined) return undefined;
  }
  const addresses = new Set<string>();
  for (const bytes of plan.get(PLAN.resources) ?? []) {
    const resource = within(bytes, RESOURCE);
    const address = only(resource, RESOURCE.address);
    if (!(address instanceof Uint8Array)) return undefined;
    if (within(only(resource, RESOURCE.change), CHANGE) === undefined) return undefined;
    addresses.add(Buffer.from(address).toString());
  }
  return addresses;
}

function within(
  bytes: number | Uint8Array | undefined,
  known: Readonly<Record<string, number>>,
): Message | undefined {
  const message = decodeMessage(bytes);
  const numbers = Object.values(known);
  return message && [...message.keys()].every((field) => numbers.includes(field)) ? message : undefined;
}

function only(message: Message | undefined, field: number): number | Uint8Array | undefined {
  const values = message?.get(field);
  return values?.length === 1 ? values[0] : undefined;
}
