import { chmodSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import {
  type DriftRun,
  drift,
  envFor,
  initAndApply,
  plainRoot,
  plainState,
  realEngines,
  runIn,
} from "./drift.fixture.js";
import { type Project, tempProject } from "./harness.js";

const file = (name: string, content: string): string =>
  `resource "local_file" "${name}" {\n  filename = "${name}.txt"\n  content  = ${content}\n}\n`;

describe.each(realEngines)("drift on $name", (engine) => {
  const env = envFor(engine);
  const ownRegistry = engine.name === "tofu" ? "registry.opentofu.org" : "registry.terraform.io";
  const otherRegistry = engine.name === "tofu" ? "registry.terraform.io" : "registry.opentofu.org";
  let project: Project;
  let all: DriftRun;

  beforeAll(async () => {
    const remote = tempProject({ "main.tf": plainRoot("path.module") }, { git: true });
    const call = `module "far" {\n  source = "git::file://${remote.dir}"\n}\n`;
    project = tempProject({
      "downloads/main.tf": call + file("a", '"x"'),
      "both-paths/main.tf": call + plainRoot("path.cwd"),
      "modules/outer/main.tf": `module "inner" {\n  source = "../inner"\n}\n`,
      "modules/inner/main.tf": file(
        "paths",
        '"${path.module} ${path.root} ${path.cwd} ${abspath(path.root)}"',
      ),
      "envs/né w/main.tf": `module "outer" {\n  source = "../../modules/outer"\n}\n`,
      "drifted/main.tf": file("gone", '"x"') + file("kept", '"y"'),
      "locked/main.tf": file("a", '"x"'),
      "foreign/main.tf": file("a", '"x"'),
      "orphan/main.tf": file("a", '"x"'),
      "stale/main.tf": `terraform {\n  backend "local" {}\n}\n${plainRoot()}`,
      "stale/given.tfstate": plainState(),
      "multi/main.tf": `terraform {\n  backend "local" {}\n}\nvariable "v" {}\n${plainRoot("var.v")}`,
      "multi/a.tfstate": plainState("a"),
      "multi/b.tfstate": plainState("b"),
      "multi/b.tfvars": 'v = "b"\n',
      "multi/b.tfbackend": 'path = "b.tfstate"\n',
      "spaces/main.tf": plainRoot("terraform.workspace"),
      "spaces/terraform.tfstate.d/prod/terraform.tfstate": plainState("prod"),
      "spaces/terraform.tfstate.d/dev/terraform.tfstate": plainState("old"),
      "spaces/.terraform/environment": "dev",
      "chant.config.json": JSON.stringify({
        terraform: {
          roots: {
            "multi-a": { dir: "multi", backendConfig: ["path=a.tfstate"], env: { TF_VAR_v: "a" } },
            "multi-b": { dir: "multi", backendConfig: ["b.tfbackend"], varFiles: ["b.tfvars"] },
            "spaces-prod": { dir: "spaces", workspace: "prod" },
            "spaces-selected": { dir: "spaces" },
            drifted: { dir: "drifted", env: { TF_CLI_ARGS_plan: "-target=local_file.kept" } },
          },
        },
      }),
    });
    const applied = ["downloads", "both-paths", "envs/né w", "drifted", "locked", "foreign", "orphan"];
    await Promise.all(applied.map((dir) => initAndApply(engine, project.path(dir))));
    await runIn(engine, project.path("multi"), ["init", "-backend-config=path=a.tfstate"]);
    await runIn(engine, project.path("stale"), ["init", "-backend-config=path=given.tfstate"]);

    project.remove("drifted/gone.txt");
    for (const dir of applied.filter((each) => each !== "drifted")) project.remove(`${dir}/.terraform`);
    for (const dir of ["downloads", "envs/né w", "orphan"]) project.remove(`${dir}/.terraform.lock.hcl`);
    project.write({
      "foreign/.terraform.lock.hcl": project
        .read("foreign/.terraform.lock.hcl")
        .replace(ownRegistry, otherRegistry),
      "orphan/main.tf": "locals {}\n",
      "stale/more.tf": 'resource "random_id" "new" {\n  byte_length = 1\n}\n',
    });
    all = await drift(project, [], {
      ...env,
      TF_CLI_ARGS: "-refresh=false",
      TF_CLI_ARGS_plan: "-destroy",
      TF_LOG: "trace",
      TF_LOG_PATH: project.path("engine.log"),
      TF_REATTACH_PROVIDERS: "{",
    });
  });

  test("finds drift whatever TF_CLI_ARGS says, in the environment or the config", () => {
    expect(all.unit("drifted")).toMatchObject({
      status: "drifted",
      resources: [{ address: "local_file.gone", status: "deleted", file: "drifted/main.tf", line: 1 }],
    });
    expect(all.exitCode).toBe(2);
  });

  test("a root that was never initialised keeps its real paths", () => {
    expect(all.unit("envs/né w")).toMatchObject({ status: "clean" });
  });

  test("a downloaded module keeps its path.module, or the result says that it could not", () => {
    expect(all.unit("downloads")).toMatchObject({ status: "clean" });
    expect(all.unit("both-paths")).toMatchObject({
      resources: [{ address: "module.far.terraform_data.a", status: "pending" }],
      notes: [expect.stringContaining("path.module")],
    });
  });

  test("reads a root with a lock file of its own engine, or of the other", () => {
    expect(all.unit("locked")).toMatchObject({ status: "clean" });
    expect(all.unit("foreign")).toMatchObject({ status: "clean" });
  });

  test("installs a provider that only the state needs", () => {
    expect(all.unit("orphan")).toMatchObject({ resources: [{ address: "local_file.a", action: "delete" }] });
  });

  test("renews a stale init, and keeps the backend that it was given", () => {
    expect(all.unit("stale")).toMatchObject({ resources: [{ address: "random_id.new", action: "create" }] });
  });

  test("roots that share a folder each read their own state and variables", () => {
    expect(all.outcomes()).toMatchObject({ "multi-a": "clean", "multi-b": "clean" });
  });

  test("takes the workspace from the config, then TF_WORKSPACE, then the selected one", async () => {
    expect(all.outcomes()).toMatchObject({ "spaces-prod": "clean", "spaces-selected": "pending" });
    const prod = await drift(project, ["--unit", "spaces-selected"], { ...env, TF_WORKSPACE: "prod" });
    expect(prod.outcomes()).toEqual({ "spaces-selected": "clean" });
    const typo = await drift(project, ["--unit", "spaces-*"], { ...env, TF_WORKSPACE: "prdo" });
    expect(typo.outcomes()).toEqual({ "spaces-prod": "clean", "spaces-selected": "missing-workspace" });
    expect(typo.unit("spaces-selected").error?.hint).toContain('"prod"');
  });

  test("--no-init leaves unread what needs an init", async () => {
    const units = ["locked", "stale", "multi-*"].flatMap((id) => ["--unit", id]);
    expect((await drift(project, ["--no-init", ...units], env)).outcomes()).toEqual({
      locked: "not-initialised",
      stale: "not-initialised",
      "multi-a": "clean",
      "multi-b": "not-initialised",
    });
  });

  test("--lock leaves no lock behind", async () => {
    expect((await drift(project, ["--lock", "--unit", "drifted"], env)).exitCode).toBe(2);
  });

  test("--read state needs no engine for a local state", async () => {
    const read = await drift(project, ["--read", "state", "--binary", "no-such-engine"], env);
    const statuses = (id: string): string[] =>
      read.unit(id).resources.map((each) => `${each.address} ${each.status}`);
    expect(statuses("drifted")).toEqual(["local_file.gone present", "local_file.kept present"]);
    expect(statuses("orphan")).toEqual(["local_file.a undeclared"]);
    expect(statuses("stale")).toEqual(["random_id.new absent", "terraform_data.a present"]);
  });

  test("--resource plans only the roots that can match, with one plan and one show", async () => {
    const spy = tempProject({
      [engine.name]: `#!/bin/sh\necho "$1" >> "$0.log"\nexec "${engine.path}" "$@"\n`,
    });
    chmodSync(spy.path(engine.name), 0o755);
    const kept = await drift(
      project,
      ["--resource", "local_file.kept", "--binary", spy.path(engine.name)],
      env,
    );
    expect(kept.exitCode).toBe(0);
    expect(spy.read(`${engine.name}.log`)).toBe("plan\nshow\n");
    expect((await drift(project, ["--resource", "local_file.gone"], env)).exitCode).toBe(2);
  });

  test("--resource finds what only the state has, and refuses what nothing has", async () => {
    const orphan = await drift(project, ["--unit", "orphan", "--resource", "local_file.a"], env);
    expect(orphan.outcomes()).toEqual({ orphan: "pending" });
    for (const address of ["local_file.kept[3]", "module.nothing", "local_file"]) {
      const result = await drift(project, ["--resource", address], env);
      expect(result.exitCode).toBe(1);
      expect(result.stdout + result.stderr).toContain(address);
    }
  });
});
