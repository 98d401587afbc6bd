import type { Block } from "@chant/hcl";
import type { EditorSession } from "../view.js";
import { AWS_KEYS } from "./aws-catalog.js";

/** An attribute of a resource type, or of the data source with that name. */
export interface Target {
  readonly type: string;
  readonly attribute: string;
}

/** One row of the catalog. */
interface CatalogKey {
  /** The start of the names of the types that it holds in. */
  readonly owner: string;
  readonly block: string | undefined;
  readonly argument: string;
  readonly target: Target;
}

/** Where an argument stands. A module's input has no owner. */
interface KeySite {
  readonly owner: string | undefined;
  readonly block: string | undefined;
  readonly argument: string;
}

export function catalogKeys(): CatalogKey[] {
  return Object.entries(AWS_KEYS).flatMap(([path, keys]) => {
    const [type = "", attribute = ""] = `aws_${path}`.split(".");
    return keys.split(" ").map((key) => {
      const [name = "", owner = ""] = key.split(":").reverse();
      const [argument = "", block] = name.split(".").reverse();
      return { owner: `aws_${owner}`, block, argument, target: { type, attribute } };
    });
  });
}

function indexCatalog(): ReadonlyMap<string, readonly CatalogKey[]> {
  const index = new Map<string, CatalogKey[]>();
  for (const key of catalogKeys()) index.set(key.argument, [...(index.get(key.argument) ?? []), key]);
  return index;
}

/** Undefined outside resources, data sources and module calls. */
export function siteOf(blocks: readonly Block[], argument: string): KeySite | undefined {
  const [top, ...inner] = blocks;
  if (top?.type === "module") return { owner: undefined, block: undefined, argument };
  if (!top || !["resource", "data", "ephemeral"].includes(top.type)) return undefined;
  const nested = inner.findLast((block) => block.type !== "content");
  const block = nested?.type === "dynamic" ? nested.labels[0]?.value : nested?.type;
  return { owner: top.labels[0]?.value ?? "", block, argument };
}

/** What the catalog's most exact rows say that an argument points at. */
export function catalogTargets(session: EditorSession, site: KeySite): Target[] {
  const rows = (session.keep(indexCatalog).get(site.argument) ?? []).filter(
    ({ owner, block }) => (site.owner ?? "aws_").startsWith(owner) && (!block || block === site.block),
  );
  const exactness = ({ owner, block }: CatalogKey): number => (block ? 2 : 0) + (owner === "aws_" ? 0 : 1);
  const best = Math.max(...rows.map(exactness));
  return rows.filter((row) => exactness(row) === best).map((row) => row.target);
}

const SUFFIXED = /^(.+)_(id|arn|name|self_link|uuid)s?$/;
const TOO_COMMON = /^(?:name|type|key|value|policy|version|config|configuration|rule|tag|label|id|source)$/;
// These providers link by name or number where the argument has no suffix.
const BARE_ATTRIBUTES: ReadonlyMap<string, string> = new Map([
  ["google_storage_bucket", "name"],
  ["google_project", "project_id"],
  ["google_service_account", "email"],
  ["google_sql_database_instance", "name"],
  ["google_dns_managed_zone", "name"],
  ["github_repository", "name"],
]);

/**
 * Which of some types an argument's name points at: `virtual_network_id` at the `id` of a type that ends in
 * `_virtual_network`. Leading words may be a role, as in `peer_network_id`, so the longest match wins.
 */
export function namedTargets(site: KeySite, types: readonly string[]): Target[] {
  const [, stem, suffix] = SUFFIXED.exec(site.argument) ?? [];
  const words = (stem ?? site.argument.replace(/s$/, "")).split("_");
  const provider = site.owner === undefined ? "" : `${site.owner.split("_")[0]}_`;
  for (let from = 0; from < (stem ? words.length : 1); from++) {
    const noun = words.slice(from).join("_");
    if (TOO_COMMON.test(noun) && (!stem || from > 0)) continue;
    const found = types.filter((type) => type.startsWith(provider) && type.endsWith(`_${noun}`));
    if (found.length > 0)
      return found.map((type) => ({ type, attribute: suffix ?? BARE_ATTRIBUTES.get(type) ?? "id" }));
  }
  return [];
}
