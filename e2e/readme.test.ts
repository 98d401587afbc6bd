import { cpSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkout, engineEnv, program } from "@chant/tools";
import { expect, test } from "vitest";
import { chant, run, tempProject } from "./harness.js";

const env = await engineEnv(["local", "random"]);
const tofu = await program("tofu");
const readme = readFileSync(join(checkout, "README.md"), "utf8");

function blocks(language: string): string[] {
  return [...readme.matchAll(/^```(\w*)\n(.*?)^```$/gms)].flatMap(([, each, text = ""]) =>
    each === language ? [text] : [],
  );
}

test.skipIf(!env || !tofu)("the README's commands run on the example, and print what it shows", async () => {
  const project = tempProject({});
  const filter = (path: string): boolean => !/^(\.terraform.*|deployed|.*\.tfstate.*)$/.test(basename(path));
  cpSync(join(checkout, "examples/monorepo"), project.dir, { recursive: true, filter });
  await Promise.all(
    ["envs/dev", "envs/staging", "envs/prod", "platform/dns"].map(async (root) => {
      for (const args of [["init"], ["apply", "-auto-approve"]])
        await run(tofu ?? "", args, { cwd: project.path(root), env });
    }),
  );
  project.git("init", "--quiet", "--initial-branch=main");
  project.git("update-ref", "refs/remotes/origin/HEAD", project.commit());
  project.write({
    "envs/prod/deployed/api.conf": "edited by hand\n",
    "platform/dns/main.tf": `${project.read("platform/dns/main.tf")}# An edit on a branch.\n`,
  });

  const [prompt, ...shown] = (blocks("console")[0] ?? "").split("\n");
  expect(prompt).toBe("$ chant lifecycle drift");

  const typed = [
    ...blocks("sh")
      .join("")
      .matchAll(/^chant (.*?) *(?:#.*)?$/gm),
  ].map(([, command = ""]) => command);
  const results: Record<string, unknown> = {};
  for (const command of ["lifecycle drift", ...typed]) {
    const { exitCode, stdout } = await chant(command.split(" "), { cwd: project.dir, env });
    results[command] = [exitCode, stdout];
  }
  expect(results).toEqual({
    "lifecycle drift": [2, shown.join("\n")],
    list: [0, expect.stringContaining("envs/staging")],
    audit: [2, expect.stringContaining("envs/")],
    "affected --base origin/HEAD": [0, expect.stringContaining("platform/dns")],
    doctor: [0, expect.stringContaining("tofu")],
    "lifecycle drift --unit envs/prod": [2, expect.stringContaining("1 unit: 1 drifted")],
  });
});
