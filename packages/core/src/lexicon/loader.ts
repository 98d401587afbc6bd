import { existsSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ChantError, messageOf } from "../diagnostics/error.js";
import { isJsonObject } from "../json/json.js";
import type { Lazy, Lexicon } from "./lexicon.js";

/** Lexicons that come with the program, by name. They load even in an untrusted project. */
export type BundledLexicons = Readonly<Record<string, Lazy<Lexicon>>>;

/** Loads a lexicon that is not bundled: a package name or a path, from the project's folder. */
export async function importLexicon(specifier: string, root: string): Promise<Lexicon> {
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
        : "Install its package in the project's folder, or start the name with ./ if it is a path.",
    );
  }
  const exports: { default?: unknown } = await import(url).catch((error: unknown) => {
    const [reason] = messageOf(error).split("\n");
    throw fail(
      "lexicon-failed",
      `failed to load: ${reason}`,
      "Install its dependencies, and build it again.",
    );
  });

  const lexicon = exports.default;
  const shape = "Its default export must be an object with apiVersion, name, files and model.";
  if (!isJsonObject(lexicon) || !("apiVersion" in lexicon))
    throw fail("lexicon-invalid", "exports no lexicon", shape);
  if (lexicon.apiVersion !== 1) {
    throw fail(
      "lexicon-api-version",
      `has apiVersion ${JSON.stringify(lexicon.apiVersion)}, but this chant takes 1`,
      "Use releases of chant and of the lexicon that belong together.",
    );
  }
  if (typeof lexicon.name !== "string" || !/^[a-z][a-z0-9-]*$/.test(lexicon.name)) {
    throw fail("lexicon-invalid", "has no valid name", "A name is lower-case letters, digits and dashes.");
  }
  if (!Array.isArray(lexicon.files) || lexicon.files.some((glob) => typeof glob !== "string")) {
    throw fail("lexicon-invalid", "has no list of files", shape);
  }
  if (typeof lexicon.model !== "function") throw fail("lexicon-invalid", "has no model function", shape);
  return lexicon as unknown as Lexicon;
}

async function locate(specifier: string, isPath: boolean, root: string): Promise<string | undefined> {
  const { moduleResolve } = await import("import-meta-resolve");
  const fromFolder = (name: string, dir: string): string =>
    moduleResolve(name, pathToFileURL(join(dir, "package.json")), new Set(["node", "import"])).href;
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
    const entry = (manifest.main ? [manifest.main] : ["index.js", "index.mjs"])
      .map((name) => join(path, name))
      .find((file) => existsSync(file));
    return entry && pathToFileURL(entry).href;
  } catch {
    return undefined;
  }
}
