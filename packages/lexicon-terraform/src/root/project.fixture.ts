import { type Diagnostic, type MemoryFile, memoryHost } from "@chant/core";
import type * as z from "zod";
import { configSchema } from "../config.js";
import { openModel, type TerraformModel } from "../model.js";

export type Files = Record<string, MemoryFile>;

/** A model of files in memory, on a machine that has `programs` on PATH. */
export function modelOf(
  files: Files,
  config: z.input<typeof configSchema> = {},
  { env = {}, programs = ["tofu"] }: { env?: Record<string, string>; programs?: string[] } = {},
): TerraformModel {
  const findProgram = (name: string): string | undefined =>
    programs.includes(name) ? `/bin/${name}` : undefined;
  return openModel(memoryHost(files), configSchema.parse(config), { env, findProgram });
}

/** A `module` block. */
export function call(source: string, name = "m", rest = ""): string {
  return `module "${name}" {\n  source = "${source}"\n${rest}\n}\n`;
}

/** Each diagnostic as `severity code file:line`. */
export function summary(diagnostics: readonly Diagnostic[]): string[] {
  return diagnostics.map(({ severity, code, file, line }) =>
    `${severity} ${code} ${file ?? ""}${line ? `:${line}` : ""}`.trim(),
  );
}
