import { ChantError, type Diagnostic, isChantError } from "@chant/core";
import { defaultRegistryHost, parseRegistrySource, type RegistrySource } from "@chant/registry/address";
import type { ModuleAddress } from "@chant/registry/client";
import type { Engine } from "../module/module.js";
import { classifySource } from "../source/source.js";

/** What a source downloads, and the folder in it. A `url` may hold credentials. */
export type ModulePackage = (
  | RegistryPackage
  | { readonly kind: "git" | "oci" | "archive"; readonly url: URL }
) & { readonly subdir: string | undefined };

export interface RegistryPackage {
  readonly kind: "registry";
  readonly host: string;
  readonly address: ModuleAddress;
  /** Whose CLI config holds the token. */
  readonly engine: Engine;
}

/** A look-up that gave no answer. The message holds no credential. */
export function failure(message: string, hint?: string): ChantError {
  return new ChantError({ code: "lookup-failed", message, ...(hint && { hint }) });
}

/** Why a look-up failed. Any other exception is a bug, and goes on. */
export function reasonOf(error: unknown): Pick<Diagnostic, "message" | "hint"> {
  if (!isChantError(error)) throw error;
  const hint = error.diagnostics[0]?.hint;
  return { message: error.message, ...(hint && { hint }) };
}

/** Reads a call's or a Terragrunt unit's source. Throws for one that chant cannot look up. */
export function packageOf(text: string, engine: Engine): ModulePackage {
  const [, host, path] = /^tfr:\/\/([^/?]*)\/([^?]*)/.exec(text) ?? [];
  if (path !== undefined) {
    const parsed = parseRegistrySource(host ? `${host}/${path}` : path);
    if (parsed.ok) return inRegistry(parsed.value, engine);
    throw failure("The source is not a registry address.", "Write tfr://HOST/NAMESPACE/NAME/SYSTEM.");
  }
  // Short forms that `classifySource` leaves: Terragrunt's gitlab.com, and any SSH user.
  const source = classifySource(
    text
      .replace(/^(?=gitlab\.com\/.*[?&]ref=)/, "git::https://")
      .replace(/^(?:git::)?([\w.-]+@[\w.-]+):\/?/, "git::ssh://$1/"),
  );
  if (source.kind === "registry") return inRegistry(source.address, engine);
  if (source.kind === "invalid") throw failure(source.message, source.hint);
  if (source.kind === "local") throw failure("A local path has no versions.");
  const { getter, subdir } = source;
  const kind = getter === "http" || getter === "https" ? "archive" : getter;
  if (kind !== "git" && kind !== "oci" && kind !== "archive") {
    throw failure(`chant cannot read ${getter} sources.`);
  }
  const address = source.package.replace(/^[A-Za-z0-9]+::/, "");
  if (!/^[a-z]+:\/\//i.test(address) || !URL.canParse(address)) {
    throw failure("The source is not a valid URL.", "Percent-encode special characters in a password.");
  }
  return { kind, url: new URL(address), subdir };
}

function inRegistry({ host, subdir, ...address }: RegistrySource, engine: Engine): ModulePackage {
  return { kind: "registry", host: host ?? defaultRegistryHost(engine), address, engine, subdir };
}

/** Equal for sources that get the same answers, whatever their version and folder. Never shown. */
export function packageKey(found: ModulePackage): string {
  if (found.kind === "registry") {
    const { namespace, name, system } = found.address;
    return `${found.engine} ${found.host}/${namespace}/${name}/${system}`;
  }
  const url = new URL(found.url);
  for (const name of ["ref", "depth", "tag", "digest"]) url.searchParams.delete(name);
  return `${found.kind} ${url.href}`;
}
