import { createHash } from "node:crypto";
import { type Stats, statSync } from "node:fs";
import { ChantError, type Effects, type SecretSet } from "@chant/core";
import { addSessionSecrets, addSettingsSecrets, addStateSecrets } from "../../drift/known-secrets.js";
import { EngineFailure, redactFailure } from "../../engine/failure.js";
import { type Purpose, withReadyRoot } from "../../engine/ready.js";
import { openSession, type Session } from "../../engine/session.js";
import { knownStateFile, readState, readStateDirectly, requireRemoteWorkspace } from "../../engine/state.js";
import type { Root } from "../../root/root.js";
import type { ProviderSchemas } from "../../schema/schema.js";
import { bareRoot } from "../../scope/open-scope.js";
import type { EditorSession, FileView } from "../view.js";
import type { Recorded } from "./recorded.js";
import { redactState } from "./redact-state.js";
import { RootValues } from "./root-values.js";

/** What is known of a root's state. It holds no secret. */
export interface StateStatus {
  readonly state?: Recorded;
  /** When an engine read it. A local file is always current, and has none. */
  readonly loaded?: Date;
  /** Only an engine can read it. */
  readonly loadable?: boolean;
  /** Why it could not be read, as a sentence. */
  readonly problem?: string;
}

/** How many roots keep their evaluation, and their local state. */
const MAX_KEPT = 12;
/** Finding the secrets in this many characters of configuration takes a few milliseconds. */
const MAX_QUICK_SIZE = 30_000;
const PAUSE_MS = 150;

/** The evaluations and states of a session. It lives in memory only. */
class ValueStore {
  readonly #session: EditorSession;
  readonly #roots = new Map<string, RootValues>();
  readonly #local = new Map<string, { readonly stamp: string; readonly status: StateStatus }>();
  readonly #remote = new Map<string, { readonly origin: string; readonly status: StateStatus }>();
  readonly #loading = new Map<string, Promise<void>>();
  #pause: NodeJS.Timeout | undefined;

  constructor(session: EditorSession) {
    this.#session = session;
  }

