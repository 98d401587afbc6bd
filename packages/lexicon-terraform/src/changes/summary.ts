import { baseName, type DirectoryEntry, joinPath } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { isConfigurationFile, selectFiles } from "../module/file-selection.js";
import type { Engine, Module } from "../module/module.js";
import { absoluteSource } from "./absolute-source.js";
import type { ChangeSet, Touch } from "./change-set.js";
import { changed, doubt, type Finding } from "./findings.js";
import { GAP, type Mention, MODULE, mentionsAt, unknown } from "./mentions.js";
import { localSource, mayReadFiles, type Site, sitesOf } from "./sites.js";

/** What a module reads, as far as that is the same for every root that calls it. */
export interface Summary {
  /** About its own files. */
  readonly findings: readonly Finding[];
  /** The folders of its local calls, as written. */
  readonly calls: readonly string[];
  /** The folders of calls by an absolute path, which descent does not enter. */
  readonly absoluteCalls: readonly string[];
  /** Paths that are written out in full. */
  readonly mentions: readonly Mention[];
  /** Arguments whose paths need values. */
  readonly sites: readonly Site[];
}

/** Summarises the module in a folder that has no link in its path. The folder may be missing. */
export function summarise(
  model: TerraformModel,
  changes: ChangeSet,
  dir: string,
  engine: Engine,
  entries: readonly DirectoryEntry[],
  module: Module = model.module(dir, engine),
): Summary {
  const names = entries.filter(({ kind }) => kind !== "directory").map(({ name }) => name);
  const loads = (name: string): boolean =>
    isConfigurationFile(name, engine) &&
    selectFiles([...names, name], engine).some((file) => file.name === name);
  const findings = [
    ...touchesIn(changes, dir, entries, loads).map((touch) =>
      changed("file-changed", touch, "it is loaded as configuration"),
    ),
    ...brokenFiles(module),
  ];
  const calls = new Set<string>();
  const absoluteCalls: string[] = [];
  for (const call of module.calls.values()) {
    const written = call.body.attributes.get("source")?.node.value;
    const absolute = written?.kind === "string" ? absoluteSource(model.host, written.value) : undefined;
    if (absolute !== undefined) absoluteCalls.push(absolute);
    const source = localSource(call);
    if (source !== undefined) calls.add(joinPath(dir, source));
  }

  const mentions: Mention[] = [];
  const sites: Site[] = [];
  for (const site of sitesOf(module)) {
    let needsValues = false;
    const found = mentionsAt(site, new Map(), {
      evaluate: unknown,
      step: () => true,
      templatesAt(text) {
        const plain = text.startsWith(MODULE) && !text.includes(GAP);
        const template = plain ? model.host.readText(joinPath(".", dir + text.slice(1))) : undefined;
        needsValues ||= !template || (template.ok && mayReadFiles(template.value));
        return [];
      },
    });
    const whole = found.filter(({ text, glob }) => !text.includes(GAP) && !glob?.includes(GAP));
    for (const mention of whole) mentions.push(mention);
    if (needsValues || whole.length < found.length || site.use === "source") sites.push(site);
  }
  return { findings, calls: [...calls], absoluteCalls, mentions, sites };
}

/** The changes to those files of a folder that have a wanted name, deleted and linked ones included. */
export function touchesIn(
  changes: ChangeSet,
  dir: string,
  entries: readonly DirectoryEntry[],
  wanted: (name: string) => boolean,
): Touch[] {
  const touches: Touch[] = [];
  for (const change of changes.childrenOf(dir)) if (wanted(baseName(change.path))) touches.push({ change });
  for (const { name, link } of entries) {
    if (link && wanted(name)) touches.push(...changes.at(joinPath(dir, name)).filter((touch) => touch.link));
  }
  return touches;
}

function brokenFiles(module: Module): Finding[] {
  if (module.complete) return [];
  const findings = new Map<string, Finding>();
  for (const { code, file = module.dir, line } of module.diagnostics) {
    if (findings.has(file)) continue;
    if (code === "unreadable-file") {
      const hint = "Run `chant build` to see why.";
      findings.set(file, doubt("unreadable-file", "cannot be read", hint, { file }));
    } else if (code !== "unreadable-directory") {
      if (!code.startsWith("syntax") && module.diagnostics.some((each) => each.code.startsWith("syntax")))
        continue;
      const text = module.files.find(({ path }) => path === file)?.text ?? "";
      const problem = /^<{7}(?: |\r?$)/m.test(text) ? "has a merge-conflict marker" : "has a syntax error";
      findings.set(
        file,
        doubt("syntax-error", problem, "Run `chant build` to see the error.", { file, line }),
      );
    }
  }
  return [...findings.values()];
}
