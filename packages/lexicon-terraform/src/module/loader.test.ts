import { describe, expect, it } from "vitest";
import { type Files, modelOf, summary } from "../root/project.fixture.js";
import type { Engine, MergedBody, Module } from "./module.js";
import { RecentCache, type Retention } from "./recent-cache.js";

const load = (files: Files, engine: Engine = "opentofu"): Module => modelOf(files).module(".", engine);
const origins = (body?: MergedBody): string[] => [
  ...[...(body?.attributes ?? [])].map(([name, { file }]) => `${name}@${file.path}`),
  ...(body?.blocks ?? []).map(({ node, file }) => `${node.type}{}@${file.path}`),
];

describe("file selection", () => {
  const names = [
    "a_override.tf",
    "x.tf",
    "x.tofu",
    "x.tf.json",
    "y.tf.json",
    "y.tofu.json",
    "Z.tf",
    ".h.tf",
    "b.tf~",
    "c.TF",
    "d.tf/e.tf",
  ];
  const files = Object.fromEntries(names.map((name) => [name, name.endsWith("json") ? "{}" : ""]));

  it.each([
    ["opentofu", ["Z.tf", "x.tf.json", "x.tofu", "y.tofu.json", "a_override.tf"]],
    ["terraform", ["Z.tf", "x.tf", "x.tf.json", "y.tf.json", "a_override.tf"]],
  ] as const)("follows %s", (engine, expected) => {
    expect(load(files, engine).files.map((file) => file.path)).toEqual(expected);
  });

  it("reads a linked file under the link's name, and reports one that dangles", () => {
    const module = load({
      "a.tf": { link: "s/a.tf" },
      "b.tf": { link: "gone.tf" },
      "s/a.tf": 'variable "v" {}',
    });
    expect(module.variables.get("v")?.file.path).toBe("a.tf");
    expect(summary(module.diagnostics)).toEqual(["error unreadable-file b.tf"]);
    expect(module.complete).toBe(false);
  });

  it("does not take a missing directory for an empty one", () => {
    expect(summary(modelOf({}).module("gone", "opentofu").diagnostics)).toEqual([
      "error unreadable-directory gone",
    ]);
  });
});

describe("override files", () => {
  it("merge by argument, block type, local and provider", () => {
    const module = load({
      "main.tf": `
        terraform {
          required_version = ">= 1"
          backend "s3" {}
          required_providers {
            a = {}
            b = {}
          }
        }
        locals {
          x = 1
          y = 1
        }
        resource "t" "r" {
          one = 1
          two = 1
          rule {}
          dynamic "rule" {}
          disk {}
          lifecycle {
            prevent_destroy = true
            ignore_changes  = all
          }
        }`,
      "override.tf": `
        terraform {
          required_version = ">= 2"
          cloud {}
          required_providers { b = {} }
        }
        locals { y = 2 }
        provider "a" {}
        resource "t" "r" {
          two = 2
          rule {}
          lifecycle { prevent_destroy = false }
        }`,
    });
    const resource = module.resources.get("t.r");
    expect(module.diagnostics).toEqual([]);
    expect(resource?.file.path).toBe("main.tf");
    expect(origins(resource?.body)).toEqual([
      "one@main.tf",
      "two@override.tf",
      "disk{}@main.tf",
      "rule{}@override.tf",
    ]);
    expect(origins(resource?.lifecycle)).toEqual(["prevent_destroy@override.tf", "ignore_changes@main.tf"]);
    expect(origins({ attributes: module.locals, blocks: [] })).toEqual(["x@main.tf", "y@override.tf"]);
    expect(origins({ attributes: module.requiredProviders, blocks: [] })).toEqual([
      "a@main.tf",
      "b@override.tf",
    ]);
    expect(module.requiredVersions.map(({ file }) => file.path)).toEqual(["override.tf"]);
    expect(module.backend?.name).toBe("cloud");
  });

  it("let JSON replace a native block", () => {
    const module = load({
      "main.tf": 'resource "t" "r" {\n rule {}\n}',
      "override.tf.json": '{"resource": {"t": {"r": {"rule": [{}]}}}}',
    });
    expect(origins(module.resources.get("t.r")?.body)).toEqual(["rule@override.tf.json"]);
  });
});

describe("mistakes", () => {
  it.each([
    ['variable "a" {}\nvariable "a" {}', "error duplicate-declaration main.tf:2"],
    ["locals { a = 1 }\nlocals { a = 2 }", "error duplicate-declaration main.tf:2"],
    ['terraform {\nbackend "s3" {}\ncloud {}\n}', "error duplicate-declaration main.tf:3"],
    ['data "t" "d" {}\ncheck "c" {\ndata "t" "d" {}\n}', "error duplicate-declaration main.tf:3"],
    ['resource "t" {}', "error wrong-labels main.tf:1"],
    ['resource "t" "a.b" {}', "error invalid-name main.tf:1"],
    ['resourse "t" "r" {}', "error unknown-block main.tf:1"],
    ["constructor {}", "warning unknown-block main.tf:1"],
    ['region = "x"', "error unexpected-argument main.tf:1"],
  ])("%j", (text, expected) => {
    expect(summary(load({ "main.tf": text }).diagnostics)).toEqual([expected]);
  });

  it("an override needs a base", () => {
    expect(summary(load({ "override.tf": 'output "o" {}' }).diagnostics)).toEqual([
      "error override-without-base override.tf:1",
    ]);
  });
});

describe("caching", () => {
  it("decodes a module once, and parses equal files once", () => {
    const model = modelOf({ "a/v.tf": 'variable "v" {}', "b/v.tf": 'variable "v" {}' });
    const [a, b] = ["a", "b"].map((dir) => model.module(dir, "opentofu"));
    expect(model.module("a", "opentofu")).toBe(a);
    expect(b?.variables.get("v")?.node).toBe(a?.variables.get("v")?.node);
    expect(b?.variables.get("v")?.file.path).toBe("b/v.tf");
  });

  it("holds a bounded share of the modules for repeated sweeps", () => {
    const dirs = Array.from({ length: 20 }, (_, at) => `d${at}`);
    const model = modelOf(Object.fromEntries(dirs.map((dir) => [`${dir}/a.tf`, `#${dir.repeat(20_000)}`])));
    model.expectSweeps?.();
    const first = dirs.map((dir) => model.module(dir, "opentofu"));
    const kept = dirs.filter((dir, at) => model.module(dir, "opentofu") === first[at]);
    expect(kept).toContain("d0");
    expect(kept).not.toContain("d15");
  });

  it("drops what is idle and keeps what is in use", () => {
    const cache = new RecentCache<string>({ brief: 10, lasting: 10 });
    const get = (key: string, retention: Retention, value: string): string =>
      cache.get(key, retention, () => ({ value, weight: 1 }));
    get("busy", "brief", "first");
    get("shared", "lasting", "first");
    for (let i = 0; i < 50; i++) {
      get(`idle${i}`, "brief", "first");
      expect(get("busy", "brief", "again")).toBe("first");
    }
    expect(get("shared", "brief", "again")).toBe("first");
    expect(get("idle0", "brief", "again")).toBe("again");
  });
});
