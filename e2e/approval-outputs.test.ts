import { expect, test } from "vitest";
import { resource } from "./approval.fixture.js";
import { chant, tempProject } from "./harness.js";

test.each([[["--out", "a/main.tf"]], [["--out", "approval.json", "--summary", "a/main.tf"]]])(
  "plan %j does not replace a source file",
  async (flags) => {
    const project = tempProject({ "a/main.tf": resource("x") });
    const result = await chant(["lifecycle", "plan", "--untrusted", ...flags], { cwd: project.dir });
    expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("holds something else") });
    expect(project.read("a/main.tf")).toBe(resource("x"));
  },
);

test("a round that fails leaves no older approval in its place", async () => {
  const project = tempProject({ "a/main.tf": resource("x"), "old.json": '{ "digest": "d", "salt": "s" }' });
  const result = await chant(["lifecycle", "plan", "--untrusted", "--out", "old.json"], { cwd: project.dir });
  expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("plan-failed") });
  expect(() => project.read("old.json")).toThrow("ENOENT");
});
