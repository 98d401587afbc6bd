import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { ChantError } from "@chant/core";
import type { Session } from "../session.js";

/** Reads a file that the command line names. */
export function readInput(
  session: Session,
  kind: "approval" | "plan" | "report",
  file: string,
  hint: string,
): Promise<Uint8Array> {
  return readFile(resolve(session.cwd, file)).catch(({ code }: NodeJS.ErrnoException) => {
    const problem =
      code === "ENOENT" ? "does not exist" : code === "EISDIR" ? "is a folder" : `cannot be read (${code})`;
    throw new ChantError({ code: `unreadable-${kind}`, message: `The ${kind} ${file} ${problem}.`, hint });
  });
}
