import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import * as nodeModule from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { runProcess } from "../../process/run-process.js";
import { type KitCheck, Violation } from "../check.js";

// Every import is noted and then refused, so that only the descriptor's own code has to run.
const HOOKS = `
import { writeSync } from "node:fs";
import { isBuiltin } from "node:module";
let entry;
export function initialize(data) { entry = data; }
export function resolve(specifier, context, next) {
  if (context.parentURL !== entry.url || isBuiltin(specifier)) return next(specifier, context);
  writeSync(1, "\\nimports " + specifier + "\\n");
  throw new Error("not loaded");
}
export function load(url, context, next) {
  if (url !== entry.url || entry.source === undefined) return next(url, context);
  return { format: "module", source: entry.source, shortCircuit: true };
}`;

const PROBE = `
import { readFileSync, writeSync } from "node:fs";
import { createRequire, register } from "node:module";
const say = (line) => writeSync(1, "\\n" + line + "\\n");
const { hooks, path, ...entry } = JSON.parse(readFileSync(0, "utf8"));
register("data:text/javascript," + encodeURIComponent(hooks), { data: entry });
process.on("unhandledRejection", () => {});
const { default: lexicon } = await import(entry.url);
// Imports that it started and did not wait for are resolved before this one.
await import("node:os");
for (const file of Object.keys(createRequire(path).cache)) if (file !== path) say("imports " + file);
say("loaded " + lexicon?.name);
await Promise.resolve().then(() => lexicon.model()).catch(() => {});
process.exit(0);`;

export const descriptorCheck: KitCheck = {
  name: "the descriptor loads no capability",
  async run({ lexicon, sample, scratch }) {
    const path = await entryPath(sample.entry);
    const reproduce = `import ${path} in a new process`;
    const source = /\.m?ts$/.test(path) ? await withoutTypes(path) : undefined;
    const { stdout, stderr } = await runProcess(
      {
        command: process.execPath,
        args: ["--input-type=module", "--eval", PROBE],
        cwd: scratch,
        env: {},
        input: JSON.stringify({ hooks: HOOKS, path, url: pathToFileURL(path).href, source }),
      },
      AbortSignal.timeout(30_000),
    );
    const [before = "", name, after = ""] = stdout.split(/^loaded (.*)$/m);
    const importsIn = (text: string): string[] =>
      [...text.matchAll(/^imports (.*)$/gm)].map((m) => m[1] ?? "");
    const eager = importsIn(before);
    if (eager.length > 0) {
      const fix = 'Use "import type" at the top, and import() inside each capability\'s function.';
      throw new Violation(`Loading the descriptor also loads ${eager.join(", ")}. ${fix}`, reproduce);
    }
    if (name === undefined) throw new Violation(`The descriptor failed to load: ${stderr}`, reproduce);
    if (name !== lexicon.name)
      throw new Violation(`The default export of the sample's entry is not "${lexicon.name}".`, reproduce);
    if (importsIn(after).length === 0) {
      const problem =
        "model() imports nothing, so its code loads with the descriptor. Give it a module of its own.";
      throw new Violation(problem, `${reproduce}, and call model()`);
    }
  },
};

/** A test that runs from source names `index.js`, where only `index.ts` exists. */
async function entryPath(entry: URL | string | undefined): Promise<string> {
  const named = String(entry).startsWith("file:") ? fileURLToPath(String(entry)) : resolve(String(entry));
  const path = [named, named.replace(/\.(m?)js$/, ".$1ts")].find((each) => existsSync(each));
  if (path !== undefined) return realpath(path);
  const problem = `The sample's entry does not exist. Set it to new URL("./index.js", import.meta.url).`;
  throw new Violation(problem, `look for ${named}`);
}

/** Node strips types from 22.13 on. Before that, a test that runs from source has a compiler at hand. */
async function withoutTypes(path: string): Promise<string> {
  const text = await readFile(path, "utf8");
  const node = { ...nodeModule } as { stripTypeScriptTypes?(code: string): string };
  if (node.stripTypeScriptTypes) return node.stripTypeScriptTypes(text);
  const require = nodeModule.createRequire(path);
  const compilers: (() => string | Promise<string>)[] = [
    () => {
      const compilerOptions = { module: "esnext", target: "esnext", verbatimModuleSyntax: true };
      return require("typescript").transpileModule(text, { compilerOptions }).outputText;
    },
    async () => {
      const vite = nodeModule.createRequire(require.resolve("vitest/package.json"))("vite");
      return (await (vite.transformWithOxc ?? vite.transformWithEsbuild)(text, path)).code;
    },
  ];
  for (const compile of compilers) {
    try {
      return await compile();
    } catch {
      // Not installed. The next one may be.
    }
  }
  const problem = "Nothing here can run TypeScript. Point the sample's entry at the built JavaScript.";
  throw new Violation(problem, `import ${path} with this Node`);
}
