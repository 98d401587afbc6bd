import type { CoreSource } from "./core-source.js";

/** The files of ./template as a JSON object, by path. bundle.mjs puts them here. */
declare const LEXICON_TEMPLATE: string;

/** The name that the template's lexicon has. */
const PLACEHOLDER = "my-lexicon";
const VENDORED_CORE = "vendor/chant-core.tgz";

const TSCONFIG = {
  compilerOptions: {
    target: "ES2023",
    lib: ["ES2023"],
    module: "NodeNext",
    types: ["node"],
    strict: true,
    noUncheckedIndexedAccess: true,
    verbatimModuleSyntax: true,
    skipLibCheck: true,
    declaration: true,
    rootDir: "src",
    outDir: "dist",
  },
  include: ["src"],
};

/** The name of a lexicon's package. */
export function packageNameOf(name: string): string {
  return `chant-lexicon-${name}`;
}

/** Every file of a new lexicon's package, by path. */
export function scaffoldFiles(name: string, core: CoreSource): Map<string, string | Uint8Array> {
  const files = new Map<string, string | Uint8Array>();
  const template: Record<string, string> = JSON.parse(LEXICON_TEMPLATE);
  for (const [path, text] of Object.entries(template)) {
    // Under its final name, this repository's runner would take the template's test as its own.
    files.set(path.replace(/\.check\.ts$/, ".test.ts"), text.replaceAll(PLACEHOLDER, name));
  }
  if ("tarball" in core) files.set(VENDORED_CORE, core.tarball);
  files.set("package.json", json(manifest(name, "url" in core ? core.url : `file:${VENDORED_CORE}`)));
  files.set("tsconfig.json", json(TSCONFIG));
  files.set(".gitignore", "node_modules/\ndist/\n/*.tgz\n");
  return files;
}

function manifest(name: string, core: string): object {
  return {
    name: packageNameOf(name),
    version: "0.1.0",
    description: `The ${name} lexicon for chant`,
    keywords: ["chant-lexicon"],
    type: "module",
    engines: { node: ">=20.19" },
    exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
    files: ["dist", "!dist/**/*.test.*"],
    scripts: { build: "tsc", test: "tsc && node --test dist/conformance.test.js", prepack: "tsc" },
    dependencies: { "@chant/core": core, zod: "^4.6.7" },
    // Whoever installs the packed lexicon gets core with it, and so never asks npm for that name.
    bundleDependencies: ["@chant/core"],
    devDependencies: { "@types/node": "^20.19.0", typescript: "^7.1.2" },
  };
}

function json(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
