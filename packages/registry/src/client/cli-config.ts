import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Environment } from "@chant/core";
import { normalizeHost } from "../address/host.js";
import { parseRc, type RcObject, type RcValue } from "./rc-syntax.js";

/** The engine whose settings and habits a client takes. */
export type ClientEngine = "tofu" | "terraform";

/** What an engine's CLI config says about registries. Hosts are normalised. */
export interface CliConfig {
  readonly credentials: Map<string, { readonly file: string; readonly token: string | undefined }>;
  readonly hosts: Map<string, { readonly file: string; readonly modules: string | undefined }>;
  /** Arguments by name. */
  readonly helpers: Map<string, readonly string[]>;
  readonly pluginDirs: readonly string[];
  /** Files that were passed over, each with its reason. The engines go on without them too. */
  readonly problems: string[];
}

const MAX_FILE_BYTES = 1_000_000;

/** Reads the files that an engine reads, in its order, so that later ones win. */
export async function loadCliConfig(engine: ClientEngine, env: Environment): Promise<CliConfig> {
  const { rc, dir, dataDirs } = placesOf(engine, env);
  const chosen = env.TF_CLI_CONFIG_FILE || env.TERRAFORM_CONFIG;
  const names = chosen ? [] : await readdir(dir).catch(() => []);
  const inDir = names.filter((name) => /\.tfrc(?:\.json)?$/.test(name)).sort();
  const config: CliConfig = {
    credentials: new Map(),
    hosts: new Map(),
    helpers: new Map(),
    pluginDirs: dataDirs.map((each) => join(each, "plugins")),
    problems: [],
  };
  for (const file of [chosen || rc, ...inDir.map((name) => join(dir, name))]) {
    const content = file === chosen || existsSync(file) ? await readRc(file) : { entries: [] };
    if (typeof content === "string") config.problems.push(content);
    else merge(config, content, file);
  }
  return config;
}

function placesOf(engine: ClientEngine, env: Environment): { rc: string; dir: string; dataDirs: string[] } {
  const windows = process.platform === "win32";
  const home = (windows ? env.APPDATA : env.HOME) || homedir();
  const rc = join(home, windows ? "terraform.rc" : ".terraformrc");
  const dir = join(home, windows ? "terraform.d" : ".terraform.d");
  if (engine === "terraform") return { rc, dir, dataDirs: [dir] };

  const own = join(home, windows ? "tofu.rc" : ".tofurc");
  const xdg = !windows && env.XDG_CONFIG_HOME ? join(env.XDG_CONFIG_HOME, "opentofu") : undefined;
  return {
    rc: [own, rc].find((file) => existsSync(file)) ?? (xdg ? join(xdg, "tofurc") : own),
    dir: xdg && !existsSync(dir) ? xdg : dir,
    dataDirs: !windows && env.XDG_DATA_HOME ? [dir, join(env.XDG_DATA_HOME, "opentofu")] : [dir],
  };
}

async function readRc(file: string): Promise<RcObject | string> {
  let text: string;
  try {
    if ((await stat(file)).size > MAX_FILE_BYTES) return `${file} is larger than 1 MB`;
    text = await readFile(file, "utf8");
  } catch {
    return `${file} cannot be read`;
  }
  const parsed = parseRc(text);
  if (parsed.ok) return parsed.value;
  return `${file}:${text.slice(0, parsed.error.start).split("\n").length}: ${parsed.error.message}`;
}

function merge(config: CliConfig, content: RcObject, file: string): void {
  for (const [kind, blocks] of content.entries) {
    for (const [label, body] of entriesOf(blocks)) {
      if (kind === "credentials_helper") {
        const args = [field(body, "args")].flat().filter((arg) => typeof arg === "string");
        config.helpers.set(label, args);
      }
      const host = normalizeHost(label);
      if (!host.ok) continue;
      if (kind === "credentials")
        config.credentials.set(host.value, { file, token: textField(body, "token") });
      if (kind === "host") {
        config.hosts.set(host.value, { file, modules: textField(field(body, "services"), "modules.v1") });
      }
    }
  }
}

function entriesOf(value: RcValue): RcObject["entries"] {
  if (value === null || typeof value === "string") return [];
  return "length" in value ? value.flatMap(entriesOf) : value.entries;
}

function field(body: RcValue, name: string): RcValue {
  return entriesOf(body).findLast(([key]) => key === name)?.[1] ?? null;
}

function textField(body: RcValue, name: string): string | undefined {
  const value = field(body, name);
  return typeof value === "string" ? value : undefined;
}
