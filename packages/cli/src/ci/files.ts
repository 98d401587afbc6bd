import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ChantError, messageOf } from "@chant/core";
import { compareText } from "@chant/core/internal";
import { keepPlaces, withoutPlaces } from "./places.js";

/** A file's lines by its path from the top of the repository; null for one that these settings do not need. */
export type WantedFiles = ReadonlyMap<string, readonly string[] | null>;

export interface FileChange {
  readonly path: string;
  readonly status: "missing" | "current" | "outdated" | "obsolete" | "edited" | "foreign";
  /** Null removes the file. */
  readonly text: string | null;
}

const STAMP = /^# Written by `chant ci` for (".*")\. Checksum: ([0-9a-f]{16})\n/m;

/** Compares what is wanted with the disk. The stamp in each file tells an older one from an edited one. */
export function planFiles(top: string, dir: string, wanted: WantedFiles): FileChange[] {
  const owner = JSON.stringify(dir || ".");
  return [...wanted]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([path, lines]): FileChange[] => {
      const body = lines && `${lines.join("\n")}\n`;
      const fresh = body && `# Written by \`chant ci\` for ${owner}. Checksum: ${checksum(body)}\n${body}`;
      const raw = read(top, path);
      if (raw === undefined) return fresh === null ? [] : [{ path, status: "missing", text: fresh }];
      // Git may check a file out with CRLF, and an editor may add a BOM. Neither is an edit.
      const found = raw.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
      const [, foundOwner, sum] = STAMP.exec(found) ?? [];
      if (foundOwner !== owner) return fresh === null ? [] : [{ path, status: "foreign", text: fresh }];
      const text = fresh && keepPlaces(fresh, found);
      if (checksum(found.replace(STAMP, "")) !== sum) return [{ path, status: "edited", text }];
      if (text === null) return [{ path, status: "obsolete", text }];
      return [{ path, status: text === found ? "current" : "outdated", text }];
    });
}

export function writeFiles(top: string, changes: readonly FileChange[]): void {
  for (const { path, status, text } of changes) {
    if (status === "current") continue;
    const file = join(top, path);
    try {
      mkdirSync(dirname(file), { recursive: true });
      if (text === null) rmSync(file);
      else writeFileSync(file, text);
    } catch (error) {
      throw unusable(path, messageOf(error));
    }
  }
}

function checksum(body: string): string {
  return createHash("sha256").update(withoutPlaces(body)).digest("hex").slice(0, 16);
}

function read(top: string, path: string): string | undefined {
  // A link could lead a write out of the repository.
  let at = top;
  for (const name of path.split("/")) {
    at = join(at, name);
    const entry = lstatSync(at, { throwIfNoEntry: false });
    if (!entry) return undefined;
    if (at === join(top, path) ? !entry.isFile() : !entry.isDirectory()) {
      throw unusable(path, `${name} is a link, or the wrong kind of file`);
    }
  }
  try {
    return readFileSync(at, "utf8");
  } catch (error) {
    throw unusable(path, messageOf(error));
  }
}

function unusable(path: string, why: string): ChantError {
  const hint = "It has to be a plain file in plain folders, which you may read and write.";
  return new ChantError({ code: "write-failed", message: `Cannot write ${path}: ${why}.`, hint });
}
