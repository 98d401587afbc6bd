import { type JsonValue, REDACTED } from "@chant/core";
import { parseExpression } from "@chant/hcl";
import { describe, expect, it } from "vitest";
import { show } from "../build/show.js";
import { LoadedFile } from "../module/source-file.js";
import { call, modelOf, summary } from "../root/project.fixture.js";
import { MAX_INSTANCES } from "./limits.js";
import type { RootScope, ScopeOptions } from "./scope.js";

function open(args: Parameters<typeof modelOf>, options?: ScopeOptions): RootScope {
  const model = modelOf(...args);
  const root = model.root("r");
  if (!root) throw new Error("r is not a root");
  return model.scope(root, options);
}

function ask({ top }: RootScope, text: string): JsonValue {
  return show(top.evaluate({ file: new LoadedFile("ask", text), node: parseExpression(text).expression }))
    .json;
}

const UNKNOWN = { unknown: expect.any(String) };

describe("variables", () => {
  it("ignore the environment in repository mode", () => {
    const args: Parameters<typeof modelOf> = [
      { "r/a.tf": 'variable "v" {}' },
      {},
      { env: { TF_VAR_v: "x" } },
    ];
    expect(ask(open(args), "var.v")).toBe("x");
    expect(ask(open(args, { variables: "repository" }), "var.v")).toEqual({ unknown: "var.v has no value" });
  });

  it("are unknown when a stronger file is missing", () => {
    const scope = open([
      { "r/a.tf": 'variable "v" { default = 1 }' },
      { roots: { r: { varFiles: ["ci.tfvars"] } } },
    ]);
    expect(ask(scope, "var.v")).toEqual(UNKNOWN);
    expect(summary(scope.diagnostics())).toEqual(["warning var-file-unreadable r/ci.tfvars"]);
  });

  it("are unknown in a module that nothing calls", () => {
    const scope = modelOf({ "m/a.tf": 'variable "v" { default = 1 }' }).moduleScope("m", "opentofu");
    expect(ask(scope, "[var.v, path.module]")).toEqual([UNKNOWN, "."]);
  });

  it("give a call its source, and name the files that did", () => {
    const { tree } = open([
      {
        "r/a.tf": `variable "v" {}\n${call("../modules/${lower(var.v)}")}`,
        "r/terraform.tfvars": 'v = "A"',
        "modules/a/a.tf": "",
      },
    ]);
    expect(tree.top.calls.get("m")?.child?.module.dir).toBe("modules/a");
    expect(tree.top.calls.get("m")?.uses).toContainEqual({ kind: "file", path: "r/terraform.tfvars" });
  });
});

describe("references", () => {
  const chain = (last: string): string =>
    `locals {\n${Array.from({ length: 5000 }, (_, i) => `l${i} = local.l${i + 1} + 1\n`).join("")}l5000 = ${last}\n}`;

  it("follow a long chain", () => {
    const scope = open([{ "r/a.tf": chain("0") }]);
    expect(ask(scope, "local.l0")).toBe(5000);
    expect(scope.diagnostics()).toEqual([]);
  });

  it.each([
    ["locals {\nl0 = local.b\nb = local.l0\n}", "local.l0 -> local.b -> local.l0"],
    [chain("local.l0"), "local.l9 -> … -> local.l0"],
  ])("name a cycle (%#)", (text, names) => {
    const scope = open([{ "r/a.tf": text }]);
    expect(ask(scope, "local.l0")).toEqual(UNKNOWN);
    expect(scope.diagnostics()).toMatchObject([
      { code: "reference-cycle", message: expect.stringContaining(names) },
    ]);
  });

  it("read one output without the others", () => {
    const scope = open([
      {
        "r/a.tf": call("../modules/m", "m", "in = module.m.a") + call("acme/vpc/aws", "far"),
        "modules/m/a.tf": `variable "in" {}
          output "a" { value = path.module }
          output "bad" { value = [][0] }
          output "s" {
            value = var.in
            sensitive = true
          }`,
      },
    ]);
    expect(ask(scope, "[module.m.a, upper(module.m.s), module.far.x]")).toEqual([
      "../modules/m",
      REDACTED,
      UNKNOWN,
    ]);
    expect(scope.diagnostics()).toEqual([]);
  });

  it("know only the arguments that a provider must keep", () => {
    const text = `resource "t" "r" {
      name = "n"
      unset = null
      order = ["b", "a"]
      size = 1
      lifecycle { ignore_changes = [size] }
    }`;
    expect(
      ask(open([{ "r/a.tf": text }]), "[t.r.name, [t.r][0].name, t.r.id, t.r.unset, t.r.order, t.r.size]"),
    ).toEqual(["n", "n", ...Array(4).fill(UNKNOWN)]);
  });
});

describe("limits", () => {
  it("let one unknown instance stand for the rest", () => {
    const scope = open([{ "r/a.tf": 'resource "t" "r" {\ncount = 1e9\nn = count.index\n}' }]);
    expect(ask(scope, `[t.r[7].n, t.r[${MAX_INSTANCES}].n, length(t.r)]`)).toEqual([7, UNKNOWN, UNKNOWN]);
    expect(summary(scope.diagnostics())).toEqual(["warning instance-limit r/a.tf:2"]);
  });

  it("keep a huge expression from starving the others", () => {
    const text =
      'locals {\nn = format("%1000000s", "")\nhuge = [for a in range(1000) : "${local.n}${a}" == ""]\nok = upper("x")\n}';
    const scope = open([{ "r/a.tf": text }]);
    expect(ask(scope, "[local.huge, local.ok]")).toEqual([UNKNOWN, "X"]);
    expect(summary(scope.diagnostics())).toEqual(["warning limit r/a.tf:3"]);
  });
});
