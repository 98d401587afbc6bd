import { engineEnv, engines } from "@chant/tools";
import { expect, test } from "vitest";
import { resource } from "./approval.fixture.js";
import { chant, run, tempProject } from "./harness.js";

const env = await engineEnv([]);

test.skipIf(!env).each(await engines())("shape and cover read the plans of $name", async ({ path }) => {
  const project = tempProject({ "junk.json": "{}" });
  const options = { cwd: project.dir, env };
  const save = async (name: string, code: string): Promise<void> => {
    project.write({ "main.tf": code });
    await run(path, ["plan", "-out=plan.bin"], options);
    project.write({ [name]: `\uFEFF${(await run(path, ["show", "-json", "plan.bin"], options)).stdout}` });
  };
  const one = resource("a", 'input = "q7zk2vw9"');
  await save("approved.json", one);
  await save("wider.json", one + resource("b"));
  await run(path, ["apply", "plan.bin"], options);
  project.write({ "state.json": (await run(path, ["show", "-json"], options)).stdout });

  const shape = await chant(["lifecycle", "shape", "approved.json", "--member", "app", "--json"], options);
  expect(shape.json()).toMatchObject({
    member: "app",
    entries: [{ logicalId: "terraform_data.a", action: "create" }],
  });
  expect(shape.stdout).not.toContain("q7zk2vw9");
  project.write({ "shape.json": shape.stdout });

  const cover = (fresh: string) => chant(["lifecycle", "cover", "shape.json", fresh, "--json"], options);
  expect((await cover("approved.json")).json()).toMatchObject({ covered: true, reasons: [] });
  expect(await cover("wider.json")).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining("terraform_data.b"),
  });
  for (const file of ["junk.json", "state.json", "plan.bin"])
    expect((await cover(file)).exitCode, file).toBe(1);
});
