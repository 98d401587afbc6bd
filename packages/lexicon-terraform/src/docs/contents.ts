import {
  baseName,
  type PackageContents,
  type PackageContext,
  type PackageFile,
  parentOf,
  sortDiagnostics,
} from "@chant/core";
import { compareBytes } from "@chant/core/internal";
import { type Body, type Expression, quoteString, type Span } from "@chant/hcl";
import type { TerraformModel } from "../model.js";
import { isConfigurationFile } from "../module/file-selection.js";
import { parseConfiguration } from "../module/parse-file.js";
import { diagnosticAt, LoadedFile, type Problem } from "../module/source-file.js";
import { findCycle, followCall } from "./contents-calls.js";
import { isSample } from "./contents-private.js";
import { lostReads } from "./contents-reads.js";
import { knownText } from "./contents-text.js";
import { MAX_PACKAGE_BYTES, MAX_PACKAGE_ENTRIES, PackageTree, type PackedFolder } from "./contents-tree.js";

/** The configuration of one folder, read from the packed files alone: an ignored override plays no part. */
interface Code {
  readonly folder: PackedFolder;
  readonly files: readonly { readonly packed: PackageFile; readonly file: LoadedFile; readonly body: Body }[];
  readonly locals: ReadonlyMap<string, Expression>;
  /** False for examples and tests, whose problems do not stop the module from installing. */
  readonly needed: boolean;
}

/** Chooses the files of a module's package, with the local modules that it calls. */
export function packageContents(
  { host }: Pick<TerraformModel, "host">,
  dir: string,
  context: PackageContext,
): PackageContents {
  const tree = new PackageTree(host, context);
  const real = host.realPath(dir);
  const forbidden = real.ok ? tree.forbidden(real.value) : undefined;
  if (real.ok && !forbidden) {
    tree.add(real.value, ".", true);
    if (!tree.overLimit) checkCode(tree, dir);
  } else {
    const why = real.ok ? `is ${forbidden}` : real.message;
    tree.refuse("package-folder-refused", dir, `${dir} ${why}.`, "Name a module's folder in the project.");
  }
  if (tree.overLimit) {
    const limits = `${MAX_PACKAGE_ENTRIES} files and folders or ${MAX_PACKAGE_BYTES / 2 ** 20} MiB`;
    tree.refuse(
      "package-too-large",
      dir,
      `The package of ${dir} holds more than ${limits}.`,
      "List what callers do not need in .terraformignore.",
    );
  }
  checkCase(tree);
  return {
    files: [...tree.files.values()].sort((a, b) => compareBytes(a.path, b.path)),
    excluded: [...tree.excluded]
      .sort(([a], [b]) => compareBytes(a, b))
      .map(([path, reason]) => ({ path, reason })),
    diagnostics: sortDiagnostics(tree.diagnostics),
  };
}

function checkCode(tree: PackageTree, dir: string): void {
  if (!tree.folders.get(".")?.configuration.length) {
    tree.refuse(
      "package-empty",
      dir,
      `${dir} has no configuration file that is packed.`,
      "Check the folder, .terraformignore and .gitignore.",
    );
  }
  const own = [...tree.folders.values()].filter((folder) => folder.configuration.length > 0);
  // Callers can name any submodule with `//`. The set grows as calls are followed.
  const needed = new Set(own.filter((folder) => !isSample(folder.path)));
  const calls = new Map<PackedFolder, PackedFolder[]>();
  const modules: Code[] = [];
  for (const folder of needed) {
    if (tree.overLimit) return;
    const code = readCode(tree, folder, true);
    const targets = packCalls(tree, code);
    modules.push(code);
    calls.set(folder, targets);
    for (const target of targets) needed.add(target);
  }
  for (const folder of own.filter((each) => !needed.has(each)))
    packCalls(tree, readCode(tree, folder, false));
  for (const { folder, files, locals } of modules) {
    for (const { file, body } of files) {
      for (const { at, problem } of lostReads(tree, folder, body, locals))
        tree.diagnostics.push(diagnosticAt(file, at, problem));
    }
  }
  checkExcludedCode(tree, needed);
  const cycle = findCycle(calls)?.map((folder) => folder.real);
  if (cycle) {
    tree.refuse(
      "package-call-cycle",
      cycle[0] ?? dir,
      `These modules call each other without end: ${cycle.join(" -> ")}.`,
      "Remove one of the calls.",
    );
  }
}

