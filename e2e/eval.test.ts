import { engineEnv, engines } from "@chant/tools";
import { describe, expect, it } from "vitest";
import { chant, run, tempDir, tempProject } from "./harness.js";

interface Plan {
  planned_values: { outputs: { all: { value: unknown } } };
}

const env = await engineEnv([]);
const LAYERS = ["default", "env", "tfvars", "json", "auto_a", "auto_b", "file"];
/** Each layer sets its own variable and those of all stronger layers. */
const layer = (name: string): Record<string, string> =>
  Object.fromEntries(LAYERS.slice(LAYERS.indexOf(name)).map((each) => [`v_${each}`, name]));
const tfvars = (name: string): string =>
  Object.entries(layer(name))
    .map(([key, value]) => `${key} = "${value}"\n`)
    .join("");

const project = tempProject({
  "chant.config.yaml": "terraform:\n  roots:\n    app: { varFiles: [extra.tfvars] }\n",
  "app/terraform.tfvars": `${tfvars("tfvars")}db = { host = "db.internal", password = "CANARY-tfvars" }\n`,
  "app/terraform.tfvars.json": JSON.stringify(layer("json")),
  "app/.a.auto.tfvars.json": JSON.stringify(layer("auto_a")),
  "app/b.auto.tfvars": tfvars("auto_b"),
  "app/extra.tfvars": tfvars("file"),
  "app/settings.yaml": "size: 3\ntoken: CANARY-file\n",
  "app/main.tf": `${LAYERS.map((name) => `variable "v_${name}" { default = "default" }`).join("\n")}
    variable "ports" { type = set(number) }
    variable "untyped" {}
    variable "db" {}
    variable "hush" { sensitive = true }
    locals {
      settings = yamldecode(file("settings.yaml"))
      all = {
        layers    = [${LAYERS.map((name) => `var.v_${name}`).join(", ")}]
        from_env  = [var.ports, var.untyped]
        plain     = [var.db.host, local.settings.size, terraform.workspace, path.root]
        modules   = { for key, each in module.m : key => each.seen }
        resources = terraform_data.n[*].input
      }
    }
    module "m" {
      source   = "../modules/m"
      for_each = { a = 1, b = "2" }
      shape    = { size = each.value }
      strict   = null
      text     = var.db.password
    }
    resource "terraform_data" "n" {
      count = local.settings.size
      input = "n-\${count.index}"
    }
    resource "terraform_data" "leaks" {
      input = [lower(var.hush), strrev(local.settings.token), module.m["a"].echo, lower(jsonencode(var.db))]
    }
    output "all" { value = local.all }`,
  "modules/m/main.tf": `variable "shape" { type = object({ size = number, tags = optional(map(string), { a = 1 }) }) }
    variable "strict" {
      default  = "fallback"
      nullable = false
    }
    variable "text" {}
    output "echo" { value = lower(var.text) }
    output "seen" { value = [var.shape, var.strict, path.module] }`,
});
const given = {
  ...env,
  ...Object.fromEntries(Object.entries(layer("env")).map(([key, value]) => [`TF_VAR_${key}`, value])),
  TF_VAR_ports: '[443, "80", 80]',
  TF_VAR_untyped: "[1]",
  TF_VAR_hush: "CANARY-env",
};
const evaluate = (expression: string, ...flags: string[]): ReturnType<typeof chant> =>
  chant(["terraform", "eval", expression, "--json", ...flags], { cwd: project.dir, env: given });

it.each(await engines())("eval gives the values that a plan of $name does", async (engine) => {
  const inRoot = { cwd: project.path("app"), env: { ...given, TF_DATA_DIR: tempDir() } };
  const file = `${tempDir()}/plan`;
  await run(engine.path, ["init", "-input=false"], inRoot);
  await run(engine.path, ["plan", "-input=false", "-var-file=extra.tfvars", `-out=${file}`], inRoot);
  const plan = (await run(engine.path, ["show", "-json", file], inRoot)).json<Plan>();
  const result = await chant(["terraform", "eval", "local.all", "--unit", "app", "--json"], {
    cwd: project.dir,
    env: { ...given, CHANT_TERRAFORM_BINARY: engine.name },
  });
  expect(plan.planned_values.outputs.all.value).toMatchObject({ layers: LAYERS });
  expect(result.json<{ value: unknown }>().value).toEqual(plan.planned_values.outputs.all.value);
});

describe("with no engine run", () => {
  it("eval keeps every digit, and needs no root", async () => {
    expect((await evaluate("9007199254740992 + 1")).stdout).toMatch(/"value": ?9007199254740993\b/);
  });

  it("eval says why a value is unknown", async () => {
    const result = await evaluate("terraform_data.n[0].id", "--unit", "app");
    expect(result.exitCode).toBe(0);
    expect(result.json()).toMatchObject({
      known: false,
      reason: expect.stringContaining("terraform_data.n.id"),
    });
  });

  it("eval looks into a module instance, with a variable from a flag", async () => {
    const flags = ["--unit", "app", "--module", 'module.m["b"]', "--var", "untyped=x"];
    expect((await evaluate("var.shape.size", ...flags)).json()).toMatchObject({ value: 2, type: "number" });
  });

  it.each(["var.db", 'file("missing")', "1 +"])("eval fails on %s with no root", async (expression) => {
    expect((await evaluate(expression)).exitCode).toBe(1);
  });

  it.each([0, 1, 2, 3])("eval gives no value for the secret %i", async (index) => {
    const result = await evaluate(`terraform_data.leaks.input[${index}]`, "--unit", "app");
    expect(result.json()).toMatchObject({ known: true, sensitive: true });
    expect(result.json()).not.toHaveProperty("value");
  });

  it("build shows values and no secret", async () => {
    const { stdout, stderr, exitCode } = await chant(["build", "--json"], { cwd: project.dir, env: given });
    expect(exitCode).toBe(0);
    expect(stdout).toContain("db.internal");
    expect(stdout + stderr).not.toMatch(/canary|yranac/i);
  });
});

it("shows the typed expression in an error's frame", async () => {
  const expression = 'cidrsubnet("10.0.0.0/16", 99, 1)';
  const result = await chant(["terraform", "eval", expression], { cwd: tempProject({}).dir });
  expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(`1 | ${expression}`) });
});
