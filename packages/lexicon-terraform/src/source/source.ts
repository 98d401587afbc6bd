import { cleanPath, parseRegistrySource, type RegistrySource, splitSubdir } from "@chant/registry/address";
import { expandShorthand } from "./shorthand.js";

export { redactSource } from "./redact.js";

interface LocalSource {
  readonly kind: "local";
  /** Cleaned, with forward slashes, and still starting with `./` or `../`. */
  readonly path: string;
}

export interface RemoteSource {
  readonly kind: "remote";
  /** How it is fetched: the word before `::`, else the URL's scheme. */
  readonly getter: string;
  /** What is downloaded, in full and with its query. It may hold credentials: show it with `redactSource`. */
  readonly package: string;
  readonly subdir?: string;
  /** The branch, tag, commit or digest that is asked for. */
  readonly ref?: string;
}

interface InvalidSource {
  readonly kind: "invalid";
  /** Never quotes the source, which may hold credentials. */
  readonly message: string;
  readonly hint: string;
}

type ModuleSource =
  | LocalSource
  | { readonly kind: "registry"; readonly address: RegistrySource }
  | RemoteSource
  | InvalidSource;

const LOCAL = /^\.\.?[/\\]/;
const LOCAL_HINT = 'Start a local path with "./" or "../".';

/** Reads a module call's `source` in the engines' order: local, then registry, then remote. */
export function classifySource(text: string): ModuleSource {
  if (LOCAL.test(text)) {
    const path = cleanPath(text.replaceAll("\\", "/"));
    return { kind: "local", path: LOCAL.test(path) ? path : `./${path}` };
  }
  const registry = parseRegistrySource(text);
  if (registry.ok) return { kind: "registry", address: registry.value };
  const remote = readRemote(text);
  if (remote) return remote;
  if (registry.error.code !== "wrong-part-count") {
    const hint = [registry.error.hint, LOCAL_HINT].filter(Boolean).join(" ");
    return invalid(`This is not a local path, a URL or a registry source. ${registry.error.message}`, hint);
  }
  return invalid(
    text === "" ? "The source is empty." : "This is not a local path, a URL or a registry source.",
    `${LOCAL_HINT} Write a registry source as NAMESPACE/NAME/SYSTEM, and a Git source as git::URL.`,
  );
}

function readRemote(text: string): RemoteSource | InvalidSource | undefined {
  const split = splitSubdir(text);
  const [, forced, address = split.package] = /^([A-Za-z0-9]+)::(.+)$/.exec(split.package) ?? [];
  const expanded = expandShorthand(address);
  if (expanded === undefined) return undefined;
  if ("problem" in expanded) return invalid(expanded.problem, expanded.hint);

  const folders = [expanded.subdir, split.subdir].filter(Boolean);
  const subdir = folders.length > 0 ? cleanPath(folders.join("/")) : undefined;
  if (split.subdir?.startsWith("../") || subdir?.startsWith("../")) {
    return invalid("The subdirectory leads outside the module package.", 'Remove the ".." after "//".');
  }
  const { url } = expanded;
  const prefix = forced ?? expanded.getter;
  const getter = prefix ?? url.slice(0, url.indexOf(":")).toLowerCase();
  const ref = refOf(getter, url);
  return {
    kind: "remote",
    getter,
    package: prefix ? `${prefix}::${url}` : url,
    ...(subdir && { subdir }),
    ...(ref && { ref }),
  };
}

function refOf(getter: string, url: string): string | null {
  const query = new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]);
  if (getter === "git") return query.get("ref");
  if (getter === "hg") return query.get("rev");
  return getter === "oci" ? (query.get("digest") ?? query.get("tag")) : null;
}

function invalid(message: string, hint: string): InvalidSource {
  return { kind: "invalid", message, hint };
}
