import { expect, test } from "vitest";
import { call, type Files, modelOf, summary } from "../root/project.fixture.js";
import { dependencies } from "./dependencies.js";
import { stateLocation } from "./state-location.js";
import { stateReferences } from "./state-references.js";

const lines = (text: string): string => text.replaceAll("; ", "\n");
const backend = (type: string, body: string): string =>
  lines(`terraform {; ${type === "cloud" ? type : `backend "${type}"`} {; ${body}; }; }; `);
const reader = (type: string, config: string, rest = ""): string =>
  lines(`data "terraform_remote_state" "up" {; backend = "${type}"; config = {; ${config}; }; ${rest}; }; `);
const outputs = (workspace: string): string =>
  lines(`variable "env" {}; data "tfe_outputs" "up" {; organization = "o"; workspace = "${workspace}"; }; `);
const s3 = (key: string): string => `bucket = "b"; key = "${key}"`;
const cloud = (body: string): string => backend("cloud", `organization = "o"; workspaces {; ${body}; }`);

function graphOf(files: Files, config: Parameters<typeof modelOf>[1] = {}): string[] {
  const { edges, diagnostics } = dependencies(modelOf(files, config));
  return [...edges.map(({ from, to }) => `${from} > ${to}`), ...summary(diagnostics)];
}

const AZURE = 'storage_account_name = "a"; container_name = "c"; key = ';

test.each<[string, (name: string) => string, string]>([
  ["no backend", () => "", reader("local", 'path = "../net/terraform.tfstate"')],
  [
    "local",
    (name) => backend("local", `path = "../s/${name}"`),
    reader("local", `path = "\${path.module}/../s/net"`),
  ],
  [
    "a local workspace",
    () => "",
    reader("local", 'workspace_dir = "../net/terraform.tfstate.d"', 'workspace = "x"'),
  ],
  ["s3", (name) => backend("s3", s3(name)), reader("s3", s3("net"))],
  ["an s3 workspace", (name) => backend("s3", s3(name)), reader("s3", s3("net"), 'workspace = "prod"')],
  [
    "an s3 workspace by its key",
    (name) => backend("s3", `${s3("t")}; workspace_key_prefix = "envs/${name}"`),
    reader("s3", s3("envs/net/prod/t")),
  ],
  [
    "gcs",
    (name) => backend("gcs", `bucket = "b"; prefix = "${name}/"`),
    reader("gcs", 'bucket = "b"; prefix = "net"'),
  ],
  ["azurerm", (name) => backend("azurerm", `${AZURE}"${name}"`), reader("azurerm", `${AZURE}"netenv:prod"`)],
  ["consul", (name) => backend("consul", `path = "${name}"`), reader("consul", 'path = "net"')],
  [
    "http",
    (name) => backend("http", `address = "http://u:p@h/${name}"`),
    reader("http", 'address = "http://h/net"'),
  ],
  ["pg", (name) => backend("pg", `schema_name = "${name}"`), reader("pg", 'schema_name = "net"')],
  [
    "cloud",
    (name) => cloud(`name = "${name}"`),
    reader("remote", 'organization = "o"; workspaces = { name = "net" }'),
  ],
  [
    "a remote prefix",
    (name) => backend("remote", `organization = "o"; workspaces {; prefix = "${name}-"; }`),
    outputs("net-prod"),
  ],
  ["cloud tags", (name) => cloud(`tags = ["${name}", "aws"]`), outputs(`net-\${var.env}`)],
  [
    "a key whose start is unknown",
    (name) => backend("s3", s3(`prod/${name}`)),
    `variable "env" {}\n${reader("s3", s3(`\${var.env}/net`))}`,
  ],
])("%s", (_, writer, app) => {
  const files = { "net/main.tf": writer("net"), "db/main.tf": writer("db"), "app/main.tf": app };
  expect(graphOf(files)).toEqual(["app > net"]);
});

test("a tag that only starts a workspace's name gives no edge, and case does not matter", () => {
  const files = {
    "a/main.tf": cloud('tags = ["acme"]'),
    "b/main.tf": cloud('tags = ["other"]'),
    "c/main.tf": cloud('name = "GitHub"'),
    "x/main.tf": outputs(`acme-cdn-logs-\${var.env}`),
    "y/main.tf": outputs("Github"),
  };
  expect(graphOf(files)).toEqual(["y > c", "warning state-ambiguous x/main.tf:2"]);
});

