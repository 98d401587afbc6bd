import { baseName, type DirectoryEntry, joinPath, parentOf } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { isConfigurationFile } from "../module/file-selection.js";
import { ModuleLoader } from "../module/loader.js";
import type { Engine, Module } from "../module/module.js";
import { ParseCache } from "../module/parse-cache.js";
import { lineOf } from "../module/source-file.js";
import { descend } from "../root/descent.js";
import type { Project } from "../root/project.js";
import type { ModuleNode, Root } from "../root/root.js";
import { DRAFT_GAP } from "../terragrunt/generate.js";
import type { TerragruntUnit } from "../terragrunt/unit.js";
import { absoluteSource } from "./absolute-source.js";
import { type ChangeSet, realOf } from "./change-set.js";
import { evaluatePaths, MAX_STEPS, templatesIn } from "./evaluation.js";
import { changed, doubt, type Finding, mentionFindings, touchesOf } from "./findings.js";
import { generatedReads } from "./generated.js";
import { GAP, type Mention, mentionsAt, unknown } from "./mentions.js";
import { folderFindings, namedFileFindings } from "./settings.js";
import type { Site } from "./sites.js";
import { type Summary, summarise } from "./summary.js";
import { type Watch, watchOf, watchOfUse } from "./watch.js";

/** A module's folder at head, and what is known of it. */
interface Folder extends Summary {
  /** With links resolved. */
  readonly dir: string;
  readonly entries: readonly DirectoryEntry[];
}

/** Finds which of the changes each root reads at head. */
export class Reads {
  readonly #head: TerraformModel;
  readonly #base: TerraformModel;
  readonly #changes: ChangeSet;
  readonly #called = new Map<string, Folder>();
  readonly #previews = new Map<string, Summary>();
  #unbounded: Project | undefined;

  constructor(base: TerraformModel, head: TerraformModel, changes: ChangeSet) {
    this.#base = base;
    this.#head = head;
    this.#changes = changes;
  }

