import { type FileHost, joinPath, type ModuleDescription } from "@chant/core";
import type { ParsedFile } from "../module/decode.js";
import { isConfigurationFile } from "../module/file-selection.js";
import { parseConfiguration } from "../module/parse-file.js";
import { LoadedFile } from "../module/source-file.js";
import { maskExample } from "./example-mask.js";
import type { Reading } from "./reading.js";
import { readShown } from "./readme.js";

type Example = ModuleDescription["examples"][number];

const FOLDER = "examples";
const MAX_DEPTH = 3;

/** Each folder of code in `examples`, with the code that the package holds. Paths start at the module. */
export function examplesOf(host: FileHost, reading: Reading, packed: (path: string) => boolean): Example[] {
  const { dir } = reading.module;
  const visit = (folder: string, depth: number): Example[] => {
    const listing = host.list(joinPath(dir, folder));
    const entries = listing.ok ? listing.value.filter(({ name }) => !name.startsWith(".")) : [];
    const parsed = entries
      .filter(({ name, kind }) => kind === "file" && isConfigurationFile(name))
      .map(({ name }) => joinPath(folder, name))
      .filter((path) => packed(joinPath(dir, path)))
      .flatMap((path) => parse(host, reading, path) ?? []);
    const name = folder.slice(FOLDER.length + 1) || FOLDER;
    const own = parsed.length > 0 ? [{ name, files: maskExample(reading, parsed) }] : [];
    // Folders inside an example are its own modules.
    if (depth === MAX_DEPTH || (depth > 0 && own.length > 0)) return own;
    const folders = entries.filter(({ kind }) => kind === "directory");
    return [...own, ...folders.flatMap((entry) => visit(joinPath(folder, entry.name), depth + 1))];
  };
  return visit(FOLDER, 0);
}

function parse(host: FileHost, reading: Reading, path: string): ParsedFile | undefined {
  const inProject = joinPath(reading.module.dir, path);
  const text = readShown(host, reading, inProject);
  if (text === undefined) return undefined;
  const file = new LoadedFile(path, text);
  const syntax = parseConfiguration(path, text);
  const [problem] = syntax.diagnostics;
  if (!problem) return { file, syntax, override: false };
  reading.diagnostics.push({
    code: "not-documented",
    severity: "warning",
    message: `This example has a syntax error, so the docs leave it out: ${problem.message}`,
    hint: "Fix it. Secrets cannot be told from the rest in a file that does not parse.",
    file: inProject,
    line: file.lines.position(problem.start).line,
  });
  return undefined;
}
