import { builtInTypes, labelChoices, MODES, providerSourceOf } from "../../schema/resolve.js";
import type { TypeMode } from "../../schema/schema.js";
import type { FileView } from "../view.js";
import { requiredLines, schemaOf } from "./body.js";
import type { Offer, Request } from "./offer.js";

/** The local names of the providers that a module declares or uses. */
export function providerNames({ module }: FileView): string[] {
  const names = new Set(module.requiredProviders.keys());
  for (const key of module.providers.keys()) names.add(key.split(".")[0] ?? key);
  for (const { type } of module.resources.values())
    if (type.includes("_")) names.add(type.split("_")[0] ?? type);
  names.delete("");
  return [...names];
}

function typeOffers(request: Request, mode: TypeMode): Offer[] {
  const { view, typed, rest } = request;
  const names = new Set([...providerNames(view), typed.split("_")[0] || "terraform", "terraform"]);
  // With nothing after the label, the rest of the block comes with it.
  const bare = request.frame.kind === "string" && /^"?\s*$/.test(rest);
  const range =
    bare && rest.startsWith('"') ? { ...request.range, end: request.range.end + 1 } : request.range;
  const builtIn = [...builtInTypes(view, mode).keys()];
  return [...names].flatMap((name): Offer[] => {
    const provider = view.providers.of(providerSourceOf(view.module, name));
    return (name === "terraform" ? builtIn : (provider?.typeNames(mode) ?? [])).map((label) => ({
      label,
      kind: "type",
      detail: provider && `${provider.address} ${provider.version}`,
      more: () => {
        // Reading a type costs a look into the cache, so it waits until the list is short.
        const body = label.length - typed.length < 8 ? provider?.type(mode, label) : undefined;
        const lines = body ? requiredLines(body, 2) : "\t$0\n";
        return {
          documentation: body?.description,
          deprecated: body?.deprecated,
          ...(bare && { range, insert: `${label}"`, snippet: `${label}" "\${1:name}" {\n${lines}}` }),
        };
      },
    }));
  });
}

/** What the first label of a block may be. */
export function labelOffers(request: Request, block: string): Offer[] {
  const mode = MODES.get(block);
  const offers = mode
    ? typeOffers(request, mode)
    : namesFor(request, block).map((label): Offer => ({ label, kind: "type" }));
  if (request.frame.kind === "string") return offers;
  return offers.map((offer) => ({ ...offer, insert: `"${offer.label}"` }));
}

function namesFor(request: Request, block: string): readonly string[] {
  switch (block) {
    case "provider":
    case "provider_meta":
      return providerNames(request.view).filter((name) => name !== "terraform");
    case "dynamic":
      return [...(schemaOf(request)?.blocks ?? [])]
        .filter(([name, each]) => !each.meta && name !== "dynamic")
        .map(([name]) => name);
    default:
      return [...labelChoices(request.view, block).keys()];
  }
}
