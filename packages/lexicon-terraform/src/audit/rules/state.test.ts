import { describe, expect, it } from "vitest";
import type { Files } from "../../root/project.fixture.js";
import { findingsOf } from "../audit.fixture.js";
import { backendInChildModule, noRemoteBackend } from "./state-backend.js";
import { committedState } from "./state-committed.js";
import { missingStateOutput } from "./state-outputs.js";
import { sharedState } from "./state-shared.js";

const THING = 'resource "terraform_data" "a" {}\n';
const backend = (type: string, body = ""): string => `terraform {\n  backend "${type}" {\n${body}\n}\n}\n`;
const s3 = (key: string, more = ""): string => backend("s3", `bucket = "b"\nkey = "${key}"\n${more}`);
const remoteState = (key: string): string =>
  `remote_state {\n backend = "s3"\n config = { bucket = "b", key = ${key} }\n}\n`;
const generate = (contents: string): string => `generate "g" {\n path = "g.tf"\n contents = ${contents}\n}\n`;

describe("no-remote-backend", () => {
  it.each<[string, Files, string]>([
    ["no block", { "app/main.tf": THING }, 'resource "terraform_data" "a"'],
    ["a root at the top", { "main.tf": `terraform {\n required_version = "1.9"\n}\n${THING}` }, "terraform"],
    ["the local backend", { "app/main.tf": backend("local") + THING }, 'backend "local"'],
    ["JSON", { "app/main.tf.json": '{"resource":{"terraform_data":{"a":{}}}}' }, '"a"'],
    ["an environment named test", { "test/main.tf": THING, "prod/main.tf": s3("k") }, "resource"],
    ["a Terragrunt unit", { "app/terragrunt.hcl": "inputs = {}", "app/main.tf": THING }, "inputs"],
  ])("finds %s", (_, files, text) => {
    expect(findingsOf(noRemoteBackend, files).map((each) => each.text)).toEqual([
      expect.stringContaining(text),
    ]);
  });

  it.each<[string, Files]>([
    ["a partial backend", { "app/b.tf": backend("s3") }],
    ["cloud", { "app/b.tf": "terraform {\n cloud {}\n}" }],
    ["an override", { "app/b.tf": backend("local"), "app/override.tf": s3("k") }],
    ["a file that cannot be parsed", { "app/b.tf": "terraform {" }],
    ["remote_state", { "app/terragrunt.hcl": remoteState('"k"') }],
    ["a generated backend", { "app/terragrunt.hcl": generate(JSON.stringify(s3("k"))) }],
    ["a generated file that is not known", { "app/terragrunt.hcl": generate('run_cmd("x")') }],
    ["a remote source", { "app/terragrunt.hcl": 'terraform {\n source = "tfr:///a/b/c"\n}' }],
    ["a backend template", { "app/backend.tf.tpl": "" }],
    ["Spacelift", { ".spacelift/config.yml": "" }],
    [
      "a workspace",
      { "admin/w.tf": `${s3("k")}resource "tfe_workspace" "w" {\n working_directory = "/app/"\n}` },
    ],
    ["a module with examples", { "app/examples/a/main.tf": THING }],
    ["a repository that is a module", { "main.tf": THING, "examples/a/main.tf": THING }],
    ["a module that needs inputs", { "app/v.tf": 'variable "a" {}' }],
  ])("is quiet with %s", (_, files) => {
    expect(findingsOf(noRemoteBackend, { "app/main.tf": THING, ...files })).toEqual([]);
  });

  it("is quiet for a reusable module at the top, unless the config names it", () => {
    const files = { "main.tf": `${THING}variable "a" { default = 1 }\noutput "a" { value = 1 }` };
    expect(findingsOf(noRemoteBackend, files)).toEqual([]);
    expect(findingsOf(noRemoteBackend, files, { roots: { ".": {} } })).toHaveLength(1);
  });
});

