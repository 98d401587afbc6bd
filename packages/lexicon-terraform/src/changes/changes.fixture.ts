import { isDeepStrictEqual } from "node:util";
import type { ChangedUnit, MemoryFile, PathChange } from "@chant/core";
import { type Files, modelOf } from "../root/project.fixture.js";
import { changesCapability } from "./capability.js";

/** New content by path. Null deletes a file. */
export type Edits = Readonly<Record<string, MemoryFile | null>>;
type Config = Parameters<typeof modelOf>[1];

/** The files after the edits. */
export function edited(files: Files, edits: Edits): Files {
  const entries = Object.entries({ ...files, ...edits });
  return Object.fromEntries(entries.filter((entry): entry is [string, MemoryFile] => entry[1] !== null));
}

/** The units that the edits affect. */
export function affectedBy(
  files: Files,
  edits: Edits,
  config: Config = {},
  later: Config = config,
): readonly ChangedUnit[] {
  const after = edited(files, edits);
  const changes = Object.keys(edits)
    .filter((path) => !isDeepStrictEqual(files[path], after[path]))
    .map(
      (path): PathChange => ({
        path,
        status: !(path in files) ? "added" : path in after ? "modified" : "deleted",
      }),
    );
  return changesCapability.changedUnits(modelOf(files, config), modelOf(after, later), changes).units;
}
