import {
  type Cursor,
  type EditorAction,
  type EditorWorkspace,
  type Effects,
  type FileHost,
  memoryHost,
  type UnitDrift,
} from "@chant/core";
import type * as z from "zod";
import { configSchema } from "../config.js";
import type { Files } from "../root/project.fixture.js";
import { equivalents, providerAddress } from "../schema/providers/address.js";
import type { ProviderJson } from "../schema/providers/convert.js";
import { openPacked, packSchema } from "../schema/providers/packed.js";
import type { ProviderSchema } from "../schema/schema.js";
import { Session } from "./session.js";
import type { FileView } from "./view.js";

const CURSOR = "‸";

export interface EditorOptions {
  /** By source, such as `hashicorp/aws`: an entry of `provider_schemas`, as the engines print it. */
  readonly providers?: Readonly<Record<string, unknown>>;
  /** Whether those are the locked versions. The default is true. */
  readonly exact?: boolean;
  /** The `terraform` section. */
  readonly config?: z.input<typeof configSchema>;
  /** The last drift report, by unit. */
  readonly drift?: Readonly<Record<string, UnitDrift | { readonly unit: UnitDrift; readonly time: Date }>>;
  readonly engineVersion?: string;
  /** The programs on PATH. The default is `tofu`. */
  readonly programs?: readonly string[];
  /** What background work gets. Without it, such work fails. */
  readonly effects?: Effects;
  /** Replaces parts of the workspace. */
  readonly workspace?: Partial<EditorWorkspace>;
  /** Leaves the project unsearched, as it is when an editor starts. */
  readonly cold?: boolean;
}

export interface TestEditor {
  readonly session: Session;
  /** Of the file with the cursor, or else the first that has a view. */
  readonly view: FileView;
  readonly offset: number;
  readonly at: Cursor;
  viewOf(file: string): FileView;
  /** Edits or creates a file, or with no text deletes it. */
  edit(file: string, text: string | undefined): void;
  readonly messages: readonly { readonly message: string; readonly actions: readonly EditorAction[] }[];
  /** The paths whose text was read, in order. */
  readonly reads: string[];
}

/** A session over files in memory. `‸` marks the cursor. */
export function editorOf(marked: Files, options: EditorOptions = {}): TestEditor {
  const files = new Map(Object.entries(marked));
  let cursor: Cursor | undefined;
  for (const [file, text] of files) {
    if (typeof text !== "string" || !text.includes(CURSOR)) continue;
    cursor = { file, offset: text.indexOf(CURSOR) };
    files.set(file, text.replace(CURSOR, ""));
  }
  let current = memoryHost(Object.fromEntries(files));
  const reads: string[] = [];
  const host: FileHost = {
    root: current.root,
    readText(path) {
      reads.push(path);
      return current.readText(path);
    },
    readBytes: (path) => current.readBytes(path),
    list: (dir) => current.list(dir),
    stat: (path) => current.stat(path),
    realPath: (path) => current.realPath(path),
    search: () => current.search(),
  };
  const messages: TestEditor["messages"][number][] = [];
  const workspace: EditorWorkspace = {
    host,
    trusted: true,
    cacheDir: "/cache",
    background: (title, work) =>
      options.effects ? work(options.effects) : Promise.reject(new Error(`No effects for "${title}".`)),
    refresh: () => undefined,
    notify: (message, actions = []) => void messages.push({ message, actions }),
    lastDrift(unit) {
      const found = new Map(Object.entries(options.drift ?? {})).get(unit);
      if (!found) return undefined;
      return "time" in found && "unit" in found ? found : { unit: found, time: new Date() };
    },
    ...options.workspace,
  };
  const { programs = ["tofu"] } = options;
  const context = {
    env: {},
    findProgram: (name: string): string | undefined => (programs.includes(name) ? `/bin/${name}` : undefined),
  };
  const schemas = schemasOf(options);
  const session = new Session(
    { config: configSchema.parse(options.config ?? {}), context },
    workspace,
    () => ({
      engineVersion: () => options.engineVersion,
      providers: () => ({ of: (source) => schemas.get(providerAddress(source, "opentofu") ?? "") }),
    }),
  );
  if (!options.cold) session.model.roots();
  const viewOf = (file: string): FileView => {
    const view = session.view(file);
    if (!view) throw new Error(`${file} has no view.`);
    return view;
  };
  const at = cursor ?? { file: [...files.keys()].find((file) => session.view(file)) ?? "", offset: 0 };
  return {
    session,
    get view() {
      return viewOf(at.file);
    },
    offset: at.offset,
    at,
    viewOf,
    edit(path, text) {
      const kind = text === undefined ? "deleted" : files.has(path) ? "edited" : "created";
      if (text === undefined) files.delete(path);
      else files.set(path, text);
      current = memoryHost(Object.fromEntries(files));
      session.changed([{ path, kind }]);
    },
    messages,
    reads,
  };
}

function schemasOf({ providers = {}, exact = true }: EditorOptions): Map<string, ProviderSchema> {
  const schemas = new Map<string, ProviderSchema>();
  for (const [source, json] of Object.entries(providers)) {
    const packed = packSchema(json as ProviderJson);
    const content = openPacked((offset, length) => packed.subarray(offset, offset + length), packed.length);
    const address = providerAddress(source, "opentofu");
    if (!content || address === undefined) throw new Error(`${source} is no provider.`);
    for (const each of equivalents(address))
      schemas.set(each, { ...content, address, version: "1.0.0", exact });
  }
  return schemas;
}