  /** Summarises a module that is in memory anyway. A summary that holds syntax is too large to keep. */
  preview(module: Module): void {
    const { dir, engine } = module;
    const listing = this.#head.host.list(dir);
    if (!listing.ok) return;
    const summary = summarise(this.#head, this.#changes, dir, engine, listing.value, module);
    if (summary.mentions.length + summary.sites.length === 0) this.#previews.set(`${engine}:${dir}`, summary);
  }

  /** The findings of a root. Their chains stop short of the root itself. */
  of(root: Root): Finding[] {
    const changes = this.#changes;
    const own = this.#read(root.dir, root.engine);
    const source = root.terragrunt?.moduleDir;
    const top = source === undefined || source === root.dir ? own : this.#folder(source, root.engine);
    // Terragrunt lays the unit's files over those of its source, so a path may lead into either.
    const tops = [...new Set([top, own])];
    const open = root.terragrunt?.inAnyEnvironment;
    const findings = [
      ...tops.flatMap(({ dir, entries }) => folderFindings(changes, dir, entries)),
      ...namedFileFindings(changes, root, own.dir),
      ...(root.terragrunt ? unitFindings(changes, root.terragrunt, false) : []),
      ...(open ? unitFindings(changes, open, true) : []),
    ];
    const chains = new Map<string, readonly string[]>(
      tops.map(({ dir }) => [dir, dir === own.dir ? [] : [dir]]),
    );
    const add = (found: readonly Finding[], dir: string): void => {
      for (const each of found)
        findings.push({ ...each, chain: [...each.chain, ...(chains.get(dir) ?? [])] });
    };
    const watchesOf = (mention: Mention, dir: string, guess: boolean): Watch[] =>
      tops.flatMap(({ dir: rootDir }) => {
        const anchors = { host: this.#head.host, rootDir, moduleDir: dir === top.dir ? rootDir : dir };
        return watchOf(mention, anchors, guess) ?? [];
      });

    const queue = [...tops];
    const call = (written: string, caller: string): Folder => {
      const folder = this.#folder(written, root.engine);
      if (!chains.has(folder.dir)) chains.set(folder.dir, [folder.dir, ...(chains.get(caller) ?? [])]);
      if (!seen.has(folder)) queue.push(folder);
      seen.add(folder);
      return folder;
    };
    const { host } = this.#head;
    let steps = 0;
    const watchWithoutValues = (site: Site, dir: string): void => {
      const watches = (mention: Mention): Watch[] => {
        const gaps = (text: string): string => text.replaceAll(DRAFT_GAP, GAP);
        return watchesOf(
          { ...mention, text: gaps(mention.text), glob: gaps(mention.glob ?? "") },
          dir,
          false,
        );
      };
      const mentions = mentionsAt(site, new Map(), {
        evaluate: unknown,
        step: () => ++steps <= MAX_STEPS,
        templatesAt: (text) =>
          watches({ text, use: "file", site, templates: [] }).flatMap((watch) => templatesIn(host, watch)),
      });
      for (const mention of mentions) {
        for (const watch of watches(mention)) add(mentionFindings(changes, mention, watch), dir);
      }
      if (site.use === "source" && !startsRemote(site.node)) add([unknownSource(site)], dir);
      if (steps > MAX_STEPS) findings.push(tooLarge(root));
    };
    // Descent does not enter these modules, so nothing is known of their inputs.
    const blind = new Set<Folder>();
    const callWithoutValues = (written: string, caller: string): void => {
      const pending = [call(written, caller)];
      for (const folder of pending) {
        if (blind.has(folder)) continue;
        blind.add(folder);
        for (const site of folder.sites) watchWithoutValues(site, folder.dir);
        for (const inner of folder.calls) pending.push(call(inner, folder.dir));
      }
    };
    const seen = new Set(tops);
    let needsValues = false;
    // Breadth first, so that each chain is a shortest one.
    const drain = (): void => {
      for (let folder = queue.shift(); folder; folder = queue.shift()) {
        const { dir } = folder;
        add(folder.findings, dir);
        for (const mention of folder.mentions) {
          for (const watch of watchesOf(mention, dir, false))
            add(mentionFindings(changes, mention, watch), dir);
        }
        for (const written of folder.calls) call(written, dir);
        for (const written of folder.absoluteCalls) callWithoutValues(written, dir);
        needsValues ||= folder.sites.length > 0;
      }
    };
    for (const unit of [root.terragrunt, open]) {
      for (const file of unit?.generated ?? []) {
        // The first reading has already seen, or doubted, a text that the environment hides.
        if (unit === open && file.draft === undefined) continue;
        const reads = generatedReads(
          host,
          file,
          tops.map(({ dir }) => dir),
        );
        add(reads.findings, own.dir);
        for (const site of reads.sites) watchWithoutValues(site, top.dir);
        for (const written of reads.calls) callWithoutValues(written, own.dir);
      }
    }
    const prefix = open?.source?.kind === "unknown" ? open.source.prefix : undefined;
    if (prefix !== undefined) {
      const files = host
        .search()
        .paths.filter((path) => path.startsWith(prefix) && isConfigurationFile(baseName(path), root.engine));
      for (const dir of new Set(files.map(parentOf))) if (dir !== top.dir) callWithoutValues(dir, own.dir);
    }
    drain();
    if (!needsValues) return findings;

    const project = this.#project();
    const tree = descend(project, root, {});
    const dirOf = ({ module }: ModuleNode): string => this.#folder(module.dir, root.engine).dir;
    const nodes = [tree.top];
    for (const node of nodes) {
      for (const { call: block, source: known, child } of node.calls.values()) {
        if (child) nodes.push(child);
        const written = block.body.attributes.get("source");
        if (!written || written.node.value.kind === "string") continue;
        if (known?.kind === "local")
          call(joinPath(dirOf(node), known.text.replaceAll("\\", "/")), dirOf(node));
        else if (known) {
          const absolute = absoluteSource(host, known.text);
          if (absolute !== undefined) callWithoutValues(absolute, dirOf(node));
        } else if (!startsRemote(written.node.value)) {
          add([unknownSource({ file: written.file, node: written.node.value })], dirOf(node));
        }
      }
      drain();
    }
    const finished = evaluatePaths(
      project,
      root,
      tree,
      {
        sitesOf: (node) => this.#folder(node.module.dir, root.engine).sites,
        watchesOf: (mention, node, guess) => watchesOf(mention, dirOf(node), guess),
        found: (mention, node, watch) => add(mentionFindings(changes, mention, watch), dirOf(node)),
      },
      open,
    );
    if (!finished || tree.diagnostics.some(({ code }) => code === "module-limit")) {
      findings.push(tooLarge(root));
    }
    return findings;
  }

  /** The engine loads every local module, whatever the config leaves out of chant's own lists. */
  #project(): Project {
    const { host, config, context } = this.#head;
    const moduleRoot = "../".repeat(host.root.split(/[/\\]/).length);
    this.#unbounded ??= {
      host,
      context,
      config: { ...config, callModuleType: "local", moduleRoot },
      modules: new ModuleLoader(host, new ParseCache()),
    };
    return this.#unbounded;
  }

