import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isChantError } from "../diagnostics/error.js";
import { folderWith, git } from "../files/folder.fixture.js";
import { openToy } from "../lexicon/toy.fixture.js";
import { locateProject } from "./locate.js";
import { listUnits } from "./units.js";

const problemsOf = (files) =>
  openToy(files).then(
    () => [],
    (error) => error.diagnostics,
  );

describe("the project's folder", () => {
  it("is the nearest with a config, else the git top level, else the folder itself", () => {
    const root = folderWith({ "a/chant.config.yaml": "", "a/b/x": "", "c/d/x": "" });
    expect(locateProject(join(root, "c/d"))).toBe(join(root, "c/d"));
    git(root, "init");
    expect(locateProject(join(root, "c/d"))).toBe(root);
    expect(locateProject(join(root, "a/b"))).toBe(join(root, "a"));
    expect(() => locateProject(join(root, "none"))).toThrow("is not a folder");
  });
});

describe("the config", () => {
  it.each([
    ["chant.config.yaml", "\uFEFFtoy:\r\n  colour: écru\r\n"],
    ["chant.config.yml", "version: 1\ntoy: { colour: écru }"],
    ["chant.config.json", '\uFEFF{\r\n\t"$schema": "x",\r\n\t"toy": {\r\n\t\t"colour": "écru"\r\n\t}\r\n}'],
  ])("is read from %s", async (name, text) => {
    expect((await openToy({ [name]: text })).lexicons[0].model.config).toEqual({ colour: "écru" });
  });

  it.each(["", "# nothing yet\n", "toy:\n"])("may be as empty as %j", async (text) => {
    expect((await openToy({ "chant.config.yaml": text })).lexicons[0].model.config).toEqual({});
  });

  it.each([
    ["tpy: {}", "config-unknown-key", 1, '"toy"'],
    ["toy:\n  parts:\n    a:\n      size: []", "config-unknown-key", 4, '"sizes"'],
    ["toy:\n  parts:\n    a:\n      sizes: big", "config-invalid", 4, "list"],
    ["\nversion: 2", "config-invalid", 2, "schema"],
    ["toy: {}\ntoy: {}", "syntax-config", 2, "indentation"],
    ["\nlexicons: [*.x]", "syntax-config", 2, "quote"],
    ["toy:\n  colour: !red", "syntax-config", 2, "quote"],
    ["- a", "syntax-config", 1, "indentation"],
  ])("%j gives %s on line %i", async (text, code, line, hint) => {
    expect(await problemsOf({ "chant.config.yaml": text })).toMatchObject([
      { code, file: "chant.config.yaml", line, hint: expect.stringContaining(hint) },
    ]);
  });

  it("must be one readable file", async () => {
    expect(await problemsOf({ "chant.config.yaml": "", "chant.config.json": "{}" })).toMatchObject([
      { code: "config-ambiguous" },
    ]);
    expect(await problemsOf({ "chant.config.yaml": new Uint8Array([0xff, 0xfe]) })).toMatchObject([
      { code: "config-unreadable" },
    ]);
  });

  it("gives only errors that quote no value, whatever it holds", async () => {
    const piece = fc.constantFrom(..."\n {}[],\"'*&!|>\t@".split(""), ": ", "- ", "toy: ", "CANARY");
    await fc.assert(
      fc.asyncProperty(
        fc.array(piece, { maxLength: 8 }),
        fc.constantFrom("yaml", "json"),
        async (pieces, kind) => {
          const value = pieces.join("");
          const text = kind === "yaml" ? `toy:\n  colour: ${value}` : `{"toy":{"colour":${value}}}`;
          const error = await openToy({ [`chant.config.${kind}`]: text }).then(
            () => undefined,
            (thrown) => thrown,
          );
          if (!error) return;
          expect(isChantError(error)).toBe(true);
          const aboutValues = error.diagnostics.filter((each) => each.code !== "config-unknown-key");
          expect(JSON.stringify(aboutValues)).not.toContain("CANARY");
        },
      ),
      { seed: 7, numRuns: 500 },
    );
  });
});

describe("units", () => {
  it("are selected by glob, and a glob that matches nothing is an error", async () => {
    const project = await openToy({ "envs/prod.toy": "", "envs/dev.toy": "", "net.toy": "" });
    expect(listUnits(project, ["envs/*"]).units.map((unit) => unit.id)).toEqual(["envs/dev", "envs/prod"]);
    expect(() => listUnits(project, ["net", "envs/prd"])).toThrow('No unit matches "envs/prd"');
  });
});
