import { relative, resolve, sep } from "node:path";
import { type Diagnostic, joinPath, sortDiagnostics } from "@chant/core";
import type { FileUse } from "../functions/files.js";
import { decodeModule, headerOf } from "../module/decode.js";
import { ENGINES } from "../module/engines.js";
import type { Declaration, Module } from "../module/module.js";
import { diagnosticAt, type Problem } from "../module/source-file.js";
import { recordFits } from "../source/installed.js";
import { classifySource } from "../source/source.js";
import { type CallScope, callArgument } from "./call-argument.js";
import { type Manifest, readManifest } from "./manifest.js";
import type { Project } from "./project.js";
import type { DescentOptions, ModuleNode, ResolvedCall, Root, RootTree } from "./root.js";

/** The longest chain of calls that is followed. */
export const MAX_DEPTH = 64;
/** The most calls that are followed in one root. Each layer of diamonds doubles their number. */
export const MAX_CALLS = 10_000;

/** Loads a root's module and those that it calls, at any depth. */
export function descend(project: Project, root: Root, options: DescentOptions): RootTree {
  return new Descent(project, root, options).run();
}

/** Where the walk stands. */
interface Position extends CallScope {
  readonly path: readonly string[];
  /** The real directories of this module and those above it. */
  readonly chain: readonly string[];
  /** It came with an installed package, which `moduleRoot` does not bound. */
  readonly installed: boolean;
}

class Descent {
  readonly #project: Project;
  readonly #root: Root;
  readonly #options: DescentOptions;
  readonly #diagnostics: Diagnostic[] = [];
  readonly #seen = new Set<string>();
  #manifest: Manifest | undefined;
  #boundary: string | undefined;
  #calls = 0;

  constructor(project: Project, root: Root, options: DescentOptions) {
    this.#project = project;
    this.#root = root;
    this.#options = options;
  }

  run(): RootTree {
    const { engine, id, terragrunt } = this.#root;
    const dir = terragrunt ? terragrunt.moduleDir : this.#root.dir;
    if (dir === undefined) {
      // Files beside a remote source are only a part of the configuration.
      const module = { ...decodeModule(this.#root.dir, engine, [], []), complete: false };
      return { top: { path: [], module, calls: new Map() }, diagnostics: [] };
    }
    const module = this.#project.modules.load(dir, engine);
    if (isEmpty(module) && !terragrunt?.generated.length) {
      this.#diagnostics.push({
        code: "root-empty",
        severity: "error",
        message: `The root "${id}" has no files that ${ENGINES[engine].title} loads.`,
        hint: "Check its dir in the config. Only OpenTofu loads .tofu files.",
        file: dir,
      });
    }
    // The engines join a root's calls to its working directory, which has no links left in it.
    const origin = { project: this.#project, root: this.#root, options: this.#options };
    const { installed = false } = this.#options;
    const top = this.#node({ module, origin, path: [], chain: [this.#real(dir)], installed });
    return { top, diagnostics: sortDiagnostics(this.#diagnostics) };
  }

  #node(at: Position): ModuleNode {
    const { module, path } = at;
    if (!this.#seen.has(module.dir)) {
      this.#seen.add(module.dir);
      for (const each of module.diagnostics) this.#diagnostics.push(each);
    }
    const calls = new Map<string, ResolvedCall>();
    for (const [name, call] of module.calls) {
      const uses: FileUse[] = [];
      const resolved = this.#call(at, call, uses);
      calls.set(name, uses.length > 0 ? { ...resolved, uses } : resolved);
    }
    return { path, module, calls };
  }

  #call(at: Position, call: Declaration, uses: FileUse[]): ResolvedCall {
    const stop = (problem: Problem | undefined, source?: ResolvedCall["source"]): ResolvedCall => {
      if (problem) this.#report(call, problem);
      return { call, source, child: undefined };
    };
    if (++this.#calls > MAX_CALLS) return stop(this.#calls === MAX_CALLS + 1 ? this.#tooMany() : undefined);
    const follow = this.#options.callModuleType ?? this.#project.config.callModuleType;
    const written = callArgument(at, call, "source", uses);
    if (!written) return stop(at.module.complete ? noSource(call) : undefined);
    if ("unknown" in written) {
      return stop(at.module.complete && follow !== "none" ? unknownSource(call, written.unknown) : undefined);
    }
    const parsed = classifySource(written.text);
    if (parsed.kind === "invalid") {
      return stop({ code: "module-source-invalid", message: parsed.message, hint: parsed.hint });
    }
    const source = { kind: parsed.kind, text: written.text };
    if (follow === "none" || (follow === "local" && parsed.kind !== "local")) return stop(undefined, source);

    const path = [...at.path, call.name];
    const dir =
      parsed.kind === "local"
        ? this.#localDir(at, call, parsed.path)
        : this.#installedDir(at, call, written.text, uses);
    if (typeof dir !== "string") return stop(dir, source);
    if (at.chain.includes(dir))
      return stop(cycle(call, [...at.chain.slice(at.chain.indexOf(dir)), dir]), source);
    if (path.length > MAX_DEPTH) return stop(tooDeep(), source);
    const module = this.#project.modules.load(dir, this.#root.engine, "lasting");
    if (isEmpty(module)) this.#report(call, emptyModule(call, module));
    const installed = at.installed || parsed.kind !== "local";
    const child = this.#node({
      module,
      caller: { call, scope: at },
      path,
      chain: [...at.chain, dir],
      installed,
    });
    return { call, source, child };
  }

