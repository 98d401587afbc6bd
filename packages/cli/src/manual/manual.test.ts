import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import { isChantError, memoryHost, openProject } from "@chant/core";
import { expect, test, vi } from "vitest";
import { BUNDLED } from "../bundled.js";
import { commandTree, refusalOf, usesOf } from "./commands.fixture.js";
import { type Page, parsePage } from "./page.fixture.js";

const top = fileURLToPath(new URL("../../../..", import.meta.url));
const read = (path: string): string => readFileSync(join(top, path), "utf8");
const inside = (dir: string): string[] => readdirSync(join(top, dir)).map((name) => `${dir}/${name}`);

const pages = [
  "README.md",
  "CONTRIBUTING.md",
  "packages/lexicon-terraform/SKILL.md",
  "packages/cli/src/scaffold/template/README.md",
  ...inside("docs").filter((path) => path.endsWith(".md")),
  ...["examples", "editors", "packages"]
    .flatMap(inside)
    .map((dir) => `${dir}/README.md`)
    .filter((path) => existsSync(join(top, path))),
].map((path) => parsePage(path, read(path)));

// The docs also show the commands of the example lexicon, and of the one that chant writes.
vi.mock("../bundled.js", async (original) => {
  const dns = new URL("../../../../examples/lexicon-dns/src/index.ts", import.meta.url);
  return {
    BUNDLED: {
      ...(await original<typeof import("../bundled.js")>()).BUNDLED,
      dns: (await import(fileURLToPath(dns))).default,
      "my-lexicon": (await import("../scaffold/template/src/index.js")).default,
    },
  };
});

/** Flags that the docs name and that no command declares: one is git's, and one is built in. */
const OTHERS_FLAGS = ["--filter", "--help"];
/** The lexicon that docs/lexicons.md builds publishes this one. */
const OTHERS_SCHEMAS = ["redirects-count"];

type Problem = readonly [line: number, message: string];

async function commandProblems(page: Page): Promise<Problem[]> {
  const problems: Problem[] = [];
  const schemas = [...inside("schemas").map((path) => posix.basename(path).split(".")[0]), ...OTHERS_SCHEMAS];
  for (const use of usesOf(page, "chant")) {
    const refusal = await refusalOf(use);
    if (refusal) problems.push([use.line, `chant ${use.args.join(" ")}: ${refusal}`]);
    const [command, name = ""] = use.args;
    if (command === "schema" && /^[a-z]/.test(name) && !schemas.includes(name))
      problems.push([use.line, `no schema ${name}`]);
  }
  return problems;
}

/** A flag on its own, as in a table, must at least be one of some command. */
async function flagProblems(page: Page): Promise<Problem[]> {
  const known = (await commandTree()).flatMap(({ options }) => options.map(({ long }) => long));
  return page.spans.flatMap(({ line, text }): Problem[] => {
    const flag = /^--[a-z][\w-]*/.exec(text)?.[0];
    return flag && ![...known, ...OTHERS_FLAGS].includes(flag) ? [[line, `no flag ${flag}`]] : [];
  });
}

function scriptProblems(page: Page): Problem[] {
  if (page.path.includes("scaffold/")) return [];
  const scripts = Object.keys(JSON.parse(read("package.json")).scripts);
  return usesOf(page, "npm run")
    .filter(({ args: [name = ""] }) => !scripts.includes(name))
    .map(({ line, args }) => [line, `no script ${args[0]}`]);
}

/** Every YAML block is a config, but for a workflow and a rollout's plan. */
async function configProblems(page: Page): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const { language, line, text } of page.blocks) {
    if (language !== "yaml" || /^(?:jobs|waves):/m.test(text)) continue;
    const host = memoryHost({ "chant.config.yaml": text });
    const diagnostics = await openProject({ host, bundled: BUNDLED, untrusted: true }).then(
      (project) => project.diagnostics,
      (error: unknown) => (isChantError(error) ? error.diagnostics : Promise.reject(error)),
    );
    for (const each of diagnostics)
      if (each.severity === "error") problems.push([line + (each.line ?? 1) - 1, each.message]);
  }
  return problems;
}

function targetOf(page: Page, link: string): string {
  const [path] = link.split("#");
  return path ? posix.join(posix.dirname(page.path), path) : page.path;
}

