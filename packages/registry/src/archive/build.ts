import { createHash } from "node:crypto";
import { readFile, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { ChantError, type PackageContents, type PackageFile } from "@chant/core";
import { type ArchiveEntry, tarball } from "./tar.js";

/** A module's `.tar.gz`. */
export interface Archive {
  readonly bytes: Uint8Array;
  /** In hex. */
  readonly sha256: string;
}

/** Packs the files that a lexicon chose. The same paths, contents and executable bits give the same bytes. */
export async function buildArchive(projectRoot: string, contents: PackageContents): Promise<Archive> {
  const errors = contents.diagnostics.filter((each) => each.severity === "error");
  if (errors.length > 0) throw new ChantError(...errors);
  if (contents.files.length === 0) {
    throw new ChantError({
      code: "package-empty",
      message: "The package has no files, so it would not install.",
    });
  }
  checkPaths(contents.files);
  const root = await realpath(projectRoot);
  const entries: ArchiveEntry[] = [];
  for (const file of contents.files) entries.push(await readEntry(root, file));
  const bytes = tarball(entries);
  return { bytes, sha256: createHash("sha256").update(bytes).digest("hex") };
}

function checkPaths(files: readonly PackageFile[]): void {
  const seen = new Set<string>();
  for (const { path, source } of files) {
    if (seen.has(path) || /(?:^|[/\\])\.{0,2}(?:[/\\]|$)|\p{Cc}/u.test(path)) {
      throw new ChantError({
        code: "package-invalid-path",
        message: `${JSON.stringify(path)} cannot be the path of a file in the package.`,
        hint: "Give each file its own relative path, with no control character.",
        file: source,
      });
    }
    seen.add(path);
  }
}

async function readEntry(root: string, { path, source, text }: PackageFile): Promise<ArchiveEntry> {
  let problem: string;
  try {
    const file = await realpath(join(root, source));
    const stats = await stat(file);
    if (stats.isFile() && file.startsWith(root.endsWith(sep) ? root : root + sep)) {
      const bytes = text === undefined ? await readFile(file) : Buffer.from(text);
      // Only the owner's bit, as in git: the others depend on the umask.
      return { path, bytes, executable: (stats.mode & 0o100) !== 0 };
    }
    problem = "is not a regular file of the project";
  } catch (error) {
    problem = `cannot be read (${(error as NodeJS.ErrnoException).code})`;
  }
  throw new ChantError({
    code: "package-unreadable",
    message: `${source} ${problem}.`,
    hint: "If it changed while it was being packed, try again.",
    file: source,
  });
}
