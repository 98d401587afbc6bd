import { mkdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { type Effects, type Environment, redactUrlCredentials } from "@chant/core";
import { MAX_UNPACKED_BYTES, tooLarge } from "./fetch-archive.js";
import { failure } from "./versions-package.js";
import { runWithin } from "./versions-process.js";

const PROTOCOLS = ["https", "http", "ssh", "git", "file"];
/** A git hook sets these, and they would turn git to the user's own repository. */
const REPOSITORY =
  /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|SHALLOW_FILE|\w*OBJECT_DIRECTOR\w+|TRACE\w*|CURL_VERBOSE)$/;
const HELPER = `!f() { printf 'username=%s\\npassword=%s\\n' "$CHANT_GIT_USER" "$CHANT_GIT_PASSWORD"; }; f`;
const MAX_LISTING_BYTES = 64_000_000;

/** The commits of a repository's tags and branches, by short name. */
export interface GitRefs {
  readonly tags: ReadonlyMap<string, string>;
  readonly branches: ReadonlyMap<string, string>;
}

/** A short hash may be all digits, which a pin's style takes for a date. */
export function mayBeCommit(ref: string): boolean {
  return /^[0-9a-f]{7,64}$/i.test(ref);
}

export async function listRefs(url: URL, effects: Effects, timeoutMs: number): Promise<GitRefs> {
  const { git, remote } = await connect(url, effects, timeoutMs);
  const tags = new Map<string, string>();
  const branches = new Map<string, string>();
  const listing = await git("ls-remote", "--tags", "--heads", "--", remote);
  for (const line of listing.matchAll(/^([0-9a-f]+)\trefs\/(tags|heads)\/(.+?)(\^\{\})?$/gm)) {
    const [, commit = "", kind, name = "", peeled] = line;
    const refs = kind === "tags" ? tags : branches;
    // An annotated tag is listed twice: as itself, and as its commit.
    if (peeled || !refs.has(name)) refs.set(name, commit);
  }
  return { tags, branches };
}

/** The files at a ref, as a tar. Nothing is checked out, so no hook, filter or submodule runs. */
export async function gitArchive(
  url: URL,
  ref: string,
  effects: Effects,
  timeoutMs: number,
): Promise<Buffer> {
  if (/^[-+]|[\s:^~*?[\\\p{Cc}]/u.test(ref)) throw failure("The ref is not a name that git allows.");
  const { git, remote, dir } = await connect(url, effects, timeoutMs);
  await git("init", "--quiet", "--bare", "--template=", ".");
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
  let revision = "FETCH_HEAD";
  try {
    await git(...fetch, "--depth=1", "--", remote, ref);
  } catch (error) {
    // Servers do not know short hashes, and some refuse any hash.
    if (!mayBeCommit(ref)) throw error;
    await git(...fetch, "--", remote, "refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*");
    revision = ref;
  }
  // The engines clone, so they get the files that an archive would leave out.
  await mkdir(join(dir, "info"), { recursive: true });
  await writeFile(join(dir, "info", "attributes"), "* -export-ignore -export-subst -filter\n");
  const file = join(dir, "module.tar");
  await git("archive", "--format=tar", `--output=${file}`, revision);
  if ((await stat(file)).size > MAX_UNPACKED_BYTES) throw tooLarge();
  return readFile(file);
}

interface Connection {
  readonly dir: string;
  /** With no credential. */
  readonly remote: string;
  readonly git: (...args: string[]) => Promise<string>;
}

async function connect(source: URL, effects: Effects, timeoutMs: number): Promise<Connection> {
  const protocol = source.protocol.slice(0, -1);
  const [user, password] = [source.username, source.password].map((part) => percentDecode(part)) as [
    string,
    string,
  ];
  const dashed =
    percentDecode(source.hostname).startsWith("-") || (protocol === "ssh" && user.startsWith("-"));
  if (!PROTOCOLS.includes(protocol) || dashed || /\p{Cc}/u.test(user + password)) {
    throw failure(
      "The source is not a git URL that chant reads.",
      "Use https://, ssh://, git:// or file://.",
    );
  }
  const url = new URL(source);
  Object.assign(url, { search: "", hash: "", password: "", ...(protocol !== "ssh" && { username: "" }) });
  const dir = await effects.tempDir();
  const secrets = protocol === "ssh" ? [] : password ? [password, source.password] : [user, source.username];
  const env = {
    ...quiet(effects.env, dir),
    ...(protocol.startsWith("http") && (user || password) && login(effects.env, url, user, password)),
    ...(await sshKey(source, effects.env, dir)),
  };
  const git = async (...args: string[]): Promise<string> => {
    const request = { command: "git", args, cwd: dir, env, maxOutputBytes: MAX_LISTING_BYTES };
    const result = await runWithin(effects, request, url.href, timeoutMs);
    if (result.exitCode === 0) return result.stdout;
    if (result.outcome === "not-started") throw failure("git is not installed.", "Put git on PATH.");
    if (result.outcome === "refused") throw failure("git may not run, since the project is untrusted.");
    const said = secrets
      .filter(Boolean)
      .reduce((text, secret) => text.replaceAll(secret, "REDACTED"), redactUrlCredentials(result.stderr));
    const lines = said.split(/[\r\n]+/).filter((line) => line && !/^(?:warning|hint|remote):/i.test(line));
    throw failure(
      `git ${args[0]} failed for ${url.href}: ${lines[0]?.replace(/\p{Cc}/gu, " ").slice(0, 300) ?? result.outcome}`,
      "Check the URL, and that git can read it without asking for a password.",
    );
  };
  return { dir, remote: url.href, git };
}

/** Git and ssh get no terminal, so only a window could still ask. */
function quiet(env: Environment, dir: string): Environment {
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY.test(name))),
    GIT_ALLOW_PROTOCOL: PROTOCOLS.join(":"),
    GIT_CEILING_DIRECTORIES: dirname(dir),
    GIT_TERMINAL_PROMPT: "0",
    // CI servers give tokens this way. An editor's program opens a window.
    GIT_ASKPASS: env.VSCODE_GIT_ASKPASS_MAIN ? "" : (env.GIT_ASKPASS ?? ""),
    SSH_ASKPASS_REQUIRE: "never",
    GCM_INTERACTIVE: "never",
    LC_ALL: "C",
  };
}

/** A helper for this origin alone, in place of the user's, which would store the password. */
function login(env: Environment, url: URL, user: string, password: string): Environment {
  const count = Number(env.GIT_CONFIG_COUNT) || 0;
  return {
    GIT_CONFIG_COUNT: String(count + 2),
    [`GIT_CONFIG_KEY_${count}`]: "credential.helper",
    [`GIT_CONFIG_VALUE_${count}`]: "",
    [`GIT_CONFIG_KEY_${count + 1}`]: `credential.${url.origin}.helper`,
    [`GIT_CONFIG_VALUE_${count + 1}`]: HELPER,
    CHANT_GIT_USER: user,
    CHANT_GIT_PASSWORD: password,
  };
}

async function sshKey(source: URL, env: Environment, dir: string): Promise<Environment> {
  const key = source.searchParams.get("sshkey");
  if (!key) return {};
  const file = join(dir, "key");
  await writeFile(file, Buffer.from(key.replaceAll(" ", "+"), "base64"), { mode: 0o600 });
  return { CHANT_GIT_KEY: file, GIT_SSH_COMMAND: `${env.GIT_SSH_COMMAND ?? "ssh"} -i "$CHANT_GIT_KEY"` };
}
