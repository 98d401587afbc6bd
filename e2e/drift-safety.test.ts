import { join } from "node:path";
import { expect, test } from "vitest";
import { drift, envFor, plainRoot, plainState, realEngines } from "./drift.fixture.js";
import { run, tempDir, tempProject } from "./harness.js";

test("--read state hides a key that only a sensitive variable shows to be secret", async () => {
  const project = tempProject({
    "main.tf": `variable "v" { sensitive = true }
resource "terraform_data" "a" { for_each = toset([nonsensitive(var.v)]) }
`,
    "terraform.tfvars": 'v = "plumtreecanary"\n',
    "terraform.tfstate": plainState().replace('"schema_version"', '"index_key":"plumtreecanary",$&'),
  });
  const result = await drift(project, ["--read", "state"], {});
  expect(result.unit(".").resources).toMatchObject([{ address: 'terraform_data.a["(sensitive)"]' }]);
});

test.each(realEngines)("$name leaves no lock when it has to be killed", async (engine) => {
  // Reading a pipe that nobody writes to is not interrupted by a signal.
  const pipe = join(tempDir(), "pipe");
  await run("mkfifo", [pipe], { cwd: tempDir() });
  const project = tempProject({ "main.tf": plainRoot(`file("${pipe}")`), "terraform.tfstate": plainState() });
  const result = await drift(project, ["--lock", "--timeout", "3"], envFor(engine));
  expect(result.outcomes()).toEqual({ ".": "timeout" });
});

test("a note names the workspaces that no root reads", async () => {
  const roots = { app: {}, dev: { dir: "app", workspace: "dev" } };
  const project = tempProject({
    "app/main.tf": plainRoot(),
    "app/terraform.tfstate": plainState(),
    "app/terraform.tfstate.d/dev/terraform.tfstate": plainState(),
    "app/terraform.tfstate.d/prod/terraform.tfstate": plainState(),
    "chant.config.json": JSON.stringify({ terraform: { roots } }),
  });
  const result = await drift(project, ["--read", "state"], {});
  expect(result.unit("app").notes).toContainEqual(expect.stringContaining("To read prod too"));
});
