import { type DirectoryEntry, type FileHost, joinPath } from "@chant/core";
import { compareText } from "@chant/core/internal";
import { isAutomaticVariables } from "../module/file-selection.js";

/** The files of a root that share a name such as `prod`. Paths are relative to the root. */
export interface Environment {
  readonly name: string;
  readonly varFiles: string[];
  readonly backendConfig: string[];
  workspace: boolean;
}

const FOLDERS = /^(?:envs?|environments?|(?:tf)?vars|variables|config|backends?|workspaces|stages)$/;
const SETTINGS_FILE = /^(.+)\.(tfvars|tfvars\.json|tfbackend)$/;
const FILLER = /^(?:backend|terraform|vars|variables|env)[._-]|[._-](?:backend|vars|variables)$/;
const SAMPLE = /(?:^|[._-])(?:example|sample|template)(?:$|[._-])/;
const BACKEND_TYPE = /\.(?:s3|gcs|azurerm|local|remote|http|consul|pg|kubernetes|oss|cos|oci)$/;

/** Groups a root's variable files, backend files and local workspaces by name. It reads no file. */
export function environmentsOf(host: FileHost, dir: string, isRoot: (dir: string) => boolean): Environment[] {
  const byName = new Map<string, Environment>();
  const named = (name: string): Environment => {
    const found = byName.get(name) ?? { name, varFiles: [], backendConfig: [], workspace: false };
    byName.set(name, found);
    return found;
  };
  const entries = (folder: string): readonly DirectoryEntry[] => {
    const listing = host.list(joinPath(dir, folder));
    return listing.ok ? listing.value.filter(({ name }) => !name.startsWith(".")) : [];
  };
  const visit = (folder: string, depth: number, folderName: string): void => {
    for (const { name, kind } of entries(folder)) {
      const path = joinPath(folder, name);
      if (kind === "directory" && (depth === 0 ? FOLDERS.test(name) : depth === 1)) {
        if (!isRoot(joinPath(dir, path))) visit(path, depth + 1, name);
      }
      const [, stem, extension] = SETTINGS_FILE.exec(name) ?? [];
      if (kind !== "file" || !stem || SAMPLE.test(stem) || (depth === 0 && isAutomaticVariables(name)))
        continue;
      const backend = extension === "tfbackend";
      // The engines' manuals name backend files NAME.TYPE.tfbackend.
      const untyped = backend ? stem.replace(BACKEND_TYPE, "") : stem;
      const environment = named(depth === 2 ? folderName : untyped.replace(FILLER, "") || stem);
      (backend ? environment.backendConfig : environment.varFiles).push(path);
    }
  };
  visit(".", 0, "");
  for (const { name, kind } of entries("terraform.tfstate.d")) {
    if (kind === "directory") named(name).workspace = true;
  }
  return [...byName.values()].sort((a, b) => compareText(a.name, b.name));
}