  #localDir(at: Position, call: Declaration, source: string): string | Problem {
    const { host, config } = this.#project;
    const written = joinPath(at.chain.at(-1) ?? at.module.dir, source);
    const dir = this.#real(written);
    this.#boundary ??= resolve(host.root, this.#real(joinPath(".", config.moduleRoot)));
    if (!at.installed && relative(this.#boundary, resolve(host.root, dir)).split(sep)[0] === "..") {
      return {
        code: "module-outside-root",
        severity: "warning",
        message: `The module "${call.name}" is not read: ${dir} is outside the module root, ${config.moduleRoot}.`,
        hint: "Set terraform.moduleRoot to a directory that holds it.",
      };
    }
    const kind = host.stat(dir);
    if (kind.ok && kind.value === "directory") return dir;
    return {
      code: kind.ok || kind.problem === "missing" ? "module-missing" : "unreadable-directory",
      message: `The module "${call.name}" cannot be read: ${written} ${kind.ok ? "is not a directory" : kind.message}.`,
      hint: "A local source is a directory, relative to the module that calls it.",
    };
  }

  #installedDir(at: Position, call: Declaration, source: string, uses: FileUse[]): string | Problem {
    const root = this.#root;
    if (!this.#manifest) {
      this.#manifest = readManifest(this.#project, root, this.#options.dataDir);
      if (this.#manifest.problem) this.#diagnostics.push(this.#manifest.problem);
    }
    const record = this.#manifest.modules.get([...at.path, call.name].join("."));
    const kind = record && this.#project.host.stat(record.dir);
    // These name no root, so that a call which many roots share is reported once.
    const hint = `Run \`${root.binary} init\` in the root to read it too.`;
    if (!record || (kind?.ok === false && kind.problem === "missing")) {
      const message = `The module "${call.name}" is not installed, so its content is not read.`;
      return { code: "module-not-installed", severity: "info", message, hint };
    }
    const version = callArgument(at, call, "version", uses);
    if (version && "unknown" in version) {
      this.#report(call, {
        code: "module-version-unknown",
        severity: "warning",
        message: `The version of the module "${call.name}" is not known: ${version.unknown}.`,
        hint: "The installed version is read. Run init if it may be out of date.",
      });
    }
    const wanted = { source, version: version && "text" in version ? version.text : undefined };
    if (recordFits(wanted, { Source: record.source, Version: record.version }, root.engine))
      return this.#real(record.dir);
    const message = `The source or version of the module "${call.name}" changed since it was installed, so it is not read.`;
    return { code: "module-stale", severity: "warning", message, hint };
  }

  #real(path: string): string {
    const real = this.#project.host.realPath(path);
    return real.ok ? real.value : path;
  }

  #tooMany(): Problem {
    return {
      code: "module-limit",
      message: `The root "${this.#root.id}" makes more than ${MAX_CALLS} module calls. The rest are not read.`,
      hint: "Split the root, or set terraform.callModuleType.",
    };
  }

  #report(call: Declaration, problem: Problem): void {
    const source = call.body.attributes.get("source");
    const { frame, ...place } = source
      ? diagnosticAt(source.file, source.node.value, problem)
      : diagnosticAt(call.file, headerOf(call.node), problem);
    // A frame would show only a masked string.
    this.#diagnostics.push(source?.node.value.kind === "string" ? place : { ...place, frame });
  }
}

function isEmpty(module: Module): boolean {
  return module.files.length === 0 && module.complete;
}

function noSource(call: Declaration): Problem {
  return {
    code: "module-source-invalid",
    message: `The module "${call.name}" has no source.`,
    hint: 'Add one, such as source = "../modules/network".',
  };
}

function unknownSource(call: Declaration, why: string): Problem {
  return {
    code: "module-source-unknown",
    severity: "warning",
    message: `The source of the module "${call.name}" is not known: ${why}.`,
    hint: "Its content is not read. Build the source from strings, locals and variables that have values.",
  };
}

function emptyModule(call: Declaration, module: Module): Problem {
  return {
    code: "module-empty",
    severity: "warning",
    message: `The module "${call.name}" is empty: ${module.dir} has no files that ${ENGINES[module.engine].title} loads.`,
    hint: "Check the source. Only OpenTofu loads .tofu files.",
  };
}

function cycle(call: Declaration, dirs: readonly string[]): Problem {
  return {
    code: "module-cycle",
    message: `The module "${call.name}" closes a cycle of calls: ${dirs.join(" -> ")}.`,
    hint: "Remove one of these calls.",
  };
}

function tooDeep(): Problem {
  return {
    code: "module-limit",
    message: `Module calls nest more than ${MAX_DEPTH} deep. Deeper ones are not read.`,
    hint: "Call the inner modules from nearer the root.",
  };
}