test("each instance in each module has its upstream", () => {
  const model = modelOf({
    "a/main.tf": backend("s3", s3("a")),
    "b/main.tf": backend("s3", s3("b")),
    "app/main.tf": call("../modules/m", "m", "count = 1"),
    "modules/m/main.tf": reader("s3", s3(`\${each.key}`), 'for_each = toset(["a", "b"])'),
  });
  const found = model.roots().roots.flatMap((root) => stateReferences(model, root));
  expect(found.map(({ address, upstream }) => [address, upstream?.id])).toEqual([
    ['module.m[0].data.terraform_remote_state.up["a"]', "a"],
    ['module.m[0].data.terraform_remote_state.up["b"]', "b"],
  ]);
});

test("backendConfig and workspace tell the roots of one folder apart", () => {
  const files = {
    "net/main.tf": backend("s3", ""),
    "net/b.tfbackend": lines(s3("dev")),
    "app/main.tf": reader("s3", s3("prod"), 'workspace = "eu"'),
  };
  const prod = { dir: "net", backendConfig: ["b.tfbackend", "key=prod"] };
  const roots = {
    dev: { dir: "net", backendConfig: ["b.tfbackend"], dependsOn: ["us"] },
    eu: { ...prod, workspace: "eu" },
    us: { ...prod, workspace: "us" },
  };
  expect(graphOf(files, { roots })).toEqual(["app > eu", "dev > us"]);
  const model = modelOf(files, { roots });
  expect(model.roots().roots.map((root) => stateLocation(model, root).label)).toEqual([
    "local app/terraform.tfstate",
    "s3 b/dev",
    "s3 b/env:/eu/prod",
    "s3 b/env:/us/prod",
  ]);
});

test("Terragrunt's dependencies, remote_state and generated backends", () => {
  expect(
    graphOf({
      "root.hcl": lines(
        `remote_state {; backend = "s3"; config = {; ${s3(`\${path_relative_to_include()}`)}; }; }`,
      ),
      "a/terragrunt.hcl": lines(
        'include {; path = "../root.hcl"; }; dependencies {; paths = ["../b", "../gone"]; }',
      ),
      "b/terragrunt.hcl": lines(
        `generate "b" {; contents = <<E; ${backend("s3", `bucket = "\${get_aws_account_id()}"; key = "b"`)}E; }`,
      ),
      "x/main.tf": reader("s3", s3("a")),
      "y/main.tf": reader("s3", s3("b")),
    }),
  ).toEqual(["a > b", "x > a", "y > b", "warning dependency-unmatched a/terragrunt.hcl:4"]);
});

test("several fits give no edge, and several writers give each one", () => {
  const files = {
    "dev/main.tf": backend("s3", s3("dev/net")),
    "prod/main.tf": backend("s3", s3("prod/net")),
    "twin/main.tf": backend("s3", s3("prod/net")),
    "x/main.tf": `variable "env" {}\n${reader("s3", s3(`\${var.env}/net`))}`,
    "y/main.tf": reader("s3", s3("prod/net")),
  };
  expect(graphOf(files)).toEqual([
    "y > prod",
    "y > twin",
    "warning state-ambiguous x/main.tf:2",
    "warning state-shared y/main.tf:1",
  ]);
});

test("a reference that matches no root is a warning with no secret", () => {
  const { edges, diagnostics } = dependencies(
    modelOf({
      "a/main.tf": reader("http", 'address = "http://h/state?t=planted"'),
      "b/main.tf":
        lines(`variable "k" {; default = "planted"; sensitive = true; }; `) + reader("s3", s3(`\${var.k}`)),
      "c/main.tf": reader("s3", `${s3("k")}; secret_key = "planted"`),
    }),
  );
  expect(edges).toEqual([]);
  expect(summary(diagnostics)).toEqual(
    ["a/main.tf:1", "b/main.tf:5", "c/main.tf:1"].map((at) => `warning state-unmatched ${at}`),
  );
  expect(JSON.stringify(diagnostics)).not.toContain("planted");
});

test.each(["../m", "git::https://example.invalid/m.git"])(
  "the files that a unit lays over %s count",
  (source) => {
    const unit = `terraform {\n  source = "${source}"\n}\n`;
    expect(
      graphOf({
        "m/main.tf": 'variable "x" {}',
        "app/terragrunt.hcl": unit,
        "app/data.tf": reader("s3", s3("net")),
        "net/terragrunt.hcl": unit,
        "net/backend.tf": backend("s3", s3("net")),
      }),
    ).toEqual(["app > net"]);
  },
);
