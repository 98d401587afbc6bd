import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { copyFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Environment, messageOf } from "@chant/core";
import { LOCK_FILE } from "../module/file-selection.js";
import type { ModuleNode } from "../root/root.js";
import { BACKEND_RECORD, backendArguments, backendType, ownBackendFits } from "./backend.js";
import { NOT_INITIALISED } from "./causes.js";
import { configWithProviders, namedConfigFile } from "./cli-config.js";
import { EngineFailure } from "./failure.js";
import { lockedProviders } from "./lock-file.js";
import { mirrorFolder, restoreModulePaths } from "./mirror.js";
import { readTextIfAny } from "./optional-file.js";
import { keepProviders, lendProviders, packagesIn, providerOf } from "./provider-cache.js";
import { runEngine, type Session } from "./session.js";
import { knownStateFile } from "./state.js";

/** A root that is ready for commands in its real folder, none of which writes there. */
export interface Prepared {
  /** Private, and removed with the hook's other temporary folders. */
  readonly scratch: string;
  readonly dataDir: string;
  readonly env: Environment;
  /** Where chant ran `init`. Undefined when the user's own is used. */
  readonly mirror?: string;
  /** Where commands run, if not in the real folder. */
  readonly cwd?: string;
}

/** Providers put their sockets in TMPDIR, and the path of a socket is limited to about 100 bytes. */
const LONGEST_TMPDIR = 75;

/** Whether the user's own `init` seems to serve. Only the engine can tell that it is out of date. */
export function isInitialised(session: Session): boolean {
  if (!ownBackendFits(session)) return false;
  const { module, ownDataDir, model, root, dir } = session;
  if (module.calls.size > 0 && !existsSync(join(ownDataDir, "modules", "modules.json"))) return false;
  if (existsSync(join(ownDataDir, "providers")) && existsSync(join(dir, LOCK_FILE))) return true;
  return !usesProviders(model.tree(root).top);
}

/**
 * Does `work` on a prepared root: with the user's own `init` if that serves, else with one outside the
 * checkout. `work` is repeated if it finds the first out of date.
 */
export async function withPreparedRoot<T>(
  session: Session,
  mayInit: boolean,
  work: (prepared: Prepared) => Promise<T>,
): Promise<T> {
  const own = isInitialised(session)
    ? await unlessStale(async () => work(await borrowInit(session)))
    : undefined;
  if (own !== undefined) return own.value;
  const { code, message, hint } = NOT_INITIALISED;
  if (!mayInit) throw new EngineFailure({ code, message, hint });
  refuseHostedInit(session);
  // The user's record of the backend may hold settings that they gave on the command line.
  const keep = session.module.backend !== undefined && ownBackendFits(session);
  const kept = keep ? await unlessStale(() => initialise(session, true)) : undefined;
  const done = await unlessStale(async () => work(kept?.value ?? (await initialise(session, false))), true);
  return done.value;
}

/** Whether the backend is one whose `init` is not read-only. */
export function isHosted(session: Session): boolean {
  return ["cloud", "remote"].includes(backendType(session));
}

export function refuseHostedInit(session: Session): void {
  if (!isHosted(session)) return;
  const hint = "Run `init` in the root. chant does not, since with this backend it can create a workspace.";
  throw new EngineFailure({ code: NOT_INITIALISED.code, message: NOT_INITIALISED.message, hint });
}

async function unlessStale<T>(attempt: () => Promise<T>): Promise<{ value: T } | undefined>;
async function unlessStale<T>(attempt: () => Promise<T>, last: true): Promise<{ value: T }>;
async function unlessStale<T>(attempt: () => Promise<T>, last = false): Promise<{ value: T } | undefined> {
  try {
    return { value: await attempt() };
  } catch (error) {
    if (!(error instanceof EngineFailure) || error.reason.code !== NOT_INITIALISED.code) throw error;
    if (!last) return undefined;
    const hint = "Run `init` in the root. The one that chant ran outside the checkout was not enough.";
    throw new EngineFailure({ ...error.reason, hint }, error.said);
  }
}

function usesProviders({ module, calls }: ModuleNode): boolean {
  return (
    module.providers.size + module.requiredProviders.size > 0 ||
    [...module.resources.values()].some(({ type }) => !type.startsWith("terraform_")) ||
    [...calls.values()].some(({ child }) => child !== undefined && usesProviders(child))
  );
}

async function emptyData(session: Session): Promise<Prepared> {
  const scratch = realpathSync(await session.effects.tempDir());
  const dataDir = join(scratch, "data");
  mkdirSync(dataDir);
  return preparedIn(session, scratch, dataDir);
}

/** A root whose data is, or will be, in `dataDir`. */
export function preparedIn(session: Session, scratch: string, dataDir: string): Prepared {
  const env = {
    TF_DATA_DIR: dataDir,
    ...(session.workspace === "default" ? {} : { TF_WORKSPACE: session.workspace }),
    ...(scratch.length <= LONGEST_TMPDIR ? { TMPDIR: scratch } : {}),
  };
  return { scratch, dataDir, env };
}

async function borrowInit(session: Session): Promise<Prepared> {
  const prepared = await emptyData(session);
  linkInit(session.ownDataDir, prepared.dataDir);
  return prepared;
}

