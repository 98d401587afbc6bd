import { readdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { domainToASCII, domainToUnicode } from "node:url";
import type { Effects, Environment } from "@chant/core";
import { normalizeHost } from "../address/host.js";
import { compareVersions, parseVersion, type Version } from "../version/version.js";
import type { CliConfig } from "./cli-config.js";

/** The token for a host. Only `token` is secret. */
export interface Credential {
  readonly host: string;
  readonly token?: string;
  /** Where the token came from, as in "the variable TF_TOKEN_a_b". */
  readonly source?: string;
  /** Why a place that should have given a token gave none. */
  readonly problem?: string;
}

const PREFIX = "TF_TOKEN_";

/** The variable that holds a host's token. */
function tokenVariable(host: string): string {
  const ascii = host.replace(/^[^:]+/, (name) => domainToASCII(name) || name);
  return PREFIX + ascii.replaceAll("-", "__").replaceAll(".", "_");
}

/** How to give a host a token. */
export function tokenHint(host: string): string {
  const how = host.includes(":") ? " (through `env`, since a shell refuses the colon)" : "";
  return `Set ${tokenVariable(host)}${how}, or add a \`credentials "${host}"\` block to the CLI config.`;
}

/** Looks where the engines look: variables, then `credentials` blocks, then the helper program. */
export async function findCredential(
  host: string,
  config: CliConfig,
  env: Environment,
  run: Effects["run"] | undefined,
): Promise<Credential> {
  const variable = Object.entries(env).findLast(
    ([name, value]) => value !== undefined && hostOf(name) === host,
  );
  if (variable) return { host, token: variable[1] ?? "", source: `the variable ${variable[0]}` };

  const block = config.credentials.get(host);
  if (block) {
    const source = `the credentials block in ${block.file}`;
    if (block.token === undefined) return { host, problem: `${source} has no token` };
    return { host, token: block.token, source };
  }

  const [helper, second] = config.helpers;
  if (helper === undefined) return { host };
  if (second) return { host, problem: "the CLI config has more than one credentials_helper block" };
  const name = `terraform-credentials-${helper[0]}`;
  const command = await findHelper(name, config.pluginDirs);
  if (command === undefined) return { host, problem: `${name} is not in ${config.pluginDirs.join(" or ")}` };

  const source = `the credentials helper ${command}`;
  const args = [...helper[1], "get", host];
  const result = await run?.({ command, args, cwd: dirname(command), env, maxOutputBytes: 1_000_000 });
  if (!result || result.outcome === "refused") return { host, problem: `${source} may not be run here` };
  // What it printed may hold the token, so none of it is shown.
  if (result.exitCode !== 0) return { host, problem: `${source} failed` };
  try {
    const { token } = JSON.parse(result.stdout) as { token?: unknown };
    return typeof token === "string" ? { host, token, source } : { host };
  } catch {
    return { host, problem: `${source} did not print a JSON object` };
  }
}

function hostOf(variable: string): string | undefined {
  if (!variable.startsWith(PREFIX)) return undefined;
  const written = variable.slice(PREFIX.length).replaceAll("__", "-").replaceAll("_", ".");
  const host = normalizeHost(written.replace(/xn--[^.:]+/gi, (label) => domainToUnicode(label) || label));
  return host.ok ? host.value : undefined;
}

/** A helper is a plugin: it may sit in a folder for the platform, and the newest `_vVERSION` wins. */
async function findHelper(name: string, pluginDirs: readonly string[]): Promise<string | undefined> {
  const os = process.platform === "win32" ? "windows" : process.platform;
  const platform = `${os}_${process.arch === "x64" ? "amd64" : process.arch}`;
  let best: { path: string; version: Version } | undefined;
  for (const dir of pluginDirs.flatMap((each) => [each, join(each, platform)])) {
    for (const file of await readdir(dir).catch(() => [])) {
      const [base, suffix = "0.0.0"] = file.replace(/\.exe$/, "").split("_v");
      const version = parseVersion(suffix.replace(/_x.*/, ""));
      if (base !== name || !version.ok) continue;
      if (!best || compareVersions(version.value, best.version) > 0) {
        best = { path: resolve(dir, file), version: version.value };
      }
    }
  }
  return best?.path;
}
