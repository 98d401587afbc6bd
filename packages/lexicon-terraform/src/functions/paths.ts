import { posix } from "node:path";
import { FunctionError, types, values } from "@chant/hcl";
import { type FunctionTable, ofStrings, stringToString, unknownText } from "./text-signature.js";

/** Resolves `.` and `..` by the text alone, and drops a closing slash. */
export function cleanPath(path: string): string {
  const clean = posix.normalize(path);
  return clean.length > 1 && clean.endsWith("/") ? clean.slice(0, -1) : clean;
}

/** Whether a path starts in the home folder. */
export function startsAtHome(path: string): boolean {
  if (!path.startsWith("~")) return false;
  if (/^~($|[/\\])/.test(path)) return true;
  throw new FunctionError("The home folder of another user cannot be expanded.", 0);
}

/** Functions on the text of a path. */
export const pathFunctions: FunctionTable = {
  basename: stringToString("Gives the last part of a path.", ["path"], (path) =>
    path === "" ? "." : posix.basename(path) || "/",
  ),
  dirname: stringToString("Gives a path without its last part.", ["path"], (path) =>
    cleanPath(path.slice(0, path.lastIndexOf("/") + 1)),
  ),
  pathexpand: ofStrings("Replaces a leading ~ with the home folder.", ["path"], types.string, (_, path) =>
    startsAtHome(path) ? unknownText("the home folder depends on who runs the engine") : values.string(path),
  ),
};