/** Even a plan may rewrite the record of the backend, so the engine gets a copy. */
export function linkInit(ownDataDir: string, dataDir: string): void {
  for (const name of ["providers", "modules", BACKEND_RECORD]) {
    const [own, borrowed] = [join(ownDataDir, name), join(dataDir, name)];
    if (!existsSync(own)) continue;
    if (name === BACKEND_RECORD) copyFileSync(own, borrowed);
    else symlinkSync(own, borrowed, "dir");
  }
}

/** Plans stay in the real folder: in the mirror they would see other values of `path.cwd` and `abspath`. */
async function initialise(session: Session, keepBackend: boolean): Promise<Prepared> {
  const { effects, dir } = session;
  effects.log.step("initialising");
  const empty = await emptyData(session);
  const { scratch, dataDir } = empty;
  const mirror = await mirrorFolder(dir, join(scratch, "mirror"));
  const prepared = { ...empty, mirror };
  const lockText = readTextIfAny(join(dir, LOCK_FILE));
  if (lockText !== undefined) await writeFile(join(mirror, LOCK_FILE), lockText);
  if (keepBackend) await copyFile(join(session.ownDataDir, BACKEND_RECORD), join(dataDir, BACKEND_RECORD));
  await showLocalState(session, mirror);

  await initInMirror(session, prepared, keepBackend ? [] : await backendArguments(session, scratch));
  if (readTextIfAny(join(mirror, LOCK_FILE)) === lockText) return prepared;

  // The real lock file is missing or does not fit. What it names and `init` did not install is never started.
  const folders = new Map([...lockedProviders(lockText).keys()].map((provider) => [provider, scratch]));
  const installed = join(dataDir, "providers");
  for (const path of packagesIn(installed)) folders.set(providerOf(path), join(installed, path));
  const config = join(scratch, "providers.tfrc");
  await writeFile(config, configWithProviders(session, folders), { mode: 0o600 });
  return { ...prepared, env: { ...prepared.env, TF_CLI_CONFIG_FILE: config } };
}

/** Runs `init` in a mirror, with providers from chant's store. */
export async function initInMirror(
  session: Session,
  prepared: Prepared & { readonly mirror: string },
  flags: readonly string[],
): Promise<void> {
  const { effects, dir } = session;
  const { scratch, dataDir, mirror } = prepared;
  const [store, cache] = [providerStore(session), join(scratch, "providers")];
  await lendProviders(store, cache, lockedProviders(readTextIfAny(join(mirror, LOCK_FILE))));
  await runEngine(session, ["init", "-input=false", "-no-color", ...flags, ...session.variables], {
    cwd: mirror,
    env: {
      ...prepared.env,
      // The mirror has no local workspaces. A remote backend refuses a missing one.
      ...(backendType(session) === "local" ? { TF_WORKSPACE: undefined } : {}),
      TF_PLUGIN_CACHE_DIR: cache,
      TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "1",
    },
  });
  await keepProviders(store, cache).catch((error: unknown) =>
    effects.log.warn(`Providers could not be cached, and will be installed again: ${messageOf(error)}`),
  );
  await restoreModulePaths(dataDir, dir);
}

/**
 * The same root, to be planned in its mirror, where downloaded modules have their usual `path.module`
 * but `path.cwd` is wrong. Undefined when the user's own `init` is used.
 */
export async function movedToMirror(session: Session, prepared: Prepared): Promise<Prepared | undefined> {
  const { mirror, dataDir } = prepared;
  if (mirror === undefined || session.ownDataDir !== join(session.dir, ".terraform")) return undefined;
  const moved = await emptyData(session);
  const links = [
    [dataDir, join(mirror, ".terraform")],
    [join(dataDir, "providers"), join(moved.dataDir, "providers")],
    [join(dataDir, BACKEND_RECORD), join(moved.dataDir, BACKEND_RECORD)],
    [join(session.dir, "terraform.tfstate"), join(mirror, "terraform.tfstate")],
    [join(session.dir, "terraform.tfstate.d"), join(mirror, "terraform.tfstate.d")],
  ] as const;
  for (const [target, link] of links.filter(([target]) => existsSync(target))) {
    rmSync(link, { force: true });
    symlinkSync(target, link);
  }
  const manifest = readTextIfAny(join(dataDir, "modules", "modules.json")) ?? "{}";
  mkdirSync(join(moved.dataDir, "modules"));
  await writeFile(
    join(moved.dataDir, "modules", "modules.json"),
    manifest.replaceAll(JSON.stringify(dataDir).slice(1, -1), ".terraform"),
  );
  return { ...prepared, cwd: mirror, env: { ...prepared.env, TF_DATA_DIR: moved.dataDir } };
}

/** Whether a plan's JSON holds a path into the scratch folder, which no real plan would. */
export function showsScratch({ scratch }: Prepared, planText: string): boolean {
  return planText.includes(JSON.stringify(scratch).slice(1, -1));
}

/** `init` also installs the providers of resources that are only in the state. */
async function showLocalState(session: Session, mirror: string): Promise<void> {
  const file = knownStateFile(session);
  if (file === undefined || !existsSync(file)) return;
  // Beside a backend with another path, `init` would offer to migrate the copy.
  if (session.module.backend === undefined || file === join(session.dir, "terraform.tfstate")) {
    await copyFile(file, join(mirror, "terraform.tfstate"));
  }
}

/** Another CLI configuration may mirror other packages under the same names. */
function providerStore(session: Session): string {
  const named = namedConfigFile(session);
  const key = named === undefined ? "default" : createHash("sha256").update(named).digest("hex").slice(0, 16);
  return join(session.effects.cacheDir, "providers", key);
}
