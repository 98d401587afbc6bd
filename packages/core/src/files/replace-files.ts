import { randomUUID } from "node:crypto";
import { chmodSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { ChantError, messageOf } from "../diagnostics/error.js";
import type { EditedFile } from "./edits.js";

/** Replaces all the files or none, keeping their modes and any links to them. */
export function replaceFiles(root: string, files: readonly EditedFile[]): void {
  const staged: { readonly target: string; readonly next: string; readonly previous: string }[] = [];
  let replaced = 0;
  let file = "";
  try {
    for (const { path, before, after } of files) {
      file = path;
      const target = realpathSync(resolve(root, path));
      if (readFileSync(target, "utf8") !== before) throw new Error("it changed while chant was reading it");
      const next = join(dirname(target), `.chant-${randomUUID()}.tmp`);
      const previous = `${next}.old`;
      staged.push({ target, next, previous });
      const mode = statSync(target).mode & 0o7777;
      for (const [copy, text] of [
        [next, after],
        [previous, before],
      ] as const) {
        writeFileSync(copy, text, { flag: "wx", mode });
        chmodSync(copy, mode);
      }
    }
    for (const { next, target } of staged) {
      file = files[replaced]?.path ?? file;
      renameSync(next, target);
      replaced++;
    }
  } catch (error) {
    for (const { previous, target } of staged.slice(0, replaced)) renameSync(previous, target);
    throw new ChantError({
      code: "write-failed",
      message: `${file} could not be written: ${(error as NodeJS.ErrnoException).code ?? messageOf(error)}.`,
      hint: "No file was changed. Check that its folder is writable, and run the command again.",
      file,
    });
  } finally {
    for (const { next, previous } of staged)
      for (const copy of [next, previous]) rmSync(copy, { force: true });
  }
}
