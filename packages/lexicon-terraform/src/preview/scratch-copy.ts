import { constants, type Stats, statSync } from "node:fs";
import { copyFile, mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join, parse, relative } from "node:path";
import { listIfAny } from "../engine/optional-file.js";
import { cannotPreview } from "./deferral.js";

/** Large, and not written by a plan. */
const LINKED = new Set([".git", ".terraform", ".terragrunt-cache", "node_modules"]);
const MOST_FILES = 20_000;
const MOST_BYTES = 2 ** 30;

/** Where an absolute path is in the copy. */
export function placeIn(into: string, path: string): string {
  return join(into, relative(parse(path).root, path));
}

/**
 * Lays the file system out again under `into`, so that any `../` leads where it should. `folders` are
 * copied, since a plan may write beside its code; `texts` replace or add files; the rest is linked.
 * Every entry is made once, in a folder made here, so nothing is written through a link.
 */
export async function makeScratchCopy(
  into: string,
  folders: ReadonlySet<string>,
  texts: ReadonlyMap<string, string>,
): Promise<void> {
  const leading = new Set<string>();
  for (const path of [...folders, ...texts.keys()]) {
    for (let at = path; dirname(at) !== at; at = dirname(at)) leading.add(dirname(at));
  }
  let [files, bytes] = [0, 0];
  const lay = async (folder: string, copying: boolean, above: readonly string[]): Promise<void> => {
    await mkdir(placeIn(into, folder), { recursive: true });
    for (const name of listIfAny(folder)) {
      const path = join(folder, name);
      if (texts.has(path)) continue;
      const copied = folders.has(path) || (copying && !LINKED.has(name));
      const stats = copied ? statIfAny(path) : undefined;
      const id = `${stats?.dev}:${stats?.ino}`;
      files += copied ? 1 : 0;
      bytes += stats?.size ?? 0;
      if (files > MOST_FILES || bytes > MOST_BYTES) {
        throw cannotPreview(
          "Its folders hold more than 20,000 files or 1 GiB, too much to copy for a preview.",
        );
      }
      if (leading.has(path) || (stats?.isDirectory() && !above.includes(id)))
        await lay(path, copied, [...above, id]);
      else if (stats?.isFile())
        await copyFile(path, placeIn(into, path), constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
      else await symlink(path, placeIn(into, path));
    }
  };
  for (const top of leading) if (dirname(top) === top) await lay(top, false, []);
  for (const [path, text] of texts) await writeFile(placeIn(into, path), text, { flag: "wx" });
}

function statIfAny(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
