import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { delimiter, join, posix, relative } from "node:path";
import { engineEnv, engines, installOnce, providerPins, thisMachine, toolsDir } from "@chant/tools";
import { expect, it } from "vitest";
import { diagnostics } from "../packages/lexicon-terraform/src/editor/diagnostics/index.js";
import { editorOf } from "../packages/lexicon-terraform/src/editor/editor.fixture.js";
import { run, tempProject } from "./harness.js";

/** Folders of working configuration, parted as in PATH. */
const corpus = process.env.CHANT_TEST_CORPUS?.split(delimiter).filter(Boolean) ?? [];

async function awsProvider(): Promise<unknown> {
  const dir = join(toolsDir(thisMachine()), "schemas", `aws-${providerPins.aws?.version}-whole`);
  await installOnce(dir, async () => {
    const engine = (await engines())[0]?.path ?? "";
    const project = tempProject({ "main.tf": 'provider "aws" {}\n' });
    const options = { cwd: project.dir, env: await engineEnv(["aws"]) };
    await run(engine, ["init", "-input=false"], options);
    const { stdout } = await run(engine, ["providers", "schema", "-json"], options);
    await mkdir(dir);
    writeFileSync(join(dir, "schema.json"), stdout);
  });
  return Object.values(JSON.parse(readFileSync(join(dir, "schema.json"), "utf8")).provider_schemas)[0];
}

/** The pinned schema stands in for any release of its major version, and is only a guess for others. */
function locksOtherMajor(lock: string): boolean {
  const major = /hashicorp\/aws" \{\s+version\s+= "(\d+)/.exec(lock)?.[1];
  return major !== undefined && major !== providerPins.aws?.version.split(".")[0];
}

it.skipIf(corpus.length === 0)("finds no error in working configuration", { timeout: 600_000 }, async () => {
  const providers = { "hashicorp/aws": await awsProvider() };
  for (const top of corpus) {
    const paths = readdirSync(top, { recursive: true, withFileTypes: true })
      .filter((entry) => !entry.isDirectory() && /\.(?:tf|tofu|tfvars|hcl)(?:\.json)?$/.test(entry.name))
      .map((entry) => join(entry.parentPath, entry.name))
      .filter((path) => existsSync(path));
    const files = Object.fromEntries(paths.map((path) => [relative(top, path), readFileSync(path, "utf8")]));
    const exact = editorOf(files, { providers }).session;
    const guessed = editorOf(files, { providers, exact: false }).session;
    const views = Object.keys(files).flatMap((file) => {
      const view = exact.view(file);
      const lock = view?.uses().map(({ root }) => files[posix.join(root.dir, ".terraform.lock.hcl")] ?? "");
      return (lock?.some(locksOtherMajor) ? guessed.view(file) : view) ?? [];
    });
    const found = views.flatMap(diagnostics);
    const lines = found.map(
      (each) => `${each.severity} ${each.code} ${each.file}:${each.line} ${each.message}`,
    );
    console.log([`${top}: ${views.length} files, ${found.length} diagnostics`, ...lines].join("\n"));
    expect.soft(views.length).toBeGreaterThan(0);
    expect.soft(lines.filter((line) => line.startsWith("error"))).toEqual([]);
  }
});
