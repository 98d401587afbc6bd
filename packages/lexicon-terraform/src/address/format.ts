import type { Address } from "./address.js";
import { formatKey } from "./key.js";

/** Prints an address as the engines do. The root module prints as the empty string. */
export function formatAddress(address: Address): string {
  const parts = address.module.map(({ name, key }) => `module.${name}${formatKey(key)}`);
  if ("type" in address) {
    if (address.mode !== "managed") parts.push(address.mode);
    const key = address.kind === "resource-instance" ? address.key : undefined;
    parts.push(address.type, address.name + formatKey(key));
  }
  return parts.join(".");
}
