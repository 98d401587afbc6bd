import { nearest } from "@chant/core";
import { compareText } from "@chant/core/internal";
import { compareVersions, parseVersion, type Version } from "@chant/registry/version";
import { splitTag } from "./match.js";

/** A tag such as `modules/vpc/v1.2.3`, cut before its number. */
export interface Tag {
  readonly text: string;
  /** With the `v`, if there is one. */
  readonly prefix: string;
  readonly version: Version;
}

/** Undefined for a name that ends in no version. */
export function readTag(text: string): Tag | undefined {
  const tag = splitTag(text);
  const version = parseVersion(tag?.number ?? "");
  return tag && version.ok ? { text, prefix: tag.prefix + tag.v, version: version.value } : undefined;
}

/** The tags of one module among a package's, newest first. A `v` that comes and goes makes no difference. */
export function tagsLike(prefix: string, names: Iterable<string>): Tag[] {
  const family = (text: string): string => text.replace(/v$/i, "");
  return [...names]
    .flatMap((name) => readTag(name) ?? [])
    .filter((tag) => family(tag.prefix) === family(prefix))
    .sort(
      (a, b) =>
        compareVersions(b.version, a.version) ||
        Number(b.prefix === prefix) - Number(a.prefix === prefix) ||
        compareText(b.text, a.text),
    );
}

/** The versions after `current`, newest first. Pre-releases count only for a pin that is on one. */
export function newerThan(current: Tag, names: Iterable<string>): string[] {
  return tagsLike(current.prefix, names)
    .filter(({ version }) => compareVersions(version, current.version) > 0)
    .filter(({ version }) => version.prerelease === "" || current.version.prerelease !== "")
    .filter((tag, i, all) => compareVersions(tag.version, all[i - 1]?.version ?? current.version) !== 0)
    .map((tag) => tag.text);
}

/** Up to two versions on each side of one that does not exist, oldest first. */
export function nearestTo(wanted: string, names: readonly string[]): string[] {
  const tag = readTag(wanted);
  const family = tag ? tagsLike(tag.prefix, names).reverse() : [];
  if (!tag || family.length === 0) {
    const alike = nearest(wanted, names);
    return alike === undefined ? [] : [alike];
  }
  const before = family.filter(({ version }) => compareVersions(version, tag.version) < 0).length;
  return family.slice(Math.max(0, before - 2), before + 2).map((each) => each.text);
}
