import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import type { FileHost } from "../files/host.js";
import { CONFIG_FILES } from "./locate.js";

/** A config as plain data, before any check of its keys. */
export interface ConfigFile {
  /** Undefined when the project has none. */
  readonly path: string | undefined;
  readonly data: Readonly<Record<string, unknown>>;
  /** Where a key stands, or the nearest key around it. */
  placeOf(keys: readonly PropertyKey[]): Pick<Diagnostic, "file" | "line" | "column">;
}

const MAX_CONFIG_LENGTH = 4 * 1024 * 1024;

/** Reads the project's config through a host, so that it can be read at any revision. */
export async function readConfigFile(host: FileHost): Promise<ConfigFile> {
  const found = configText(host);
  return found ? (await import("./config-parse.js")).parseConfig(found.path, found.text) : noConfig();
}

/** Loads the parser first, for a caller that cannot wait when it reads. */
export async function configReader(): Promise<(host: FileHost) => ConfigFile> {
  const { parseConfig } = await import("./config-parse.js");
  return (host) => {
    const found = configText(host);
    return found ? parseConfig(found.path, found.text) : noConfig();
  };
}

function noConfig(): ConfigFile {
  return { path: undefined, data: {}, placeOf: () => ({}) };
}

function configText(host: FileHost): { path: string; text: string } | undefined {
  const present = CONFIG_FILES.map((path) => ({ path, text: host.readText(path) })).filter(
    ({ text }) => text.ok || text.problem !== "missing",
  );
  const [first, second] = present;
  if (!first) return undefined;
  const { path, text } = first;
  if (second) {
    throw new ChantError({
      code: "config-ambiguous",
      message: `Both ${path} and ${second.path} exist.`,
      hint: "Keep one of them.",
      file: second.path,
    });
  }
  if (!text.ok || text.value.length > MAX_CONFIG_LENGTH) {
    throw new ChantError({
      code: "config-unreadable",
      message: `${path} ${text.ok ? "is larger than 4 MiB" : text.message}.`,
      hint: "Save it as a readable UTF-8 file of at most 4 MiB.",
      file: path,
    });
  }
  return { path, text: text.value };
}
