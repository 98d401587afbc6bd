import { setTimeout } from "node:timers/promises";
import { baseName, type EditorAction, type EditorWorkspace, type FileEvent, parentOf } from "@chant/core";
import { modelOver, type TerraformModel } from "../model.js";
import { isConfigurationFile } from "../module/file-selection.js";
import type { Module } from "../module/module.js";
import type { Project } from "../root/project.js";
import type { Root } from "../root/root.js";
import type { ProviderSchemas } from "../schema/schema.js";
import { RootIndex } from "./index-roots.js";
import { KeptStates } from "./index-states.js";
import { SessionAudit } from "./session-audit.js";
import { SessionModules } from "./session-modules.js";
import { openView } from "./session-view.js";
import type { EditorSession, FileView, ModuleUse } from "./view.js";

/** What a session learns from the engines. No answer waits for one. */
export interface EngineKnowledge {
  engineVersion(root: Root, module: Module): string | undefined;
  /** `root` runs the module, and is a bare one when `uses` is empty. */
  providers(root: Root, module: Module, uses: readonly ModuleUse[]): ProviderSchemas;
  changed?(events: readonly FileEvent[]): void;
  /** Undefined for an action that is not its own. */
  execute?(action: Omit<EditorAction, "title">): Promise<void> | undefined;
}

/** Lets the first requests through before the project is searched. */
const WARM_DELAY_MS = 300;
/** A search of the whole project opens a view of each file. */
const MAX_VIEWS = 64;

/** One open project. */
export class Session implements EditorSession {
  readonly workspace: EditorWorkspace;
  readonly modules: SessionModules;
  readonly index: RootIndex;
  readonly tools: EngineKnowledge;
  readonly audit: SessionAudit = new SessionAudit(this);
  readonly #project: Project;
  readonly #states = new KeptStates();
  readonly #views = new Map<string, FileView | undefined>();
  readonly #evident = new Map<string, readonly ModuleUse[]>();
  readonly #kept = new Map<unknown, unknown>();
  #model: TerraformModel | undefined;
  #warming = false;
  #searchAwaited = false;

  constructor(
    { config, context }: Pick<TerraformModel, "config" | "context">,
    workspace: EditorWorkspace,
    tools: (session: EditorSession) => EngineKnowledge,
  ) {
    this.workspace = workspace;
    this.modules = new SessionModules(workspace.host);
    this.#project = { host: workspace.host, config, context, modules: this.modules };
    this.index = new RootIndex(this.#project, this.modules);
    this.tools = tools(this);
  }

  get model(): TerraformModel {
    this.#model ??= this.#modelOver(this.#project);
    return this.#model;
  }

  view(file: string): FileView | undefined {
    if (this.#views.has(file)) return this.#views.get(file);
    if (this.#views.size >= MAX_VIEWS) this.#views.clear();
    const view = openView(this, file);
    this.#views.set(file, view);
    if (view) this.#states.watch(view.module.dir, this.model);
    return view;
  }

  callersOf(dir: string): readonly string[] {
    return this.index.graph().callersOf(dir);
  }

  folders(): readonly string[] {
    return this.index.folders();
  }

  keep<T>(make: (session: EditorSession) => T): T {
    if (!this.#kept.has(make)) this.#kept.set(make, make(this));
    return this.#kept.get(make) as T;
  }

  /** Until the project has been searched, a folder that plainly is a root is taken for one. */
  uses(dir: string): readonly ModuleUse[] {
    if (!this.index.built) {
      const evident =
        this.#evident.get(dir) ?? this.index.evidentRoots(dir)?.map((root) => ({ root, path: [] }));
      if (evident) {
        this.#evident.set(dir, evident);
        this.#warm();
        return evident;
      }
    }
    return this.index.graph().uses(dir);
  }

  changed(events: readonly FileEvent[]): void {
    for (const event of events) {
      // Init replaces installed modules, and their files are not watched.
      if (event.path.endsWith("/modules/modules.json")) this.modules.forgetBelow(parentOf(event.path));
      for (const path of this.modules.forget(event)) {
        this.index.changed({ path, kind: event.kind });
        const name = baseName(path);
        if (isConfigurationFile(name)) this.#states.changed(parentOf(path));
        else if (name.includes(".tfvars") && event.kind === "edited")
          this.#states.changed(this.index.readerOf(path) ?? parentOf(path));
        else if (!name.includes(".tfstate")) this.#states.changed();
      }
    }
    if (events.some(({ kind }) => kind !== "edited")) this.#evident.clear();
    this.audit.changed(events);
    this.tools.changed?.(events);
    this.outdate();
  }

  /** Whether the project has been searched. If not, the editor is told to ask again when it has. */
  searched(): boolean {
    if (this.index.built) return true;
    this.#searchAwaited = true;
    this.#warm();
    return false;
  }

  /** Searches the project now, for an answer that must not rest on a guess at the roots. */
  settle(): void {
    this.index.graph();
    this.outdate();
  }

  /** Drops the answers given so far. */
  outdate(): void {
    this.#views.clear();
    this.#model = undefined;
  }

  #modelOver(project: Project): TerraformModel {
    const modules: Project["modules"] = {
      load: (dir, engine) => this.index.sweep().modules.load(dir, engine),
    };
    return modelOver(project, {
      roots: () => this.index.graph().found,
      root: (id) =>
        (this.index.built ? undefined : this.#evident.get(id)?.find(({ root }) => root.id === id)?.root) ??
        this.index.graph().root(id),
      states: () =>
        this.#states.get(this.index.graph(), this.model, () => this.#modelOver({ ...project, modules })),
    });
  }

  #warm(): void {
    if (this.#warming) return;
    this.#warming = true;
    const search = async (): Promise<void> => {
      await setTimeout(WARM_DELAY_MS, undefined, { ref: false });
      if (!this.index.built)
        await this.workspace.background("Finding roots", ({ signal }) => this.index.warm(signal));
      if (!this.index.built) return;
      const ids = (uses: readonly ModuleUse[]): string => uses.map(({ root }) => root.id).join("\n");
      const guessed = [...this.#evident].every(([dir, uses]) => ids(uses) === ids(this.uses(dir)));
      if (guessed && !this.#searchAwaited) return;
      this.outdate();
      this.workspace.refresh();
    };
    // After a failure, the first request that needs the index builds it and reports why it cannot.
    search().catch(() => undefined);
  }
}
