import { failure, type ParseError, type ParseResult } from "../result.js";
import { defaultRegistryHost, normalizeHost, type RegistryEngine } from "./host.js";
import { splitSubdir } from "./subdir.js";

/** `[host/]namespace/name/system[//subdir]`. */
export interface RegistrySource {
  /** Normalised. Absent when the source leaves the registry to the engine. */
  readonly host?: string;
  readonly namespace: string;
  readonly name: string;
  readonly system: string;
  readonly subdir?: string;
}

/** The ways in which a text can fail to be a registry source. */
export type RegistrySourceErrorCode =
  | "local-path"
  | "query-not-allowed"
  | "wrong-part-count"
  | "invalid-host"
  | "bare-host"
  | "reserved-host"
  | "invalid-namespace"
  | "invalid-name"
  | "invalid-system"
  | "subdir-outside-package";

/** A source, with a warning when the engines would refuse its host, or an error. */
export type RegistrySourceResult =
  | { readonly ok: true; readonly value: RegistrySource; readonly warning?: ParseError<"bare-host"> }
  | { readonly ok: false; readonly error: ParseError<RegistrySourceErrorCode> };

/** Options of `parseRegistrySource`. */
export interface RegistrySourceOptions {
  /** Hosts without a dot to accept with a warning, such as those of a CLI config's `host` blocks. */
  readonly bareHosts?: readonly string[];
}

export const NAME: RegExp = /^[0-9A-Za-z](?:[0-9A-Za-z_-]{0,62}[0-9A-Za-z])?$/;
export const NAME_RULE =
  "1 to 64 letters, digits, hyphens and underscores, with a letter or digit at each end";
export const SYSTEM: RegExp = /^[0-9a-z]{1,64}$/;

/** Reads a module registry source. Messages never quote the text, which may be a URL with a password. */
export function parseRegistrySource(text: string, options: RegistrySourceOptions = {}): RegistrySourceResult {
  if (/^\.\.?[/\\]/.test(text)) {
    return failure("local-path", 0, text.length, "This is a local path, not a registry source.");
  }
  const { package: written, subdir } = splitSubdir(text);
  const path = written.split("?", 1)[0] ?? "";
  const parts = path.split("/");
  if (parts.length !== 3 && parts.length !== 4) {
    const hint = "Write NAMESPACE/NAME/SYSTEM or HOST/NAMESPACE/NAME/SYSTEM.";
    return failure("wrong-part-count", 0, path.length, "A registry source has three or four parts.", hint);
  }

  const hostText = parts.length === 4 ? parts.shift() : undefined;
  const host = hostText === undefined ? undefined : readHost(hostText);
  if (host?.ok === false) return host;
  let warning: ParseError<"bare-host"> | undefined;
  if (host !== undefined && !host.value.includes(".")) {
    warning = {
      code: "bare-host",
      message: "OpenTofu and Terraform refuse a registry host without a dot.",
      hint: "Use a name with a dot, or 127.0.0.1 for a registry on this machine.",
      start: 0,
      end: hostText?.length ?? 0,
    };
    const declared = options.bareHosts?.map(normalizeHost).some((it) => it.ok && it.value === host.value);
    if (!declared) return { ok: false, error: warning };
  }

  const [namespace = "", name = "", system = ""] = parts;
  const namespaceAt = hostText === undefined ? 0 : hostText.length + 1;
  const nameAt = namespaceAt + namespace.length + 1;
  const systemAt = nameAt + name.length + 1;
  if (!NAME.test(namespace)) {
    const hint = namespace.includes(".") ? "After a host, write NAMESPACE/NAME/SYSTEM." : undefined;
    return failure("invalid-namespace", namespaceAt, nameAt - 1, `A namespace is ${NAME_RULE}.`, hint);
  }
  if (!NAME.test(name))
    return failure("invalid-name", nameAt, systemAt - 1, `A module name is ${NAME_RULE}.`);
  if (!SYSTEM.test(system)) {
    return failure(
      "invalid-system",
      systemAt,
      path.length,
      "A system is 1 to 64 lower-case letters and digits.",
    );
  }
  if (path !== written) {
    const hint = "Choose a version with the `version` argument.";
    return failure(
      "query-not-allowed",
      text.indexOf("?"),
      text.length,
      "A registry source takes no query.",
      hint,
    );
  }
  if (subdir?.startsWith("../")) {
    const message = "The subdirectory leads outside the module package.";
    return failure("subdir-outside-package", path.length + 2, text.length, message);
  }
  const value = { ...(host && { host: host.value }), namespace, name, system, ...(subdir && { subdir }) };
  return warning ? { ok: true, value, warning } : { ok: true, value };
}

function readHost(text: string): ParseResult<string, "invalid-host" | "reserved-host"> {
  const host = normalizeHost(text);
  if (host.ok && (host.value === "github.com" || host.value === "bitbucket.org")) {
    const message = `${host.value} is reserved for Git sources, so it cannot be a registry host.`;
    return failure("reserved-host", 0, text.length, message);
  }
  return host;
}

/** Prints a source. Given an engine, it always has a host, as in that engine's `modules.json`. */
export function formatRegistrySource(source: RegistrySource, engine?: RegistryEngine): string {
  const host = source.host ?? (engine && defaultRegistryHost(engine));
  const path = `${source.namespace}/${source.name}/${source.system}`;
  return `${host ? `${host}/` : ""}${path}${source.subdir ? `//${source.subdir}` : ""}`;
}

/**
 * Whether two sources name the same module, subdirectory included. A source without a host is on the
 * default registry of `engine`, or of either engine when none is given.
 */
export function sameRegistryModule(a: RegistrySource, b: RegistrySource, engine?: RegistryEngine): boolean {
  const engines: readonly RegistryEngine[] = engine ? [engine] : ["opentofu", "terraform"];
  return engines.some((it) => formatRegistrySource(a, it) === formatRegistrySource(b, it));
}