function linkProblems(page: Page): Problem[] {
  return page.links.flatMap(({ line, text }): Problem[] => {
    if (/^[a-z]+:/.test(text)) return [];
    const path = targetOf(page, text);
    if (path !== page.path && !existsSync(join(top, path))) return [[line, `no file ${path}`]];
    const anchor = text.split("#")[1];
    if (anchor === undefined || !path.endsWith(".md")) return [];
    const { anchors } = path === page.path ? page : parsePage(path, read(path));
    return anchors.has(anchor) ? [] : [[line, `no heading #${anchor} in ${path}`]];
  });
}

async function problemsOf(page: Page): Promise<string[]> {
  const checks = [commandProblems, flagProblems, scriptProblems, configProblems, linkProblems];
  return (await Promise.all(checks.map((check) => check(page))))
    .flat()
    .sort(([a], [b]) => a - b)
    .map(([line, message]) => `${page.path}:${line}: ${message}`);
}

test("the docs' commands, flags, scripts, configs and links are real", async () => {
  expect(pages.flatMap((page) => usesOf(page, "chant")).length).toBeGreaterThan(150);
  expect((await Promise.all(pages.map(problemsOf))).flat()).toEqual([]);
});

test("each kind of mistake in a page is found, at its line", async () => {
  const lines: (string | [string, RegExp])[] = [
    "# A `page`",
    "```sh",
    "chant list --unit 'a b' --json > units.json # --no-such-flag",
    ["chant lifecycle drift --unit a \\", /--sharp/],
    "  --sharp 1/2",
    ["chant lifecycle drfit", /drfit/],
    ["chant lifecycle", /subcommand/],
    ["chant affected", /--base/],
    ["A=1 chant graph --format png", /png/],
    ["x=$(chant terraform eval)", /expression/],
    ["chant terraform pins --newest | head", /--newest/],
    ["chant schema dirft", /no schema/],
    ["npm run build && npm run deploy", /no script deploy/],
    "```",
    "```yaml",
    "terraform:",
    ["  binnary: tofu", /terraform\.binnary/],
    "```",
    "`chant affected`, `chant lifecycle`, `--json`, [here](#a-page) and [there](drift.md#limits) are fine.",
    "",
    ["- `chant affected --bsae main`", /--bsae/],
    ["- `--no-such-flag N`", /no flag/],
    ["- [A page](missing.md)", /no file docs\/missing\.md/],
    ["- [A heading](drift.md#missing)", /no heading #missing/],
  ];
  const page = parsePage("docs/broken.md", lines.map((each) => [each].flat()[0]).join("\n"));
  expect(await problemsOf(page)).toEqual(
    lines.flatMap((each, at) =>
      typeof each === "string" ? [] : [expect.stringMatching(`:${at + 1}: .*${each[1].source}`)],
    ),
  );
});

test("the README links to every page of docs/", () => {
  const linked = pages
    .filter(({ path }) => path === "README.md")
    .flatMap((page) => page.links.map(({ text }) => targetOf(page, text)));
  expect(inside("docs").filter((path) => path.endsWith(".md") && !linked.includes(path))).toEqual([]);
});

test("docs/configuration.md lists every top-level key", () => {
  const schema = inside("schemas").find((path) => path.startsWith("schemas/config.")) ?? "";
  const keys = Object.keys(JSON.parse(read(schema)).properties);
  const page = read("docs/configuration.md");
  expect(keys).toContain("terraform");
  expect(keys.filter((key) => !page.includes(`\n| \`${key}\` `))).toEqual([]);
});

test("docs/security.md lists every variable that the code reads by name", () => {
  const sources = inside("packages").flatMap((dir) =>
    readdirSync(join(top, dir, "src"), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts") && !/\.test\.|\.fixture\.|stand-in|testing\//.test(file))
      .map((file) => read(`${dir}/src/${file}`)),
  );
  const reads = /\benv\.([A-Z][A-Z\d_]+)\b|\{([^{}]*)\} = (?:\w+\.)?env;|"(CHANT_[A-Z_]+)"/g;
  const names = sources
    .flatMap((text) => [...text.matchAll(reads)])
    .flatMap(([, name, several, quoted]) => name ?? quoted ?? several?.match(/\b[A-Z][A-Z\d_]+\b/g) ?? []);
  const page = read("docs/security.md");
  expect(names).toEqual(expect.arrayContaining(["CHANT_CACHE_DIR", "CI_JOB_URL"]));
  expect([...new Set(names)].filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
