import { realpathSync } from "node:fs";
import { mkdtemp, writeFile } from "node:fs/promises";
import { basename, isAbsolute, join, resolve } from "node:path";
import { isJsonObject, type PlanShape } from "@chant/core";
import { quoteString } from "@chant/hcl";
import { jsonObjectIfAny, readTextIfAny } from "../engine/optional-file.js";
import type { Prepared } from "../engine/prepare.js";
import type { Session } from "../engine/session.js";
import type { Module } from "../module/module.js";
import type { ModuleNode } from "../root/root.js";
import { cannotPreview } from "./deferral.js";
import { type Edit, edited, PREFIX, realPaths, redirect } from "./edits.js";
import { changesFor, type Instance, type Reader, readersOf, shapesFor } from "./readers.js";
import { makeScratchCopy, placeIn } from "./scratch-copy.js";
import { emptyRead, standIn } from "./stand-in.js";
import { hasNoOutputs } from "./stateless.js";

const LOCALS_FILE = "chant_preview.tf";
/** Override files apply in the order of their names. */
const OVERRIDE_FILE = "~chant_preview_override.tf";
const EMPTY_STATE = '{"version":4,"serial":1,"lineage":"chant-preview","outputs":{},"resources":[]}';

interface Round {
  readonly upstream: readonly PlanShape[];
  readonly readers: readonly Reader[];
  readonly isEmpty: (instance: Instance) => boolean;
  readonly emptyState: string;
  /** The top of the scratch copy. */
  readonly into: string;
}

/**
 * Does `work` in a scratch copy in which the outputs that `upstream` changes are unknown, or in the root
 * itself if it needs none. Where no copy would be faithful, it throws a failure that `deferralOf` explains.
 */
export async function withPreview<T>(
  session: Session,
  prepared: Prepared,
  upstream: readonly PlanShape[],
  work: (prepared: Prepared) => Promise<T>,
): Promise<T> {
  if (upstream.length === 0 || session.copyOf !== undefined) return work(prepared);
  const all = readersOf(session);
  const empty = new Set<string>();
  for (const shape of new Set(
    all.flatMap(({ instances }) => instances.flatMap((each) => shapesFor(each, upstream))),
  )) {
    if (await hasNoOutputs(session, shape)) empty.add(shape.member);
  }
  const isEmpty = ({ candidates }: Instance): boolean =>
    candidates.length > 0 && candidates.every(({ id }) => empty.has(id));
  const readers = all.filter(
    ({ names, instances, resource }) =>
      resource.check === undefined &&
      instances.some((each) => isEmpty(each) || changesFor(names, each, upstream).length > 0),
  );
  if (readers.length === 0) return work(prepared);

  const scratch = await mkdtemp(join(prepared.scratch, "preview-"));
  const round = {
    upstream,
    readers,
    isEmpty,
    emptyState: join(scratch, "empty.tfstate"),
    into: join(scratch, "copy"),
  };
  await writeFile(round.emptyState, EMPTY_STATE);
  const base = realpathSync(prepared.cwd ?? session.dir);
  const folders = new Set([base]);
  const texts = new Map<string, string>();
  const dirs = moduleDirs(prepared);
  const visit = ({ module, path, calls }: ModuleNode): void => {
    const dir = path.length === 0 ? "." : dirs.get(path.join("."));
    const files = previewFiles(module, round);
    const folder = dir === undefined || isAbsolute(dir) ? undefined : resolve(base, dir);
    if (folder !== undefined) folders.add(folder);
    if (files.size > 0 && (folder === undefined || !holds(folder, module))) {
      throw cannotPreview(
        `The installed copy of module.${path.join(".module.")} cannot be rewritten for a preview.`,
      );
    }
    for (const [name, text] of files) texts.set(join(folder ?? base, name), text);
    for (const { child } of calls.values()) if (child !== undefined) visit(child);
  };
  visit(session.model.tree(session.root).top);
  await makeScratchCopy(round.into, folders, texts);
  return work({ ...prepared, cwd: placeIn(round.into, base) });
}

/** The files that a module's copy has in place of its own, or beside them, by name. */
function previewFiles(
  module: Module,
  { upstream, readers, isEmpty, emptyState, into }: Round,
): Map<string, string> {
  const own = readers.filter((reader) => reader.module.dir === module.dir);
  const edits: Edit[] = realPaths(module);
  const locals = [`${PREFIX} = ${quoteString(into)}`];
  for (const [index, reader] of own.entries()) {
    const local = `chant_preview_${index}`;
    const uses = reader.uses.filter(({ names }) =>
      reader.instances.some((instance) => changesFor(names, instance, upstream).length > 0),
    );
    if (uses.length > 0) locals.push(`${local} = ${standIn(reader, upstream)}`);
    edits.push(...uses.map((use) => redirect(use, local)));
  }
  const files = new Map<string, string>();
  for (const file of new Set(edits.map((edit) => edit.file)))
    files.set(basename(file.path), edited(file, edits));
  if (edits.length > 0) files.set(LOCALS_FILE, `locals {\n${locals.join("\n")}\n}\n`);
  const overrides = own
    .filter(({ instances }) => instances.some(isEmpty))
    .map((reader) => emptyRead(reader, isEmpty, emptyState, edits));
  if (overrides.length > 0) files.set(OVERRIDE_FILE, overrides.join("\n"));
  return files;
}

/** Whether the engine would load from `folder` the code that was analysed. */
function holds(folder: string, { files }: Module): boolean {
  const bare = (text: string | undefined): string | undefined => text?.replace(/^\uFEFF/, "");
  return files.every(({ path, text }) => bare(readTextIfAny(join(folder, basename(path)))) === bare(text));
}

/** Where the engine loads each module from, by its call path. */
function moduleDirs({ env, dataDir }: Prepared): Map<string, string> {
  const manifest = join(env.TF_DATA_DIR ?? dataDir, "modules", "modules.json");
  const records = jsonObjectIfAny(readTextIfAny(manifest))?.Modules;
  const found = Array.isArray(records) ? records.filter(isJsonObject) : [];
  return new Map(found.map(({ Key, Dir }) => [String(Key), String(Dir)]));
}
