import { existsSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ChantError, messageOf } from "../diagnostics/error.js";
import { redactUrlCredentials } from "../secrets/names.js";
import { checkDescriptor } from "./descriptor.js";
import { guardLexicon } from "./guard.js";
import type { Lazy, Lexicon } from "./lexicon.js";
import { LOAD_SECONDS, settled } from "./settle.js";

/** Lexicons that come with the program, by name. They load even in an untrusted project. */
export type BundledLexicons = Readonly<Record<string, Lexicon | Lazy<Lexicon>>>;

/** Loads and checks a lexicon: the bundled one, or else a package name or a path from the project's folder. */
export async function loadLexicon(
  specifier: string,
  bundled: BundledLexicons[string] | undefined,
  root: string,
): Promise<Lexicon> {
  const loading = typeof bundled === "function" ? bundled() : (bundled ?? importDefault(specifier, root));
  return guardLexicon(checkDescriptor(specifier, await settled(Promise.resolve(loading), LOAD_SECONDS)));
}

async function importDefault(specifier: string, root: string): Promise<unknown> {
  const fail = (code: string, problem: string, hint: string): ChantError =>
    new ChantError({ code, message: `The lexicon "${specifier}" ${problem}.`, hint });
  const isPath = specifier.startsWith(".") || isAbsolute(specifier);

  const url = await locate(specifier, isPath, root);
  if (!url) {
    throw fail(
      "lexicon-not-found",
      "was not found",
      isPath
        ? "Paths start at the project's folder. If the lexicon has a build step, run it."
        : "Install its package in the project's folder and check that it exports this name. Start a path with ./",
    );
  }
  const exports: { default?: unknown } = await import(url).catch((error: unknown) => {
    const [reason = ""] = messageOf(error).split("\n");
    throw fail(
      "lexicon-failed",
      `failed to load: ${redactUrlCredentials(reason)}`,
      "Install its dependencies, and build it again.",
    );
  });

  // Node gives all the exports of a CommonJS module as its default, so a transpiled default is one deeper.
  const outer = exports.default;
  const transpiled =
    typeof outer === "object" && outer !== null && !("apiVersion" in outer) && "default" in outer;
  return transpiled ? outer.default : outer;
}

async function locate(specifier: string, isPath: boolean, root: string): Promise<string | undefined> {
  const { moduleResolve } = await import("import-meta-resolve");
  const fromFolder = (name: string, dir: string): string => {
    const parent = pathToFileURL(join(dir, "package.json"));
    try {
      return moduleResolve(name, parent, new Set(["node", "import"])).href;
    } catch {
      // A CommonJS package may export for `require` alone.
      return moduleResolve(name, parent, new Set(["node", "require"])).href;
    }
  };
  try {
    if (!isPath) {
      const url = fromFolder(specifier, root);
      return url.startsWith("file:") ? url : undefined;
    }
    const path = resolve(root, specifier);
    if (statSync(path).isFile()) return pathToFileURL(path).href;
    const manifestFile = join(path, "package.json");
    const manifest: { name?: string; main?: string; exports?: unknown } = existsSync(manifestFile)
      ? JSON.parse(readFileSync(manifestFile, "utf8").replace(/^\uFEFF/, ""))
      : {};
    // A package can import itself by name, which applies its `exports` as Node would.
    if (manifest.name && manifest.exports) return fromFolder(manifest.name, path);
    const entry = (
      manifest.main
        ? [manifest.main, `${manifest.main}.js`, join(manifest.main, "index.js")]
        : ["index.js", "index.mjs", "index.cjs"]
    )
      .map((name) => join(path, name))
      .find((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
    return entry && pathToFileURL(entry).href;
  } catch {
    return undefined;
  }
}
