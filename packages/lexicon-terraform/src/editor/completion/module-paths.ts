import { posix } from "node:path";
import { quoteString } from "@chant/hcl";
import type { Offer, Request } from "./offer.js";

const CONFIGURATION = /\.(?:tf|tofu)(?:\.json)?$/;

/** The folders that may follow what is typed of a local `source`. */
export function modulePathOffers({ view, typed }: Request): Offer[] {
  if (/^\.{0,2}$/.test(typed))
    return ["./", "../"].map((label) => ({ label, kind: "folder", retrigger: true }));
  if (!/^\.\.?\//.test(typed)) return [];
  const { host } = view.session.workspace;
  const parent = typed.slice(0, typed.lastIndexOf("/") + 1);
  const dir = posix.join(view.module.dir, parent, ".");
  if (dir === ".." || dir.startsWith("../")) return [];
  const listed = host.list(dir);
  const offers = (listed.ok ? listed.value : [])
    .filter(({ kind, name }) => kind === "directory" && !name.startsWith(".") && name !== "node_modules")
    .filter(({ name }) => posix.join(dir, name) !== view.module.dir)
    .map(({ name }): Offer => {
      const insert = parent + quoteString(name).slice(1, -1);
      return {
        label: parent + name,
        kind: "folder",
        more: () => {
          const inside = host.list(posix.join(dir, name));
          return inside.ok && inside.value.some((entry) => CONFIGURATION.test(entry.name))
            ? { kind: "module", detail: "module", insert }
            : { insert: `${insert}/`, retrigger: true };
        },
      };
    });
  const up = /^(?:\.\.\/)+$/.test(parent) && dir !== ".";
  return up ? [...offers, { label: `${parent}../`, kind: "folder", retrigger: true }] : offers;
}
