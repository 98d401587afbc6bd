import type { InterfaceChange } from "../lexicon/modules.js";
import { redactUrlCredentials } from "../secrets/names.js";

const MAX_SHOWN = 60;

export function change(
  bump: InterfaceChange["bump"],
  kind: string,
  name: string,
  message: string,
): InterfaceChange {
  return { bump, kind, name, message };
}

/** A new default changes what every caller who left it alone deploys. Long values are not shown. */
export function defaultChange(
  kind: string,
  name: string,
  values: readonly [string, string] | undefined,
): InterfaceChange {
  const shown = values?.every((each) => each.length <= MAX_SHOWN && !each.includes("\n"))
    ? ` from ${values.map((each) => redactUrlCredentials(each)).join(" to ")}`
    : "";
  return change(
    "major",
    kind,
    name,
    `The default of ${name} changed${shown}, which affects callers that do not set it.`,
  );
}

/** Each name of either list, with its item before and after. */
export function pairs<Item extends { readonly name: string }>(
  before: readonly Item[],
  after: readonly Item[],
): [name: string, before: Item | undefined, after: Item | undefined][] {
  const was = new Map(before.map((item) => [item.name, item]));
  const is = new Map(after.map((item) => [item.name, item]));
  return [...new Set([...was.keys(), ...is.keys()])].map((name) => [name, was.get(name), is.get(name)]);
}
