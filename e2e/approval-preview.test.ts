import { engineEnv, engines } from "@chant/tools";
import { describe, expect, test } from "vitest";
import { apply, BACKEND, output, plan, reading, resource, stateText } from "./approval.fixture.js";
import { chant, tempDir, tempProject } from "./harness.js";

const base = await engineEnv([]);

const upstream = (version: string): string =>
  BACKEND +
  resource("x", `triggers_replace = "${version}"`) +
  output("id", "terraform_data.x.id") +
  output("zones", '["a", "b"]');

const READERS = {
  // An output that stays as it is may feed for_each, though its sibling is unknown.
  "whole/main.tf": (
    BACKEND +
    reading("up") +
    resource(
      "x",
      "for_each = toset(local.up.zones)",
      'input = [local.up.id, path.cwd, abspath("f"), path.module]',
    )
  ).replaceAll("\n", "\r\n"),
  "nested/main.tf": `${BACKEND}module "m" {\n  source = "../modules/m"\n}\n`,
  "modules/m/main.tf": `data "terraform_remote_state" "up" {
  for_each = toset(["up"])
  backend  = "local"
  config   = { path = "../\${each.key}/terraform.tfstate" }
}
${resource("x", 'input = data.terraform_remote_state.up["up"].outputs.id')}`,
  "json/main.tf.json": JSON.stringify({
    terraform: { backend: { local: {} } },
    data: {
      terraform_remote_state: { up: { backend: "local", config: { path: "../up/terraform.tfstate" } } },
    },
    resource: { terraform_data: { x: { input: '"${data.terraform_remote_state.up.outputs.id}"' } } },
  }),
};

describe.skipIf(!base).each(await engines())("$name", ({ name }) => {
  const env = { ...base, CHANT_TERRAFORM_BINARY: name };

  test("only the outputs that change are unknown, however they are read", async () => {
    const project = tempProject({ "up/main.tf": upstream("1") });
    expect((await apply(project, env, await plan(project, env))).exitCode).toBe(0);

    project.write({ "up/main.tf": upstream("2"), ...READERS });
    const reviewed = await plan(project, env);
    expect(
      Object.fromEntries(reviewed.approval.shapes.map((each) => [each.member, each.unknownInputs])),
    ).toEqual({
      up: [],
      json: ["up.id"],
      nested: ["up.id"],
      whole: ["up.id"],
    });
    const applied = await apply(project, env, reviewed);
    expect(applied.statuses).toEqual({ up: "applied", json: "applied", nested: "applied", whole: "applied" });
    const id = JSON.parse(stateText(project, "up")).outputs.id.value;
    for (const root of ["json", "nested", "whole"]) expect(stateText(project, root)).toContain(id);

    // The preview fails as the apply would.
    project.write({ "up/main.tf": upstream("2").replace('output "id"', 'output "renamed"') });
    const args = ["lifecycle", "plan", "--out", `${tempDir()}/approval.json`];
    const failed = await chant(args, { cwd: project.dir, env });
    expect(failed.exitCode).toBe(1);
    expect(failed.stdout + failed.stderr).toContain("Unsupported attribute");
  });

  test("a root may declare the state of a new upstream and read none of its outputs", async () => {
    const project = tempProject({
      "up/main.tf": BACKEND + resource("x"),
      "idle/main.tf": BACKEND + reading("up").replace(/locals[\s\S]*/, "") + resource("x"),
    });
    const applied = await apply(project, env, await plan(project, env));
    expect(applied.statuses).toEqual({ up: "applied", idle: "applied" });
  });
});
