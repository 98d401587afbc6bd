import { parseRegistrySource } from "@chant/registry/address";
import { compareVersions } from "@chant/registry/version";
import { derived } from "../../schema/core/memo.js";
import type { Offer, Request } from "../completion/offer.js";
import { escapeMarkdown } from "../markdown.js";
import { listedCall, versionsOf } from "./calls.js";
import { addressOf, deprecationOf, type KeptCatalog } from "./documents.js";
import { catalogsOf } from "./service.js";

/** The modules of the project's registries, for a `source`. */
export function sourceOffers({ view, typed }: Request): Offer[] {
  if (typed.startsWith(".")) return [];
  const catalogs = view.session.keep(catalogsOf);
  return catalogs.hosts.all().flatMap((host) => {
    const catalog = catalogs.catalog(host, view.engine);
    return catalog ? derived(view, catalog, sourceOffers, () => sourcesIn(host, catalog)) : [];
  });
}

function sourcesIn(host: string, { modules }: KeptCatalog): Offer[] {
  return modules.flatMap((module): Offer[] => {
    const label = `${host}/${addressOf(module)}`;
    // It goes into the user's code, so it must be an address and nothing more.
    const parsed = parseRegistrySource(label);
    if (!parsed.ok || parsed.value.subdir !== undefined) return [];
    const current = module.versions.filter((version) => deprecationOf(module, version) === undefined);
    return [
      {
        label,
        kind: "module",
        detail: current.find((version) => !version.includes("-")) ?? current[0],
        documentation: escapeMarkdown(module.summary) || undefined,
        deprecated: current.length === 0 || undefined,
      },
    ];
  });
}

/** A listed module's versions, newest first, for the last clause of a `version`. */
export function versionOffers(request: Request): { offers: Offer[]; request: Request } {
  const { view, spot, typed, range } = request;
  const module = listedCall(view, spot.blocks[0]?.labels[0]?.value ?? "")?.module;
  const before = /^(?:.*[,\s=<>~!])?v?/.exec(typed)?.[0] ?? "";
  const start = range.start + before.length;
  const cursor = range.start + typed.length;
  const end = cursor + (/^[\w.+-]*/.exec(view.file.text.slice(cursor, range.end))?.[0].length ?? 0);
  const begun = typed.slice(before.length);
  const offers = (module ? [...versionsOf(view, module)] : [])
    .filter(([, text]) => text.startsWith(begun))
    .sort(([a], [b]) => compareVersions(b, a))
    .map(([{ prerelease }, label]): Offer => {
      const reason = module && deprecationOf(module, label);
      if (reason === undefined)
        return { label, kind: "value", detail: prerelease ? "pre-release" : undefined };
      return {
        label,
        kind: "value",
        deprecated: true,
        detail: "deprecated",
        documentation: escapeMarkdown(reason),
      };
    });
  return { offers, request: { ...request, typed: begun, range: { start, end } } };
}
