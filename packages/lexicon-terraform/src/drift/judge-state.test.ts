import { type DriftFindings, type JsonObject, type JsonValue, SecretSet } from "@chant/core";
import { expect, it } from "vitest";
import { codeIn, type Files, findings } from "./judge.fixture.js";
import { judgeState } from "./judge-state.js";

const resource = (name: string, keys: (string | number | null)[] = [null], module = ""): JsonObject => ({
  module,
  mode: "managed",
  type: "t",
  name,
  instances: keys.map((index_key) => ({ index_key })),
});
const read = (files: Files, resources: JsonValue[], targets: string[] = []): DriftFindings =>
  findings(judgeState({ state: { version: 4, resources }, ...codeIn(files), targets }));
const lines = ({ resources }: DriftFindings): string[] =>
  resources.map((r) => [r.address, r.status, r.action, r.previousAddress].filter(Boolean).join(" "));

it.each<JsonValue>([null, {}, { version: 3 }, { version: 4, resources: [{}] }, { version: 4, resources: 1 }])(
  "refuses %j",
  (state) => {
    expect(judgeState({ state, ...codeIn(), targets: [] })).toMatchObject({
      error: { code: "corrupt-state" },
    });
  },
);

it("compares instances where they are written out, and notes the rest", () => {
  const main = `resource "t" "a" {}
resource "t" "b" { count = 2 }
resource "t" "c" { for_each = toset(["x"]) }
resource "t" "d" { count = var.n }
resource "t" "e" { count = 0 }
data "t" "f" {}
module "far" { source = "x/y/z" }
module "m" {
  source   = "./m"
  for_each = var.keys
}`;
  const reading = read({ "main.tf": main, "m/main.tf": 'resource "t" "a" {}\nresource "t" "b" {}' }, [
    resource("b", [0, 2]),
    resource("c", ["x"]),
    resource("z"),
    resource("a", [null], "module.far"),
    resource("a", [null], 'module.m["k"]'),
    resource("a", [null], "module.gone"),
  ]);
  expect(lines(reading)).toEqual([
    "t.a absent",
    "t.b[0] present",
    "t.b[1] absent",
    "t.b[2] undeclared",
    't.c["x"] present',
    "t.z undeclared",
    "module.far.t.a present",
    "module.gone.t.a undeclared",
    'module.m["k"].t.a present',
    'module.m["k"].t.b absent',
  ]);
  expect(reading.notes).toEqual([
    expect.stringContaining("Nothing live"),
    expect.stringContaining("module.m, t.d."),
    expect.stringContaining("module.far."),
  ]);
});

it("follows moved and removed blocks, and the move that adding count implies", () => {
  const moved = (from: string, to: string): string => `moved {\n from = ${from}\n to = ${to}\n}\n`;
  const main = `resource "t" "c" { count = 1 }
resource "t" "n" { count = 1 }
module "new" { source = "./m" }
removed {
  from = t.r
  lifecycle { destroy = false }
}
${moved("t.b", "t.c")}${moved("t.a", "t.b")}${moved("module.old", "module.new")}`;
  const inner = `resource "t" "y" { for_each = { k = 1 } }\n${moved("t.x", 't.y["k"]')}`;
  const state = [resource("a", [0]), resource("n"), resource("r"), resource("x", [null], "module.old")];
  expect(lines(read({ "main.tf": main, "m/main.tf": inner }, state))).toEqual([
    "t.c[0] present move t.a[0]",
    "t.n[0] present move t.n",
    "t.r undeclared forget",
    'module.new.t.y["k"] present move module.old.t.x',
  ]);
});

it("keeps to the targets, and hides secret keys", () => {
  const secrets = new SecretSet();
  secrets.add("CANARY");
  const state = { version: 4, resources: [resource("b", ["CANARY"])] };
  const reading = findings(judgeState({ state, ...codeIn(), targets: ["t.b", "t.typo"], secrets }));
  expect(lines(reading)).toEqual(['t.b["(sensitive)"] undeclared']);
  expect(reading.matched).toEqual(["t.b"]);
});

it.each([
  ["a syntax error", 'resource "t" "b" {'],
  ["a missing local module", 'module "m" { source = "./gone" }'],
])("does not vouch for a root with %s", (_, text) => {
  const state = { version: 4, resources: [resource("a")] };
  expect(judgeState({ state, ...codeIn({ "more.tf": text }), targets: [] })).toMatchObject({
    error: { code: "invalid-root", file: "more.tf", line: 1 },
  });
});

it("evaluates count and for_each in each instance of a module", () => {
  const files = {
    "main.tf": `variable "sizes" {}
variable "pw" {
  default   = "CANARY"
  sensitive = true
}
resource "t" "s" { for_each = toset([upper(var.pw)]) }
module "m" {
  source   = "./m"
  for_each = var.sizes
  n        = each.value
}`,
    "terraform.tfvars": "sizes = { a = 1, b = 2 }",
    "m/main.tf": 'variable "n" {}\nresource "t" "a" { count = var.n }',
  };
  const state = ["a", "c"].map((key) => resource("a", [0, 1], `module.m["${key}"]`));
  expect(lines(read(files, state))).toEqual([
    'module.m["a"].t.a[0] present',
    'module.m["a"].t.a[1] undeclared',
    'module.m["b"].t.a[0] absent',
    'module.m["b"].t.a[1] absent',
    'module.m["c"].t.a[0] undeclared',
    'module.m["c"].t.a[1] undeclared',
  ]);
});
