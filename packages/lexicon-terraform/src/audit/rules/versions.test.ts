import { describe, expect, it } from "vitest";
import type { Files } from "../../root/project.fixture.js";
import { type Found, findingsOf } from "../audit.fixture.js";
import { noEngineConstraint, noLockFile, noProviderConstraint } from "./versions-required.js";
import {
  movableGitRef,
  unboundedConstraint,
  unpinnedOciSource,
  unpinnedTerragruntSource,
  unversionedModule,
} from "./versions-sources.js";

const QUEUE = 'resource "aws_sqs_queue" "a" {}\n';
const settings = (body: string): string => `terraform {\n${body}\n}\n`;
const requires = (entry: string): string => settings(`required_providers {\n${entry}\n}`);
const call = (source: string, more = ""): string => `module "m" {\n source = "${source}"\n${more}\n}\n`;
const texts = (found: readonly Found[]): string[] => found.map(({ text }) => text);

describe("no-engine-constraint", () => {
  it("points at the terraform block of a root, and at a module that nothing calls", () => {
    const files = { "app/a.tf": QUEUE, "app/b.tf": settings('backend "s3" {}'), "modules/m/main.tf": QUEUE };
    expect(findingsOf(noEngineConstraint, files)).toMatchObject([
      { file: "app/b.tf", text: "terraform" },
      { target: "modules/m" },
    ]);
  });

  it.each<[string, Files]>([
    ["JSON", { "app/v.tf.json": '{"terraform":{"required_version":">= 1.6"}}' }],
    ["the roots that link it", { "app/main.tf": 'variable "a" {}' }],
    ["a child", { "app/m.tf": call("./m"), "app/m/v.tf": settings('required_version = ">= 1.6"') }],
    ["a file that cannot be parsed", { "app/v.tf": "terraform {" }],
    ["Terragrunt", { "app/terragrunt.hcl": 'terraform_version_constraint = ">= 1.6"' }],
    [
      "a generated file",
      { "app/terragrunt.hcl": 'generate "v" {\n path = "v.tf"\n contents = file("gone")\n}' },
    ],
  ])("is quiet when it may be in %s", (_, files) => {
    expect(findingsOf(noEngineConstraint, { "app/main.tf": QUEUE, ...files })).toEqual([]);
  });
});

describe("no-provider-constraint", () => {
  it("reports each provider once, where it is first named", () => {
    const files = {
      "app/main.tf": requires('dns = { source = "acme/dns" }') + call("./m"),
      "app/m/main.tf": `${QUEUE}resource "aws_vpc" "b" {}\nresource "terraform_data" "c" {}`,
    };
    expect(findingsOf(noProviderConstraint, files)).toMatchObject([
      { text: "dns", subject: "acme/dns" },
      { line: 1, subject: "hashicorp/aws", callers: [{ address: "module.m" }] },
    ]);
  });

  it.each<[string, Files]>([
    ["the old form", { "app/v.tf": requires('aws = "~> 5.0"') }],
    ["a provider block", { "app/v.tf": 'provider "aws" { version = "5.0.0" }' }],
    [
      "an override",
      { "app/v.tf": requires("aws = {}"), "app/override.tf": requires('aws = { version = "5.0.0" }') },
    ],
    [
      "a child, under another name",
      {
        "app/m.tf": call("./m"),
        "app/m/v.tf": requires('x = { source = "registry.terraform.io/HashiCorp/aws", version = "5.0.0" }'),
      },
    ],
    ["a child that is missing", { "app/m.tf": call("./gone") }],
  ])("is quiet with %s", (_, files) => {
    expect(findingsOf(noProviderConstraint, { "app/main.tf": QUEUE, ...files })).toEqual([]);
  });
});

describe("no-lock-file", () => {
  it("finds one that is missing or ignored, where a deployed root uses providers", () => {
    const files = {
      "a/main.tf": call("../modules/m"),
      "modules/m/main.tf": QUEUE,
      "b/main.tf": QUEUE,
      "b/.terraform.lock.hcl": "",
      "b/.gitignore": "*.lock.hcl",
      "c/main.tf": QUEUE,
      "c/.terraform.lock.hcl": "",
      "d/main.tf": 'resource "terraform_data" "a" {}',
      "examples/e/main.tf": settings('backend "s3" {}') + QUEUE,
    };
    expect(findingsOf(noLockFile, files).map(({ message }) => message)).toEqual([
      "The root a has no lock file.",
      "The root b has a lock file that git ignores.",
    ]);
  });
});

