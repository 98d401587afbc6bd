import { delimiter, dirname } from "node:path";
import { cleanEnv, program } from "@chant/tools";
import { describe, expect, test } from "vitest";
import type { DriftReport } from "../packages/core/src/index.js";
import { AWS_HIGH } from "../packages/lexicon-terraform/src/drift/advice/severity-table.js";
import { UNMANAGED } from "../packages/lexicon-terraform/src/drift/advice/unmanaged.js";
import { awsSchema } from "./aws-schema.fixture.js";
import { drift, envFor, realEngines, runIn } from "./drift.fixture.js";
import { run, tempProject } from "./harness.js";

const terragrunt = await program("terragrunt");

const FILES = `variable "text" {}
variable "dir" { default = "." }
resource "local_file" "f" {
  for_each = toset(["it's $HOME", "b"])
  filename = "\${var.dir}/\${terraform.workspace}-\${length(each.key)}.txt"
  content  = var.text
}
`;

describe.each(realEngines)("drift policy on $name", (engine) => {
  const env = envFor(engine);

  test("a finding is rated, compared, accepted, and reverted by its own command", async () => {
    const roots =
      "terraform:\n  roots:\n    app: { dir: my app, workspace: prod, varFiles: [../prod.tfvars] }\n";
    const project = tempProject({
      "my app/main.tf": FILES,
      "prod.tfvars": 'text = "x"\n',
      "chant.config.yaml": roots,
    });
    const dir = project.path("my app");
    await runIn(engine, dir, ["init", "-input=false"]);
    await runIn(engine, dir, ["apply", "-auto-approve", "-var-file=../prod.tfvars"], {
      TF_WORKSPACE: "prod",
    });
    project.remove("my app/prod-10.txt");

    const first = await drift(project, ["--fail-on", "high"], env);
    const finding = first.json<DriftReport>().units[0]?.resources[0];
    expect([first.exitCode, finding?.severity]).toEqual([2, "high"]);
    expect(finding?.fix?.keep).toMatchObject([{ file: "my app/main.tf", line: 3 }]);

    const ignore = "drift:\n  ignore:\n    - { address: local_file.f, reason: scratch }\n";
    project.write({ "before.json": first.stdout, "chant.config.yaml": roots + ignore });
    const accepted = await drift(project, ["--baseline", "before.json"], env);
    expect(accepted.json()).toMatchObject({
      units: [{ status: "clean", accepted: [{ reason: "scratch" }], resolved: [] }],
      diagnostics: [],
    });

    await run("sh", ["-c", finding?.fix?.command ?? "false"], { cwd: project.dir, env, input: "yes\n" });
    const after = await drift(project, ["--baseline", "before.json"], env);
    expect(after.exitCode).toBe(0);
    expect(after.json()).toMatchObject({
      units: [{ status: "clean", accepted: [], resolved: [{ address: finding?.address }] }],
      diagnostics: [{ code: "ignore-stale", file: "chant.config.yaml", line: 6 }],
    });
  });

  test.skipIf(!terragrunt || engine !== realEngines[0])("the command works through Terragrunt", async () => {
    const project = tempProject({
      "modules/files/main.tf": `terraform {\n  backend "local" {}\n}\n${FILES}`,
      "live/terragrunt.hcl": `terraform {
  source = "../modules//files"
}
remote_state {
  backend = "local"
  config  = { path = "\${get_terragrunt_dir()}/../live.tfstate" }
}
inputs = { text = "x", dir = "\${get_terragrunt_dir()}/../out" }
`,
    });
    const options = {
      cwd: project.dir,
      env: { ...env, PATH: [dirname(terragrunt ?? ""), cleanEnv().PATH].join(delimiter) },
    };
    await run(
      terragrunt ?? "",
      ["run", "--working-dir=live", `--tf-path=${engine.path}`, "--", "apply", "-auto-approve"],
      options,
    );
    project.remove("out/default-10.txt");
    const found = await drift(project, ["--unit", "live"], options.env);
    const command = found.json<DriftReport>().units[0]?.resources[0]?.fix?.command;
    await run("sh", ["-c", command ?? "false"], { ...options, input: "yes\n" });
    expect((await drift(project, ["--unit", "live"], options.env)).outcomes()).toEqual({ live: "clean" });
  });
});

test("the AWS names in the advice tables are in the provider's schema", async ({ skip }) => {
  const schema = await awsSchema();
  if (schema === undefined) return skip();
  const paths: [string, ...string[]][] = [];
  for (const [type, names] of Object.values(AWS_HIGH).flatMap((types) => Object.entries(types))) {
    if (names === "*") paths.push([type]);
    else for (const name of names) paths.push([type, name]);
  }
  for (const { types, attribute, adopt } of UNMANAGED) {
    paths.push([adopt]);
    for (const type of types) paths.push([type, attribute]);
  }
  expect(paths.filter((path) => schema.field(...path) === undefined)).toEqual([]);
});
