import {
  baseName,
  type Diagnostic,
  type DirectoryEntry,
  type FileHost,
  isInside,
  joinPath,
  type PackageContext,
  type PackageFile,
  parentOf,
} from "@chant/core";
import { isConfigurationFile } from "../module/file-selection.js";
import { type IgnoreRule, ignores, ignoresAll, parseIgnoreFile } from "./contents-ignore.js";
import { isDeploymentVariables, isSample, privateContent, privateName } from "./contents-private.js";

export const MAX_PACKAGE_ENTRIES = 10_000;
export const MAX_PACKAGE_BYTES: number = 100 * 1024 * 1024;

const GIT_IGNORED = "ignored by git";
const IGNORED = "ignored by .terraformignore";
const FIX = "Remove it, or list it in .terraformignore.";

/** A folder of the package. */
export interface PackedFolder {
  readonly path: string;
  /** Where it is in the project, with every link resolved. The engines resolve relative paths from there. */
  readonly real: string;
  /** The files directly in it that an engine loads. */
  readonly configuration: PackageFile[];
}

interface Walk {
  /** The real folder of the module that is being copied. */
  readonly top: string;
  readonly samples: boolean;
  /** The real folders that are open, to find loops. */
  readonly open: readonly string[];
  /** The current folder, from the module's top and through links. */
  readonly relative: string;
}

/** The files of a package, as modules are copied into it. */
export class PackageTree {
  readonly files = new Map<string, PackageFile>();
  readonly folders = new Map<string, PackedFolder>();
  /** Reasons by project-relative path. */
  readonly excluded = new Map<string, string>();
  readonly diagnostics: Diagnostic[] = [];
  readonly host: FileHost;
  readonly #context: PackageContext;
  readonly #rules = new Map<string, readonly IgnoreRule[]>();
  #entries = 0;
  #bytes = 0;

  constructor(host: FileHost, context: PackageContext) {
    this.host = host;
    this.#context = context;
  }

  get overLimit(): boolean {
    return this.#entries > MAX_PACKAGE_ENTRIES || this.#bytes > MAX_PACKAGE_BYTES;
  }

  /** Copies the module in a real folder to `path` in the package, with or without its examples and tests. */
  add(real: string, path: string, samples: boolean): void {
    this.#folder(real, path, { top: real, samples, open: [real], relative: "." });
  }

  /** Why nothing may be taken from a real path, whichever module asks. It completes "PATH is …". */
  forbidden(real: string): string | undefined {
    if (!isInside(".", real) || /^[A-Za-z]:/.test(real)) return "outside the project";
    const names = real.split("/");
    for (const [at, name] of names.entries()) {
      const what = privateName(name);
      if (what) return at === names.length - 1 ? what : `in ${what}`;
    }
    return real !== "." && this.#context.ignored(real) ? GIT_IGNORED : undefined;
  }

  /** Why a real path, or a folder above it, was left out. */
  whyExcluded(real: string): string | undefined {
    for (let at = real; at !== "." && isInside(".", at); at = parentOf(at)) {
      const reason = this.excluded.get(at);
      if (reason) return reason;
    }
    return undefined;
  }

  refuse(code: string, file: string, message: string, hint: string): void {
    this.diagnostics.push({ code, severity: "error", message, hint, file });
  }

