import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { checkout } from "@chant/tools";

/** What earlier releases wrote, in a folder for each set. See docs/compatibility.md. */
export const FORMATS: string = join(checkout, "e2e/formats");

/** The `CHANT_APPROVAL_KEY` of approval-keyed.json. */
export const SAMPLE_KEY = "the key of the version 1 sample";

export const samplePath = (name: string): string => join(FORMATS, "v1", name);
export const sample = (name: string): string => readFileSync(samplePath(name), "utf8");

/** The files below a folder, as sorted paths from it. */
export function filesBelow(dir: string): string[] {
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)))
    .sort();
}

/** The text files of a sample's folder, for a project of a test's own. */
export function sampleFiles(folder: string): Record<string, string> {
  return Object.fromEntries(
    filesBelow(samplePath(folder)).map((file) => [file, sample(`${folder}/${file}`)]),
  );
}
