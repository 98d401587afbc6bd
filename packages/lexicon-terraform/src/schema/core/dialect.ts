import type { Engine } from "../../module/module.js";

/** An engine at a minor version, such as `1.11`. */
export interface Dialect {
  readonly engine: Engine;
  readonly version: string;
}

/** The newest version of each engine that the core schema describes. */
export const NEWEST: Readonly<Record<Engine, string>> = { opentofu: "1.11", terraform: "1.15" };

/** OpenTofu began with the language of Terraform 1.6. */
const FIRST_OPENTOFU = "1.6";

/** Compares major and minor versions only. */
export function isAtLeast(version: string, bound: string): boolean {
  const [major = 0, minor = 0] = version.split(".").map((part) => Number.parseInt(part, 10));
  const [boundMajor = 0, boundMinor = 0] = bound.split(".").map(Number);
  return major === boundMajor ? minor >= boundMinor : major > boundMajor;
}

/** The installed version, or else the newest that every `required_version` allows. */
export function dialectOf(
  engine: Engine,
  installed: string | undefined,
  constraints: readonly string[],
): Dialect {
  const known = installed?.match(/\d+\.\d+/)?.[0];
  if (known) return { engine, version: known };
  let version = NEWEST[engine];
  for (const clause of constraints.flatMap((each) => each.split(","))) {
    const ceiling = ceilingOf(clause.trim());
    if (ceiling && !isAtLeast(ceiling, version)) version = ceiling;
  }
  const tooOld = engine === "opentofu" && !isAtLeast(version, FIRST_OPENTOFU);
  return { engine, version: tooOld ? FIRST_OPENTOFU : version };
}

function ceilingOf(clause: string): string | undefined {
  const [, operator = "=", major, minor = "0", patch] =
    /^(=|<=|<|~>)?\s*v?(\d+)(?:\.(\d+))?(?:\.(\d+))?/.exec(clause) ?? [];
  if (major === undefined) return undefined;
  if (operator === "~>" && patch === undefined) return `${major}.99`;
  if (operator !== "<" || Number(patch ?? 0) > 0) return `${major}.${minor}`;
  return minor === "0" ? `${Number(major) - 1}.99` : `${major}.${Number(minor) - 1}`;
}
