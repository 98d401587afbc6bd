import { isIdentifier, quoteString } from "@chant/hcl";
import { membersOf } from "../../schema/members.js";
import type { KeySuggestion } from "../keys/index.js";
import { upstreamOutputs } from "../navigation/index.js";
import { knownAt } from "../values/index.js";
import type { Path } from "./context.js";
import { escapeSnippet, type Offer, type Request, shortType } from "./offer.js";

const ICONS: ReadonlyMap<string, Offer["kind"]> = new Map([
  ["namespace", "keyword"],
  ["type", "type"],
  ["resource", "block"],
  ["block", "block"],
  ["module", "module"],
  ["variable", "variable"],
  ["local", "variable"],
  ["iterator", "variable"],
]);

function upstreamOffers({ view }: Request, path: Path): Offer[] {
  const [root, type, name] = path;
  const remote = root === "data" && type === "terraform_remote_state" && path.at(-1) === "outputs";
  const upstream =
    remote && path.length > 3 && path.length <= 5 && path.indexOf("outputs", 3) === path.length - 1
      ? upstreamOutputs(view, String(name))
      : undefined;
  return [...(upstream?.module.outputs.keys() ?? [])].map((label) => ({
    label,
    kind: "property",
    detail: `output of ${upstream?.root.id}`,
  }));
}

/** After the dot of a block with `count` or `for_each`: its attributes, with the index that they need. */
function instanceOffers(request: Request, path: Path, by: "count" | "for_each"): Offer[] {
  const { view, spot, range } = request;
  if (view.file.text[range.start - 1] !== ".") return [];
  const key = knownAt(view, spot, path).keys[0]?.key ?? (by === "count" ? 0 : "");
  const index = `[${typeof key === "number" ? key : quoteString(key)}]`;
  return (membersOf(view, spot, [...path, key])?.members ?? []).map(({ name, type, description }) => ({
    label: `${index}.${name}`,
    kind: "property",
    range: { ...range, start: range.start - 1 },
    detail: type && shortType(type),
    documentation: description,
  }));
}

/** What may follow `path` and a dot, or with an empty path, the names in scope. */
export function memberOffers(request: Request, path: Path): Offer[] {
  const { view, spot, range } = request;
  const found = membersOf(view, spot, path);
  if (found?.indexed) return instanceOffers(request, path, found.indexed);
  const declared = (found?.members ?? []).map(
    ({ name, kind, type, description, deprecated, sensitive }): Offer => ({
      label: name,
      kind: ICONS.get(kind) ?? "property",
      documentation: description,
      deprecated,
      detail: [type && shortType(type), sensitive && "sensitive"].filter(Boolean).join(", ") || undefined,
    }),
  );
  if (path.length === 0) {
    const rank = ({ kind }: Offer): number => ["variable", "keyword", kind].indexOf(kind);
    return declared.sort((a, b) => rank(a) - rank(b));
  }
  const known = knownAt(view, spot, path);
  const offers = [...upstreamOffers(request, path), ...declared];
  const names = new Set(offers.map(({ label }) => label));
  for (const { key } of known.keys) {
    if (typeof key === "string" && !names.has(key)) offers.push({ label: key, kind: "property" });
  }
  const dotted = view.file.text[range.start - 1] === ".";
  return offers
    .filter(({ label }) => isIdentifier(label) || (dotted && label !== ""))
    .map((offer) => ({
      ...offer,
      ...(!isIdentifier(offer.label) && {
        range: { ...range, start: range.start - 1 },
        insert: `[${quoteString(offer.label)}]`,
      }),
      more: () => {
        const value = known.detail(offer.label);
        return value === undefined ? {} : { detail: [value, offer.detail].filter(Boolean).join(" · ") };
      },
    }));
}

/** The known keys and indexes of `path`, after `[` or inside `["`. */
export function indexOffers(request: Request, path: Path): Offer[] {
  const known = knownAt(request.view, request.spot, path);
  const quoted = request.frame.kind === "string";
  return known.keys
    .filter(({ key }) => !quoted || typeof key === "string")
    .map(({ key, from }) => {
      const text = typeof key === "number" ? String(key) : quoteString(key);
      return {
        label: quoted ? text.slice(1, -1) : text,
        kind: "value",
        more: () => ({ detail: known.detail(key) ?? `from ${from}` }),
      };
    });
}

/** Whole references to what an argument points at. With `wrap`, a single one goes into a list. */
export function suggestionOffers(suggestions: readonly KeySuggestion[], wrap: boolean): Offer[] {
  return suggestions.map(({ text, many, target }) => {
    const insert = wrap && !many ? `[${text}]` : text;
    return {
      label: text,
      kind: "value",
      insert,
      snippet: text.includes('[""]') ? escapeSnippet(insert).replace('[""]', '["$1"]') : undefined,
      retrigger: text.includes('[""]') || undefined,
      detail: `${target.attribute} of ${target.type}`,
    };
  });
}

/** Moves the members that lead to a suggestion to the front. */
export function leadingFirst(offers: Offer[], path: Path, suggestions: readonly KeySuggestion[]): Offer[] {
  const typed = path.filter((step) => typeof step === "string");
  const next = suggestions
    .filter(({ names }) => typed.every((step, index) => names[index] === step))
    .map(({ names }) => names[typed.length]);
  const rank = ({ label }: Offer): number => (next.includes(label) ? next.indexOf(label) : next.length);
  return next.length === 0 ? offers : offers.sort((a, b) => rank(a) - rank(b));
}
