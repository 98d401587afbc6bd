import { type Diagnostic, type Effects, sortDiagnostics } from "@chant/core";
import { formatVersion, newestMatching, parseConstraint } from "@chant/registry/version";
import type { Engine } from "../module/module.js";
import type { Pin } from "./pin.js";
import { Lookups, type Versions } from "./versions.js";
import { packageKey, packageOf, reasonOf } from "./versions-package.js";
import { newerThan, readTag, type Tag, tagsLike } from "./versions-tags.js";

interface OutdatedOptions {
  /** Gives the registry of a source with no host, and the CLI config. The default is OpenTofu. */
  readonly engineOf?: (pin: Pin) => Engine;
  readonly timeoutMs?: number;
}

interface Outdated {
  /** Only pins that are behind. Newest first, without deprecated versions. */
  readonly newer: Map<Pin, { latest: string; newer: string[] }>;
  /** A package that could not be looked up is an error. */
  readonly diagnostics: Diagnostic[];
}

/** What is newer than each pin. For a range, that is what lies past the newest version that it allows. */
export async function outdatedPins(
  pins: readonly Pin[],
  effects: Effects,
  options: OutdatedOptions = {},
): Promise<Outdated> {
  const lookups = new Lookups(effects, options.timeoutMs);
  const diagnostics: Diagnostic[] = [];
  const failed = new Set<string>();
  const lookUp = async (pin: Pin): Promise<string[]> => {
    const { display } = pin.module;
    const place = { file: pin.file, line: pin.line };
    const note = (severity: Diagnostic["severity"], code: string, message: string): string[] => {
      diagnostics.push({ code, severity, message, ...place });
      return [];
    };
    // It takes the newest already.
    if (pin.module.kind === "registry" && pin.style === "unpinned") return [];
    if (!isComparable(pin)) {
      return note(
        "info",
        "pin-not-compared",
        `This use of ${display} has no version that chant can compare.`,
      );
    }
    let key = pin.module.key;
    try {
      const found = packageOf(pin.source, options.engineOf?.(pin) ?? "opentofu");
      key = packageKey(found);
      const versions = await lookups.versions(found);
      const current = currentOf(pin, versions);
      if (!current) {
        return pin.module.kind === "registry"
          ? note("warning", "pin-version-missing", `No version of ${display} matches ${pin.version}.`)
          : note("info", "pin-not-compared", `No tag of ${display} is known for ${pin.version}.`);
      }
      const reason = versions.deprecated.get(current.text);
      if (reason !== undefined) {
        note("warning", "pin-deprecated", `${display} ${current.text} is deprecated: ${reason}`);
      } else if (!versions.names.includes(current.text)) {
        note("warning", "pin-version-missing", `${display} has no version ${current.text}.`);
      }
      return newerThan(current, versions.names).filter((name) => !versions.deprecated.has(name));
    } catch (error) {
      const reason = reasonOf(error);
      const message = `Cannot list the versions of ${display}. ${reason.message}`;
      if (!failed.has(key))
        diagnostics.push({ code: "pin-lookup-failed", severity: "error", ...reason, message, ...place });
      failed.add(key);
      return [];
    }
  };
  const answers = await Promise.all(pins.map(lookUp));
  const newer: Outdated["newer"] = new Map();
  for (const [i, pin] of pins.entries()) {
    const names = answers[i] ?? [];
    if (names[0] !== undefined) newer.set(pin, { latest: names[0], newer: names });
  }
  return { newer, diagnostics: sortDiagnostics(diagnostics) };
}

function isComparable({ module, style, label }: Pin): boolean {
  if (module.kind === "other") return false;
  return ["exact", "range", "commit"].includes(style) || (style === "digest" && label !== undefined);
}

function currentOf(pin: Pin, { names, refs }: Versions): Tag | undefined {
  const version = pin.version ?? "";
  if (pin.module.kind === "registry") {
    const constraint = parseConstraint(version);
    if (!constraint.ok) return undefined;
    const listed = tagsLike("", names).map((tag) => tag.version);
    const current =
      pin.style === "exact" ? constraint.value.clauses[0]?.version : newestMatching(listed, constraint.value);
    return current && readTag(formatVersion(current));
  }
  if (pin.style === "exact") return readTag(version);
  if (pin.label !== undefined) return readTag(pin.label);
  // With tags of several modules on one commit, there is no telling which is this one's.
  const tags = [...(refs?.tags ?? [])].flatMap(([name, commit]) =>
    commit.startsWith(version.toLowerCase()) ? (readTag(name) ?? []) : [],
  );
  const family = tagsLike(
    tags[0]?.prefix ?? "",
    tags.map((tag) => tag.text),
  );
  return family.length === tags.length ? family[0] : undefined;
}