function readCode(tree: PackageTree, folder: PackedFolder, needed: boolean): Code {
  const files = folder.configuration.flatMap((packed) => {
    const text = tree.host.readText(packed.source);
    if (!text.ok) {
      if (needed)
        tree.refuse(
          "package-unreadable",
          packed.source,
          `${packed.source} ${text.message}.`,
          "Save it as UTF-8.",
        );
      return [];
    }
    const file = new LoadedFile(packed.source, text.value);
    const { body, diagnostics } = parseConfiguration(packed.path, text.value);
    if (needed) for (const each of diagnostics) tree.diagnostics.push(diagnosticAt(file, each, each));
    return diagnostics.length > 0 ? [] : [{ packed, file, body }];
  });
  const overrides = ({ packed }: Code["files"][number]): number =>
    Number(/(?:^|[/_])override\.(?:tf|tofu)(?:\.json)?$/.test(packed.path));
  const locals = files
    .toSorted((a, b) => overrides(a) - overrides(b))
    .flatMap(({ body }) => body.blocks.filter(({ type }) => type === "locals"))
    .flatMap(({ body }) => body.attributes.map(({ name, value }) => [name, value] as const));
  return { folder, files, locals: new Map(locals), needed };
}

/** Makes each local call of a folder lead to its module in the package, and gives those modules. */
function packCalls(tree: PackageTree, { folder, files, locals, needed }: Code): PackedFolder[] {
  const targets: PackedFolder[] = [];
  for (const { packed, file, body } of files) {
    const splices: (Span & { readonly source: string })[] = [];
    for (const block of body.blocks.filter(({ type }) => type === "module")) {
      const value = block.body.attributes.find(({ name }) => name === "source")?.value;
      const outcome = value && followCall(tree, folder, knownText(value, locals), needed);
      if (!value || !outcome) continue;
      if ("problem" in outcome) {
        const problem: Problem = needed ? outcome.problem : { ...outcome.problem, severity: "warning" };
        tree.diagnostics.push(diagnosticAt(file, value, problem));
        continue;
      }
      targets.push(outcome.target);
      if (outcome.source !== undefined)
        splices.push({ start: value.start, end: value.end, source: outcome.source });
    }
    if (splices.length > 0)
      tree.files.set(packed.path, { ...packed, text: splice(file, packed.path, splices) });
  }
  return targets;
}

function splice(
  { text }: LoadedFile,
  path: string,
  splices: readonly (Span & { readonly source: string })[],
): string {
  const quote = path.endsWith(".json") ? JSON.stringify : quoteString;
  return splices
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (result, { start, end, source }) => result.slice(0, start) + quote(source) + result.slice(end),
      text,
    );
}

function checkExcludedCode(tree: PackageTree, needed: ReadonlySet<PackedFolder>): void {
  const folders = new Set([...needed].map(({ real }) => real));
  for (const [file, reason] of tree.excluded) {
    if (!folders.has(parentOf(file)) || !isConfigurationFile(baseName(file))) continue;
    tree.diagnostics.push({
      code: "package-code-excluded",
      severity: "warning",
      message: `${file} is ${reason}, so the package differs from the module in this folder.`,
      hint: "If callers need it, stop ignoring it.",
      file,
    });
  }
}

function checkCase(tree: PackageTree): void {
  const seen = new Map<string, string>();
  for (const { path, source } of tree.files.values()) {
    const key = path.normalize().toLowerCase();
    const other = seen.get(key);
    if (other === undefined) seen.set(key, path);
    else
      tree.refuse(
        "package-name-collision",
        source,
        `${path} and ${other} would be one file on macOS or Windows.`,
        "Rename one of them.",
      );
  }
}
