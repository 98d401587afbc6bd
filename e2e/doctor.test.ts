import { describe, expect, test } from "vitest";
import { type Env, envFor, leavingNoTrace, plainRoot, realEngines, runIn } from "./drift.fixture.js";
import { chant, type Project, type RunResult, tempProject } from "./harness.js";

function doctor(project: Project, env: Env): Promise<RunResult> {
  return leavingNoTrace(project, (traced) =>
    chant(["doctor", "--json"], { cwd: project.dir, env: { ...env, ...traced } }),
  );
}

function checks(result: RunResult, name: string): unknown[] {
  return result.json<{ checks: { name: string }[] }>().checks.filter((check) => check.name.endsWith(name));
}

const saying = (text: string): unknown => expect.stringContaining(text);

describe.each(realEngines)("chant doctor on $name", (engine) => {
  test("names the engine's version, and the roots that are not initialised", async () => {
    const project = tempProject({
      "app/main.tf": 'resource "random_pet" "a" {}\n',
      "plain/main.tf": plainRoot(),
    });
    const version = (await runIn(engine, project.dir, ["version", "-json"])).json<{
      terraform_version: string;
    }>();
    const before = await doctor(project, envFor(engine));
    expect(checks(before, "engine")).toMatchObject([
      { status: "ok", message: saying(version.terraform_version) },
    ]);
    expect(checks(before, "init")).toMatchObject([{ status: "warning", message: "Not initialised: app." }]);
    expect(before.exitCode).toBe(0);

    await runIn(engine, project.path("app"), ["init"]);
    expect(checks(await doctor(project, envFor(engine)), "init")).toMatchObject([{ status: "ok" }]);
  });

  test("finds a required_version that the engine does not meet, and ignored arguments", async () => {
    const project = tempProject({
      "app/main.tf":
        'terraform {\n  required_version = ">= 1.0"\n}\nmodule "m" {\n  source = "../modules/old"\n}\n',
      "modules/old/main.tf": 'terraform {\n  required_version = "~> 0.12"\n}\n',
    });
    const result = await doctor(project, { ...envFor(engine), TF_CLI_ARGS_plan: "-var-file=x" });
    expect(checks(result, "required_version")).toMatchObject([
      { status: "error", message: saying("modules/old/main.tf:2"), hint: saying("binary") },
    ]);
    expect(checks(result, "environment")).toMatchObject([{ message: saying("TF_CLI_ARGS_plan") }]);
    expect(result.exitCode).toBe(1);
  });
});

test("chant doctor says how to get a missing engine", async () => {
  const result = await doctor(tempProject({ "main.tf": plainRoot() }), {
    CHANT_TERRAFORM_BINARY: "no-such-engine",
  });
  expect(checks(result, "engine")).toMatchObject([{ status: "error", hint: saying("Install") }]);
  expect(result.exitCode).toBe(1);
});
