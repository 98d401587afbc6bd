import { symlinkSync, writeFileSync } from "node:fs";
import { diskHost } from "@chant/core";
import { engines } from "@chant/tools";
import { expect, test } from "vitest";
import { fileFunctions } from "../packages/lexicon-terraform/src/functions/file-functions.js";
import { evaluateText } from "./console.fixture.js";
import { disagreements } from "./functions-files.fixture.js";
import { tempProject } from "./harness.js";

const readers =
  "file filebase64 filebase64sha256 filebase64sha512 fileexists filemd5 filesha1 filesha256 filesha512";
const paths = [
  "a.txt",
  "./d/../a.txt",
  "../shared/é x.txt",
  "binary",
  "link.txt",
  "broken",
  "linked/s.txt",
  "d",
  "none",
  "a.txt/",
  "",
  "~x",
];
const patterns = [
  "*.txt",
  "**/*.txt",
  "d/**",
  "d/*",
  "*/*",
  "d/**/c.*",
  "?.txt",
  "[a-c].txt",
  "[^a]*.txt",
  "{a,link}.txt",
  "{d,linked}/*",
  "a.txt",
  "none/*",
  "../shared/*",
  "d/.*",
  "d/**.txt",
  "",
  "[",
  "{a",
  "bro*",
  "a.txt/*",
];

test.each(await engines())("file functions agree with $name", async (engine) => {
  const project = tempProject({
    "root/a.txt": "\ufeffe\u0301\r\n",
    "root/d/b.txt": "b",
    "root/d/.hidden": "",
    "root/d/e/c.txt": "c",
    "root/t/loop.tftpl": '%{ for x in xs ~}\n- ${upper(x)}\\n\n%{ endfor ~}\n$${a} ${file("d/b.txt")}',
    "root/t/one.tftpl": "${xs}",
    "root/t/branch.tftpl": "%{ if false }${absent}%{ endif }",
    "root/t/bad.tftpl": "${",
    "root/t/empty.tftpl": "",
    "root/t/self.tftpl": '${templatefile("t/self.tftpl", {})}',
    "root/t/outer.tftpl": '<${templatefile("t/one.tftpl", { xs = 1 })}>',
    "shared/é x.txt": "shared",
    "shared/s.txt": "s",
  });
  writeFileSync(project.path("root/binary"), Buffer.from([0xff, 0, 1]));
  symlinkSync("d/b.txt", project.path("root/link.txt"));
  symlinkSync("nowhere", project.path("root/broken"));
  symlinkSync("../shared", project.path("root/linked"));
  const cases = [
    ...readers
      .split(" ")
      .flatMap((name) => [...paths, project.path("root/a.txt")].map((path) => `${name}("${path}")`)),
    ...patterns.map((pattern) => `fileset(".", "${pattern}")`),
    ...["d", "d/", "../shared", "linked", "none", "d/*", project.path("root/d")].map(
      (path) => `fileset("${path}", "*.txt")`,
    ),
    ...["", "a/../b/", "..", "/x//y"].map((path) => `abspath("${path}")`),
    ...["loop", "one", "branch", "bad", "empty", "none"].map(
      (name) => `templatefile("t/${name}.tftpl", { xs = ["a", "b"] })`,
    ),
    ...["{}", "null", "[]", '{ xs = 1, "a b" = 2 }', 'tomap({ xs = "a" })'].map(
      (vars) => `templatefile("t/one.tftpl", ${vars})`,
    ),
    // Terraform refuses a slash in braces, a null result, a template in a template, and a literal as a template.
    ...(engine.name !== "terraform"
      ? [
          'fileset(".", "{d/{e,f},linked}/*")',
          'templatefile("t/one.tftpl", { xs = null })',
          'templatefile("t/self.tftpl", {})',
          'templatefile("t/outer.tftpl", {})',
          'templatestring("a$${b}", { b = 1 })',
          'templatestring("$${b}", { b = [1] })',
          'templatestring("$${b}", {})',
        ]
      : []),
  ];
  expect(await disagreements(engine, cases, project, "root")).toEqual([]);
});

test("nothing outside the project or in .git is looked at, yet each use is reported", () => {
  const outer = tempProject({ "private/key": "x", "project/.git/config": "x", "project/root/main.tf": "" });
  symlinkSync("../../private/key", outer.path("project/root/key"));
  symlinkSync("../../private", outer.path("project/root/out"));
  symlinkSync("../.git", outer.path("project/root/git"));
  let uses = 0;
  const functions = fileFunctions({ host: diskHost(outer.path("project")), dir: "root", used: () => uses++ });
  const paths = [
    "../../private/key",
    outer.path("private/key"),
    "key",
    "out/key",
    "out/none",
    "../.git/config",
    "git/config",
    "~/chant-absent",
  ];
  for (const text of [
    ...readers.split(" ").flatMap((name) => paths.map((path) => `${name}("${path}")`)),
    ...paths.map((path) => `templatefile("${path}", {})`),
    ...["out/*", "o*/*", "k*", "../../*/key", "{../..,a}/private/*", "g*/*"].map(
      (pattern) => `fileset(".", "${pattern}")`,
    ),
  ]) {
    uses = 0;
    expect(evaluateText(text, functions), text).toMatchObject({
      value: { kind: "unknown", reason: expect.stringContaining("are not read") },
      diagnostics: [],
    });
    expect(uses, text).toBeGreaterThan(0);
  }
});
