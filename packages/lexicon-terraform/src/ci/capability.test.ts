import type { CiSetup } from "@chant/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { configSchema } from "../config.js";
import { call, modelOf, summary } from "../root/project.fixture.js";
import { ciCapability } from "./capability.js";
import { RELEASES } from "./releases.js";

const setupOf = (...args: Parameters<typeof modelOf>): CiSetup => ciCapability.ciSetup(modelOf(...args));
const names = ({ tools }: CiSetup): string[] => tools.map(({ name }) => name);
const requires = (text: string): string => `terraform {\n  required_version = "${text}"\n}\n`;
const TOFU = { binary: "tofu" };
const SUM = "a".repeat(64);

describe("the tools", () => {
  it("are those that the roots use", () => {
    const files = {
      "a/main.tofu": "",
      "b/main.tf": "",
      "b/.terraform.lock.hcl": 'provider "registry.terraform.io/hashicorp/null" {}',
      "c/terragrunt.hcl": 'terraform_binary = "terraform"',
      "c/main.tf": "",
    };
    expect(names(setupOf(files))).toEqual(["tofu", "terraform", "terragrunt"]);
    expect(setupOf(files).diagnostics).toEqual([]);
    expect(names(setupOf(files, { exclude: ["c"], roots: { a: { signalOnly: true } } }))).toEqual([
      "terraform",
    ]);
    expect(names(setupOf({}))).toEqual([]);
  });

  it("come with a warning when only PATH chose the engine", () => {
    const setup = setupOf({ "a/main.tf": "" }, {}, { programs: [] });
    expect(names(setup)).toEqual(["terraform"]);
    expect(summary(setup.diagnostics)).toEqual(["warning ci-engine-guessed"]);
    expect(setupOf({ "a/main.tf": "" }, { roots: { a: TOFU } }).diagnostics).toEqual([]);
  });

  it("follow an override, which the jobs get too", () => {
    const env = { CHANT_TERRAFORM_BINARY: "terraform" };
    const setup = setupOf({ "a/main.tf": "" }, TOFU, { env });
    expect([names(setup), setup.env]).toEqual([["terraform"], env]);
  });

  it("leave out an engine that is named by a path", () => {
    const setup = setupOf({ "a/main.tf": "" }, { binary: "bin/tofu" });
    expect([names(setup), summary(setup.diagnostics)]).toEqual([[], ["warning ci-engine-not-installed"]]);
  });
});

describe("a version that does not fit", () => {
  it("is reported once, also from a child module", () => {
    const files = {
      "a/main.tf": requires(">= 1.6") + call("../modules/m"),
      "b/main.tf": call("../modules/m"),
      "modules/m/main.tf": requires("~> 1.8.0"),
    };
    const { diagnostics } = setupOf(files, TOFU);
    expect(summary(diagnostics)).toEqual(["warning ci-version-mismatch modules/m/main.tf:2"]);
    expect(diagnostics[0]?.message).toContain('"~> 1.8.0" is asked for by a and 1 more');

    const mended = setupOf(files, {
      ...TOFU,
      install: { tofu: { version: "1.8.9", sha256: { amd64: SUM } } },
    });
    expect(mended.diagnostics).toEqual([]);
    expect(mended.tools[0]?.install.join("\n")).toContain("/v1.8.9/tofu_1.8.9_linux_");
    expect(mended.tools[0]?.install.join("\n")).not.toContain(RELEASES.tofu.sha256.arm64);
  });

  it("is found in Terragrunt's constraints", () => {
    const files = {
      "root.hcl": 'terraform_version_constraint = "< 1.7"\nterragrunt_version_constraint = ">= 9"\n',
      "a/terragrunt.hcl": 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n}\n',
      "a/main.tf": "",
    };
    expect(setupOf(files, TOFU).diagnostics).toMatchObject([
      { file: "root.hcl", line: 1, message: expect.stringContaining("OpenTofu") },
      { file: "root.hcl", line: 2, message: expect.stringContaining("Terragrunt") },
    ]);
  });

  const { version } = RELEASES.tofu;
  it.each([
    [".opentofu-version", "\uFEFFv1.6.2\r\n", 1],
    [".opentofu-version", "# Ours\n< 1.7\n", 2],
    [".opentofu-version", `${version}\n`, undefined],
    [".opentofu-version", "latest:^1.6\n", undefined],
    [".terraform-version", "1.5.7\n", undefined],
    [".tool-versions", "nodejs 20\nopentofu 1.6.2 # old\n", 2],
    ["mise.toml", '[tools]\nopentofu = "1.6"\n', 2],
    ["mise.toml", '[tools]\nopentofu = { version = "1.6.2" }\n', 2],
    ["mise.toml", `[tools]\nopentofu = "${version.replace(/\.\d+$/, "")}"\n`, undefined],
    [".mise.toml", '[vars]\nopentofu = "1.6"\n', undefined],
  ])("in %s: %j", (file, text, line) => {
    expect(summary(setupOf({ "envs/a/main.tf": "", [file]: text }, TOFU).diagnostics)).toEqual(
      line === undefined ? [] : [`warning ci-version-mismatch ${file}:${line}`],
    );
  });

  it("is judged by the nearest version file, whatever those above hold", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), (text) => {
        const files = { "a/main.tf": "", "a/mise.toml": text, "a/.tool-versions": "opentofu 1.6.2" };
        expect(summary(setupOf({ ...files, ".opentofu-version": text }, TOFU).diagnostics)).toEqual([
          "warning ci-version-mismatch a/.tool-versions:1",
        ]);
      }),
      { seed: 10, numRuns: 50 },
    );
  });
});

it.each([
  { version: "1.8.9" },
  { version: "1.8.9", sha256: {} },
  { version: "1.8.9; id", sha256: { amd64: SUM } },
  { sha256: { amd64: "abc" } },
  { url: "https://example.com/$(id)" },
  { url: 'https://example.com/a"b' },
  { url: "https://example.com/a\n" },
  { url: "https://user:secret@example.com/tofu.zip" },
  { url: "file:///tofu.zip" },
])("the config refuses %j", (tofu) => {
  expect(configSchema.safeParse({ install: { tofu } }).success).toBe(false);
});
