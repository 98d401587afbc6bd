import type { TextRange } from "@chant/core";
import { functionsOf } from "../../schema/members.js";
import type { ProviderFunction } from "../../schema/schema.js";
import { type Offer, type Request, shortType } from "./offer.js";

/** `name(a string, …b number) bool`, and where each parameter is in it. */
export function describeCall(
  name: string,
  definition: ProviderFunction,
): { label: string; parameters: TextRange[] } {
  const { variadic, returns } = definition;
  const texts = definition.parameters.map((each) => `${each.name} ${shortType(each.type)}`);
  if (variadic) texts.push(`...${variadic.name} ${shortType(variadic.type)}`);
  let start = name.length + 1;
  const parameters = texts.map((text) => {
    const range = { start, end: start + text.length };
    start = range.end + ", ".length;
    return range;
  });
  return { label: `${name}(${texts.join(", ")}) ${shortType(returns)}`, parameters };
}

export function functionOffers({ view, rest }: Request): Offer[] {
  return [...functionsOf(view)].map(([label, definition]) => ({
    label,
    kind: "function",
    more: () => {
      const call = describeCall("", definition);
      return {
        detail: call.label,
        documentation: definition.description,
        snippet: rest.startsWith("(") ? undefined : `${label}(${call.parameters.length > 0 ? "$0" : ""})`,
      };
    },
  }));
}
