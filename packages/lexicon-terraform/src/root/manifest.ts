import { relative, resolve, sep } from "node:path";
import { type Diagnostic, joinPath } from "@chant/core";
import * as z from "zod";
import type { Project } from "./project.js";
import type { Root } from "./root.js";

/** What `init` noted about a module that it installed. */
export interface InstalledModule {
  readonly source: string;
  readonly version: string | undefined;
  /** Project-relative. */
  readonly dir: string;
}

/** The modules installed for a root, by call path joined with dots. */
export interface Manifest {
  readonly modules: ReadonlyMap<string, InstalledModule>;
  readonly problem?: Diagnostic;
}

const manifestSchema = z.object({
  Modules: z
    .array(z.object({ Key: z.string(), Source: z.string(), Version: z.string().optional(), Dir: z.string() }))
    .nullable(),
});

/** Reads `modules/modules.json` in a root's data directory. A root that is not initialised has none. */
export function readManifest({ host, context }: Project, root: Root, dataDir: string | undefined): Manifest {
  const fromRoot = (path: string): string =>
    relative(host.root, resolve(host.root, root.dir, path)).replaceAll(sep, "/") || ".";
  const data = dataDir ?? ((root.env.TF_DATA_DIR ?? context.env.TF_DATA_DIR) || ".terraform");
  const file = joinPath(fromRoot(data), "modules/modules.json");
  const unreadable = (why: string): Manifest => ({
    modules: new Map(),
    problem: {
      code: "module-manifest-unreadable",
      severity: "warning",
      message: `${file} ${why}, so the installed modules of "${root.id}" are not read.`,
      hint: `Delete it and run \`${root.binary} init\` in ${root.dir}.`,
      file,
    },
  });
  const text = host.readText(file);
  if (!text.ok) return text.problem === "missing" ? { modules: new Map() } : unreadable(text.message);
  let json: unknown;
  try {
    json = JSON.parse(text.value);
  } catch {
    return unreadable("is not JSON");
  }
  const parsed = manifestSchema.safeParse(json);
  if (!parsed.success) return unreadable("is not a list of modules");
  const modules = new Map<string, InstalledModule>();
  for (const { Key, Source, Version, Dir } of parsed.data.Modules ?? []) {
    modules.set(Key, { source: Source, version: Version, dir: fromRoot(Dir) });
  }
  return { modules };
}
