import { StateIndex } from "../graph/state-index.js";
import { rootStates } from "../graph/state-location.js";
import type { TerraformModel } from "../model.js";
import type { CallGraph } from "./index-graph.js";

/** Keeps the index of states across edits that move no state, since making it reads every root. */
export class KeptStates {
  #kept: { readonly graph: CallGraph; readonly index: StateIndex } | undefined;
  /** For each folder in the editor, where its states were when they were indexed. */
  readonly #locations = new Map<string, string | undefined>();
  readonly #dirty = new Set<string>();

  /** Notes a folder that is likely to be edited, while it is as the index saw it. */
  watch(dir: string, model: TerraformModel): void {
    if (this.#locations.has(dir)) return;
    const graph = this.#dirty.has(dir) ? undefined : this.#kept?.graph;
    this.#locations.set(dir, graph && locationsIn(dir, graph, model));
  }

  /** With no folder, any state may have moved. */
  changed(dir?: string): void {
    if (dir === undefined) this.#kept = undefined;
    else this.#dirty.add(dir);
  }

  /** `sweeping` makes a model that stays current, for the index to read through. */
  get(graph: CallGraph, model: TerraformModel, sweeping: () => TerraformModel): StateIndex {
    const moved = (dir: string): boolean =>
      (this.#locations.get(dir) ?? "") !== locationsIn(dir, graph, model);
    if (this.#kept?.graph !== graph || [...this.#dirty].some(moved)) {
      this.#kept = { graph, index: new StateIndex(sweeping()) };
      for (const dir of this.#locations.keys()) this.#locations.set(dir, locationsIn(dir, graph, model));
    }
    this.#dirty.clear();
    return this.#kept.index;
  }
}

function locationsIn(dir: string, graph: CallGraph, model: TerraformModel): string {
  // Thousands of Terragrunt units may share a folder, and an edit there moves all their states or none.
  const roots = graph.rootsOf(dir).filter((root, at) => at === 0 || !root.terragrunt);
  return roots.map((root) => JSON.stringify(rootStates(model, root))).join();
}
