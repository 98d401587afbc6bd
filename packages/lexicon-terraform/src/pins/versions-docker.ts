import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Effects, Environment } from "@chant/core";
import * as z from "zod";
import { failure } from "./versions-package.js";
import { runWithin } from "./versions-process.js";

/** What `docker login` stored: a password, or a token to exchange. */
type DockerLogin = { readonly user: string; readonly password: string } | { readonly refresh: string };

const HELPER_TIMEOUT_MS = 60_000;

const text = z.string().optional();
const configSchema = z.object({
  auths: z.record(z.string(), z.object({ auth: text, identitytoken: text })).nullish(),
  credHelpers: z.record(z.string(), z.string()).nullish(),
  credsStore: text,
});
const helperSchema = z.object({ Username: z.string(), Secret: z.string() });

/** Undefined for text that is not JSON of this shape. */
export function jsonAs<T>(schema: z.ZodType<T>, json: string): T | undefined {
  try {
    return schema.safeParse(JSON.parse(json.replace(/^\uFEFF/, ""))).data;
  } catch {
    return undefined;
  }
}

/** The login for a repository, from the first Docker or Podman file that has one. */
export async function dockerLogin(
  host: string,
  repository: string,
  effects: Effects,
): Promise<DockerLogin | undefined> {
  for (const file of configFiles(effects.env)) {
    const json = await readFile(file, "utf8").catch(() => undefined);
    if (json === undefined) continue;
    const config = jsonAs(configSchema, json);
    if (!config) throw failure(`${file} is not a valid Docker config.`, "Correct it, or log in again.");
    const [entry] = Object.entries(config.auths ?? {})
      .map(([key, value]) => ({ ...value, key: key.replace(/^https?:\/\/([^/]*).*/, "$1") }))
      .filter(
        (each) => (each.auth || each.identitytoken) && `${host}/${repository}/`.startsWith(`${each.key}/`),
      )
      .sort((a, b) => b.key.length - a.key.length);
    const helper = new Map(Object.entries(config.credHelpers ?? {})).get(host);
    if (entry && !helper) {
      if (entry.identitytoken) return { refresh: entry.identitytoken };
      const pair = Buffer.from(entry.auth ?? "", "base64").toString();
      const [user = "", ...rest] = pair.split(":");
      return { user, password: rest.join(":") };
    }
    const login = await fromHelper(helper ?? config.credsStore, host, effects);
    if (login) return login;
  }
  return undefined;
}

function configFiles(env: Environment): string[] {
  const under = (dir: string | undefined, ...path: string[]): string[] => (dir ? [join(dir, ...path)] : []);
  const home = env.HOME ?? env.USERPROFILE;
  return [
    ...under(env.REGISTRY_AUTH_FILE),
    ...under(env.XDG_RUNTIME_DIR, "containers", "auth.json"),
    ...under(env.XDG_CONFIG_HOME || under(home, ".config")[0], "containers", "auth.json"),
    ...under(env.DOCKER_CONFIG || under(home, ".docker")[0], "config.json"),
  ];
}

async function fromHelper(
  name: string | undefined,
  host: string,
  effects: Effects,
): Promise<DockerLogin | undefined> {
  if (!name || !/^[\w.-]+$/.test(name)) return undefined;
  const request = {
    command: `docker-credential-${name}`,
    args: ["get"],
    input: host,
    cwd: await effects.tempDir(),
    env: effects.env,
    maxOutputBytes: 1_000_000,
  };
  const { stdout, exitCode } = await runWithin(effects, request, request.command, HELPER_TIMEOUT_MS);
  // A helper fails for a host that it does not know, and the repository may be public.
  const found = exitCode === 0 ? jsonAs(helperSchema, stdout) : undefined;
  if (!found) return undefined;
  return found.Username === "<token>"
    ? { refresh: found.Secret }
    : { user: found.Username, password: found.Secret };
}
