import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { isJsonObject, type JsonObject, nearest } from "@chant/core";
import { backendSettings, backendType, ownBackendFits, recordedBackend, type Settings } from "./backend.js";
import { CORRUPT_STATE, ENCRYPTED_STATE, MISSING_WORKSPACE } from "./causes.js";
import { failureOf } from "./classify.js";
import { earlyVariableArguments } from "./early-variables.js";
import { EngineFailure } from "./failure.js";
import { jsonObjectIfAny, listIfAny, printedObjectIfAny } from "./optional-file.js";
import type { Prepared } from "./prepare.js";
import { projectPath, runEngine, type Session } from "./session.js";
import { withoutProviders } from "./without-providers.js";

/** A state as it was at one moment. It holds secrets. */
export interface Snapshot {
  readonly state: JsonObject;
  /** Differs between two snapshots if the state was written in between. */
  readonly revision: string;
}

/** Where a local state lies, if that can be told with no `init`. */
export function knownStateFile(session: Session): string | undefined {
  const settings = knownLocalSettings(session);
  return settings && stateFile(session, settings);
}

/** The file that describes the lock on a local state while someone holds it. */
export function knownLockFile(session: Session): string | undefined {
  const file = knownStateFile(session);
  return file && join(dirname(file), `.${basename(file)}.lock.info`);
}

/** The workspaces that have a local state, if that can be told with no `init`. */
export function knownWorkspaces(session: Session): string[] {
  const settings = knownLocalSettings(session);
  if (settings === undefined) return [];
  return ["default", ...listIfAny(workspacesDir(session, settings))].filter((workspace) =>
    existsSync(stateFile({ ...session, workspace }, settings)),
  );
}

/** The state, if it can be read with no engine. Throws if it is certain that no engine could read it. */
export function readStateDirectly(session: Session): Snapshot | undefined {
  const settings = knownLocalSettings(session);
  return settings && readLocal(session, settings);
}

/** The state of a prepared root. Throws if there is none: an engine would plan to create everything. */
export async function readState(session: Session, prepared: Prepared): Promise<Snapshot> {
  if (backendType(session) === "local") {
    const local = readLocal(
      session,
      new Map(Object.entries(recordedBackend(prepared.dataDir)?.config ?? {})),
    );
    if (local !== undefined) return local;
  }
  const text = await runEngine(
    session,
    ["state", "pull", "-no-color", ...earlyVariableArguments(session)],
    await withoutProviders(session, prepared),
  );
  const state = printedObjectIfAny(text);
  if (text.trim() === "" || (state !== undefined && isUnwritten(state))) {
    throw missingState(`The ${backendType(session)} backend holds no state for this root.`);
  }
  if (state === undefined) throw failureOf(CORRUPT_STATE);
  return { state, revision: `${state.lineage} ${state.serial}` };
}

/** Any other command would create a missing workspace in a remote backend. */
export async function requireRemoteWorkspace(session: Session, prepared: Prepared): Promise<void> {
  if (session.workspace === "default" || backendType(session) === "local") return;
  const args = ["workspace", "list", "-no-color", ...earlyVariableArguments(session)];
  const listing = await runEngine(session, args, await withoutProviders(session, prepared));
  const names = listing.match(/(?<=^[* ] )\S+$/gm) ?? [];
  if (!names.some((name) => name === session.workspace)) throw missingWorkspace(session.workspace, names);
}

function knownLocalSettings(session: Session): Settings | undefined {
  if (backendType(session) !== "local") return undefined;
  if (session.module.backend === undefined) return new Map();
  const own = ownBackendFits(session) ? recordedBackend(session.ownDataDir) : undefined;
  const settings = own ? new Map(Object.entries(own.config)) : backendSettings(session);
  return [...settings.values()].includes(undefined) ? undefined : settings;
}

function workspacesDir({ dir }: Session, settings: Settings): string {
  return resolve(dir, String(settings.get("workspace_dir") || "terraform.tfstate.d"));
}

function stateFile(session: Session, settings: Settings): string {
  return session.workspace === "default"
    ? resolve(session.dir, String(settings.get("path") || "terraform.tfstate"))
    : join(workspacesDir(session, settings), session.workspace, "terraform.tfstate");
}

/** Undefined when the engine has to decrypt or upgrade the file. */
function readLocal(session: Session, settings: Settings): Snapshot | undefined {
  if (session.workspace !== "default") {
    const names = listIfAny(workspacesDir(session, settings));
    if (!names.includes(session.workspace)) throw missingWorkspace(session.workspace, ["default", ...names]);
  }
  const file = stateFile(session, settings);
  const name = projectPath(session, file) ?? file;
  if (!existsSync(file)) throw missingState(`The state file ${name} does not exist.`);
  let text: string;
  try {
    text = readFileSync(file, "utf8");
  } catch (error) {
    throw new EngineFailure({
      code: "access-denied",
      message: `The state file ${name} cannot be read (${(error as NodeJS.ErrnoException).code}).`,
      hint: "Check that it is a file, and its permissions.",
    });
  }
  if (text.trim() === "") throw missingState(`The state file ${name} is empty.`);
  const state = jsonObjectIfAny(text);
  if (state?.encrypted_data !== undefined) {
    if (session.root.engine === "opentofu") return undefined;
    throw failureOf(ENCRYPTED_STATE);
  }
  if (typeof state?.version !== "number") {
    throw failureOf({ ...CORRUPT_STATE, message: `${name} is not a valid state file.` });
  }
  return state.version === 4 ? { state, revision: text } : undefined;
}

/** What an engine makes up, or a backend stores, for a root that was never applied. */
function isUnwritten({ serial, resources, outputs }: JsonObject): boolean {
  const empty = !(Array.isArray(resources) && resources.length > 0);
  return Number(serial ?? 0) <= 1 && empty && !(isJsonObject(outputs) && Object.keys(outputs).length > 0);
}

function missingState(message: string): EngineFailure {
  return new EngineFailure({
    code: "missing-state",
    message,
    hint: "If the root was never applied, apply or exclude it. Otherwise check its `workspace` and `backendConfig`, or restore the state.",
  });
}

function missingWorkspace(workspace: string, existing: readonly string[]): EngineFailure {
  const meant = nearest(workspace, existing);
  return failureOf({
    ...MISSING_WORKSPACE,
    message: `The workspace "${workspace}" does not exist.`,
    hint: `${meant === undefined ? "" : `Did you mean "${meant}"? `}${MISSING_WORKSPACE.hint}`,
  });
}