  #folder(written: string, engine: Engine): Folder {
    const key = `${engine}:${written}`;
    let folder = this.#called.get(key);
    if (!folder) {
      folder = this.#read(written, engine);
      this.#called.set(key, folder);
    }
    return folder;
  }

  #read(written: string, engine: Engine): Folder {
    const { host } = this.#head;
    const now = realOf(host, written);
    // A folder that is gone is known by where it was, so that its deleted files are found.
    const dir = now ?? realOf(this.#base.host, written) ?? written;
    const listing = host.list(dir);
    const entries = listing.ok ? listing.value : [];
    const summary =
      this.#previews.get(`${engine}:${dir}`) ?? summarise(this.#head, this.#changes, dir, engine, entries);
    const findings = [...summary.findings];
    if (now !== written || this.#changes.written(written)) {
      for (const touch of this.#changes.at(written)) {
        findings.push(changed("folder-changed", touch, "it leads to a folder of configuration"));
      }
    }
    if (!listing.ok && listing.problem !== "missing") {
      findings.push(doubt("unreadable-file", "cannot be read", "Check its permissions.", { file: dir }));
    }
    return { ...summary, dir, findings, entries: entries.filter(({ link }) => link) };
  }
}

/** Whether a source that is not known starts as no local path does. */
function startsRemote(source: Mention["site"]["node"]): boolean {
  const first = source.kind === "template" ? source.parts[0] : undefined;
  return first?.kind === "text" && /^(?!file:)[^./]/.test(first.value);
}

function unknownSource({ file, node }: Pick<Site, "file" | "node">): Finding {
  const hint = "Give the variables in the source a value, as a default or in a variable file.";
  return doubt("unknown-source", "calls a module whose source is not known", hint, {
    file: file.path,
    line: lineOf(file, node),
  });
}

function tooLarge(root: Root): Finding {
  const hint = "Split the root, or write its paths out in full.";
  return doubt("limit-reached", "is too large to follow all its paths", hint, { file: root.dir });
}

/** With `open`, the unit is read in any environment, where the known start of its source is enough. */
function unitFindings(changes: ChangeSet, unit: TerragruntUnit, open: boolean): Finding[] {
  const findings: Finding[] = [];
  for (const { use, via } of unit.uses) {
    const watch = watchOfUse(use);
    if (watch.kind === "unknown") {
      const hint = "Build the path from literals and Terragrunt's path functions.";
      const found = doubt("unknown-path", "reads a path that is not known", hint, {
        file: via[0] ?? unit.file,
      });
      findings.push({ ...found, chain: [...found.chain, ...via] });
      continue;
    }
    for (const touch of touchesOf(changes, watch)) {
      findings.push(changed("terragrunt-file", touch, "Terragrunt reads it for the root", via));
    }
  }
  if (
    unit.source?.kind === "unknown" &&
    !(open && (unit.source.remote || unit.source.prefix !== undefined))
  ) {
    const hint = "Build the source from literals and Terragrunt's path functions.";
    findings.push(doubt("unknown-source", "has a source that is not known", hint, unit.source));
  }
  return findings;
}
