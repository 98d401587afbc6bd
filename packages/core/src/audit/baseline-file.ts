import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { ChantError, isChantError } from "../diagnostics/error.js";
import type { FileHost } from "../files/host.js";
import { isInside } from "../files/paths.js";
import { replaceFiles } from "../files/replace-files.js";
import type { Project } from "../project/project.js";
import { type Baseline, parseBaseline } from "./baseline.js";

/** The baseline that the config names. A config may not reach out of its project. */
export function configuredBaseline({ config, host, configFile }: Project): string | undefined {
  const file = config.audit?.baseline;
  if (file === undefined) return undefined;
  const real = host.realPath(file);
  const outside = file.startsWith("/") || file.split("/").includes("..");
  if (!outside && (!real.ok || isInside(".", real.value))) return file;
  throw new ChantError({
    code: "config-invalid",
    message: "audit.baseline is outside the project.",
    hint: "Give a path from the project's folder, or pass --baseline.",
    file: configFile,
  });
}

/** A missing baseline is an error: a mistyped path should not pass for a list of new findings. */
export function readBaseline(host: FileHost, file: string): Baseline {
  const text = host.readText(file);
  if (text.ok) return parseBaseline(text.value, file);
  throw new ChantError({
    code: "unreadable-baseline",
    message: `The baseline ${file} ${text.message}.`,
    hint: 'Check the path, or make the file with "chant audit --write-baseline".',
  });
}

/** Writes one entry a line, so that git can merge it. It replaces nothing but a baseline. */
export function saveBaseline(root: string, file: string, { accepted }: Baseline): void {
  const rows = accepted.map((entry) => `\n    ${JSON.stringify(entry)}`).join(",");
  const after = `{\n  "schemaVersion": 1,\n  "accepted": [${rows}${rows && "\n  "}]\n}\n`;
  const path = resolve(root, file);
  try {
    if (existsSync(path)) {
      const before = readFileSync(path, "utf8");
      if (before.trim() !== "") parseBaseline(before, file);
      replaceFiles(root, [{ path: file, before, after }]);
    } else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, after, { flag: "wx" });
    }
  } catch (error) {
    if (isChantError(error)) throw error;
    throw new ChantError({
      code: "write-failed",
      message: `The baseline ${file} could not be written (${(error as NodeJS.ErrnoException).code}).`,
      hint: "Name a file in a folder that is writable.",
    });
  }
}