  /** A root's evaluation. One from before an edit serves if `serves` says so. */
  values(view: FileView, root: Root, uncalled: boolean, serves?: (old: RootValues) => boolean): RootValues {
    const { model } = this.#session;
    const key = `${uncalled} ${root.id}`;
    const old = this.#roots.get(key);
    const providers = uncalled ? view.providers : this.#providersOf(root, view);
    const current = old && (old.model === model || serves?.(old)) && !old.lacksSchemaIn(providers);
    return remember(this.#roots, key, current ? old : new RootValues(model, root, providers, uncalled));
  }

  /** Whether a view's first use can be evaluated within a keystroke. If not, it is made ready in a pause. */
  isQuick(view: FileView, serves: (old: RootValues) => boolean): boolean {
    const [use] = view.uses();
    const root = use?.root ?? bareRoot(view.module.dir, view.engine);
    const old = this.#roots.get(`${!use} ${root.id}`);
    if (old && (old.model === this.#session.model || serves(old))) return true;
    const modules = old ? old.places.map(({ module }) => module) : [view.module];
    const size = modules.flatMap(({ files }) => files).reduce((sum, { text }) => sum + text.length, 0);
    if (size <= MAX_QUICK_SIZE) return true;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => {
      try {
        this.values(this.#session.view(view.file.path) ?? view, root, !use);
        if (use) this.state(root);
      } catch {
        // The next hover meets the same fault, and has someone to tell.
      }
    }, PAUSE_MS).unref();
    return false;
  }

  /** Starts no process. A local file is read again when it has changed. */
  state(root: Root): StateStatus {
    try {
      const session = this.#open(root);
      const file = root.terragrunt ? undefined : knownStateFile(session);
      const stamp = file === undefined ? "" : stampOf(file);
      const remote = this.#remote.get(root.id);
      if (remote?.origin === originOf(session) + stamp) return remote.status;
      if (file === undefined) return { loadable: true };
      const old = this.#local.get(root.id);
      return remember(
        this.#local,
        root.id,
        old?.stamp === stamp ? old : { stamp, status: this.#read(session) },
      ).status;
    } catch (error) {
      if (error instanceof EngineFailure) return { problem: error.reason.message };
      throw error;
    }
  }

  isLoading(root: Root): boolean {
    return this.#loading.has(root.id);
  }

  /** Reads a state with the root's engine. A failure keeps what was loaded before. */
  load(root: Root): Promise<void> {
    const { workspace } = this.#session;
    const running =
      this.#loading.get(root.id) ??
      workspace
        .background(`Loading the state of ${root.id}`, (effects) => this.#pull(root, effects))
        .finally(() => {
          this.#loading.delete(root.id);
          workspace.refresh();
        });
    this.#loading.set(root.id, running);
    return running;
  }

  async #pull(root: Root, effects: Effects): Promise<void> {
    // Even an engine on PATH would send the user's credentials to a backend that the project names.
    if (this.#session.workspace.restricted) {
      throw new ChantError({
        code: "untrusted",
        message: `The state of ${root.id} is not loaded in a folder that is not trusted.`,
        hint: "Trust this folder in the editor.",
      });
    }
    const session = openSession(this.#session.model, root, effects);
    const spent = new RootValues(session.model, root, this.#providersOf(root));
    try {
      const file = root.terragrunt ? undefined : knownStateFile(session);
      const origin = originOf(this.#open(root)) + (file === undefined ? "" : stampOf(file));
      const state = await withReadyRoot(session, purposeOf(spent.known), async (ready, prepared) => {
        if (ready !== session) addSessionSecrets(ready, spent.known);
        await requireRemoteWorkspace(ready, prepared);
        return redactState((await readState(ready, prepared)).state, ready, spent);
      });
      this.#remote.set(root.id, { origin, status: { state, loaded: new Date(), loadable: true } });
    } catch (error) {
      if (!(error instanceof EngineFailure)) throw error;
      const { code, message, hint } = redactFailure(error, spent.known);
      throw new ChantError({
        code,
        message: `The state of ${root.id} could not be loaded. ${message}`,
        ...(hint && { hint }),
      });
    }
  }

  #read(session: Session): StateStatus {
    const { model, root } = session;
    try {
      const snapshot = readStateDirectly(session);
      if (!snapshot)
        return {
          loadable: true,
          problem: "The state is encrypted or in an old format, so only the engine can read it.",
        };
      return {
        state: redactState(snapshot.state, session, new RootValues(model, root, this.#providersOf(root))),
      };
    } catch (error) {
      if (!(error instanceof EngineFailure)) throw error;
      return error.reason.code === "missing-state" ? {} : { problem: error.reason.message };
    }
  }

  /** Finding a local state takes only the environment from the effects. */
  #open(root: Root): Session {
    const { model } = this.#session;
    return openSession(model, root, { env: model.context.env } as Effects);
  }

  #providersOf(root: Root, view?: FileView): ProviderSchemas | undefined {
    const dir = root.terragrunt?.moduleDir ?? root.dir;
    if (view?.module.dir === dir) return view.providers;
    const [file] = this.#session.model.module(dir, root.engine).files;
    return (file && this.#session.view(file.path)?.providers) ?? view?.providers;
  }
}

export function storeOf(session: EditorSession): ValueStore {
  return session.keep(openStore);
}

function openStore(session: EditorSession): ValueStore {
  return new ValueStore(session);
}

function purposeOf(secrets: SecretSet): Purpose {
  return {
    command: "state",
    init: true,
    onSettings: (settings) => addSettingsSecrets(settings, secrets),
    onOutputs: (outputs) => addStateSecrets({ outputs }, secrets),
    onSession: (session) => addSessionSecrets(session, secrets),
  };
}

/** Changes when the root may have come to mean another state. */
function originOf({ workspace, module: { backend }, root }: Session): string {
  const text = JSON.stringify([
    workspace,
    root.backendConfig,
    backend?.file.text.slice(backend.node.start, backend.node.end),
  ]);
  // A backend's settings may hold credentials.
  return createHash("sha256").update(text).digest("hex");
}

function stampOf(file: string): string {
  let stats: Stats | undefined;
  try {
    stats = statSync(file, { throwIfNoEntry: false });
  } catch {
    // Reading it says what is wrong.
  }
  return `${file} ${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
}

function remember<T>(kept: Map<string, T>, key: string, value: T): T {
  kept.delete(key);
  kept.set(key, value);
  for (const oldest of kept.keys()) if (kept.size > MAX_KEPT) kept.delete(oldest);
  return value;
}
