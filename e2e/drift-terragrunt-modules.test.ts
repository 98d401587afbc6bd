import { engineEnv, program } from "@chant/tools";
import { expect, test } from "vitest";
import { chant, run, tempProject } from "./harness.js";

const env = await engineEnv([]);
const terragrunt = await program("terragrunt");

test.skipIf(!env || !terragrunt)("a finding in a unit's child module has that module's line", async () => {
  const child = (input: string): string => `\n\nresource "terraform_data" "x" {\n  input = "${input}"\n}\n`;
  const project = tempProject({
    "unit/terragrunt.hcl": `terraform { source = "../modules//app" }
remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_terragrunt_dir()}/terraform.tfstate" }
}
`,
    "modules/app/main.tf": 'module "child" {\n  source = "../child"\n}\n',
    "modules/child/main.tf": child("a"),
  });
  const withTerragrunt = { ...env, PATH: `${terragrunt?.replace(/\/[^/]+$/, "")}:${env?.PATH}` };
  await run("terragrunt", ["run", "--", "apply", "-auto-approve"], {
    cwd: project.path("unit"),
    env: withTerragrunt,
  });
  project.write({ "modules/child/main.tf": child("b") });

  const result = await chant(["lifecycle", "drift", "--json"], { cwd: project.dir, env: withTerragrunt });
  expect(result.json()).toMatchObject({
    units: [{ status: "pending", resources: [{ file: "modules/child/main.tf", line: 3 }] }],
  });
});