describe("module sources", () => {
  it("finds a registry call with no version, even with no instance", () => {
    const count = (more: string, files: Files = {}): number =>
      findingsOf(unversionedModule, { "main.tf": `variable "v" {}\n${call("a/b/c", more)}`, ...files })
        .length;
    expect([count(""), count("count = 0")]).toEqual([1, 1]);
    const override = { "override.tf": 'module "m" { version = "1.0.0" }' };
    expect([count('version = "1.0.0"'), count("version = var.v"), count("", override)]).toEqual([0, 0, 0]);
  });

  const git = (ref: string): Found[] =>
    findingsOf(movableGitRef, {
      "main.tf": call(`git::https://me:hunter2@example.com/m.git${ref && `?ref=${ref}`}`),
    });

  it.each(["", "main", "HEAD", "v1", "vpc/v2", "1.x", "feature/ABC-12", "refs/heads/v1.2.3"])(
    "takes the ref %j to move",
    (ref) => {
      expect(git(ref).map(({ message }) => message)).toEqual([expect.not.stringContaining("hunter2")]);
    },
  );

  it.each([
    "v1.2.3",
    "v1.2",
    "vpc/v1.2.3-rc.1",
    "20240131",
    "1234567",
    "abcdefa",
    "release-42",
    "tags/first",
  ])("lets the ref %j pass", (ref) => {
    expect(git(ref)).toEqual([]);
  });

  it("follows a ref through a call", () => {
    const files = {
      "app/main.tofu": call("../modules/m", 'ref = "main"'),
      "modules/m/main.tofu": `variable "ref" {}\n${call(`github.com/a/b?ref=\${var.ref}`)}`,
    };
    expect(findingsOf(movableGitRef, files)).toMatchObject([
      { line: 3, callers: [{ file: "app/main.tofu" }] },
    ]);
  });

  it.each<[string, number]>([
    ["", 1],
    ["?tag=latest", 1],
    ["?tag=1", 1],
    ["?tag=1.2.3", 0],
    [`?digest=sha256:${"a".repeat(64)}`, 0],
  ])("judges the OCI query %j", (query, count) => {
    const json = JSON.stringify({ module: { m: { source: `oci://example.com/m${query}` } } });
    expect(findingsOf(unpinnedOciSource, { "main.tf.json": json })).toHaveLength(count);
  });

  it.each<[string, number]>([
    ["tfr:///a/b/c", 1],
    ["git@example.com:a/b.git//c", 1],
    [`git::https://\${get_env("TOKEN")}@example.com/b.git?ref=main`, 1],
    ["tfr:///a/b/c?version=1.2.3", 0],
    ["git@example.com:a/b.git//c?ref=v1.2.3", 0],
    [`git@example.com:a/b.git?ref=\${get_env("REF", "main")}`, 0],
    [`git@example.com:a/b.git\${run_cmd("x")}`, 0],
    ["modules/aws/vpc", 0],
  ])("judges the Terragrunt source %s in an include", (source, count) => {
    const files = {
      "root.hcl": settings(`source = "${source}"`),
      "app/terragrunt.hcl": 'include { path = "../root.hcl" }',
    };
    expect(findingsOf(unpinnedTerragruntSource, files).map(({ file }) => file)).toEqual(
      Array(count).fill("root.hcl"),
    );
  });
});

describe("unbounded-constraint", () => {
  it("finds ~> N in a call, and offers no fix", () => {
    const found = (version: string): Found[] =>
      findingsOf(unboundedConstraint, { "main.tf": call("a/b/c", `version = "${version}"`) });
    expect(texts([...found("~> 2"), ...found(">= 2.1, ~>2")])).toEqual(['"~> 2"', '">= 2.1, ~>2"']);
    expect(found("~> 2")[0]?.fix).toBeUndefined();
    expect(["~> 2.0", "~> 2, < 3", ">= 2"].flatMap(found)).toEqual([]);
  });

  it("is quiet for a provider, which the engines keep to that major version", () => {
    expect(findingsOf(unboundedConstraint, { "main.tf": requires('aws = { version = "~> 5" }') })).toEqual(
      [],
    );
  });

  it("fixes required_version only where no engine is ruled out", () => {
    const text = `\uFEFF${settings('required_version = "~> 1, != 1.5.0"')}`;
    const [edit] = findingsOf(unboundedConstraint, { "main.tf": text })[0]?.fix?.edits ?? [];
    expect(edit && text.slice(0, edit.start) + edit.text + text.slice(edit.end)).toBe(
      text.replace("~> 1", "~> 1.0"),
    );
    const zero = findingsOf(unboundedConstraint, { "main.tf": settings('required_version = "~> 0"') });
    expect(zero.map(({ fix }) => fix)).toEqual([undefined]);
  });
});
