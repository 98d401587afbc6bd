import { existsSync, symlinkSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { chant, tempProject } from "./harness.js";

const CONFIG = "chant.config.yaml";
const SCHEMA = "chant.config.schema.json";
const BACKEND = 'terraform {\n  backend "local" {}\n}\nvariable "a" {}\n';
const SECRET = 'a = "hunter2-planted"\n';

async function ids(cwd: string): Promise<string[]> {
  const result = await chant(["list", "--json"], { cwd });
  expect(result.exitCode, result.stderr).toBe(0);
  return result.json<{ units: { id: string }[] }>().units.map(({ id }) => id);
}

test("init names the roots that it is sure of, and comments out the rest", async () => {
  const settings = [
    ...["dev", "prod"].flatMap((name) => [`é app/env/${name}.tfvars`, `é app/${name}.s3.tfbackend`]),
    ...["vars/dev.tfvars", "vars/prod.tfvars", "plain/terraform.tfvars", "plain/example.tfvars"],
    ...["shared/common.tfvars", "shared/dev.tfvars", "shared/dev.tfbackend"],
    ...["ignored/dev.tfvars", "ignored/dev.tfbackend"],
  ];
  const project = tempProject(
    {
      ...Object.fromEntries(settings.map((file) => [file, SECRET])),
      ...Object.fromEntries(
        ["é app", "vars", "plain", "shared", "ignored"].map((dir) => [`${dir}/main.tf`, BACKEND]),
      ),
      ".gitignore": "ignored/*.tfvars\n",
      "plain/.terraform.lock.hcl": 'provider "registry.opentofu.org/hashicorp/null" {}\n',
      "ws/main.tf": 'output "a" { value = 1 }\n',
      "ws/terraform.tfstate": "{}",
      "ws/terraform.tfstate.d/blue/terraform.tfstate": "{}",
    },
    { git: true },
  );
  const cwd = project.dir;
  const dry = await chant(["init", "--dry-run"], { cwd });
  expect(project.git("status", "--porcelain")).toBe("");
  expect((await chant(["init"], { cwd: project.path("vars") })).exitCode).toBe(0);
  const text = project.read(CONFIG);
  expect(text).toBe(dry.stdout);
  expect(text).toContain(`# yaml-language-server: $schema=./${SCHEMA}\n`);
  expect(text).not.toContain("hunter2");
  expect(parse(text)).toEqual({
    version: 1,
    terraform: {
      binary: "tofu",
      roots: {
        "é app-dev": { dir: "é app", varFiles: ["env/dev.tfvars"], backendConfig: ["dev.s3.tfbackend"] },
        "é app-prod": { dir: "é app", varFiles: ["env/prod.tfvars"], backendConfig: ["prod.s3.tfbackend"] },
        "ws-blue": { dir: "ws", workspace: "blue" },
        "ws-default": { dir: "ws", workspace: "default" },
      },
    },
  });
  const valid = new Ajv2020({ formats: { date: /^\d{4}-\d\d-\d\d$/ } }).compile(
    JSON.parse(project.read(SCHEMA)),
  );
  expect([valid(parse(text)), valid({ terraform: { root: {} } })]).toEqual([true, false]);
  const sure = ["ws-blue", "ws-default", "é app-dev", "é app-prod"];
  expect(await ids(cwd)).toEqual(["ignored", "plain", "shared", "vars", ...sure]);

  project.write({ [CONFIG]: text.replace(/^# (?= )/gm, "") });
  expect(await ids(cwd)).toEqual(["ignored-dev", "plain", "shared-dev", "vars-dev", "vars-prod", ...sure]);
});

test("the engine is left open when the roots disagree", async () => {
  const { dir } = tempProject({ "a/main.tofu": BACKEND, ".terraform-version": "1.9.0\n" });
  expect(parse((await chant(["init", "--dry-run"], { cwd: dir })).stdout)).toEqual({ version: 1 });
});

test("a config is never replaced, and the schema is not written through a link", async () => {
  const project = tempProject({ "chant.config.json": "{}", other: "mine" });
  const cwd = project.dir;
  symlinkSync("other", project.path(SCHEMA));
  expect(await chant(["init"], { cwd })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining("already has"),
  });
  expect((await chant(["init", "--force"], { cwd })).exitCode).toBe(1);
  expect((await chant(["init", "--schema-only"], { cwd })).exitCode).toBe(0);
  expect(project.read(SCHEMA)).toContain("varFiles");
  expect([project.read("chant.config.json"), project.read("other")]).toEqual(["{}", "mine"]);
  expect(existsSync(project.path(CONFIG))).toBe(false);
});
