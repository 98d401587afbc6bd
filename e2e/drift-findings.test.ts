import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { engineEnv, engines } from "@chant/tools";
import { beforeAll, describe, expect, test } from "vitest";
import { cacheDir, chant, type Project, type RunResult, run, tempProject } from "./harness.js";

interface Resource {
  readonly address: string;
  readonly status: string;
  readonly action?: string;
}
interface Report {
  readonly units: readonly { readonly id: string; readonly status: string; readonly resources: Resource[] }[];
}

const data = (name: string, body = ""): string => `resource "terraform_data" "${name}" {\n${body}\n}\n`;
const file = (name: string, content: string): string =>
  `resource "local_file" "${name}" {\nfilename = "${name}.txt"\ncontent = ${content}\n}\n`;
const lifecycle = (setting: string): string => `\nlifecycle { ${setting} }`;

const FORMS_BEFORE = [
  data("update", 'input = { list = ["a", "c"], same = 1 }'),
  data("replace", 'triggers_replace = "a"'),
  data("follower", "input = terraform_data.replace.id"),
  data("big", "input = 9007199254740992"),
  data("marked", 'input = "same-value"'),
  data("empty", "input = null"),
  ...["delete", "forget", "old", "counted", "deposed"].map((name) => data(name)),
  file("edited", '"x"'),
  'output "o" { value = "a" }\n',
].join("");

const FORMS_AFTER = [
  data("update", 'input = { list = ["a", "b", "c"], same = 1 }'),
  data("replace", `triggers_replace = "b"${lifecycle("create_before_destroy = true")}`),
  data("follower", "input = terraform_data.replace.id"),
  data("big", "input = 9007199254740993"),
  data("marked", 'input = sensitive("same-value")'),
  data("empty", 'input = ""'),
  data("new"),
  data("counted", "count = 1"),
  data("deposed"),
  data("keys", 'for_each = toset(["q\\"x", "$${é}"])'),
  file("edited", '"x"'),
  `removed {\nfrom = terraform_data.forget${lifecycle("destroy = false")}\n}\n`,
  "moved {\nfrom = terraform_data.old\nto = terraform_data.new\n}\n",
  'import {\nto = random_integer.imported\nid = "5,1,9"\n}\n',
  'resource "random_integer" "imported" {\nmin = 1\nmax = 9\n}\n',
  'output "o" { value = "b" }\n',
].join("");

const CLEAN = `${data("a")}output "o" { value = terraform_data.a.id }
check "c" {
  data "local_file" "c" { filename = "main.tf" }
  assert {
    condition     = data.local_file.c.id != ""
    error_message = "Empty."
  }
}
`;

const upstream = (age: string): string =>
  `output "pw" {\nvalue = "canary-upstream-${age}"\nsensitive = true\n}\n`;

/** Each resource but `plain` holds a secret with no mark, or a form of one. */
const leaky = (age: string): string =>
  [
    'variable "given" { sensitive = true }\n',
    'data "terraform_remote_state" "up" {\nbackend = "local"\nconfig = { path = "../up/terraform.tfstate" }\n}\n',
    "locals { loud = upper(data.terraform_remote_state.up.outputs.pw) }\n",
    data("source", "input = var.given"),
    data("downstream", "input = terraform_data.source.output"),
    data("shouted", "input = upper(terraform_data.source.output)"),
    file("f", "var.given"),
    'data "local_file" "back" { filename = local_file.f.filename }\n',
    data("encoded", "input = data.local_file.back.content_base64"),
    data("digest", "input = local_file.f.id"),
    data("remote", "input = { a = data.terraform_remote_state.up.outputs.pw, b = local.loud }"),
    data("keyed", "for_each = toset([data.terraform_remote_state.up.outputs.pw])"),
    data("mapped", "input = { (nonsensitive(var.given)) = true }"),
    data("named", `input = { db_password = "canary-literal-${age}" }`),
    data("plain", `input = "plain-${age}"`),
    'output "leak" { value = terraform_data.source.output }\n',
  ].join("");

const found = await engines();
const providers = await engineEnv(["local", "random"]);