  #folder(real: string, path: string, walk: Walk): void {
    if (this.folders.has(path)) return;
    const folder: PackedFolder = { path, real, configuration: [] };
    this.folders.set(path, folder);
    const listing = this.host.list(real);
    if (!listing.ok) this.refuse("package-unreadable", real, `${real} ${listing.message}.`, FIX);
    for (const entry of listing.ok ? listing.value : []) {
      if (this.overLimit) return;
      this.#entry(folder, entry, walk);
    }
  }

  #entry(folder: PackedFolder, entry: DirectoryEntry, walk: Walk): void {
    const here = joinPath(folder.real, entry.name);
    const relative = joinPath(walk.relative, entry.name);
    const path = joinPath(folder.path, entry.name);
    const isFolder = entry.kind === "directory";
    const rules = this.#rulesOf(walk.top);
    const ignored =
      isFolder && !entry.link
        ? ignoresAll(rules, relative)
        : ignores(rules, isFolder ? `${relative}/` : relative);
    const reason =
      privateName(entry.name) ??
      (ignored ? IGNORED : undefined) ??
      (this.#gitIgnores(here, entry) ? GIT_IGNORED : undefined) ??
      (isFolder && !walk.samples && isSample(relative) && walk.relative === "."
        ? "an example or test of a called module"
        : undefined) ??
      (isFolder ? undefined : this.#variables(here, walk)) ??
      (here === joinPath(walk.top, relative) ? undefined : this.#ignoredAbove(here, isFolder));
    if (reason) {
      this.excluded.set(here, reason);
      return;
    }
    this.#entries++;
    const real = entry.link ? this.#target(here, entry, walk) : here;
    if (real === undefined) return;
    if (/[\p{Cc}\\]/u.test(entry.name)) {
      this.refuse(
        "package-invalid-path",
        here,
        `${JSON.stringify(here)} has a name that cannot be installed everywhere.`,
        "Rename it.",
      );
    } else if (isFolder) {
      this.#folder(real, path, { ...walk, open: [...walk.open, real], relative });
    } else if (entry.kind === "other") {
      this.excluded.set(here, "not a regular file");
    } else this.#file(folder, { path, source: real }, here);
  }

  /** The context answers for a link's target, but the link itself may be what git ignores. */
  #gitIgnores(path: string, { link }: DirectoryEntry): boolean {
    return link ? !this.host.search().paths.includes(path) : this.#context.ignored(path);
  }

  #file(folder: PackedFolder, file: PackageFile, here: string): void {
    const bytes = this.host.readBytes(file.source);
    const what = bytes.ok ? privateContent(bytes.value) : undefined;
    if (!bytes.ok) {
      this.refuse("package-unreadable", here, `${here} ${bytes.message}.`, FIX);
    } else if (what === undefined) {
      this.#bytes += bytes.value.length;
      this.files.set(file.path, file);
      if (isConfigurationFile(baseName(file.path))) folder.configuration.push(file);
    } else if (here === file.source) this.excluded.set(here, what);
    else this.#refuseLink(here, file.source, what);
  }

  /** The real path that a link leads to, if that may be packed. */
  #target(link: string, { kind }: DirectoryEntry, walk: Walk): string | undefined {
    const target = this.host.realPath(link);
    if (!target.ok) {
      this.refuse("package-broken-link", link, `${link} is a link whose target ${target.message}.`, FIX);
      return undefined;
    }
    const real = target.value;
    const why =
      this.forbidden(real) ??
      (kind === "directory" && walk.open.some((each) => isInside(real, each))
        ? "a folder that leads back to the link"
        : undefined) ??
      this.#ignoredAbove(real, kind === "directory") ??
      (kind === "file" ? this.#variables(real, walk) : undefined);
    if (why === undefined) return real;
    this.#refuseLink(link, real, why);
    return undefined;
  }

  #refuseLink(link: string, real: string, why: string): void {
    const target = isInside(".", real) ? `${real}, which is` : "a place";
    this.refuse("package-link-refused", link, `${link} is a link to ${target} ${why}.`, FIX);
  }

  #variables(file: string, walk: Walk): string | undefined {
    return isDeploymentVariables(this.host, walk.top, file)
      ? "a file of a deployment's variables"
      : undefined;
  }

  /** What is reached through a link answers to every ignore file above its real place. */
  #ignoredAbove(real: string, isFolder: boolean): string | undefined {
    for (let dir = real; dir !== "."; ) {
      dir = parentOf(dir);
      const relative = dir === "." ? real : real.slice(dir.length + 1);
      if ((isFolder ? ignoresAll : ignores)(this.#rulesOf(dir), relative)) return IGNORED;
    }
    return undefined;
  }

  #rulesOf(dir: string): readonly IgnoreRule[] {
    const known = this.#rules.get(dir);
    if (known) return known;
    const file = joinPath(dir, ".terraformignore");
    const text = this.host.readText(file);
    if (!text.ok && text.problem !== "missing") {
      this.refuse("package-unreadable", file, `${file} ${text.message}.`, "Make it a readable UTF-8 file.");
    }
    const { rules, invalid } = parseIgnoreFile(text.ok ? text.value : "");
    for (const line of invalid) {
      this.diagnostics.push({
        code: "package-invalid-ignore",
        severity: "error",
        message: "This pattern is not valid, so what it should leave out would be packed.",
        hint: "Put a backslash before a bracket or parenthesis that is part of a name.",
        file,
        line,
      });
    }
    this.#rules.set(dir, rules);
    return rules;
  }
}