describe("backend-in-child-module", () => {
  const call = (source: string): string => `module "m" {\n source = "${source}"\n count = 0\n}\n`;
  const child = { "modules/b/main.tf": s3("k") };

  it("names the chain of callers", () => {
    const files = { ...child, "app/main.tf": call("../modules/a"), "modules/a/main.tf": call("../b") };
    const found = findingsOf(backendInChildModule, files);
    expect(found).toMatchObject([{ file: "modules/b/main.tf", line: 2, target: "app" }]);
    expect(found[0]?.callers?.map(({ address }) => address)).toEqual(["module.m", "module.m.module.m"]);
  });

  it("is quiet for a call from an example, and for a Terragrunt source", () => {
    expect(
      findingsOf(backendInChildModule, { ...child, "examples/a/main.tf": s3("e") + call("../../modules/b") }),
    ).toEqual([]);
    const unit = 'terraform {\n source = "../modules/b"\n}';
    expect(
      findingsOf(backendInChildModule, {
        ...child,
        "app/main.tf": call("../modules/b"),
        "u/terragrunt.hcl": unit,
      }),
    ).toEqual([]);
  });
});

describe("committed-state", () => {
  const state =
    '{"version":4,"terraform_version":"1.9.0","serial":1,"lineage":"x","outputs":{"a":"hunter2"}}';

  it("finds state by name and by content, and marks all of it secret", () => {
    const names = ["a/terraform.tfstate", "a/terraform.tfstate.17.backup", "b/copy.json", "b/old-state"];
    const found = findingsOf(
      committedState,
      Object.fromEntries(names.map((name) => [name, `\uFEFF${state}`])),
    );
    expect(found.map(({ file }) => file)).toEqual(names);
    for (const { text, ...rest } of found) {
      expect([text, rest.secret]).toEqual([`\uFEFF${state}`, true]);
      expect(JSON.stringify(rest)).not.toContain("hunter2");
    }
  });

  it("is quiet for what is ignored, empty, encrypted, test data or no state", () => {
    const files = {
      ".gitignore": "ignored.tfstate\n",
      "ignored.tfstate": state,
      "empty.tfstate": "\n",
      "sealed.tfstate": '{"serial":1,"lineage":"x","encrypted_data":"AAAA"}',
      "testdata/a.tfstate": state,
      "settings.json": '{"terraform_version":"1.9.0"}',
      "about.tfstate.md": "Notes",
    };
    expect(findingsOf(committedState, files)).toEqual([]);
  });
});

describe("shared-state", () => {
  it("reports each root, Terragrunt units too", () => {
    const json = '{"terraform":{"backend":{"s3":{"bucket":"b","key":"k"}}}}';
    const files = {
      "a/main.tf": s3("k"),
      "b/main.tf.json": json,
      "c/terragrunt.hcl": remoteState('"k"'),
      "c/main.tf": THING,
      "d/main.tf": s3("other"),
    };
    expect(findingsOf(sharedState, files).map(({ message }) => message)).toEqual([
      "The root a writes the same s3 state as b, c.",
      "The root b writes the same s3 state as a, c.",
      "The root c writes the same s3 state as a, b.",
    ]);
  });

  it.each<[string, string, string?]>([
    ["partial backends", backend("s3", 'key = "k"')],
    ["workspaces", `${s3("k")}locals { a = terraform.workspace }`],
    ["workspace prefixes", s3("k", 'workspace_key_prefix = "a"'), s3("k", 'workspace_key_prefix = "b"')],
    ["accounts", s3("k", 'profile = "a"'), s3("k", 'profile = "b"')],
    ["servers", s3("k", 'endpoints = { s3 = "http://a" }'), s3("k", 'endpoints = { s3 = "http://b" }')],
    ["partitions", s3("k", 'region = "cn-north-1"'), s3("k", 'region = "eu-west-1"')],
    [
      "a key that a run can change",
      `${backend("s3", 'bucket = "b"\nkey = var.k')}variable "k" { default = "k" }`,
    ],
    ["a server that is not named", backend("consul", 'path = "k"')],
    ["local state", THING],
  ])("is quiet for %s", (_, a, b = a) => {
    expect(findingsOf(sharedState, { "a/main.tf": a, "b/main.tf": b })).toEqual([]);
  });

  it("follows the config's workspaces", () => {
    const count = (workspace: string): number =>
      findingsOf(
        sharedState,
        { "app/main.tf": s3("k") },
        { roots: { a: { dir: "app", workspace: "a" }, b: { dir: "app", workspace } } },
      ).length;
    expect([count("a"), count("b")]).toEqual([2, 0]);
  });

  it("is quiet for a key from the environment", () => {
    const unit = remoteState('get_env("KEY", "k")');
    expect(
      findingsOf(sharedState, {
        "a/terragrunt.hcl": unit,
        "a/main.tf": THING,
        "b/terragrunt.hcl": unit,
        "b/main.tf": THING,
      }),
    ).toEqual([]);
  });
});

