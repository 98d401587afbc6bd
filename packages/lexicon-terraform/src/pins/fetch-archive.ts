import { gunzipSync } from "node:zlib";
import { type ChantError, isChantError, type MemoryFile } from "@chant/core";
import { cleanPath } from "@chant/registry/address";
import { unzipSync } from "fflate";
import { Parser } from "tar";
import { failure } from "./versions-package.js";

export const MAX_ARCHIVE_BYTES = 100_000_000;
export const MAX_UNPACKED_BYTES = 256_000_000;
const MAX_FILES = 50_000;
const CONFIGURATION = /\.(?:tf|tofu)(?:\.json)?$/;

export function tooLarge(): ChantError {
  return failure(
    `The package unpacks to more than ${MAX_UNPACKED_BYTES / 1_000_000} MB or ${MAX_FILES} files.`,
  );
}

/** The configuration files and links of a zip, a tar or a gzipped tar. Nothing is written to disk. */
export function unpack(bytes: Buffer): Map<string, MemoryFile> {
  const files = new Map<string, MemoryFile>();
  const add = (name: string, file: MemoryFile): void => {
    const path = cleanPath(name);
    if (!/^(?:\/|\.\.?(?:\/|$))/.test(path)) files.set(path, file);
    if (files.size > MAX_FILES) throw tooLarge();
  };
  try {
    if (bytes.toString("latin1", 0, 2) === "PK") readZip(bytes, add);
    else readTar(isGzip(bytes) ? gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES }) : bytes, add);
  } catch (error) {
    if (isChantError(error)) throw error;
    if (error instanceof Error && "code" in error && error.code === "ERR_BUFFER_TOO_LARGE") throw tooLarge();
    throw failure("The package is not a whole zip, tar or tar.gz archive.");
  }
  return files;
}

type Add = (name: string, file: MemoryFile) => void;

function isGzip(bytes: Buffer): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function readZip(bytes: Buffer, add: Add): void {
  let total = 0;
  const entries = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!CONFIGURATION.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > MAX_UNPACKED_BYTES) throw tooLarge();
      return true;
    },
  });
  for (const [name, content] of Object.entries(entries)) add(name, content);
}

function readTar(bytes: Buffer, add: Add): void {
  // The parser would unpack another layer itself, with no limit.
  if (bytes.toString("latin1", 257, 262) !== "ustar") throw new Error("Not a tar.");
  let whole = false;
  const parser = new Parser({
    strict: true,
    onReadEntry(entry) {
      const { path, type, linkpath } = entry;
      if (type === "SymbolicLink" && linkpath) add(path, { link: linkpath });
      else if (type === "Link" && linkpath && CONFIGURATION.test(path)) {
        add(path, { link: "../".repeat(cleanPath(path).split("/").length - 1) + linkpath });
      } else if (type !== "Directory" && CONFIGURATION.test(path)) {
        const chunks: Buffer[] = [];
        entry.on("data", (chunk: Buffer) => chunks.push(chunk));
        entry.on("end", () => add(path, Buffer.concat(chunks)));
      }
      entry.resume();
    },
  });
  parser.on("eof", () => {
    whole = true;
  });
  parser.on("error", (error: Error) => {
    throw error;
  });
  parser.end(bytes);
  if (!whole) throw new Error("Cut short.");
}
