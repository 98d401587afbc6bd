import { engineEnv } from "@chant/tools";
import { describe, expect, test } from "vitest";
import { apply, BACKEND, plan, stateText } from "./approval.fixture.js";
import { envFor, realEngines } from "./drift.fixture.js";
import { tempProject } from "./harness.js";

const providers = await engineEnv(["random"]);

describe.skipIf(providers === undefined).each(realEngines)("$name", (engine) => {
  test("an error does not show a secret that the same apply made", async () => {
    const env = { ...envFor(engine), ...providers };
    const project = tempProject({
      "app/main.tf": `${BACKEND}resource "random_password" "a" {
  length  = 20
  special = false
}
resource "terraform_data" "a" {
  provisioner "local-exec" { command = "echo \${nonsensitive(random_password.a.result)} && exit 1" }
}
`,
    });
    const applied = await apply(project, env, await plan(project, env));
    const [, secret = ""] = /"result":\s*"(\w+)"/.exec(stateText(project, "app")) ?? [];
    expect(secret).toHaveLength(20);
    expect(applied.reasons("app")).toContain("echo (sensitive)");
    expect(applied.stdout + applied.stderr).not.toContain(secret);
  });
});