describe("missing-state-output", () => {
  const net = { "net/main.tf": `${s3("net")}output "vpc_id" { value = 1 }` };
  const reader = (more = "", key = '"net"'): string =>
    `data "terraform_remote_state" "n" {\n backend = "s3"\n config = { bucket = "b", key = ${key} }\n${more}\n}\n`;
  const N = "data.terraform_remote_state.n";
  const read = (expression: string): string => `output "o" { value = ${expression} }\n`;

  it.each<[string, string, string]>([
    ["an attribute", reader(), `${N}.outputs.vpcid`],
    ["an index", reader("defaults = { other = 1 }"), `${N}.outputs["vpcid"]`],
    ["an instance", reader('for_each = toset(["net", "x"])', "each.key"), `${N}["net"].outputs.vpcid`],
    ["a local's attribute", `${reader()}locals { n = ${N}.outputs }\n`, "local.n.vpcid"],
  ])("finds %s", (_, code, text) => {
    expect(findingsOf(missingStateOutput, { ...net, "app/main.tf": code + read(text) })).toMatchObject([
      { text, hint: 'Did you mean "vpc_id"?' },
    ]);
  });

  it("follows a key through a module call", () => {
    const files = {
      ...net,
      "app/main.tf.json": '{"module":{"m":{"source":"../modules/m","key":"net"}}}',
      "modules/m/main.tf": `variable "key" {}\n${reader("", "var.key")}locals { a = ${N}.outputs.gone }\n${read("local.a")}`,
    };
    expect(findingsOf(missingStateOutput, files)).toMatchObject([
      { file: "modules/m/main.tf", line: 7, callers: [{ address: "module.m" }] },
    ]);
  });

  it.each<[string, string, Files?]>([
    ["an output that is there", reader() + read(`${N}.outputs.vpc_id`)],
    ["try", reader() + read(`try(${N}.outputs.gone, 1)`)],
    ["a branch that is not taken", reader() + read(`false ? ${N}.outputs.gone : 1`)],
    ["defaults", reader("defaults = { gone = 1 }") + read(`${N}.outputs.gone`)],
    ["a reader with no instance", reader("count = 0") + read(`${N}[*].outputs.gone`)],
    ["a resource with no instance", `${reader()}resource "a" "b" {\n count = 0\n c = ${N}.outputs.gone\n}`],
    ["an unknown key", `variable "k" {}\n${reader("", "var.k")}${read(`${N}.outputs.gone`)}`],
    ["a root that cannot be parsed", reader() + read(`${N}.outputs.gone`), { "net/o.tf": "output {{" }],
  ])("is quiet for %s", (_, code, more = {}) => {
    expect(findingsOf(missingStateOutput, { ...net, "app/main.tf": code, ...more })).toEqual([]);
  });

  it.each<[string, number, string?]>([
    ["", 1],
    ["mock_outputs = { gone = 1 }", 1],
    ['mock_outputs = { gone = 1 }\nmock_outputs_merge_strategy_with_state = "shallow"', 0],
    ["skip_outputs = true", 0],
    ["", 0, generate(JSON.stringify('output "gone" { value = 1 }'))],
    ["", 0, 'terraform {\n source = "tfr:///a/b/c"\n}'],
  ])("judges a Terragrunt dependency with %j: %i", (more, count, upstream = "") => {
    const unit = `dependency "n" {\n config_path = "../net"\n${more}\n}\ninputs = { a = dependency.n.outputs.gone, b = dependency.n.outputs.vpc_id }`;
    const files = {
      ...net,
      "net/terragrunt.hcl": upstream,
      "app/terragrunt.hcl": unit,
      "app/main.tf": THING,
    };
    expect(findingsOf(missingStateOutput, files).map(({ text }) => text)).toEqual(
      Array(count).fill("dependency.n.outputs.gone"),
    );
  });
});
