import {
  cleanPath,
  defaultRegistryHost,
  formatRegistrySource,
  parseRegistrySource,
  type RegistrySource,
} from "@chant/registry/address";
import { parseConstraint } from "@chant/registry/version";
import { classifySource, type RemoteSource, redactSource } from "../source/source.js";
import { isCommit, splitTag } from "./match.js";
import type { ModuleIdentity, Pin } from "./pin.js";

/** A version as a text holds it. */
export interface WrittenPin {
  /** Decoded, and without the operator of an exact version. */
  readonly version: string | undefined;
  readonly style: Pin["style"];
  /** Where it stands in the text, still encoded. Empty when there is none. */
  readonly start: number;
  readonly end: number;
  /** What is wrong with an `invalid` one, or why an `unknown` one cannot be told. */
  readonly problem?: string;
}

/** A module that names no version. */
export const UNPINNED: WrittenPin = { version: undefined, style: "unpinned", start: 0, end: 0 };

const PUBLIC_REGISTRIES = [defaultRegistryHost("opentofu"), defaultRegistryHost("terraform")];
const CASELESS_HOSTS = ["github.com", "gitlab.com", "bitbucket.org"];
const TFR = /^tfr:\/\//;
const LATE_SUBDIR = /([?&]ref=[^&]*?(?:&[^&]*?)*?)\/\/([^&]*)/;
const MAX_SOURCE_LENGTH = 4096;

/** Which module a source names. Undefined for a local path, and for what is no source. */
export function identifyModule(source: string): ModuleIdentity | undefined {
  if (source.length > MAX_SOURCE_LENGTH) return undefined;
  if (TFR.test(source)) {
    const address = parseRegistrySource(source.replace(/^tfr:\/\/\/?|\?.*/gs, ""));
    return address.ok ? registryModule(address.value) : undefined;
  }
  const late = LATE_SUBDIR.exec(source)?.[2];
  const parsed = classifySource(inFull(source));
  if (parsed.kind === "registry") return registryModule(parsed.address);
  if (parsed.kind !== "remote") return undefined;
  const subdir = parsed.subdir ?? (late ? cleanPath(late) : undefined);
  return remoteModule(parsed, subdir === undefined || subdir === "." ? "" : `//${subdir.replace(/^\//, "")}`);
}

/** The version within a source. A registry source holds none, except as Terragrunt's `tfr://`. */
export function pinInSource(source: string): WrittenPin {
  const kind = identifyModule(source)?.kind;
  if (kind === "other") {
    return { ...UNPINNED, style: "unknown", problem: "this kind of source has no field for a version" };
  }
  const names = kind === "git" ? ["ref"] : kind === "oci" ? ["digest", "tag"] : kind ? ["version"] : [];
  const [found, second] = names.flatMap((name) => parameters(source, name));
  if (!found) return UNPINNED;
  const { name, start, end } = found;
  const [raw = ""] = source.slice(start, end).split("//");
  const version = new URLSearchParams(`v=${raw}`).get("v") ?? "";
  const invalid = (problem: string): WrittenPin => ({ version, style: "invalid", start, end, problem });
  if (second) return invalid("the source names more than one version");
  if (kind === "git" && LATE_SUBDIR.test(source)) {
    return invalid('the subdirectory follows the ref, which the engines reject; write "//SUBDIR?ref=REF"');
  }
  if (version === "") return UNPINNED;
  if (name === "version") {
    const { style, problem } = pinInConstraint(version);
    return problem ? invalid(problem) : { version, style, start, end };
  }
  if (raw.includes("+")) return invalid('a "+" in a query is read as a space; write "%2B"');
  if (name === "digest") return { version, style: "digest", start, end };
  const commit = kind === "git" && isCommit(version);
  return { version, style: commit ? "commit" : splitTag(version) ? "exact" : "branch", start, end };
}

/** The version within a module call's `version`. */
export function pinInConstraint(text: string): WrittenPin {
  const parsed = parseConstraint(text);
  const whole = { version: text.trim(), start: 0, end: text.length };
  if (!parsed.ok) return { ...whole, style: "invalid", problem: "the version is not a valid constraint" };
  const [only, more] = parsed.value.clauses;
  if (only?.operator !== "=" || more) return { ...whole, style: "range" };
  const { start, end } = only;
  return { version: text.slice(start, end), style: "exact", start, end };
}

function parameters(source: string, name: string): { name: string; start: number; end: number }[] {
  const mark = source.indexOf("?");
  if (mark === -1) return [];
  return [...source.slice(mark).matchAll(new RegExp(`(?<=(?:^\\?|&)${name}=)[^&#]*`, "g"))].map((match) => ({
    name,
    start: mark + match.index,
    end: mark + match.index + match[0].length,
  }));
}

/** Spells out the short forms of git that `classifySource` leaves: any SSH user, and Terragrunt's gitlab.com. */
function inFull(source: string): string {
  if (source.startsWith("gitlab.com/") && !parseRegistrySource(source).ok) return `git::https://${source}`;
  return source.replace(/^(?:git::)?[\w.-]+@([\w.-]+):\/?/, "git::ssh://git@$1/");
}

function registryModule({ host, subdir, ...rest }: RegistrySource): ModuleIdentity {
  // The two public registries serve the same modules, and a source without a host means either.
  const own = host !== undefined && !PUBLIC_REGISTRIES.includes(host);
  const address = formatRegistrySource({ ...rest, ...(own && { host }) });
  const folder = subdir && subdir !== "." ? `//${subdir}` : "";
  return { kind: "registry", key: `registry:${address.toLowerCase()}${folder}`, display: address + folder };
}

function remoteModule({ getter, package: whole }: RemoteSource, folder: string): ModuleIdentity {
  const bare = redactSource(whole)
    .replace(/[?#].*/s, "")
    .replace(/:\/\/[^/]*@/, "://");
  const url = /^(?:\w+::)?([a-z][\w+.-]*):\/\/([^/]*)(.*)$/is.exec(bare);
  if (!url || (getter !== "git" && getter !== "oci")) {
    return { kind: "other", key: `other:${bare}${folder}`, display: bare + folder };
  }
  const scheme = url[1]?.toLowerCase();
  const authority = url[2]?.toLowerCase() ?? "";
  // An SSH port says nothing of the repository: the same one is served over HTTPS.
  const host = authority.replace(scheme === "ssh" ? /:\d+$/ : scheme === "http" ? /:80$/ : /:443$/, "");
  const path = cleanPath(url[3] || "/").replace(/\/$/, "");
  if (getter === "oci") {
    const display = `oci://${host}${path}${folder}`;
    return { kind: "oci", key: display, display };
  }
  const name = path.replace(/\/?\.git$/, "");
  const key = `git:${host}${CASELESS_HOSTS.includes(host) ? name.toLowerCase() : name}${folder}`;
  const short = host === "github.com" && name.split("/").length === 3;
  const address = short
    ? host + name
    : `git::${scheme === "ssh" ? `ssh://git@${authority}` : `${scheme}://${host}`}${path}`;
  return { kind: "git", key, display: address + folder };
}
