import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkout } from "@chant/tools";
import { expect, test } from "vitest";
import { tempProject, tryRun } from "./harness.js";

/** A `ts` block of a page. */
interface Example {
  readonly page: string;
  /** The line of its opening fence. */
  readonly line: number;
  readonly code: string;
}

const FENCED = /^[ \t]*(`{3,}|~{3,})[ \t]*(\w*)[^\n]*\n([\s\S]*?)^[ \t]*\1[ \t]*\r?$/gm;

function examplesOf(page: string, text: string): Example[] {
  return [...text.matchAll(FENCED)]
    .filter(([, , language]) => language === "ts" || language === "typescript")
    .map((match) => ({ page, line: text.slice(0, match.index).split("\n").length, code: match[3] ?? "" }));
}

/** An example is a module of its own, unless a first line such as `// src/model.ts` lets its page import it. */
function fileOf({ page, line, code }: Example): string {
  return `${page}/${/^\s*\/\/ ([\w/-]+(?:\.test)?\.ts)\r?\n/.exec(code)?.[1] ?? `line-${line}.ts`}`;
}

/** Type-checks the examples in one run, and gives each error at its line in the page. */
async function typeErrors(examples: readonly Example[]): Promise<string[]> {
  const byFile = new Map(examples.map((each) => [fileOf(each), each]));
  expect(byFile.size, "two examples of a page name the same file").toBe(examples.length);
  const project = tempProject({
    ...Object.fromEntries([...byFile].map(([file, { code }]) => [file, code])),
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({
      extends: join(checkout, "tsconfig.base.json"),
      compilerOptions: { noEmit: true, rootDir: "/", customConditions: ["@chant/source"] },
      files: [...byFile.keys()],
      include: [],
    }),
  });
  // An example may import the reader's own lexicon, as "./index.js". The one that chant writes stands for it.
  for (const page of new Set(examples.map((each) => each.page))) {
    cpSync(join(checkout, "packages/cli/src/scaffold/template/src"), project.path(page), {
      recursive: true,
      force: false,
    });
  }
  const links = new Map([
    ["zod", "e2e/node_modules/zod"],
    ["vitest", "node_modules/vitest"],
    ["@types/node", "node_modules/@types/node"],
  ]);
  for (const folder of readdirSync(join(checkout, "packages"))) {
    const manifest = join(checkout, "packages", folder, "package.json");
    if (existsSync(manifest))
      links.set(JSON.parse(readFileSync(manifest, "utf8")).name, `packages/${folder}`);
  }
  for (const [name, target] of links) {
    mkdirSync(dirname(project.path("node_modules", name)), { recursive: true });
    symlinkSync(join(checkout, target), project.path("node_modules", name));
  }

  const result = await tryRun(join(checkout, "node_modules/.bin/tsc"), ["--pretty", "false"], {
    cwd: project.dir,
  });
  expect(result.stderr).toBe("");
  return result.stdout
    .split(/\n(?! )/)
    .filter(Boolean)
    .map((error) =>
      error.replace(/^(.+?)\((\d+),\d+\)/, (whole, file: string, line: string) => {
        const example = byFile.get(file);
        return example ? `${example.page}:${example.line + Number(line)}` : whole;
      }),
    );
}

const BROKEN = [
  "```sh",
  "not TypeScript",
  "```",
  "```ts",
  'import { noSuchExport } from "@chant/core";',
  "```",
  "- In a list:",
  "  ```typescript",
  '  import type { Unit } from "@chant/core";',
  '  const unit: Unit = { id: 1, dir: "." };',
  "  ```",
].join("\n");

test("every TypeScript example in the docs compiles, and those of a broken page do not", async () => {
  const docs = readdirSync(join(checkout, "docs")).filter((name) => name.endsWith(".md"));
  const examples = ["README.md", ...docs.map((name) => `docs/${name}`)].flatMap((page) =>
    examplesOf(page, readFileSync(join(checkout, page), "utf8")),
  );
  expect(examples.map((each) => each.page)).toContain("docs/lexicons.md");

  expect(await typeErrors([...examples, ...examplesOf("broken.md", BROKEN)])).toEqual([
    expect.stringMatching(/^broken\.md:5: error .*noSuchExport/),
    expect.stringMatching(/^broken\.md:10: error .*'number' is not assignable/),
  ]);
});
