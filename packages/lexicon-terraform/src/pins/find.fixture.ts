import type { FileEdit } from "@chant/core";
import { type Files, modelOf } from "../root/project.fixture.js";
import { findPins } from "./find.js";
import type { Pin, PinTarget } from "./pin.js";

export type Config = Parameters<typeof modelOf>[1];

/** The pins of files in memory. */
export function pinsOf(files: Files, config?: Config): Pin[] {
  return findPins(modelOf(files, config)).pins;
}

/** The files once every pin has moved, and the reasons of those that would not. */
export function moveAll(files: Files, to: PinTarget, config?: Config): { files: Files; refused: string[] } {
  const edits = new Map<string, FileEdit>();
  const refused: string[] = [];
  for (const pin of pinsOf(files, config)) {
    const moved = pin.move(to);
    if ("refused" in moved) refused.push(moved.refused);
    else for (const edit of moved.edits) edits.set(JSON.stringify(edit), edit);
  }
  const after = { ...files };
  for (const { file, start, end, text } of [...edits.values()].sort((a, b) => b.start - a.start)) {
    const before = after[file];
    if (typeof before !== "string") throw new Error(`${file} is not a file of text`);
    after[file] = before.slice(0, start) + text + before.slice(end);
  }
  return { files: after, refused };
}

/** A call of a registry module, with `version` as an expression. */
export function registryCall(version: string, name = "m", source = "a/vpc/aws"): string {
  return `module "${name}" {\n  source  = "${source}"\n  version = ${version}\n}\n`;
}
