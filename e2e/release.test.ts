import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, program } from "@chant/tools";
import { expect, test } from "vitest";
import { packageDirs } from "../tools/src/api/entry-points.js";
import { chant, tempDir, tryRun } from "./harness.js";

const actionlint = await program("actionlint");
const shellcheck = await program("shellcheck");

const workflows = readdirSync(join(checkout, ".github/workflows")).map((name) => `.github/workflows/${name}`);
const read = (file: string): string => readFileSync(join(checkout, file), "utf8");
const manifestIn = (dir: string): { name: string; version: string } =>
  JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));

test.skipIf(!actionlint || !shellcheck)("our own workflows pass actionlint", async () => {
  const result = await tryRun(actionlint ?? "", [`-shellcheck=${shellcheck}`, ...workflows], {
    cwd: checkout,
  });
  expect(result).toMatchObject({ exitCode: 0, stdout: "" });
});

test("the release pins its actions as generated pipelines do, and sends nothing to npm", () => {
  const release = read(".github/workflows/release.yml");
  const actions = release.match(/(?<=uses: )[^.].*/g) ?? [];
  expect(actions).not.toEqual([]);
  for (const action of actions) expect(read("packages/cli/src/ci/actions-steps.ts")).toContain(`"${action}"`);
  expect(release + read("tools/bootstrap/release.mjs")).not.toMatch(/(npm|changeset)\W+publish/);
});

test("all that is shipped has one version, which the CLI prints", async () => {
  const names = packageDirs().map((dir) => manifestIn(dir).name);
  expect(JSON.parse(read(".changeset/config.json")).fixed).toEqual([names.sort()]);
  const { stdout } = await chant(["--version"], { cwd: tempDir() });
  for (const dir of [checkout, join(checkout, "editors/vscode"), ...packageDirs()]) {
    expect(manifestIn(dir).version, dir).toBe(stdout.trim());
  }
});
