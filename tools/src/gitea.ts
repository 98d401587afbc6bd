import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, chownSync, copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { freePort } from "./free-port.js";
import { type GiteaApi, giteaApi } from "./gitea-api.js";
import { type Machine, thisMachine } from "./machine.js";
import { program } from "./programs.js";

/** A running Gitea with one user, who is its administrator. */
export interface Gitea extends GiteaApi {
  readonly url: string;
  readonly user: string;
  readonly token: string;
  /** Lets git push and fetch as the user. Give chant `GITEA_TOKEN` and `--forge gitea` instead. */
  readonly gitEnv: Readonly<Record<string, string>>;
  /** A further token of the user, with scopes such as `read:repository`. */
  newToken(scopes: string): Promise<string>;
  stop(): Promise<void>;
}

const USER = "platform";
const NOBODY = 65534;

/** Starts Gitea on a free loopback port. Throws if it is missing, so skip on `program("gitea")`. */
export async function startGitea(
  { actions = false }: { readonly actions?: boolean } = {},
  machine: Machine = thisMachine(),
): Promise<Gitea> {
  let path = await program("gitea", machine);
  if (path === undefined) throw new Error("gitea is missing.");
  const home = mkdtempSync(join(tmpdir(), "chant-gitea-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const config = join(home, "app.ini");
  writeFileSync(config, settings(home, port, actions));
  // Gitea must not run as root, and another user cannot read root's cache.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (owner) {
    copyFileSync(path, join(home, "gitea"));
    path = join(home, "gitea");
    chmodSync(path, 0o755);
    for (const each of [home, config]) chownSync(each, NOBODY, NOBODY);
  }
  const binary = path;
  const env = { PATH: machine.env.PATH, HOME: home, USER: "gitea", GITEA_WORK_DIR: home };
  const options = { cwd: home, env, ...owner };
  const admin = async (...args: string[]): Promise<string> =>
    (await execa(binary, ["--config", config, "admin", "user", ...args], { ...options, extendEnv: false }))
      .stdout;

  // The server makes its own tables, which saves a run of `gitea migrate`.
  const child = spawn(binary, ["--config", config, "web"], options);
  let said = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk: Buffer) => {
      said = (said + chunk.toString()).slice(-4000);
    });
  }
  let running = true;
  const ended = once(child, "exit")
    .catch((error: Error) => {
      said += error.message;
    })
    .then(() => {
      running = false;
    });
  const remove = (): void => {
    child.kill("SIGKILL");
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once("exit", remove);
  const stop = async (): Promise<void> => {
    process.off("exit", remove);
    remove();
    await ended;
  };

  try {
    const deadline = Date.now() + 120_000;
    while (!(await healthy(url))) {
      if (!running || Date.now() > deadline) throw new Error(`Gitea did not start.\n${said}`);
      await setTimeout(50);
    }
    const created = await admin(
      ...["create", "--admin", "--username", USER, "--email", `${USER}@example.com`],
      ...["--random-password", "--must-change-password=false", "--access-token"],
    );
    const token = /\b[\da-f]{40}\b/.exec(created)?.[0];
    if (token === undefined) throw new Error("Gitea made no token.");
    return {
      url,
      user: USER,
      token,
      gitEnv: {
        GIT_CONFIG_COUNT: "1",
        GIT_CONFIG_KEY_0: `http.${url}/.extraHeader`,
        GIT_CONFIG_VALUE_0: `Authorization: Bearer ${token}`,
      },
      ...giteaApi(url, USER, token),
      async newToken(scopes) {
        const names = ["--username", USER, "--token-name", crypto.randomUUID()];
        return (await admin("generate-access-token", "--raw", "--scopes", scopes, ...names)).trim();
      },
      stop,
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

function healthy(url: string): Promise<boolean> {
  return fetch(`${url}/api/healthz`, { signal: AbortSignal.timeout(10_000) }).then(
    ({ ok }) => ok,
    () => false,
  );
}

function settings(home: string, port: number, actions: boolean): string {
  return `RUN_MODE = prod
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
LOCAL_ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${join(home, "gitea.db")}
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 30000
[security]
INSTALL_LOCK = true
[oauth2]
ENABLED = false
[actions]
ENABLED = ${actions}
[packages]
ENABLED = false
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[i18n]
LANGS = en-US
NAMES = English
[log]
LEVEL = Error
`;
}
