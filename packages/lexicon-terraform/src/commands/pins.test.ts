import type { Command, CommandRequest, CommandResult, Effects } from "@chant/core";
import { describe, expect, test } from "vitest";
import type { TerraformModel } from "../model.js";
import { moduleNamed, surveyPins } from "../pins/survey.js";
import { call, type Files, modelOf } from "../root/project.fixture.js";
import { pinRolloutCommand } from "./pin-rollout.js";
import { optionsOf } from "./pin-rollout-flags.js";
import { pinsCommand } from "./pins.js";

type Flags = CommandRequest<unknown>["flags"];

const VPC = "example.test/acme/vpc/aws";
const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const pinned = (version: string): string => call(VPC, "vpc", `  version = "${version}"`) + BACKEND;
const FILES = {
  "a/main.tf": pinned("1.0.0"),
  "b/main.tf": pinned("0.9.0"),
  "c/main.tf": pinned("~> 1.0"),
  "d/main.tf": call(VPC) + BACKEND,
  "e/main.tf": pinned("2.0.0"),
};
const ROLLOUT = { module: VPC, from: "1.0.0", to: "2.0.0" };

function run(command: Command<TerraformModel>, files: Files, flags: Flags): Promise<CommandResult> {
  const model = modelOf(files);
  const refuse = (): Promise<never> => Promise.reject(new Error("refused"));
  const effects: Effects = {
    run: async () => ({ outcome: "refused", stdout: "", stderr: "" }),
    tempDir: refuse,
    fetch: refuse,
    cacheDir: "",
    env: {},
    log: { step: () => {}, warn: () => {} },
    signal: new AbortController().signal,
  };
  const selectUnits = (ids: readonly string[]) => model.roots().roots.filter(({ id }) => ids.includes(id));
  return command.run(
    { model, args: [], flags, selectUnits, untrusted: true, modelOpener: async () => () => model },
    effects,
  );
}

function survey(files: Files, from = "1.0.0"): ReturnType<typeof surveyPins> {
  return surveyPins(modelOf(files), { module: moduleNamed(VPC), from, to: { version: "2.0.0" } });
}

describe("pins", () => {
  test("does not claim that nothing is called when a source could not be listed", async () => {
    const files = { "a/terragrunt.hcl": 'terraform {\n  source = "git::../..//vpc?ref=v1.0.0"\n}\n' };
    const { lines, diagnostics } = await run(pinsCommand, files, {});
    expect(lines).toEqual([]);
    expect(diagnostics).toMatchObject([{ message: expect.stringContaining("at a relative path") }]);
  });

  test("lists every call, with the reason where it names no single version", async () => {
    const { data, lines } = await run(pinsCommand, FILES, { unit: ["a", "c", "d"] });
    expect(pinsCommand.schema?.parse(data)).toMatchObject({
      pins: [
        { module: VPC, version: null, unit: "d", reason: expect.stringContaining("not pinned") },
        { version: "~> 1.0", unit: "c", reason: expect.stringContaining("range") },
        { version: "1.0.0", unit: "a", file: "a/main.tf", line: 3 },
      ],
    });
    expect(lines.slice(-4)).toEqual([
      "  1.0.0",
      "    a  a/main.tf:3  module.vpc",
      "",
      "3 calls of 1 module.",
    ]);
  });

  test("shows no credential", async () => {
    const source = "git::https://me:hunter2@example.test/r.git?ref=v1.0.0&sshkey=hunter2";
    const files = {
      "a/main.tf": call(source) + BACKEND,
      "b/terragrunt.hcl": `terraform {\n source = "${source}"\n}`,
    };
    const result = await run(pinsCommand, files, {});
    expect(result.lines).toContain("2 calls of 1 module.");
    expect(JSON.stringify(result)).not.toContain("hunter2");
  });

  test("a look-up that fails is an error", async () => {
    const { diagnostics, lines } = await run(pinsCommand, FILES, { outdated: true });
    expect(diagnostics?.map((each) => each.severity)).toContain("error");
    expect(lines.at(-1)).toContain("incomplete");
  });
});

