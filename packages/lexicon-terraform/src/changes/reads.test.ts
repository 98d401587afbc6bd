import { describe, expect, it } from "vitest";
import { call, type Files } from "../root/project.fixture.js";
import { affectedBy } from "./changes.fixture.js";

/** Spells `${` as `@{`, so that HCL's interpolation is not taken for JavaScript's. */
const unit = (text: string, main = ""): Files => ({
  "live/r/terragrunt.hcl": `${text.replaceAll("@{", "${")}\n`,
  "live/r/main.tf": main,
});
const generate = (text: string): Files =>
  unit(`generate "g" {\npath = "g.tf"\ncontents = <<X\n${text}\nX\n}`);
const READS_P = 'variable "p" { default = "x" }\nlocals { a = file(var.p) }\n';
const MODULES = { "mods/m/main.tf": "", "mods/n/main.tf": call("../../shared"), "shared/main.tf": "" };
const counts = (files: Files, path: string): boolean =>
  affectedBy({ ...MODULES, ...files }, { [path]: "#" }).some(({ id }) => id === "live/r");

describe("what a root reads", () => {
  // Each row: what it shows, the configuration, and files that count.
  it.each<[string, Files, string[]]>([
    ["get_env in a path", unit('locals { a = file("../d/@{get_env("E", "x")}.json") }'), ["live/d/a.json"]],
    ["get_env in an input", unit('inputs = { p = "../d/@{get_env("E", "x")}" }', READS_P), ["live/d/a"]],
    [
      "get_env in a source",
      unit('terraform { source = "../../mods/@{get_env("M", "m")}" }'),
      ["mods/n/main.tf", "shared/main.tf"],
    ],
    [
      "get_env in a remote source",
      unit('terraform { source = "git::https://example.invalid/x?ref=@{get_env("R", "a")}" }'),
      [],
    ],
    ["a generated read", generate('locals { a = file("../d/a.json") }'), ["live/d/a.json"]],
    [
      "a generated read in a branch",
      generate(
        '%{ if get_platform() == "linux" }\nlocals { a = file("../d/@{get_platform()}") }\n%{ endif }',
      ),
      ["live/d/a"],
    ],
    ["a generated call", generate(call("../../mods/n")), ["mods/n/main.tf", "shared/main.tf"]],
    ["a generated absolute call", generate(call("@{get_terragrunt_dir()}/../../mods/n")), ["shared/main.tf"]],
    ["a generated provider", generate('provider "a" { b = "@{get_aws_account_id()}" }'), []],
    [
      "env_vars",
      unit(
        'terraform {\nextra_arguments "x" {\ncommands = ["plan"]\nenv_vars = { TF_VAR_p = "../d/a.json" }\n}\n}',
        READS_P,
      ),
      ["live/d/a.json"],
    ],
    [
      "an absolute source",
      { "live/r/main.tf": call("/project/mods/n") },
      ["mods/n/main.tf", "shared/main.tf"],
    ],
    ["a file address", { "live/r/main.tf": call("file:///project/mods//%6e") }, ["mods/n/main.tf"]],
    [
      "a path in an absolute module",
      {
        "live/r/main.tf": call("/project/mods/m"),
        "mods/m/main.tf": `locals { a = file("../d/\${var.p}") }`,
      },
      ["live/d/a"],
    ],
  ])("follows %s, and no further", (_, files, paths) => {
    expect(paths.filter((path) => !counts(files, path))).toEqual([]);
    expect(counts(files, "other/a.json")).toBe(false);
  });

  it.each<[string, Files]>([
    ["unknown-generated", generate(call("../@{get_platform()}"))],
    ["unknown-generated", unit('generate "g" {\npath = "g.tf"\ncontents = get_platform()\n}')],
    ["unknown-path", unit('locals { a = file(get_env("F", "main.tf")) }')],
  ])("counts the root with %s when it cannot follow", (code, files) => {
    expect(affectedBy(files, { "other/a": "" })[0]?.reasons.map((each) => each.code)).toContain(code);
  });
});
