import { joinPath } from "@chant/core";
import type { Root } from "../../root/root.js";
import { moduleDirOf } from "./remote-state.js";
import { attributeOf } from "./source.js";
import type { Sources } from "./sources.js";
import type { Findings, Target } from "./target.js";

const MAX_DEPTH = 3;

const isVariableFile = (name: string): boolean => /\.tfvars(?:\.json)?$/.test(name);
const namedBy = (root: Root): string[] => [...root.varFiles, ...(root.terragrunt?.varFiles ?? [])];

/** Those in a folder, and in folders below it that hold no configuration, such as `env/prod.tfvars`. */
function filesUnder(sources: Sources, dir: string, depth = 0): string[] {
  const listing = sources.session.model.host.list(dir);
  if (!listing.ok) return [];
  if (depth > 0 && listing.value.some(({ name }) => /\.(?:tf|tofu)(?:\.json)?$|^terragrunt\.hcl/.test(name)))
    return [];
  const below = listing.value
    .filter(
      ({ kind, name, link }) => kind === "directory" && !link && !name.startsWith(".") && depth < MAX_DEPTH,
    )
    .flatMap(({ name }) => filesUnder(sources, joinPath(dir, name), depth + 1));
  return [...sources.paths(dir, isVariableFile), ...below];
}

/** Where variable files and the environment set a variable of the roots' module. */
export function settingsOf(sources: Sources, roots: readonly Root[], { dir, name }: Target): Findings {
  const found: Findings = { occurrences: [], obstacles: [] };
  const { model } = sources.session;
  const named = new Set(roots.flatMap(namedBy));
  const folders = new Set([dir, ...roots.map((root) => root.dir)]);
  const paths = new Set([...named, ...[...folders].flatMap((folder) => filesUnder(sources, folder))]);
  for (const path of paths) {
    const source = sources.file(path);
    const attribute = source && attributeOf(source.syntax, name);
    if (!source || !attribute) continue;
    const others = model
      .roots()
      .roots.filter(
        (root) => moduleDirOf(root) !== dir && (namedBy(root).includes(path) || isIn(path, root)),
      );
    if (others.length > 0 && !named.has(path) && !roots.some((root) => isIn(path, root))) continue;
    found.occurrences.push(source.nameRange(attribute.nameSpan));
    const other = others.find((root) => model.module(moduleDirOf(root), root.engine).variables.has(name));
    if (other) found.obstacles.push({ source, at: attribute, why: `also sets it for ${other.id}` });
  }
  const key = `TF_VAR_${name}`;
  const setter = roots.find((root) => root.env[key] !== undefined);
  if (setter) found.obstacles.push(`The config sets ${key} for ${setter.id}.`);
  if (roots.length > 0 && model.context.env[key] !== undefined)
    found.obstacles.push(`The environment sets ${key}.`);
  return found;
}

function isIn(path: string, { dir }: Root): boolean {
  return path === joinPath(dir, path.slice(path.lastIndexOf("/") + 1));
}

/** A root with another module that would start to take `name` from one of these files. */
export function otherReader(
  sources: Sources,
  files: ReadonlySet<string>,
  { dir, name }: Target,
): Root | undefined {
  const { model } = sources.session;
  return model
    .roots()
    .roots.find(
      (root) =>
        moduleDirOf(root) !== dir &&
        [...files].some(
          (path) => namedBy(root).includes(path) || (isVariableFile(path) && isIn(path, root)),
        ) &&
        model.module(moduleDirOf(root), root.engine).variables.has(name),
    );
}