describe.each(providers === undefined ? [] : found)("findings on $name", (engine) => {
  const env = { ...providers, CHANT_TERRAFORM_BINARY: engine.path };
  let project: Project;
  let json: RunResult;
  const drift = (...args: string[]): Promise<RunResult> =>
    chant(["lifecycle", "drift", ...args], { cwd: project.dir, env });
  const unit = (id: string, result = json): Report["units"][number] | undefined =>
    result.json<Report>().units.find((each) => each.id === id);
  const resource = (id: string, name: string): Resource | undefined =>
    unit(id)?.resources.find(({ address }) => address === `terraform_data.${name}`);
  const lines = (id: string, result = json): string[] | undefined =>
    unit(id, result)?.resources.map(({ address, status, action }) =>
      `${address} ${status} ${action ?? ""}`.trim(),
    );

  beforeAll(async () => {
    project = tempProject({
      "forms/main.tf": FORMS_BEFORE,
      "clean/main.tf": CLEAN,
      "up/main.tf": upstream("old"),
      "leaky/main.tf": leaky("old"),
      "leaky/terraform.tfvars": 'given = "canary-given-old"\n',
    });
    const apply = async (dir: string): Promise<void> => {
      await run(engine.path, ["init"], { cwd: project.path(dir), env });
      await run(engine.path, ["apply", "-auto-approve"], { cwd: project.path(dir), env });
    };
    await Promise.all([apply("forms"), apply("clean"), apply("up").then(() => apply("leaky"))]);

    const state = JSON.parse(project.read("forms/terraform.tfstate"));
    const { instances } = state.resources.find(({ name }: { name: string }) => name === "deposed");
    instances.push({ ...instances[0], deposed: "00000001" });
    project.write({
      "forms/main.tf": FORMS_AFTER,
      "forms/terraform.tfstate": JSON.stringify(state),
      "forms/edited.txt": "tampered",
      "up/main.tf": upstream("new"),
      "up/terraform.tfstate": project.read("up/terraform.tfstate").replace("upstream-old", "upstream-new"),
      "leaky/main.tf": leaky("new"),
      "leaky/terraform.tfvars": 'given = "canary-given-new"\n',
    });
    json = await drift("--json");
  });

  test("an applied root with an output and a check is clean", () => {
    expect(unit("clean")).toMatchObject({ status: "clean", resources: [] });
    expect(json.exitCode).toBe(2);
  });

  test("each form of a plan has its status and action", () => {
    expect(lines("forms")?.sort()).toEqual([
      "local_file.edited deleted create",
      "output.o pending update",
      "random_integer.imported pending import",
      "terraform_data.big pending update",
      "terraform_data.counted[0] pending move",
      "terraform_data.delete pending delete",
      "terraform_data.deposed (deposed object 00000001) pending delete",
      "terraform_data.follower pending update",
      "terraform_data.forget pending forget",
      'terraform_data.keys["$${é}"] pending create',
      'terraform_data.keys["q\\"x"] pending create',
      "terraform_data.marked pending update",
      "terraform_data.new pending move",
      "terraform_data.replace pending replace",
      "terraform_data.update pending update",
    ]);
    expect(unit("forms")).toMatchObject({ status: "drifted", noise: [{ address: "terraform_data.empty" }] });
  });

  test("attributes are exact, and computed ones are left out", () => {
    expect(resource("forms", "update")).toMatchObject({
      file: "forms/main.tf",
      line: 1,
      attributes: [
        { path: ["input", "list", 1], cause: "not-applied", recorded: null, live: null, desired: "b" },
      ],
    });
    expect(resource("forms", "follower")).toMatchObject({
      attributes: [{ path: ["input"], desiredUnknown: true }],
    });
    expect(json.stdout).toMatch(/"desired": ?9007199254740993/);
  });

  test("a state read tells present, absent and undeclared apart", async () => {
    expect(lines("forms", await drift("--json", "--read", "state", "--unit", "forms"))).toEqual(
      expect.arrayContaining([
        "local_file.edited present",
        "random_integer.imported absent",
        "terraform_data.counted[0] present move",
        "terraform_data.delete undeclared",
        "terraform_data.forget undeclared forget",
        "terraform_data.new present move",
      ]),
    );
  });

  test("no planted secret reaches any output or the cache", async () => {
    const others = [[], ["--format", "ndjson"], ["--read", "state"]].map((args) =>
      drift("--unit", "leaky", ...args),
    );
    const outputs = [json, ...(await Promise.all(others))].map(({ stdout, stderr }) => stdout + stderr);
    for (const output of outputs) expect(output).toContain("terraform_data.keyed");
    for (const name of ["downstream", "shouted", "encoded", "digest", "remote", "mapped", "named"]) {
      expect(resource("leaky", name), name).toMatchObject({
        attributes: expect.arrayContaining([expect.objectContaining({ sensitive: true })]),
      });
    }
    expect(resource("leaky", "plain")).toMatchObject({
      attributes: [{ live: "plain-old", desired: "plain-new" }],
    });

    const cache = cacheDir(project.dir);
    const cached = (existsSync(cache) ? readdirSync(cache, { recursive: true, withFileTypes: true }) : [])
      .filter((entry) => entry.isFile() && !entry.name.startsWith("terraform-provider-"))
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"));
    for (const text of [...outputs, ...cached]) {
      expect(text).not.toMatch(/canary/i);
      expect(text).not.toContain(btoa("canary-given-old"));
      expect(text).not.toContain(createHash("sha1").update("canary-given-old").digest("hex"));
    }
  });
});
