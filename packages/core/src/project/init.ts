import { renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Diagnostic, hasErrors } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { hookFailure } from "../lexicon/failure.js";
import type { SuggestedSetting } from "../lexicon/model.js";
import { checkConfig } from "./config-check.js";
import { configSchemaOf, jsonSchemaOf } from "./documents.js";
import { renderSettings } from "./init-text.js";
import { openModels } from "./open.js";
import type { OpenLexicon, ProjectOptions } from "./project.js";
import { readProject } from "./read.js";

const CONFIG_FILE = "chant.config.yaml";
const SCHEMA_FILE = "chant.config.schema.json";

/** A config made from what a project holds. */
export interface ConfigDraft {
  /** YAML, with comments. */
  readonly text: string;
  /** How many settings are commented out, for a person to check. */
  readonly guesses: number;
  readonly diagnostics: readonly Diagnostic[];
}

/** Drafts a config and writes nothing. Of a config that exists, only `lexicons` is used. */
export async function draftConfig(options: ProjectOptions = {}): Promise<ConfigDraft> {
  const read = await readProject(options);
  const project = await openModels({ ...read, file: { ...read.file, data: {} } }, options);
  if (hasErrors(project.diagnostics)) throw new ChantError(...project.diagnostics);
  const { lexicons } = read.config;
  const lines = [
    `# yaml-language-server: $schema=./${SCHEMA_FILE}`,
    "# chant finds units by itself, new ones too. Name only those that need settings.",
    "version: 1",
    ...renderSettings(lexicons ? [{ path: ["lexicons"], value: [...lexicons] }] : []),
  ];
  let guesses = 0;
  for (const open of project.lexicons) {
    const section = await sectionOf(open);
    guesses += section.guesses;
    if (section.lines.length > 0) lines.push("", ...section.lines);
  }
  return { text: `${lines.join("\n")}\n`, guesses, diagnostics: project.diagnostics };
}

async function sectionOf({
  lexicon,
  capability,
  model,
}: OpenLexicon): Promise<{ lines: string[]; guesses: number }> {
  const { parseConfig } = await import("./config-parse.js");
  try {
    const settings: readonly SuggestedSetting[] = capability.suggestConfig?.(model) ?? [];
    const lines = renderSettings(settings.map((each) => ({ ...each, path: [lexicon.name, ...each.path] })));
    // A config that does not load would stop every command.
    const file = parseConfig(CONFIG_FILE, lines.join("\n"));
    checkConfig(file, [lexicon.name], Object.values(file.data)[0] ?? {}, capability.configSchema);
    return { lines, guesses: settings.filter(({ guess }) => guess).length };
  } catch (error) {
    throw new ChantError(hookFailure(lexicon.name, "suggestConfig", error));
  }
}

/** Writes a drafted config and its JSON Schema, and gives their absolute paths. It never replaces a config. */
export async function initProject(
  options: ProjectOptions = {},
): Promise<ConfigDraft & { readonly written: readonly string[] }> {
  const { host, file } = await readProject(options);
  if (file.path !== undefined) {
    throw new ChantError({
      code: "config-exists",
      message: `This project already has ${file.path}.`,
      hint: "--dry-run prints a new one, and --schema-only refreshes the schema. To start again, move it away.",
      file: file.path,
    });
  }
  const draft = await draftConfig(options);
  const schema = await writeConfigSchema(options);
  const path = join(host.root, CONFIG_FILE);
  writing(CONFIG_FILE, () => writeFileSync(path, draft.text, { flag: "wx" }));
  return { ...draft, written: [path, schema] };
}

/** Writes the JSON Schema of the project's config beside it, for editors, and gives its absolute path. */
export async function writeConfigSchema(options: ProjectOptions = {}): Promise<string> {
  const path = join((await readProject(options)).host.root, SCHEMA_FILE);
  const text = `${JSON.stringify(jsonSchemaOf(await configSchemaOf(options)), null, 2)}\n`;
  // A rename replaces a link, where a write would follow it.
  const temporary = `${path}.${process.pid}.tmp`;
  writing(SCHEMA_FILE, () => {
    try {
      writeFileSync(temporary, text, { flag: "wx" });
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
  return path;
}

function writing(file: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new ChantError({
      code: "write-failed",
      message: `Cannot write ${file} (${(error as NodeJS.ErrnoException).code}).`,
      hint: "Check that the project's folder can be written, and that no folder or link has that name.",
      file,
    });
  }
}
