import { randomUUID } from "node:crypto";
import { access, chmod, constants, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { ChantError, type Diagnostic, nearest } from "@chant/core";

/** The endings that tell each format. SARIF comes before JSON, for `.sarif.json`. */
const ENDINGS = {
  sarif: [".sarif", ".sarif.json"],
  json: [".json"],
  ndjson: [".ndjson", ".jsonl"],
  markdown: [".md", ".markdown"],
  html: [".html", ".htm"],
  text: [".txt"],
} as const;

export type ReportFormat = keyof typeof ENDINGS;

const FORMATS = Object.keys(ENDINGS) as ReportFormat[];

/** One file to write a report to. */
export interface Output {
  readonly format: ReportFormat;
  /** As the user wrote it. */
  readonly name: string;
  readonly path: string;
  /** A pipe or a device, which cannot be replaced. */
  readonly inPlace: boolean;
}

/** Reads the values of `--output`, and throws if one cannot be written, so that no run is wasted. */
export async function checkOutputs(cwd: string, values: readonly string[] = []): Promise<Output[]> {
  const outputs: Output[] = [];
  for (const value of values) {
    const { format, name } = parseOutput(value);
    const output = { format, name, ...(await locate(resolve(cwd, name), name)) };
    if (outputs.some(({ path }) => path === output.path)) {
      throw invalid(`--output names ${name} twice.`, "Give each format a file of its own.");
    }
    outputs.push(output);
  }
  return outputs;
}

function parseOutput(value: string): Pick<Output, "format" | "name"> {
  const [, prefix, rest = ""] = /^([a-z]+)=(.*)$/s.exec(value) ?? [];
  const formats = `The formats are ${FORMATS.join(", ")}.`;
  if (prefix !== undefined) {
    const format = FORMATS.find((each) => each === prefix);
    if (format && rest !== "") return { format, name: rest };
    if (format) throw invalid(`--output ${value} names no file.`, "Put a path after the =.");
    const meant = prefix === "md" ? "markdown" : nearest(prefix, FORMATS);
    throw invalid(
      `--output ${value}: "${prefix}" is not a format.`,
      meant ? `Did you mean "${meant}"?` : `${formats} Put ./ before a file name that holds =.`,
    );
  }
  const format = FORMATS.find((each) => ENDINGS[each].some((ending) => value.toLowerCase().endsWith(ending)));
  if (format) return { format, name: value };
  throw invalid(`The name "${value}" does not tell a format.`, `Write --output FORMAT=FILE. ${formats}`);
}

async function locate(typed: string, name: string): Promise<Pick<Output, "path" | "inPlace">> {
  const existing = await stat(typed).catch(() => undefined);
  if (existing?.isDirectory() || name.endsWith("/"))
    throw invalid(`--output ${name} is a folder.`, "Name a file.");
  try {
    if (existing) await access(typed, constants.W_OK);
    if (existing && !existing.isFile()) return { path: typed, inPlace: true };
    // A link stays a link, and its target gets the report.
    const path = existing ? await realpath(typed) : join(await realpath(dirname(typed)), basename(typed));
    const trial = draftOf(path);
    await writeFile(trial, "", { flag: "wx" });
    await rm(trial);
    return { path, inPlace: false };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === "ENOENT" || code === "ENOTDIR"
      ? invalid(`The folder of --output ${name} does not exist.`, "Create it first.")
      : invalid(
          `--output ${name} cannot be written (${code}).`,
          "Check the permissions of it and its folder.",
        );
  }
}

/** Replaces the file at once, so that no reader sees half a report. It gives a failure, if there is one. */
export async function writeOutput(
  { name, path, inPlace }: Output,
  text: string,
): Promise<Diagnostic | undefined> {
  const draft = draftOf(path);
  try {
    if (inPlace) await writeFile(path, text);
    else {
      const mode = (await stat(path).catch(() => undefined))?.mode;
      await writeFile(draft, text, { flag: "wx", mode });
      if (mode !== undefined) await chmod(draft, mode);
      await rename(draft, path);
    }
    return undefined;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    return {
      code: "write-failed",
      severity: "error",
      message: `${name} could not be written (${(error as NodeJS.ErrnoException).code}).`,
      hint: "Check its folder, and the free space on the disk.",
    };
  }
}

function draftOf(path: string): string {
  return join(dirname(path), `.chant-${randomUUID()}`);
}

function invalid(message: string, hint: string): ChantError {
  return new ChantError({ code: "invalid-output", message, hint });
}
