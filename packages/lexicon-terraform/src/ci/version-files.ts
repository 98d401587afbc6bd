import { type FileHost, joinPath, parentOf } from "@chant/core";
import type { ToolName } from "./releases.js";

/** A place that says which versions of a program will do. */
export interface Demand {
  /** As it is written. */
  readonly text: string;
  readonly file: string;
  readonly line: number;
}

const OWN_FILES = {
  tofu: ".opentofu-version",
  terraform: ".terraform-version",
  terragrunt: ".terragrunt-version",
} as const;

/** What the nearest file of a version manager asks for, from `dir` up to the project's top. */
export function versionFileDemand(host: FileHost, dir: string, tool: ToolName): Demand | undefined {
  const key = tool === "tofu" ? "opentofu" : tool;
  const mise = new RegExp(
    String.raw`^\s*"?${key}"?\s*=\s*(?:\[\s*|\{[^}]*?\bversion\s*=\s*)?["']([^"']+)["']`,
  );
  const patterns = [
    [OWN_FILES[tool], /^\s*([^#\s][^#]*)/],
    ["mise.toml", mise],
    [".mise.toml", mise],
    [".tool-versions", new RegExp(String.raw`^\s*${key}\s+([^#\s]+)`)],
  ] as const;
  for (let at = dir; ; at = parentOf(at)) {
    for (const [name, pattern] of patterns) {
      const file = joinPath(at, name);
      const text = host.stat(file).ok ? host.readText(file) : undefined;
      if (!text?.ok) continue;
      let inTools = pattern !== mise;
      for (const [index, line] of text.value.split(/\r?\n/).entries()) {
        if (pattern === mise && /^\s*\[/.test(line)) inTools = /^\s*\[tools\]/.test(line);
        const found = inTools ? pattern.exec(line)?.[1] : undefined;
        if (found !== undefined) return { text: found.trim(), file, line: index + 1 };
      }
    }
    if (at === "." || at.startsWith("..")) return undefined;
  }
}

/** The constraint that a version file means. To version managers, `1.9` is any `1.9.x`. */
export function asConstraint(text: string): string {
  const bare = text.replace(/^v(?=\d)/, "");
  return /^\d+(?:\.\d+)?$/.test(bare) ? `~> ${bare}.0` : bare;
}
