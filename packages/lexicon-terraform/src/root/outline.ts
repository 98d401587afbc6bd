import { type Diagnostic, type FileResult, joinPath } from "@chant/core";
import type { Engine, Module } from "../module/module.js";
import { callArgument } from "./call-argument.js";
import type { Project } from "./project.js";

/** The little that discovery needs of a directory, so that its trees need not stay in memory. */
export interface Outline {
  readonly hasBackend: boolean;
  /** The real directories of the local modules that it calls. */
  readonly calls: readonly string[];
  /** The real directory of each local call, by its name. */
  readonly named: readonly (readonly [name: string, dir: string])[];
  /** The first problem of each file that could not be read in full. */
  readonly problems: readonly Diagnostic[];
}

const LOCAL_SOURCE = /^\.\.?[/\\]/;
const WRITTEN_SOURCE = /\bsource"?[ \t]*[=:][ \t]*"(\.\.?\/[^"\r\n]*)/g;
const WRITTEN_BACKEND =
  /^[ \t]*(?:terraform[ \t]*\{[ \t]*)?(?:backend[ \t]+"|cloud[ \t]*\{|"(?:backend|cloud)"[ \t]*:)/m;

/** Outlines a directory under its own engine. Calls that only the other engine would load count too. */
export function outlineOf(
  { host, modules }: Project,
  dir: string,
  engine: Engine,
  hasTofuFiles: boolean,
): Outline {
  const module = modules.load(dir, engine);
  const sources = localSources(module);
  if (hasTofuFiles)
    sources.push(...localSources(modules.load(dir, engine === "opentofu" ? "terraform" : "opentofu")));
  const calls = new Set<string>();
  const named = new Map<string, string>();
  const targets = new Map<string, FileResult<string>>();
  for (const { name, source } of sources) {
    const target = targets.get(source) ?? host.realPath(joinPath(dir, source.replaceAll("\\", "/")));
    targets.set(source, target);
    if (!target.ok || target.value === dir) continue;
    calls.add(target.value);
    if (name !== undefined && !named.has(name)) named.set(name, target.value);
  }
  return {
    hasBackend:
      module.backend !== undefined || brokenTexts(module).some((text) => WRITTEN_BACKEND.test(text)),
    calls: [...calls],
    named: [...named],
    problems: readingProblems(module),
  };
}

function localSources(module: Module): { name?: string; source: string }[] {
  const sources: { name?: string; source: string }[] = [];
  for (const call of module.calls.values()) {
    const source = callArgument({ module }, call, "source");
    if (source && "text" in source && LOCAL_SOURCE.test(source.text))
      sources.push({ name: call.name, source: source.text });
  }
  // The parser may have lost a call in a broken file, and its module would then pass for a root.
  for (const text of brokenTexts(module)) {
    for (const [, source = ""] of text.matchAll(WRITTEN_SOURCE)) sources.push({ source });
  }
  return sources;
}

function readingProblems(module: Module): Diagnostic[] {
  const first = new Map<string | undefined, Diagnostic>();
  for (const each of module.diagnostics) {
    if (/^(?:syntax|unreadable)/.test(each.code) && !first.has(each.file)) first.set(each.file, each);
  }
  return [...first.values()];
}

function brokenTexts(module: Module): string[] {
  if (module.complete) return [];
  const broken = new Set(readingProblems(module).map((each) => each.file));
  return module.files
    .filter((file) => broken.has(file.path))
    .map((file) => file.text.replace(/^[ \t]*(?:#|\/\/).*/gm, ""));
}
