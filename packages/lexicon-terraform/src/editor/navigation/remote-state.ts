import { posix } from "node:path";
import { OUTPUT_HOLDERS, type StateReference, stateReferences } from "../../graph/state-references.js";
import type { TerraformModel } from "../../model.js";
import { isConfigurationFile } from "../../module/file-selection.js";
import type { Module, Resource } from "../../module/module.js";
import { lineOf } from "../../module/source-file.js";
import type { Root } from "../../root/root.js";
import type { EditorSession, FileView } from "../view.js";
import { Flow, instancesOf } from "./flow.js";
import { keysOf } from "./source.js";
import type { Sources } from "./sources.js";
import type { Findings } from "./target.js";

/** How many of a shared module's roots are asked where a state is, so that a keystroke stays cheap. */
const MAX_ROOTS = 5;

const newCache = (): WeakMap<TerraformModel, Map<string, StateReference[]>> => new WeakMap();

function readsOf(session: EditorSession, root: Root): StateReference[] {
  const cache = session.keep(newCache);
  const byRoot = cache.get(session.model) ?? new Map<string, StateReference[]>();
  cache.set(session.model, byRoot);
  const reads = byRoot.get(root.id) ?? stateReferences(session.model, root);
  byRoot.set(root.id, reads);
  return reads;
}

/** The folder with a root's configuration. */
export function moduleDirOf(root: Root): string {
  return root.terragrunt?.moduleDir ?? root.dir;
}

export function stateReaders(module: Module): Resource[] {
  return [...module.resources.values()].filter(
    ({ mode, type }) => mode !== "managed" && OUTPUT_HOLDERS.has(type),
  );
}

function isReadBy({ file, line, address }: StateReference, reader: Resource): boolean {
  const names = address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]$/, "");
  return (
    file === reader.file.path &&
    line === lineOf(reader.file, reader.node) &&
    names.endsWith(`.${reader.type}.${reader.name}`)
  );
}

/** The root whose state a data source reads, with its module. */
export function upstreamOf(view: FileView, reader: Resource): { root: Root; module: Module } | undefined {
  const { session } = view;
  for (const use of view.uses().slice(0, MAX_ROOTS)) {
    for (const read of readsOf(session, use.root)) {
      const [root] = read.candidates;
      if (!root || !isReadBy(read, reader)) continue;
      // Several workspaces of one folder have the same outputs.
      if (read.candidates.some((each) => moduleDirOf(each) !== moduleDirOf(root))) continue;
      return { root, module: session.model.module(moduleDirOf(root), root.engine) };
    }
  }
  return undefined;
}

/** The root that `data.terraform_remote_state.NAME` reads, and the module that declares its outputs. */
export function upstreamOutputs(view: FileView, name: string): { root: Root; module: Module } | undefined {
  const reader = view.module.resources.get(`data.terraform_remote_state.${name}`);
  return reader && upstreamOf(view, reader);
}

/** Where a module picks one output from a data source that reads a state. */
export function picksFromState(sources: Sources, dir: string, reader: Resource, name: string): Findings {
  const flow = new Flow(sources.module(dir));
  for (const holder of OUTPUT_HOLDERS.get(reader.type) ?? []) {
    flow.from(
      [reader.mode, reader.type, reader.name],
      [...instancesOf(reader.body), { name: holder }, { name }],
    );
  }
  const defaults = reader.body.attributes.get("defaults");
  const source = defaults && sources.file(defaults.file.path);
  if (defaults && source) {
    const { value } = defaults.node;
    flow.found.occurrences.push(...keysOf(value, name).map((key) => source.nameRange(key)));
    if (value.kind !== "object" && flow.found.occurrences.length > 0) {
      flow.found.obstacles.push({ source, at: value, why: "computes the defaults of the outputs" });
    }
  }
  return flow.found;
}

/** The uses of a root module's output by the roots that read its state. */
export function stateUses(sources: Sources, dir: string, name: string): Findings[] {
  const { session } = sources;
  // A syntax error can hide a reader. Parsing the files that may hold one brings it to light.
  for (const path of session
    .folders()
    .flatMap((each) => sources.paths(each, (file) => isConfigurationFile(file)))) {
    const text = session.model.host.readText(path);
    if (text.ok && [name, "_remote_state"].every((word) => text.value.includes(word))) sources.file(path);
  }
  const reads = session.model.roots().roots.flatMap((root) => readsOf(session, root));
  const isOurs = (root: Root): boolean => moduleDirOf(root) === dir;
  const folders = new Set(
    reads.filter(({ candidates }) => candidates.some(isOurs)).map(({ file }) => posix.dirname(file)),
  );
  return [...folders].flatMap((folder) => {
    const module = sources.view(folder)?.module;
    return (module ? stateReaders(module) : []).flatMap((reader) => {
      const own = reads.filter((read) => isReadBy(read, reader));
      if (!own.some(({ candidates }) => candidates.some(isOurs))) return [];
      const found = picksFromState(sources, folder, reader, name);
      const sure = own.every(
        ({ certain, candidates }) => certain && candidates.length > 0 && candidates.every(isOurs),
      );
      const source = sources.file(reader.file.path);
      if (!sure && source && found.occurrences.length > 0) {
        found.obstacles.push({
          source,
          at: reader.node,
          why: "may read the state of this root or of another",
        });
      }
      return [found];
    });
  });
}