describe("a survey", () => {
  test("accounts for every call", () => {
    const { sites, skipped } = survey(FILES);
    expect(sites.map(({ at, units }) => `${at} ${units}`)).toEqual(["from a", "to e"]);
    expect(skipped.map(({ file, reason }) => `${file} ${reason}`)).toEqual([
      "b/main.tf pinned to 0.9.0, not 1.0.0",
      expect.stringMatching(/^c\/.*range/),
      expect.stringMatching(/^d\/.*not pinned/),
    ]);
  });

  test("leaves a literal that another module shares", () => {
    const calls = [VPC, "example.test/acme/dns/aws"].map((each, i) =>
      call(each, `m${i}`, "version = local.v"),
    );
    const { sites, skipped } = survey({
      "a/main.tf": `locals {\n v = "1.0.0"\n}\n${calls.join("")}${BACKEND}`,
    });
    expect(sites).toEqual([]);
    expect(skipped).toEqual([{ file: "a/main.tf", line: 2, reason: expect.stringContaining("acme/dns") }]);
  });

  test("names a call whose source is not known", () => {
    const { skipped } = survey({
      "a/main.tf": pinned("1.0.0"),
      "b/main.tf": `variable "s" {}\nmodule "m" {\n source = var.s\n}\n${BACKEND}`,
      "c/terragrunt.hcl": 'terraform {\n source = run_cmd("x")\n}\n',
    });
    expect(skipped.map(({ file }) => file)).toEqual(["b/main.tf", "c/terragrunt.hcl"]);
  });

  test.each(["a/more.tf", "z/main.tf", "z/terragrunt.hcl"])("a syntax error in %s is an error", (file) => {
    const { diagnostics } = survey({ ...FILES, [file]: 'module "x" {\n source = "' });
    expect(diagnostics).toContainEqual(expect.objectContaining({ severity: "error", file }));
  });

  test("a slip in --from is an error", () => {
    expect(survey({ "a/main.tf": pinned("1.0.0") }, "1.0.1").diagnostics).toMatchObject([
      { severity: "error", hint: expect.stringContaining("1.0.0") },
    ]);
  });
});

describe("pin-rollout", () => {
  test.each<[Flags, string]>([
    [{ write: true, "pull-request": true }, "--write cannot go with --pull-request"],
    [{ offline: true, "pull-request": true }, "--offline cannot go with --pull-request"],
    [{ to: "1.0.0" }, "are the same"],
    [{ to: "v1.0.0" }, "are the same"],
    [{ to: '2"' }, "--to takes one version"],
    [{ soak: "5" }, "--soak takes a duration"],
    [{ "max-wave-size": "0" }, "whole number"],
    [{ "depends-on": ["a"] }, "A=B"],
    [{ plan: "../waves.yaml" }, "in the project"],
    [{ module: "./vpc" }, "remote module"],
  ])("refuses %j", async (flags, message) => {
    await expect(run(pinRolloutCommand, FILES, { ...ROLLOUT, ...flags })).rejects.toThrow(message);
  });

  test("suggests the module that was meant", async () => {
    await expect(run(pinRolloutCommand, FILES, { ...ROLLOUT, module: "acme/vpc/aws" })).rejects.toMatchObject(
      {
        diagnostics: [{ code: "module-not-used", hint: `Did you mean ${VPC}?` }],
      },
    );
  });

  test("reads durations and edges", () => {
    expect(optionsOf({ soak: "1h30m", "depends-on": ["a=b"] })).toMatchObject({
      soakSeconds: 5400,
      dependsOn: [{ from: "a", to: "b" }],
    });
  });
});

test("a survey tells a module that is not in use from a file that it could not read", () => {
  const error = { diagnostics: expect.arrayContaining([expect.objectContaining({ severity: "error" })]) };
  expect(survey({ "a/main.tf": BACKEND })).toMatchObject({ ...error, allRead: true });
  expect(survey({ "a/main.tf": pinned("0.9.0") })).toMatchObject({ ...error, allRead: true });
  expect(survey({ "a/main.tf": `${pinned("1.0.0")}module "` })).toMatchObject({ ...error, allRead: false });
});

test.each(["", "//s3"])("a folder after the ref is listed as skipped for the module r.git%s", (folder) => {
  const source = "git::https://example.test/r.git";
  const model = modelOf({ "a/main.tf": call(`${source}?ref=v1.0.0//s3`) + BACKEND });
  const request = { module: moduleNamed(source + folder), from: "v1.0.0", to: { version: "v2.0.0" } };
  expect(surveyPins(model, request)).toMatchObject({ sites: [], skipped: [{ file: "a/main.tf" }] });
});
