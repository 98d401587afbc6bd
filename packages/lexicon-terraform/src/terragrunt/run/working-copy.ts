import { existsSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, rename, rm, symlink } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import { backendArguments, backendType } from "../../engine/backend.js";
import { NOT_INITIALISED } from "../../engine/causes.js";
import { failureOf } from "../../engine/classify.js";
import { mirrorFolder } from "../../engine/mirror.js";
import { listIfAny, readTextIfAny } from "../../engine/optional-file.js";
import { initInMirror, linkInit, refuseHostedInit } from "../../engine/prepare.js";
import { openSession, type Session } from "../../engine/session.js";
import { LOCK_FILE } from "../../module/file-selection.js";
import { flagsNamed, valuesOf } from "./arguments.js";
import { type Call, HIDDEN_LOCK_FILE } from "./relay.js";

/**
 * Terragrunt's copy of a unit's code, with the generated files, as a plain root. Of the arguments that
 * Terragrunt adds, only the variables count.
 */
export function workingSession({ model, root, effects }: Session, call: Call): Session {
  const fromProject = (path: string): string =>
    relative(model.host.root, resolve(call.cwd, path)).split(sep).join("/");
  const { terragrunt: _unit, ...plain } = root;
  const { TF_DATA_DIR: _data, TMPDIR: _temporary, ...env } = call.env;
  const varFiles = valuesOf(call.args, "var-file").map(fromProject);
  const copy = {
    ...plain,
    dir: fromProject("."),
    workspace: undefined,
    varFiles,
    backendConfig: [],
    env: {},
  };
  return {
    ...openSession(model, copy, { ...effects, env: { ...env, TMPDIR: effects.env.TMPDIR } }),
    variables: flagsNamed(call.args, ["var", "var-file"]),
  };
}

/** Runs the `init` that Terragrunt asks for, less any flag that upgrades or migrates. */
export async function initialiseCopy(
  copy: Session,
  call: Call,
  scratch: string,
  unit?: Session,
): Promise<void> {
  refuseHostedInit(copy);
  const own = await mkdtemp(join(scratch, "init-"));
  // In a mirror, so that no lock file is there to copy back whenever Terragrunt is interrupted.
  const mirror = await mirrorFolder(copy.dir, join(own, "mirror"));
  const hidden = join(copy.dir, HIDDEN_LOCK_FILE);
  if (existsSync(hidden)) await copyFile(hidden, join(mirror, LOCK_FILE));
  await mkdir(copy.ownDataDir, { recursive: true });
  const flags = [
    ...flagsNamed(call.args, ["backend-config", "backend", "get", "plugin-dir"]),
    ...(unit === undefined ? [] : [...(await backendArguments(unit, own)), ...unit.variables]),
  ];
  const env = { TF_DATA_DIR: copy.ownDataDir, TF_WORKSPACE: copy.env.TF_WORKSPACE };
  await initInMirror(copy, { scratch: own, dataDir: copy.ownDataDir, env, mirror }, flags);
  if (existsSync(join(mirror, LOCK_FILE))) await rename(join(mirror, LOCK_FILE), hidden);
}

/** Uses the `init` in the user's own copy, and starts none. */
export async function borrowCopy(copy: Session, usersCopy: string | undefined): Promise<void> {
  if (usersCopy === undefined) refuseHostedInit(copy);
  if (usersCopy === undefined) throw failureOf(NOT_INITIALISED);
  await mkdir(copy.ownDataDir, { recursive: true });
  linkInit(join(usersCopy, ".terraform"), copy.ownDataDir);
  const [lock, hidden] = [join(usersCopy, LOCK_FILE), join(copy.dir, HIDDEN_LOCK_FILE)];
  if (existsSync(lock) && !existsSync(hidden)) await copyFile(lock, hidden);
}

/** Gives the lock file its name back, once Terragrunt is past `init`. */
export async function revealLockFile(dir: string): Promise<void> {
  const hidden = join(dir, HIDDEN_LOCK_FILE);
  if (existsSync(hidden)) await rename(hidden, join(dir, LOCK_FILE));
}

/** The same copy in the user's own cache. Its path below the cache depends only on the unit and its source. */
export function findUsersCopy(unit: Session, path: string): string | undefined {
  const { model, env, dir } = unit;
  const named = env.TG_DOWNLOAD_DIR || env.TERRAGRUNT_DOWNLOAD;
  const units = [unit.root, ...model.roots().roots].filter((root) => root.terragrunt !== undefined);
  return [
    ...(named ? [resolve(dir, named, path)] : []),
    ...units.map((root) => resolve(model.host.root, root.dir, ".terragrunt-cache", path)),
  ].find((candidate) => existsSync(candidate));
}

/** With no backend, or a relative path, a unit's state lives in the user's cache. So does its workspace. */
export async function linkUsersState(copy: Session, usersCopy: string | undefined): Promise<void> {
  if (usersCopy === undefined) return;
  const selected = join(usersCopy, ".terraform", "environment");
  if (existsSync(selected)) await copyFile(selected, join(copy.ownDataDir, "environment"));
  if (backendType(copy) !== "local") return;
  for (const name of listIfAny(usersCopy).filter((each) => /\.tfstate(?:\.d)?$/.test(each))) {
    await rm(join(copy.dir, name), { recursive: true, force: true });
    await symlink(join(usersCopy, name), join(copy.dir, name));
  }
}

/** Finds the file that Terragrunt copied a file of `copyDir` from, in the first of `folders` that has it. */
export function originIn(copyDir: string, folders: readonly string[]): (file: string) => string | undefined {
  const found = new Map<string, string | undefined>();
  return (file) => {
    if (!found.has(file)) {
      const text = readTextIfAny(file);
      const candidates = folders.map((folder) => resolve(folder, relative(copyDir, file)));
      found.set(
        file,
        text === undefined ? undefined : candidates.find((each) => readTextIfAny(each) === text),
      );
    }
    return found.get(file);
  };
}
