import { type FileProblem, type FileResult, MAX_FILE_BYTES } from "./host.js";

export const MISSING: FileProblem = { ok: false, problem: "missing", message: "does not exist" };

export const TOO_LARGE: FileProblem = {
  ok: false,
  problem: "too-large",
  message: `is larger than ${MAX_FILE_BYTES / 1024 / 1024} MiB`,
};

export const NOT_A_FILE: FileProblem = unreadable("is not a regular file");

export const LINK_LOOP: FileProblem = unreadable("is a link that leads back to itself");

export function unreadable(message: string): FileProblem {
  return { ok: false, problem: "unreadable", message };
}

export function found<T>(value: T): FileResult<T> {
  return { ok: true, value };
}

const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function decodeText(bytes: FileResult<Uint8Array>): FileResult<string> {
  if (!bytes.ok) return bytes;
  try {
    return found(utf8.decode(bytes.value));
  } catch {
    return { ok: false, problem: "not-text", message: "is not UTF-8 text" };
  }
}
