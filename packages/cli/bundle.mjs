// Bundles the CLI from source, with a chunk for each dynamic import. Usage: node bundle.mjs [OUT_DIR]
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = resolve(process.argv[2] ?? join(here, "dist"));

// What `chant lexicon new` writes is kept as source, so that it is linted and type-checked.
const templateDir = join(here, "src/scaffold/template");
const template = readdirSync(templateDir, { recursive: true })
  .filter((path) => /\.(?:ts|md)$/.test(path))
  .sort()
  .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(templateDir, path), "utf8")]);

rmSync(join(outdir, "chunks"), { recursive: true, force: true });
await build({
  absWorkingDir: here,
  entryPoints: { chant: "src/main.ts" },
  chunkNames: "chunks/[name]-[hash]",
  outdir,
  bundle: true,
  splitting: true,
  minifySyntax: true,
  minifyWhitespace: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  conditions: ["@chant/source"],
  define: { LEXICON_TEMPLATE: JSON.stringify(JSON.stringify(Object.fromEntries(template))) },
  // CommonJS dependencies call require() for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  logLevel: "warning",
});
// The bundle is ESM wherever it is copied to.
writeFileSync(join(outdir, "package.json"), '{ "type": "module" }\n');
chmodSync(join(outdir, "chant.js"), 0o755);
