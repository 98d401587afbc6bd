import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import type { Environment } from "../process/effects.js";
import { fieldsOf, type Repository } from "./repository.js";

/** The name under which a scratch repository knows the remote. */
export const SCRATCH_REMOTE = "chant-scratch";

type Setting = readonly [key: string, value: string];

const TRANSPORT = /^(?:(?:credential|http|url|ssh|protocol)\.|core\.(?:sshcommand|askpass|gitproxy)$)/;

const QUIET: readonly Setting[] = [
  ["core.hooksPath", "/dev/null"],
  ["core.fsmonitor", "false"],
  ["gc.auto", "0"],
  ["maintenance.auto", "false"],
];

/** What a git hook or a wrapper sets to point git at the user's repository. */
export const NO_REPOSITORY: Environment = {
  GIT_DIR: undefined,
  GIT_COMMON_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
  GIT_ALTERNATE_OBJECT_DIRECTORIES: undefined,
  GIT_QUARANTINE_PATH: undefined,
  GIT_NAMESPACE: undefined,
};

/** The URL of a remote, which may hold a credential, or nothing if the clone has no such remote. */
export function remoteUrl(clone: Repository, name: string): string | undefined {
  const result = clone.attempt(["remote", "get-url", "--", name]);
  return result.status === 0 ? result.stdout.toString().trim() : undefined;
}

/**
 * The environment in which the scratch repository reaches the remote as the clone would. Settings go
 * there, since a URL or a header may hold a token, and so belongs neither in arguments nor on disk.
 */
export function transportEnv(
  clone: Repository,
  scratch: Repository,
  remote: string,
  forgeEnv: Environment,
): Environment {
  const shared = new Set(settingsOf(scratch).map((each) => each.join("\n")));
  const hasToken = Object.keys(forgeEnv).length > 0;
  const secrets: Record<string, string> = {};
  const helpers: Setting[] = [];
  const own = settingsOf(clone).flatMap(([key, value]): Setting[] => {
    for (const field of ["url", "pushurl", "proxy"]) {
      if (key !== `remote.${remote}.${field}`) continue;
      const name = `remote.${SCRATCH_REMOTE}.${field}`;
      if (field === "proxy") return [[name, value]];
      const path = resolve(clone.top, value);
      if (existsSync(path)) return [[name, path]];
      const login = loginOf(value, Object.keys(secrets).length);
      if (!login) return [[name, value]];
      Object.assign(secrets, login.env);
      helpers.push(...login.settings);
      return [[name, login.url]];
    }
    if (!TRANSPORT.test(key) || shared.has(`${key}\n${value}`)) return [];
    // A CI checkout leaves a header of its own, and forges refuse a request that has two.
    return hasToken && key.endsWith(".extraheader") && /^authorization:/i.test(value) ? [] : [[key, value]];
  });

  const env: Record<string, string | undefined> = { ...clone.env, ...forgeEnv, ...secrets, ...NO_REPOSITORY };
  const given = Array.from(
    { length: Number(env.GIT_CONFIG_COUNT) || 0 },
    (_, at): Setting => [env[`GIT_CONFIG_KEY_${at}`] ?? "", env[`GIT_CONFIG_VALUE_${at}`] ?? ""],
  );
  const settings = [...own, ...given, ...helpers, ...QUIET];
  for (const [at, [key, value]] of settings.entries()) {
    env[`GIT_CONFIG_KEY_${at}`] = key;
    env[`GIT_CONFIG_VALUE_${at}`] = value;
  }
  return { ...env, GIT_CONFIG_COUNT: String(settings.length), GIT_TERMINAL_PROMPT: "0", LC_ALL: "C" };
}

/**
 * Git hands a URL whole to `git-remote-http` as an argument, so a login in it goes by a helper instead.
 * That takes the place of the user's helpers, which would store it. A long name alone is a token.
 */
function loginOf(
  text: string,
  serial: number,
): { url: string; env: Record<string, string>; settings: Setting[] } | undefined {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  if (!url || (url.password === "" && !/^[\w-]{20,}$/.test(url.username))) return undefined;
  const variable = `CHANT_GIT_LOGIN_${serial}`;
  const key = `credential.${url.origin}.helper`;
  return {
    url: url.origin + url.pathname + url.search,
    env: { [variable]: `username=${percentDecode(url.username)}\npassword=${percentDecode(url.password)}` },
    settings: [
      [key, ""],
      [key, `!f() { printf '%s\\n' "$${variable}"; }; f`],
    ],
  };
}

function settingsOf(repository: Repository): Setting[] {
  return fieldsOf(repository.read(["config", "-z", "--list"])).map((entry) => {
    const end = entry.indexOf("\n");
    return end < 0 ? [entry, "true"] : [entry.slice(0, end), entry.slice(end + 1)];
  });
}
