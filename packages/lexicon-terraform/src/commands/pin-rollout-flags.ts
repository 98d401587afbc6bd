import { ChantError, type CommandRequest, isInside, joinPath, type RolloutOptions } from "@chant/core";
import { spellLike } from "../pins/match.js";

type Flags = CommandRequest<unknown>["flags"];

const FORGES = ["github", "gitlab", "gitea"] as const;
const SECONDS: Readonly<Record<string, number>> = { s: 1, m: 60, h: 3600, d: 86_400 };
const CONFLICTS = [
  ["write", "pull-request", "Use --write to edit the working tree, or --pull-request to leave it alone."],
  ["offline", "pull-request", "A pull request needs the forge. Use --offline with --write, or alone."],
  ["offline", "soak", "Only the forge knows when a wave was applied."],
  ["offline", "retry", "Only the forge knows of pull requests."],
] as const;

/** The two ends of a rollout. */
export function endsOf(flags: Flags): { from: string; to: string } {
  const [from, to] = [versionOf(flags, "from"), versionOf(flags, "to")];
  if (spellLike(from, to) === from) {
    throw invalid("--from and --to are the same, so nothing would move.", "Give the new version to --to.");
  }
  return { from, to };
}

/** What the flags ask of core. */
export function optionsOf(flags: Flags): RolloutOptions {
  for (const [one, other, hint] of CONFLICTS) {
    if (flags[one] !== undefined && flags[other] !== undefined) {
      throw invalid(`--${one} cannot go with --${other}.`, hint);
    }
  }
  const forge = text(flags, "forge");
  return {
    mode: flags.write ? "write" : flags["pull-request"] ? "pull-request" : "report",
    offline: flags.offline === true,
    roots: list(flags, "root"),
    canaries: list(flags, "canary"),
    dependsOn: list(flags, "depends-on")?.map(edgeOf),
    maxWaveSize: count(flags, "max-wave-size"),
    planFile: planFileOf(flags),
    base: text(flags, "base"),
    remote: text(flags, "remote"),
    forge: {
      kind: forge === "forgejo" ? "gitea" : FORGES.find((each) => each === forge),
      url: text(flags, "forge-url"),
    },
    appliedCheck: text(flags, "applied-check"),
    soakSeconds: soakOf(flags),
    retry: count(flags, "retry"),
  };
}

function versionOf(flags: Flags, name: string): string {
  const version = text(flags, name) ?? "";
  // It is written into strings and queries, so it can hold nothing that would end one.
  if (/^[\p{L}\p{N}_][\p{L}\p{N}_.+/@:-]*$/u.test(version)) return version;
  throw invalid(
    `--${name} takes one version, tag, commit or digest.`,
    "Give one such as 1.4.0, not a range.",
  );
}

function edgeOf(given: string): { from: string; to: string } {
  const [from, to, ...rest] = given.split("=");
  if (from && to && rest.length === 0) return { from, to };
  throw invalid(`--depends-on takes A=B, not "${given}".`, "With app=network, app comes after network.");
}

function planFileOf(flags: Flags): string | undefined {
  const given = text(flags, "plan")?.replaceAll("\\", "/");
  if (given === undefined) return undefined;
  const path = joinPath(".", given);
  if (!/^(?:[A-Za-z]:)?\//.test(given) && isInside(".", path)) return path;
  throw invalid("--plan takes a file in the project.", "Give its path from the project's top folder.");
}

function soakOf(flags: Flags): number | undefined {
  const given = text(flags, "soak");
  if (given === undefined) return undefined;
  if (!/^(?:0|(?:\d{1,9}[smhd])+)$/.test(given)) {
    throw invalid(`--soak takes a duration, not "${given}".`, "Give one such as 90s, 30m, 1h30m or 2d.");
  }
  const parts = [...given.matchAll(/(\d+)([smhd])/g)];
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (SECONDS[unit] ?? 0), 0);
}

function count(flags: Flags, name: string): number | undefined {
  const given = text(flags, name);
  if (given === undefined) return undefined;
  if (/^[1-9]\d{0,14}$/.test(given)) return Number(given);
  throw invalid(`--${name} takes a whole number, not "${given}".`, "Give 1 or more.");
}

function text(flags: Flags, name: string): string | undefined {
  const given = flags[name];
  if (given === "")
    throw invalid(`--${name} is empty.`, "If it comes from a variable, check that it is set.");
  return typeof given === "string" ? given : undefined;
}

function list(flags: Flags, name: string): readonly string[] | undefined {
  const given = flags[name];
  return typeof given === "object" && given.length > 0 ? given : undefined;
}

function invalid(message: string, hint: string): ChantError {
  return new ChantError({ code: "usage", message, hint });
}
