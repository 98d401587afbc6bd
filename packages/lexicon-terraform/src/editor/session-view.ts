import { baseName, joinPath, parentOf } from "@chant/core";
import { isConfigurationFile } from "../module/file-selection.js";
import type { Engine, Module } from "../module/module.js";
import { parseConfiguration, parseValues } from "../module/parse-file.js";
import { LoadedFile } from "../module/source-file.js";
import type { ModuleNode } from "../root/root.js";
import type { ProviderSchemas } from "../schema/schema.js";
import { bareRoot } from "../scope/open-scope.js";
import { publishedModule } from "./catalog/calls.js";
import type { Session } from "./session.js";
import type { FileView } from "./view.js";

/** Reads a file with its module. What takes more than that is worked out when it is asked for. */
export function openView(session: Session, path: string): FileView | undefined {
  const name = baseName(path);
  const kind = /\.tfvars(?:\.json)?$/.test(name) ? "variables" : "configuration";
  if (kind === "configuration" && !isConfigurationFile(name)) return undefined;
  const json = name.endsWith(".json");
  const owner = kind === "variables" ? folderOfVariables(session, path) : parentOf(path);
  const dir = owner ?? parentOf(path);
  const uses: FileView["uses"] = () => session.uses(dir);
  const runner = uses()[0]?.root ?? { ...bareRoot(dir, "opentofu"), ...session.index.choose(dir) };

  let module = session.modules.load(dir, runner.engine);
  const loads = (each: Module): boolean => each.files.some((file) => file.path === path);
  // A `.tofu` file, or a `.tf` file that one hides, is part of what the other engine loads.
  if (kind === "configuration" && !loads(module)) {
    const other = session.modules.load(dir, otherEngine(runner.engine));
    if (loads(other)) module = other;
  }
  if (owner === undefined) module = { ...module, complete: false };
  const parsed =
    (kind === "configuration" && session.modules.parsed(path)) || parseAlone(session, path, kind);
  if (!parsed) return undefined;

  const { engine } = module;
  const root = engine === runner.engine ? runner : bareRoot(dir, engine);
  let node: { readonly value: ModuleNode | undefined } | undefined;
  let providers: ProviderSchemas | undefined;
  const view: FileView = {
    session,
    kind,
    json,
    file: parsed.file,
    syntax: parsed.syntax,
    engine,
    engineVersion: session.tools.engineVersion(root, module),
    module,
    uses,
    calledModule(call) {
      if (!module.calls.has(call)) return undefined;
      const near = plainlyCalled(session, module, call);
      if (near) return near;
      node ??= { value: nodeOf(session, module) };
      return node.value?.calls.get(call)?.child?.module;
    },
    publishedModule: (call) => publishedModule(view, call),
    get providers() {
      providers ??= session.tools.providers(root, module, uses());
      return providers;
    },
  };
  return view;
}

function otherEngine(engine: Engine): Engine {
  return engine === "opentofu" ? "terraform" : "opentofu";
}

function parseAlone(
  session: Session,
  path: string,
  kind: FileView["kind"],
): Pick<FileView, "file" | "syntax"> | undefined {
  const text = session.workspace.host.readText(path);
  if (!text.ok) return undefined;
  const file = new LoadedFile(path, text.value);
  const parse = kind === "variables" ? parseValues : parseConfiguration;
  return { file, syntax: parse(path, file.text) };
}

/** The root that the config gives the file to, or else the nearest folder of configuration above it. */
function folderOfVariables({ index, workspace }: Session, path: string): string | undefined {
  const named = index.readerOf(path);
  if (named !== undefined) return named;
  for (let dir = parentOf(path); !dir.startsWith(".."); dir = parentOf(dir)) {
    const listing = workspace.host.list(dir);
    if (listing.ok && listing.value.some(({ name, kind }) => kind === "file" && isConfigurationFile(name)))
      return dir;
    if (dir === ".") break;
  }
  return undefined;
}

/** Most calls name a folder of the project outright, and need no descent. */
function plainlyCalled({ model, modules }: Session, module: Module, call: string): Module | undefined {
  const source = module.calls.get(call)?.body.attributes.get("source")?.node.value;
  if (source?.kind !== "string" || !/^\.\.?\//.test(source.value)) return undefined;
  const dir = model.host.realPath(joinPath(module.dir, source.value));
  if (!dir.ok || dir.value.startsWith("..")) return undefined;
  const called = modules.load(dir.value, module.engine);
  return called.files.length > 0 ? called : undefined;
}

function nodeOf(session: Session, { dir, engine }: Module): ModuleNode | undefined {
  const { root, path } = session.uses(dir)[0] ?? { root: bareRoot(dir, engine), path: [] };
  const { top } = session.model.tree(root, { callModuleType: "all" });
  return path.reduce<ModuleNode | undefined>((node, name) => node?.calls.get(name)?.child, top);
}
