import { formatVersion, parseVersion } from "@chant/registry/version";
import type { Pin } from "./pin.js";

/** A tag cut before its number: `vpc/v1.2.3` is `vpc/`, `v` and `1.2.3`. */
interface Tag {
  readonly prefix: string;
  readonly v: string;
  readonly number: string;
}

const MAX_TAG_LENGTH = 256;
const DOTTED = /^(|.*?[/@_-])([vV]?)(\d+(?:\.\d+)+(?:[-+_A-Za-z][\w.+-]*)?)$/;
// Without a dot it takes a `v` or nothing at all before it, or `fix/JIRA-12` would be a version.
const WHOLE = /^(|.*?[/@_-](?=[vV]))([vV]?)(\d+)$/;

/** Undefined for a name that holds no version, such as `main`. */
export function splitTag(name: string): Tag | undefined {
  const match = name.length > MAX_TAG_LENGTH ? null : (DOTTED.exec(name) ?? WHOLE.exec(name));
  if (!match || isCommit(name) || name.endsWith(".x")) return undefined;
  const [, prefix = "", v = "", number = ""] = match;
  return { prefix, v, number };
}

/** Whether a ref is a commit's hash. A short one of digits alone passes for a date. */
export function isCommit(ref: string): boolean {
  return /^[0-9a-f]{7,64}$/i.test(ref) && (ref.length >= 40 || /[a-f]/i.test(ref));
}

/** Whether a text is an OCI digest. */
export function isDigest(text: string): boolean {
  return /^[a-z0-9]+:[0-9a-f]{32,}$/.test(text);
}

/** `wanted` as a pin now at `current` spells it: with that pin's prefix and `v`, unless it has another prefix. */
export function spellLike(current: string, wanted: string): string {
  const from = splitTag(current);
  const to = splitTag(wanted);
  if (!from || !to || (to.prefix !== "" && to.prefix !== from.prefix)) return wanted;
  return `${from.prefix}${from.v}${to.number}`;
}

/** Whether a pin is at a version, which may leave out the tag's prefix and `v`. A range is at none. */
export function pinIs(pin: Pick<Pin, "module" | "version" | "style" | "label">, version: string): boolean {
  const { version: own, style, label } = pin;
  if (own === undefined || style === "range" || style === "invalid" || style === "unknown") return false;
  if (pin.module.kind === "registry") {
    const [a, b] = [parseVersion(own), parseVersion(version.replace(/^=\s*/, ""))];
    return a.ok && b.ok && formatVersion(a.value) === formatVersion(b.value);
  }
  if (style === "commit" && /^[0-9a-f]{7,64}$/i.test(version)) {
    const [a, b] = [own.toLowerCase(), version.toLowerCase()];
    if (a.startsWith(b) || b.startsWith(a)) return true;
  }
  return [own, label].some((name) => name !== undefined && spellLike(name, version) === name);
}
