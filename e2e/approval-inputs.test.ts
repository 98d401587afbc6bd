import { engineEnv } from "@chant/tools";
import { expect, test } from "vitest";
import { apply, BACKEND, output, plan, reading, resource } from "./approval.fixture.js";
import { tempProject } from "./harness.js";

const env = await engineEnv([]);

const upstream = (host: string): string =>
  `${BACKEND}${output("host", `"${host}"`)}output "word" {\n  sensitive = true\n  value = "q7zk2vw9xt4mlp8r"\n}\n`;

test.skipIf(!env)("a plain upstream value is bound, and one made from a secret has no digest", async () => {
  const project = tempProject({ "up/main.tf": upstream("one.test") });
  expect((await apply(project, env, await plan(project, env))).exitCode).toBe(0);

  const app = (wrap: string): Record<string, string> => ({
    "app/main.tf":
      BACKEND +
      reading("up") +
      `locals {\n  loud = ${wrap}(local.up.word)\n}\n` +
      resource("a", `input = { plain = ${wrap}(local.up.host), hidden = local.loud }`),
  });
  project.write(app("upper"));
  const reviewed = await plan(project, env, "--unit", "app");

  // With no key, nothing in the approval can tell one value of a secret from another.
  project.write(app("strrev"));
  const refused = await apply(project, env, reviewed);
  expect(refused.statuses.app).toBe("not-covered");
  expect(refused.reasons("app")).toContain("input.plain");
  expect(refused.reasons("app")).not.toContain("hidden");

  project.write(app("upper"));
  expect((await apply(project, env, reviewed)).statuses.app).toBe("applied");
});
