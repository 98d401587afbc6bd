// Bundles the extension and packs it, with no network. Usage: node pack.mjs [FILE.vsix]
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const packagePath = resolve(process.argv[2] ?? join(here, "chant.vsix"));
const cwd = mkdtempSync(join(tmpdir(), "chant-vsix-"));
try {
  const { scripts, devDependencies, ...manifest } = JSON.parse(
    readFileSync(join(here, "package.json"), "utf8"),
  );
  writeFileSync(join(cwd, "package.json"), JSON.stringify(manifest, null, 2));
  for (const file of ["README.md", "language-configuration.json"])
    copyFileSync(join(here, file), join(cwd, file));
  copyFileSync(join(here, "../../LICENSE"), join(cwd, "LICENSE.txt"));
  await build({
    entryPoints: [join(here, "src/extension.ts")],
    outfile: join(cwd, manifest.main),
    bundle: true,
    minify: true,
    platform: "node",
    format: "cjs",
    target: "node20",
    external: ["vscode"],
  });
  await createVSIX({ cwd, packagePath, dependencies: false, allowMissingRepository: true });
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
