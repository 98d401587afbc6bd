import { existsSync, readdirSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { ApplyReport } from "@chant/core";
import { cleanEnv, program } from "@chant/tools";
import { describe, expect, it, vi } from "vitest";
import { type Env, envFor, leavingNoTrace, plainRoot, realEngines, runIn, serve } from "./drift.fixture.js";
import { chant, type Project, spawnChant, tempDir, tempProject } from "./harness.js";

const terragrunt = (await program("terragrunt")) ?? "";

type Outcome = ApplyReport["units"][number];

interface Review {
  readonly file: string;
}

async function review(project: Project, env: Env): Promise<Review> {
  const file = join(tempDir(), "approval.json");
  const { stdout, stderr } = await leavingNoTrace(project, (traced) =>
    chant(["lifecycle", "plan", "--out", file], { cwd: project.dir, env: { ...env, ...traced } }),
  );
  expect(existsSync(file), stdout + stderr).toBe(true);
  return { file };
}

async function failedReview(project: Project, env: Env): Promise<string> {
  const { exitCode, stdout } = await leavingNoTrace(project, (traced) =>
    chant(["lifecycle", "plan", "--out", join(tempDir(), "approval.json")], {
      cwd: project.dir,
      env: { ...env, ...traced },
    }),
  );
  expect(exitCode).toBe(1);
  return stdout;
}

async function apply(project: Project, { file }: Review, env: Env): Promise<Record<string, Outcome>> {
  const temp = tempDir();
  const result = await chant(["lifecycle", "apply", "--approved", file, "--json"], {
    cwd: project.dir,
    env: { ...env, TMPDIR: temp },
  });
  expect(readdirSync(temp).filter((name) => name !== "node-compile-cache")).toEqual([]);
  return Object.fromEntries(result.json<ApplyReport>().units.map((unit) => [unit.id, unit]));
}

function verdict(outcome: Outcome | undefined): string {
  return `${outcome?.error?.code ?? outcome?.status}: ${outcome?.error?.message ?? outcome?.reasons.join(" ")}`;
}

function running(command: string, rest = ""): string {
  return `resource "terraform_data" "a" {\n provisioner "local-exec" {\n command = ${command}\n ${rest}\n }\n}\n`;
}

const LOCAL = 'terraform {\n backend "local" {}\n}\n';

/** A backend that has no state, and takes none. */
function refusingBackend(): ReturnType<typeof serve> {
  return serve(({ method }, _body, response) => response.writeHead(method === "GET" ? 404 : 400).end());
}

describe.each(realEngines)("with $name", (engine) => {
  const env = envFor(engine);

  it("applies an uninitialised root in another checkout, whatever TF_CLI_ARGS says", async () => {
    const files = {
      "a/main.tf": `provider "random" {}
variable "word" {}
resource "random_id" "r" { byte_length = 2 }
${running('"echo ${var.word} $CHANT_APPROVAL_KEY > ${path.cwd}/../ran"')}`,
    };
    const given = { ...env, TF_VAR_word: "hello", CHANT_APPROVAL_KEY: "k".repeat(32) };
    const approved = await review(tempProject(files), given);
    const project = tempProject({
      "a/main.tf": `# A comment.\n${files["a/main.tf"].replaceAll(" = ", "   = ")}`,
    });
    const steered = { ...given, TF_CLI_ARGS: "-destroy", TF_CLI_ARGS_apply: "-state-out=other" };
    expect(verdict((await apply(project, approved, steered)).a)).toMatch(/^applied/);
    expect(project.read("ran")).toBe("hello\n");
    const left = readdirSync(project.path("a")).filter((name) => !name.endsWith(".backup"));
    expect(left).toEqual(["main.tf", "terraform.tfstate"]);
    const again = await leavingNoTrace(project, () => apply(project, approved, given));
    expect(verdict(again.a)).toMatch(/^unchanged/);
  });

  it("refuses what a plan does not show", async () => {
    const provider = 'variable "host" {}\nprovider "terraform" {\n alias = "b"\n}\n';
    const project = tempProject({
      "backend/main.tf": LOCAL + plainRoot(),
      "destroy/main.tf": LOCAL + running('"echo one"', "when = destroy"),
      "file/main.tf": LOCAL + running('file("run.sh")'),
      "file/run.sh": "echo one",
      "module/main.tf": `${LOCAL}variable "v" {}\nlocals { l = var.v }\nmodule "m" {\n source = "./m"\n c = local.l\n}\n`,
      "module/m/main.tf": `variable "c" {}\n${running('"echo ${var.c}"')}`,
      "provider/main.tf": LOCAL + provider + plainRoot(),
      "secret/main.tf": `${LOCAL}variable "s" { sensitive = true }\n${running('"true ${var.s}"')}`,
    });
    const before = { ...env, TF_VAR_v: "one", TF_VAR_host: "h", TF_VAR_s: "first-secret" };
    const approved = await review(project, before);
    project.write({
      "backend/main.tf": `terraform {\n backend "local" { path = "other.tfstate" }\n}\n${plainRoot()}`,
      "destroy/main.tf": LOCAL + running('"echo two"', "when = destroy"),
      "file/run.sh": "echo two",
      "provider/main.tf": LOCAL + provider.replace('"b"', '"c"') + plainRoot(),
    });
    const outcomes = await apply(project, approved, {
      ...before,
      TF_VAR_v: "two",
      TF_VAR_s: "second-secret",
    });
    expect(Object.fromEntries(Object.entries(outcomes).map(([id, each]) => [id, verdict(each)]))).toEqual({
      backend: expect.stringMatching(/^not-covered.*backend/),
      destroy: expect.stringMatching(/^not-covered.*provisioners/),
      file: expect.stringMatching(/^not-covered.*provisioners/),
      module: expect.stringMatching(/^not-covered.*provisioners/),
      provider: expect.stringMatching(/^not-covered.*provider configuration/),
      // With no key, a secret is not bound.
      secret: expect.stringMatching(/^applied/),
    });
    expect(readdirSync(project.path("destroy"))).toEqual(["main.tf"]);
  });

  it("binds a secret with the key, and keeps it out of errors", async () => {
    const project = tempProject({
      "a/main.tf": `${LOCAL}variable "s" { sensitive = true }\n${running('"echo ${nonsensitive(var.s)}; exit 1"')}`,
    });
    const given = { ...env, CHANT_APPROVAL_KEY: "k".repeat(32), TF_VAR_s: "first-secret" };
    const approved = await review(project, given);
    const changed = await apply(project, approved, { ...given, TF_VAR_s: "second-secret" });
    expect(verdict(changed.a)).toMatch(/^not-covered.*provisioners/);
    const failed = verdict((await apply(project, approved, given)).a);
    expect(failed).toMatch(/^engine-failed.*local-exec/);
    expect(failed).not.toContain("first-secret");
  });

  it("refuses a path of its own temporary folder, until the root is initialised", async () => {
    const module = tempProject(
      { "main.tf": plainRoot("path.module") + running('"true"').replace('"a"', '"b"') },
      { git: true },
    );
    const project = tempProject({
      "a/main.tf": `${LOCAL}module "m" {\n source = "git::file://${module.dir}"\n}\n`,
    });
    expect(await failedReview(project, env)).toContain("temporary-path");
    await runIn(engine, project.path("a"), ["init", "-input=false"]);
    expect(verdict((await apply(project, await review(project, env), env)).a)).toMatch(/^applied/);
  });

  it("binds what an applied upstream gives a provisioner, and not what was unknown", async () => {
    const upstream = (word: string): string => `${LOCAL}output "word" { value = "${word}" }\n`;
    const project = tempProject({
      "up/main.tf": upstream("one"),
      "down/main.tf": `${LOCAL}data "terraform_remote_state" "up" {
  backend = "local"
  config  = { path = "../up/terraform.tfstate" }
}
${running('"echo ${data.terraform_remote_state.up.outputs.word} > ../ran"')}`,
    });
    expect(verdict((await apply(project, await review(project, env), env)).down)).toMatch(/^applied/);
    expect(project.read("ran")).toBe("one\n");

    project.remove("down/terraform.tfstate");
    const approved = await review(project, env);
    project.write({ "up/main.tf": upstream("two") });
    await runIn(engine, project.path("up"), ["init", "-input=false"]);
    await runIn(engine, project.path("up"), ["apply", "-auto-approve"]);
    expect(verdict((await apply(project, approved, env)).down)).toMatch(/^not-covered.*up\.word/);
  });

  it("creates no workspace", async () => {
    const project = tempProject({ "a/main.tf": LOCAL + plainRoot() });
    expect(await failedReview(project, { ...env, TF_WORKSPACE: "new" })).toContain("missing-workspace");
  });

  it("saves the state of an apply that is interrupted", async () => {
    const project = tempProject({ "a/main.tf": LOCAL + running('"touch ../started; sleep 2"') });
    const { file } = await review(project, env);
    const child = spawnChant(["lifecycle", "apply", "--approved", file], { cwd: project.dir, env });
    await vi.waitFor(() => statSync(project.path("started")), 60_000);
    child.interrupt();
    expect((await child.result).stderr).toContain("Interrupted");
    expect(project.read("a/terraform.tfstate")).toContain("terraform_data");
    expect(existsSync(project.path("a/.terraform.tfstate.lock.info"))).toBe(false);
  });

  it("keeps a state that the backend refuses, and does not apply over it", async () => {
    const server = await refusingBackend();
    try {
      const backend = `terraform {\n backend "http" { address = "http://${server.host}/a" }\n}\n`;
      const project = tempProject({
        "a/main.tf": backend + plainRoot(),
        ...(terragrunt && {
          "unit/main.tf": backend.replace("/a", "/b") + plainRoot(),
          "unit/terragrunt.hcl": "",
        }),
      });
      const given = { ...env, PATH: [dirname(terragrunt), cleanEnv().PATH].join(delimiter) };
      const approved = await review(project, given);
      for (const [id, outcome] of Object.entries(await apply(project, approved, given))) {
        expect(verdict(outcome)).toMatch(new RegExp(`^state-not-saved.*${id}/errored.tfstate`));
        expect(project.read(`${id}/errored.tfstate`)).toContain("terraform_data");
        expect(statSync(project.path(id, "errored.tfstate")).mode & 0o777).toBe(0o600);
      }
      const again = await leavingNoTrace(project, () => apply(project, approved, given));
      expect(verdict(again.a)).toMatch(/^state-not-saved.*earlier apply/);
    } finally {
      server.close();
    }
  });

  it.skipIf(terragrunt === "")("applies a Terragrunt unit between its hooks", async () => {
    const marks = tempProject({ log: "" });
    const hook = (kind: string, command: string, word = `${kind}-${command}`): string =>
      `${kind}_hook "${command}" {\n commands = ["${command}"]\n execute = ["sh", "-c", "echo ${word} >> ${join(marks.dir, "log")}"]\n}\n`;
    const unit = (word?: string): string => `remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "\${get_terragrunt_dir()}/unit.tfstate" }
}
terraform {\n${hook("after", "plan")}${hook("before", "apply", word)}${hook("after", "apply")}}\n`;
    const files = {
      "a/terragrunt.hcl": unit(),
      "a/main.tf": plainRoot(),
    };
    const given = { ...env, PATH: [dirname(terragrunt), cleanEnv().PATH].join(delimiter) };
    const approved = await review(tempProject(files), given);
    const mocked = tempProject({
      ...files,
      "b/main.tf": plainRoot(),
      "b/terragrunt.hcl": `dependency "a" {\n config_path = "../a"\n mock_outputs = { id = "mock" }\n}\ninputs = { id = dependency.a.outputs.id }\n`,
    });
    expect(await failedReview(mocked, given)).toContain("mock-outputs");
    marks.write({ log: "" });
    const cached = tempProject({ "a/terragrunt.hcl": "", "a/main.tf": plainRoot() });
    expect(await failedReview(cached, given)).toContain("state-in-cache");

    const project = tempProject({ ...files, "a/terragrunt.hcl": unit("other") });
    expect(verdict((await apply(project, approved, given)).a)).toMatch(/^not-covered.*hooks/);
    project.write(files);
    expect(verdict((await apply(project, approved, given)).a)).toMatch(/^applied/);
    expect(marks.read("log")).toBe(`${"after-plan\n".repeat(2)}before-apply\nafter-apply\n`);
    expect(project.read("a/unit.tfstate")).toContain("terraform_data");
    expect(existsSync(project.path("a/.terragrunt-cache"))).toBe(false);
  });
});
