import { existsSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { cleanEnv, program } from "@chant/tools";
import { beforeAll, describe, expect, it, vi } from "vitest";
import {
  type DriftRun,
  drift,
  type Env,
  envFor,
  leavingNoTrace,
  plainRoot,
  plainState,
  realEngines,
  serve,
} from "./drift.fixture.js";
import { chant, type Project, run, spawnChant, tempDir, tempProject } from "./harness.js";

const terragrunt = (await program("terragrunt")) ?? "";
const engines = terragrunt === "" ? [] : realEngines;

const ROOT = `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_parent_terragrunt_dir()}/\${get_env("TG_STATES", "states")}/\${path_relative_to_include()}.tfstate" }
}
`;
const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n';

function unit(body = "", terraform = ""): string {
  return `${INCLUDE}terraform {\n  source = "../modules//plain"\n${terraform}\n}\n${body}\n`;
}

function hook(kind: string, script: string, command = "plan"): string {
  return `${kind}_hook "${kind}" {\n commands = ["${command}"]\n execute = ["sh", "-c", ${JSON.stringify(script)}]\n}\n`;
}

function dependency(path: string, rest = ""): string {
  return `dependency "d" {\n config_path = "../${path}"\n ${rest}\n}\ninputs = { name = dependency.d.outputs.id }`;
}

function withOutputs(outputs: Record<string, { value: string; sensitive?: true }>): string {
  const typed = Object.entries(outputs).map(([name, output]) => [name, { ...output, type: "string" }]);
  return JSON.stringify({ ...JSON.parse(plainState()), outputs: Object.fromEntries(typed) });
}

function projectOf(units: Record<string, string>, files: Record<string, string> = {}): Project {
  const each = Object.entries(units).flatMap(([name, text]) => [
    [`${name}/terragrunt.hcl`, text],
    [`states/${name}.tfstate`, plainState()],
  ]);
  return tempProject({
    "root.hcl": ROOT,
    "modules/plain/main.tf": `variable "name" {\n  default = "one"\n}\n${plainRoot("var.name")}`,
    ...Object.fromEntries(each),
    ...files,
  });
}

function envOf(engine: (typeof engines)[number]): Env {
  return { ...envFor(engine), PATH: [dirname(terragrunt), cleanEnv().PATH].join(delimiter) };
}

describe.each(engines)("units that were applied with $name", (engine) => {
  const env = envOf(engine);
  const marks = tempDir();
  let project: Project;

  beforeAll(async () => {
    project = tempProject({
      "root.hcl": ROOT,
      "modules/file/main.tf": `variable "path" {}
variable "text" {}
resource "local_file" "f" {
  filename = var.path
  content  = var.text
}
output "id" { value = "id-\${var.text}" }
`,
      // It has no backend, so its state lives in the user's .terragrunt-cache.
      "base/terragrunt.hcl": `terraform { source = "../modules/file" }
inputs = { path = "${marks}/base.txt", text = "base" }`,
      "app é/terragrunt.hcl": `${INCLUDE}terraform {
  source = "../modules/file"
  ${hook("before", `printf '{"noise' && '${engine.path}' validate && touch ${marks}/before`)}
  ${hook("after", `echo '{}' && test -s saved && touch ${marks}/after`)}
  extra_arguments "fake" {
    commands  = ["plan"]
    arguments = ["-refresh=false", "-target", "local_file.none", "-destroy", "-out=saved"]
    env_vars  = { TF_CLI_ARGS_plan = "-refresh=false" }
  }
  extra_arguments "vars" {
    commands  = ["plan", "apply"]
    arguments = ["-var", "path=${marks}/app.txt"]
  }
}
dependency "base" { config_path = "../base" }
inputs = { text = dependency.base.outputs.id }`,
    });
    for (const name of ["base", "app é"]) {
      await run(
        terragrunt,
        ["run", "--no-auto-provider-cache-dir", "--tf-path", engine.path, "--", "apply", "-auto-approve"],
        {
          cwd: project.path(name),
          env,
        },
      );
      project.remove(`${name}/.terraform.lock.hcl`);
    }
  });

  it("finds drift whatever the arguments and the environment say, and runs the hooks", async () => {
    rmSync(join(marks, "app.txt"));
    const result = await drift(project, [], {
      ...env,
      TF_CLI_ARGS_plan: "-refresh=false",
      TG_ALL: "true",
      TG_SOURCE: project.path("nowhere"),
      TG_INPUTS_DEBUG: "true",
      TERRAGRUNT_TFPATH: "true",
    });
    expect(result.outcomes(), result.stdout).toEqual({ "app é": "drifted", base: "clean" });
    expect(result.unit("app é").resources).toMatchObject([
      { address: "local_file.f", status: "deleted", file: "modules/file/main.tf", line: 3 },
    ]);
    expect(["before", "after"].filter((name) => existsSync(join(marks, name)))).toHaveLength(2);
  });

  it.runIf(engine === engines[0])("uses the user's own init with --no-init, and takes a lock", async () => {
    const result = await drift(project, ["--no-init", "--lock", "--unit", "base"], env);
    expect(result.outcomes(), result.stdout).toEqual({ base: "clean" });
  });
});

describe.each(engines.slice(0, 1))("units read with $name", (engine) => {
  const env = envOf(engine);

  it("leaves unread what it cannot vouch for", async () => {
    const mocks = 'mock_outputs = { id = "one" }';
    const project = projectOf(
      {
        mocked: unit(dependency("empty", mocks)),
        merged: unit(dependency("other", `${mocks}\n mock_outputs_merge_strategy_with_state = "shallow"`)),
        skipped: unit(dependency("other", `${mocks}\n skip_outputs = true`)),
        unmocked: unit(dependency("empty")),
        empty: unit(),
        other: unit("", hook("before", "echo CANARY-hook >&2; exit 3")),
        excluded: unit('exclude {\n if = true\n no_run = true\n actions = ["plan"]\n}'),
        broken: unit('inputs = { name = nothing("CANARY-source") }'),
        writer: unit(
          `generate "g" {\n path = "\${get_terragrunt_dir()}/g.tf"\n if_exists = "overwrite"\n contents = ""\n}`,
        ),
      },
      { "states/other.tfstate": withOutputs({ unrelated: { value: "x" } }) },
    );
    project.remove("states/empty.tfstate");
    const result = await drift(project, [], { ...env, TG_LOG_LEVEL: "error", TG_LOG_DISABLE: "true" });
    expect(result.outcomes(), result.stdout).toEqual({
      mocked: "mock-outputs",
      merged: "mock-outputs",
      skipped: "mock-outputs",
      unmocked: "missing-upstream-state",
      empty: "missing-state",
      other: "hook-failed",
      excluded: "unit-skipped",
      broken: "invalid-root",
      writer: "writes-checkout",
    });
    expect(result.unit("broken").error).toMatchObject({ file: "broken/terragrunt.hcl", line: 8 });
    expect(result.unit("unmocked").error?.message).toBe("The dependency empty has no outputs.");
    expect(result.stdout + result.stderr).not.toContain("CANARY");
  });

  it("hides sensitive outputs and secret inputs, and shows the rest", async () => {
    const project = projectOf(
      {
        up: unit(
          `dependency "order" {\n config_path = "../input"\n skip_outputs = true\n}
dependency "off" {\n config_path = "../input"\n enabled = false\n mock_outputs = { id = "one" }\n}
inputs = { name = dependency.off.outputs.id }`,
        ),
        hidden: unit(dependency("up").replace("outputs.id", "outputs.key")),
        shown: unit(dependency("up", 'mock_outputs = { id = "m" }\n mock_outputs_merge_with_state = true')),
        input: unit('locals { db_password = "CANARY-input" }\ninputs = { name = "x-${local.db_password}" }'),
      },
      {
        "reader/terraform.tfstate": plainState(),
        "reader/main.tf": `data "terraform_remote_state" "up" {\n backend = "local"\n config = { path = "../states/up.tfstate" }\n}
${plainRoot("{ a = upper(data.terraform_remote_state.up.outputs.id) }")}
resource "terraform_data" "b" { input = lower(data.terraform_remote_state.up.outputs.key) }`,
        "states/up.tfstate": withOutputs({
          id: { value: "vpc-123456" },
          key: { value: "CANARY-output", sensitive: true },
        }),
      },
    );
    const result = await drift(
      project,
      ["--resource", "terraform_data.a", "--resource", "terraform_data.b"],
      env,
    );
    expect(result.outcomes(), result.stdout).toEqual({
      up: "clean",
      hidden: "pending",
      shown: "pending",
      reader: "pending",
      input: "pending",
    });
    expect(result.stdout).toContain("vpc-123456");
    expect(result.stdout).toContain("VPC-123456");
    expect(result.stdout + result.stderr).not.toMatch(/canary/i);
  });

  it("reads the state alone, with generated code and the user's own TG_ variables", async () => {
    const generate = `generate "g" {\n path = "g.tf"\n if_exists = "overwrite"\n contents = "resource \\"terraform_data\\" \\"g\\" {}"\n}`;
    const project = projectOf({ a: unit(generate) }, { "elsewhere/a.tfstate": plainState() });
    project.remove("states");
    const result = await drift(project, ["--read", "state"], { ...env, TG_STATES: "elsewhere" });
    expect(result.unit("a").resources, result.stdout).toMatchObject([
      { address: "terraform_data.a", status: "present", file: "modules/plain/main.tf", line: 4 },
      { address: "terraform_data.g", status: "absent", file: "a/terragrunt.hcl" },
    ]);
  });

  it("creates no workspace, and starts no init with --no-init", async () => {
    const project = projectOf({ a: unit() });
    const outcome = ({ outcomes }: DriftRun): string | undefined => outcomes().a;
    expect(outcome(await drift(project, [], { ...env, TF_WORKSPACE: "typo" }))).toBe("missing-workspace");
    expect(outcome(await drift(project, ["--no-init"], env))).toBe("not-initialised");
  });

  it("does not bootstrap a missing bucket", async () => {
    const methods = new Set<string | undefined>();
    const s3 = await serve((request, _body, response) => {
      methods.add(request.method);
      response.writeHead(404).end("<Error><Code>NoSuchBucket</Code></Error>");
    });
    const project = projectOf(
      { a: unit() },
      {
        "root.hcl": `remote_state {
  backend  = "s3"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config = {
    bucket = "b", key = "k", region = "us-east-1", use_path_style = true, endpoints = { s3 = "http://${s3.host}" }
    skip_credentials_validation = true, skip_requesting_account_id = true, skip_metadata_api_check = true
  }
}`,
      },
    );
    const result = await drift(project, [], {
      ...env,
      AWS_ENDPOINT_URL: `http://${s3.host}`,
      AWS_ACCESS_KEY_ID: "testing",
      AWS_SECRET_ACCESS_KEY: "testing",
      AWS_EC2_METADATA_DISABLED: "true",
      TG_BACKEND_BOOTSTRAP: "true",
    }).finally(s3.close);
    expect(result.outcomes(), result.stdout).toEqual({ a: "backend-unreachable" });
    expect([...methods].filter((method) => method !== "HEAD")).toEqual(["GET"]);
  });

  it("plans again when the state moves during the plan", async () => {
    const states = tempDir();
    const project = projectOf(
      { a: unit('inputs = { name = "two" }') },
      { "root.hcl": ROOT.replace(/"\$.*tfstate"/, `"${states}/a"`) },
    );
    const wrapper = tempProject({
      before: plainState(),
      after: plainState("two", 3),
      engine: `#!/bin/sh\n'${engine.path}' "$@" || exit\nif [ "$1" = plan ]; then cp "\${0%/*}/after" '${states}/a'; fi\n`,
    });
    await run("sh", ["-c", `chmod +x engine && cp before '${states}/a'`], { cwd: wrapper.dir });
    const result = await drift(project, [], { ...env, CHANT_TERRAFORM_BINARY: wrapper.path("engine") });
    expect(result.outcomes(), result.stdout).toEqual({ a: "clean" });
  });

  it("leaves nothing behind after Ctrl-C or a time-out", async () => {
    const mark = join(tempDir(), "started");
    const project = projectOf(
      { a: unit("", hook("before", `touch ${mark}; exec sleep 60`)) },
      { "modules/plain/providers.tf": 'provider "local" {}\n' },
    );
    const ended = await leavingNoTrace(project, async (traced) => {
      const running = spawnChant(["lifecycle", "drift"], { cwd: project.dir, env: { ...env, ...traced } });
      await vi.waitUntil(() => existsSync(mark), { timeout: 30_000 });
      running.interrupt();
      return running.result;
    });
    expect(ended.stdout).toContain("cancelled");
    expect((await drift(project, ["--timeout", "1"], env)).outcomes()).toEqual({ a: "timeout" });
  });

  it("says when Terragrunt is missing, in drift and in doctor", async () => {
    const project = projectOf({ a: unit() });
    const without = { ...env, PATH: tempDir() };
    expect((await drift(project, [], without)).outcomes()).toEqual({ a: "no-terragrunt" });
    const doctor = async (given: Env): Promise<string> =>
      (await chant(["doctor"], { cwd: project.dir, env: given })).stdout;
    expect(await doctor(without)).toContain("`terragrunt` is not installed");
    expect(await doctor(env)).toMatch(/Terragrunt \S+ at .*, for 1 unit/);
  });
});
