import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cleanEnv, cliPath } from "@chant/tools";
import { cacheDir, chant, type Project, type RunResult, tempDir, tempProject } from "./harness.js";

type Env = Readonly<Record<string, string>>;

/** Only a `host` block of `cliConfig` leads anywhere from it. */
export const REGISTRY_HOST = "modules.test";

/** A repository whose `modules/NAME` is published as `acme/NAME/aws`. `registry` adds to that section. */
export function moduleRepository(files: Readonly<Record<string, string>>, registry: object = {}): Project {
  const section = { host: REGISTRY_HOST, namespace: "acme", system: "aws", ...registry };
  return tempProject({ "chant.config.json": JSON.stringify({ registry: section }), ...files }, { git: true });
}

/** Runs `chant registry ARGS --json`. Throws if it fails. */
export async function registry(project: Project, args: readonly string[], env: Env = {}): Promise<RunResult> {
  const result = await chant(["registry", ...args, "--json"], { cwd: project.dir, env });
  if (result.exitCode === 0) return result;
  throw new Error(`chant registry ${args.join(" ")} failed.\n${result.stdout}\n${result.stderr}`);
}

/** Publishes a folder as it is now. `store` is a directory or an `s3://` URL. */
export function publish(
  project: Project,
  { dir, version, store, env }: { dir: string; version: string; store: string; env?: Env },
): Promise<RunResult> {
  return registry(project, ["publish", dir, "--version", version, "--store", store], env);
}

/** A running `chant registry serve`. */
export interface ServedRegistry {
  /** On loopback, with no slash at its end. */
  readonly url: string;
  stop(): Promise<void>;
}

export interface ServeOptions {
  /** With any, every path but discovery needs one. */
  readonly tokens?: readonly string[];
  readonly args?: readonly string[];
  readonly env?: Env;
}

/** Serves a store on a free port. */
export async function serveRegistry(store: string, options: ServeOptions = {}): Promise<ServedRegistry> {
  const { tokens = [], args = [], env } = options;
  const cwd = tempDir();
  const child = spawn(
    process.execPath,
    [cliPath(), "registry", "serve", "--store", store, "--port", "0", ...args],
    {
      cwd,
      env: {
        ...cleanEnv(),
        CHANT_CACHE_DIR: cacheDir(cwd),
        ...(tokens.length > 0 && { CHANT_REGISTRY_TOKENS: tokens.join(",") }),
        ...env,
      },
      stdio: ["ignore", "pipe", "pipe"],
    },
  );
  const kill = (): void => void child.kill("SIGKILL");
  process.once("exit", kill);
  const closed = new Promise<void>((resolve) => child.once("close", () => resolve()));
  const url = await new Promise<string>((resolve, reject) => {
    let said = "";
    const listen = (chunk: Buffer): void => {
      said += chunk.toString();
      const found = /(https?:\/\/127\.0\.0\.1:\d+)\D/.exec(said)?.[1];
      if (found !== undefined) resolve(found);
    };
    child.stdout.on("data", listen);
    child.stderr.on("data", listen);
    void closed.then(() => reject(new Error(`chant registry serve ended before it was ready.\n${said}`)));
  });
  return {
    url,
    async stop() {
      process.off("exit", kill);
      kill();
      await closed;
    },
  };
}

/** Where a host's requests go, and the token that they carry. */
export interface HostRoute {
  readonly url: string;
  readonly token?: string;
  /** The store's key prefix. */
  readonly prefix?: string;
}

/**
 * `env`, usually from `engineEnv`, with a CLI config under which engines and chant's client reach each host
 * on loopback, with no DNS or TLS. `HOME` is an empty folder, so the user's own tokens play no part.
 */
export function cliConfig(hosts: Readonly<Record<string, HostRoute>>, env: Env = {}): Record<string, string> {
  const home = tempDir();
  const blocks = Object.entries(hosts).map(([host, { url, token, prefix }]) => {
    const modules = `${url}/${prefix ? `${prefix}/` : ""}v1/modules/`;
    const route = `host "${host}" {\n  services = {\n    "modules.v1" = "${modules}"\n  }\n}\n`;
    return token === undefined ? route : `${route}credentials "${host}" {\n  token = "${token}"\n}\n`;
  });
  const base = env.TF_CLI_CONFIG_FILE === undefined ? "" : readFileSync(env.TF_CLI_CONFIG_FILE, "utf8");
  const file = join(home, "cli.tfrc");
  writeFileSync(file, base + blocks.join(""));
  return { ...env, HOME: home, TF_CLI_CONFIG_FILE: file };
}

/** What `init` installed in a root: each call's version and folder. */
export function installedModules(root: Project, dir = "."): Map<string, { version: string; dir: string }> {
  const { Modules } = JSON.parse(root.read(join(dir, ".terraform/modules/modules.json"))) as {
    Modules: { Key: string; Version?: string; Dir: string }[];
  };
  return new Map(
    Modules.flatMap(({ Key, Version, Dir }) =>
      Version ? [[Key, { version: Version, dir: join(dir, Dir) }]] : [],
    ),
  );
}
