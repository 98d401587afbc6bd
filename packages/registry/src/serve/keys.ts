import { ARCHIVE_NAME, layout } from "../store/layout.js";

/** What a URL's path stands for. */
export type Target =
  | { readonly kind: "object" | "archive"; readonly key: string }
  /** `folder` is the version's, with a slash at its end. */
  | { readonly kind: "download"; readonly key: string; readonly folder: string }
  | { readonly kind: "redirect"; readonly to: string };

const NAME = "[0-9A-Za-z][0-9A-Za-z_-]{0,63}";
const MODULE = `${NAME}/${NAME}/[0-9a-z]{1,64}`;
const VERSION = "[0-9][0-9A-Za-z.+~-]{0,254}";

const PROTOCOL = new RegExp(`^${MODULE}/(?:versions|${VERSION}/([a-z.]+))$`);
const PAGE_FOLDER = new RegExp(`^(?:modules/${MODULE}/(?:${VERSION}/)?)?$`);
const SITE_FILE = /^(?:index\.json|[a-z][a-z0-9-]{0,63}\.(?:css|js))$/;
const PREFIX_SEGMENT = /^(?!\.\.?$)[0-9A-Za-z._~-]+$/;

/**
 * Gives the function that maps a path, as it was sent, to one of the layout's keys. It is an allow-list and
 * decodes no dot or slash, so whatever else the bucket holds, and whatever is around it, has no URL.
 */
export function targetsUnder(prefix: string): (path: string) => Target | undefined {
  if (prefix !== "" && !prefix.split("/").every((segment) => PREFIX_SEGMENT.test(segment))) {
    throw new Error(
      "A key prefix is folder names of letters, digits and . _ ~ -, with no slash at either end.",
    );
  }
  const keys = layout(prefix);
  const modules = `/${keys.modules}/`;
  const site = `/${keys.site}/`;
  const entrances = new Set(["/", `/${prefix}`, `/${prefix}${prefix && "/"}`, `/${keys.site}`]);

  return (sent) => {
    // Some clients escape the plus sign of build metadata.
    const path = sent.includes("%") ? sent.replace(/%2b/gi, "+") : sent;
    if (path.startsWith(modules)) return protocolTarget(path.slice(1), path.slice(modules.length));
    if (path.startsWith(site)) return siteTarget(path.slice(1), path.slice(site.length));
    return entrances.has(path) ? { kind: "redirect", to: site } : undefined;
  };
}

function protocolTarget(key: string, rest: string): Target | undefined {
  const match = PROTOCOL.exec(rest);
  if (!match) return undefined;
  const file = match[1];
  if (file === undefined || file === "release.json") return { kind: "object", key };
  if (file === ARCHIVE_NAME) return { kind: "archive", key };
  return file === "download" ? { kind: "download", key, folder: key.slice(0, -file.length) } : undefined;
}

function siteTarget(key: string, rest: string): Target | undefined {
  if (SITE_FILE.test(rest)) return { kind: "object", key };
  if (PAGE_FOLDER.test(rest)) return { kind: "object", key: `${key}index.html` };
  if (rest.endsWith("index.html") && PAGE_FOLDER.test(rest.slice(0, -"index.html".length))) {
    return { kind: "object", key };
  }
  // A page's links are relative, so they need the slash.
  return PAGE_FOLDER.test(`${rest}/`) ? { kind: "redirect", to: `/${key}/` } : undefined;
}
