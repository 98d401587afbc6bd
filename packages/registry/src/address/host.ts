import { failure, type ParseResult } from "../result.js";

/** An engine, where the two differ. */
export type RegistryEngine = "opentofu" | "terraform";

/** The registry that an engine asks when a source names no host. */
export function defaultRegistryHost(engine: RegistryEngine): string {
  return engine === "opentofu" ? "registry.opentofu.org" : "registry.terraform.io";
}

/** Gives `host[:port]` in the form that the engines compare: lower case, and without port 443. */
export function normalizeHost(text: string): ParseResult<string, "invalid-host"> {
  const colon = text.indexOf(":");
  const nameEnd = colon === -1 ? text.length : colon;
  const portText = colon === -1 ? "443" : text.slice(colon + 1);
  const port = Number(portText);
  if (!/^\d+$/.test(portText) || port > 65535) {
    return failure("invalid-host", nameEnd, text.length, "A port must be a number from 0 to 65535.");
  }
  const name = text.slice(0, nameEnd).normalize("NFKC").toLowerCase().replaceAll("。", ".");
  const labels = name.replace(/\.$/, "").split(".");
  if (labels.some((label) => label.startsWith("xn--"))) {
    const hint = "Write the host with its Unicode letters.";
    return failure("invalid-host", 0, nameEnd, "The engines refuse a host written in Punycode.", hint);
  }
  if (!labels.every(isLabel)) {
    const hint = "Use letters, digits and inner hyphens, separated by dots.";
    return failure("invalid-host", 0, nameEnd, "This is not a valid host name.", hint);
  }
  return { ok: true, value: port === 443 ? name : `${name}:${port}` };
}

function isLabel(label: string): boolean {
  // IDNA reserves hyphens in the third and fourth place.
  return (
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*$/u.test(label) && !label.endsWith("-") && label.slice(2, 4) !== "--"
  );
}
