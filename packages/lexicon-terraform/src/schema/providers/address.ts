import { ENGINES } from "../../module/engines.js";
import type { Engine } from "../../module/module.js";

const ADDRESS = /^[a-z\d][a-z\d.-]*(?::\d+)?\/[a-z\d][\w-]*\/[a-z\d][\w-]*$/;

/** `HOST/NAMESPACE/TYPE`. Undefined for a source that is not valid, and for the built-in provider. */
export function providerAddress(source: string, engine: Engine): string | undefined {
  const parts = source.toLowerCase().split("/");
  if (parts.length === 1) parts.unshift("hashicorp");
  if (parts.length === 2) parts.unshift(ENGINES[engine].registry);
  const address = parts.join("/");
  const builtIn = address.startsWith("terraform.io/builtin/") || address.endsWith("/hashicorp/terraform");
  return ADDRESS.test(address) && !builtIn ? address : undefined;
}

/** An address, and then the same provider in the other engine's registry. */
export function equivalents(address: string): string[] {
  const hosts = Object.values(ENGINES).map(({ registry }) => registry);
  const host = hosts.find((each) => address.startsWith(`${each}/`));
  if (host === undefined) return [address];
  return [address, ...hosts.filter((each) => each !== host).map((each) => each + address.slice(host.length))];
}

/** An address as people write it. */
export function shortAddress(address: string): string {
  return equivalents(address).length > 1 ? address.slice(address.indexOf("/") + 1) : address;
}

/** Whether a text is a version that can be part of a path. */
export function isVersion(text: string): boolean {
  return /^\d[\w.+-]{0,100}$/.test(text);
}
