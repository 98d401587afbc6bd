import { engineEnv, engines, program } from "@chant/tools";
import { describe, expect, test } from "vitest";
import { chant, run, tempProject } from "./harness.js";

const terragrunt = await program("terragrunt");
const [engine] = await engines();

const MODULE = "tfr://127.0.0.1:1/acme/vpc/aws";
const FILES = {
  "versions.hcl": 'locals {\r\n  pins = { dns = "1.0.0", vpc = "1.0.0" } # 1.0.0\r\n}\r\n',
  "root.hcl": 'locals {\n  all = read_terragrunt_config(find_in_parent_folders("versions.hcl")).locals\n}\n',
  "app/terragrunt.hcl": `include "root" {
  path   = find_in_parent_folders("root.hcl")
  expose = true
}
terraform {
  source = "${MODULE}?version=\${include.root.locals.all.pins.vpc}"
}
`,
};

describe.skipIf(!terragrunt || !engine)("a Terragrunt pin", () => {
  const project = tempProject(FILES, { git: true });

  test("is moved to what the real Terragrunt then renders", async () => {
    const flags = ["--module", MODULE, "--from", "1.0.0", "--to", "1.10.0", "--offline", "--write", "--json"];
    const written = await chant(["terraform", "pin-rollout", ...flags], { cwd: project.dir });
    expect(written.json()).toMatchObject({ status: "written", waves: [{ roots: ["app"] }] });

    const listed = await chant(["terraform", "pins", "--json"], { cwd: project.dir });
    expect(listed.json()).toMatchObject({
      pins: [{ version: "1.10.0", unit: "app", file: "versions.hcl", line: 2 }],
    });

    const env = { ...(await engineEnv([])), TG_TF_PATH: engine?.path };
    const rendered = await run(terragrunt ?? "", ["render", "--format", "json"], {
      cwd: project.path("app"),
      env,
    });
    expect(rendered.json()).toMatchObject({ terraform: { source: `${MODULE}?version=1.10.0` } });
  });
});
