import { memoryHost, type PackageContents } from "@chant/core";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { call, type Files, summary } from "../root/project.fixture.js";
import { packageContents } from "./contents.js";
import { ignores, ignoresAll, parseIgnoreFile } from "./contents-ignore.js";
import { MAX_PACKAGE_ENTRIES } from "./contents-tree.js";

const STATE = '{"version":4,"serial":1,"lineage":"x","resources":[';
const BACKEND = 'terraform {\n  backend "s3" {}\n}\n';

/** Packs `m/a`. Git ignores whatever has `ignored` in its path. */
function pack(files: Files): PackageContents & { paths: string[]; problems: string[] } {
  const host = memoryHost({ "m/a/main.tf": "", ...files });
  const contents = packageContents({ host }, "m/a", { ignored: (path) => path.includes("ignored") });
  return {
    ...contents,
    paths: contents.files.map(({ path }) => path),
    problems: summary(contents.diagnostics),
  };
}

const inModule = (names: readonly string[]): Files =>
  Object.fromEntries(names.map((name) => [`m/a/${name}`, ""]));
const textOf = ({ files }: PackageContents, path: string): string | undefined =>
  files.find((each) => each.path === path)?.text;

describe(".terraformignore", () => {
  it.each([
    ["*.md", "d/a.md", true],
    ["/*.md", "d/a.md", false],
    ["d/a.md", "x/d/a.md", true],
    ["d/", "x/d/e/a", true],
    ["d/", "d", false],
    ["d", "d/a", true],
    ["d/\n!d/keep", "d/keep", false],
    ["*\n!*.tf", "d/a.tf", false],
    ["*.key\n!d", "d/a.key", true],
    ["a/**/b", "a/b", true],
    ["a?[0-9].$", "ab1.$", true],
    ["a.b", "axb", false],
    ["\uFEFF  é b  \r\n \r\n# c", "é b", true],
    ["\\#a", "#a", true],
  ])("%j on %s is %s", (text, path, expected) => {
    expect(ignores(parseIgnoreFile(text).rules, path)).toBe(expected);
  });

  it("skips a folder only when it would keep nothing in it", () => {
    const line = fc.string({ unit: fc.constantFrom("a", "b", "/", "*", "**", "!", "?", "["), maxLength: 4 });
    const path = fc
      .array(fc.constantFrom("a", "b", "ab"), { minLength: 1, maxLength: 2 })
      .map((parts) => parts.join("/"));
    fc.assert(
      fc.property(fc.array(line, { maxLength: 4 }), path, path, (lines, folder, file) => {
        const { rules } = parseIgnoreFile(lines.join("\n"));
        return !ignoresAll(rules, folder) || ignores(rules, `${folder}/${file}`);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("refuses a pattern that means nothing, and warns of ignored code", () => {
    expect(pack({ "m/a/.terraformignore": "x.tf\na[", "m/a/x.tf": "" }).problems).toEqual([
      "error package-invalid-ignore m/a/.terraformignore:2",
      "warning package-code-excluded m/a/x.tf",
    ]);
  });
});

describe("what is never packed", () => {
  it("stays out by name, whatever is negated", () => {
    const kept = [
      ".env.example",
      "examples/a/terraform.tfvars",
      "keys/id_ed25519.pub",
      "remote.tfstate.tf",
      "terraform.tfvars.example",
      "tests/a.tfvars.json",
      "tfstate/a.tf",
    ];
    const { paths, problems } = pack({
      ...inModule([
        ...kept,
        "terraform.tfstate",
        "A.TFSTATE.1.backup",
        "terraform.tfstate.d/a/b",
        "a.tfplan",
        ".terraform/modules/a/a.tf",
        ".git",
        "d/.terragrunt-cache/a",
        "crash.log",
        "crash.1.log",
        ".env",
        ".env.prod",
        ".aws/credentials",
        ".ssh/config",
        ".kube/config",
        ".git-credentials",
        "lambda/.npmrc",
        "keys/id_ed25519",
        "ignored.txt",
        "a.tfbackend",
        "terraform.tfvars",
        "env/a.auto.tfvars.json",
        "a.tfvars.bak",
      ]),
      "m/a/deploy.pem": "-----BEGIN RSA PRIVATE KEY-----\nAAAA\n",
      "m/a/.terraformignore": "!**\n.terraformignore",
    });
    expect(paths).toEqual([...kept, "main.tf"].sort());
    expect(problems).toEqual([]);
  });

  it("stays out by content", () => {
    const { paths, excluded } = pack({
      "m/a/a": `\uFEFF ${STATE}`,
      "m/a/b": Buffer.from(`\uFEFF${STATE}`, "utf16le"),
      "m/a/c": '{"encrypted_data":"x","encryption_version":"v0"}',
      "m/a/d": '{"format_version":"1.2","planned_values":{}}',
      "m/a/e": zipSync({ tfplan: strToU8("x"), tfstate: strToU8("x") }),
      "m/a/code.zip": zipSync({ "index.js": strToU8("x") }),
      "m/a/zone.json": '{"serial":1}',
    });
    expect(paths).toEqual(["code.zip", "main.tf", "zone.json"]);
    expect(excluded.map(({ reason }) => reason)).toEqual([
      "state",
      "state",
      "state",
      "a saved plan",
      "a saved plan",
    ]);
  });

  it.each<[string, Files]>([
    ["examples/a/env/a.tfvars", { "m/a/examples/a/main.tf": BACKEND }],
    ["examples/a/a.tfvars", { "m/a/examples/a/terragrunt.hcl": "" }],
    ["envs/test/a.tfvars", { "m/a/envs/prod/a.tfvars": "" }],
  ])("includes %s, which is deployed", (path, files) => {
    expect(pack({ ...files, ...inModule([path]) }).excluded).toContainEqual({
      path: `m/a/${path}`,
      reason: "a file of a deployment's variables",
    });
  });
});

describe("links", () => {
  it("are packed as content, less what is private behind them", () => {
    const { files, problems } = pack({
      "m/a/v.tf": { link: "../../s/v.tf" },
      "m/a/examples/d": { link: "../../../s" },
      "m/a/mine": { link: "../../s/v.tf" },
      ".gitignore": "mine",
      "s/v.tf": "",
      "s/prod.tfvars": "",
      "s/ignored": "",
      "s/key": "",
      "s/.terraformignore": "key\n.terraformignore",
    });
    expect(files.map(({ path, source }) => `${path} ${source}`)).toEqual([
      "examples/d/v.tf s/v.tf",
      "main.tf m/a/main.tf",
      "v.tf s/v.tf",
    ]);
    expect(problems).toEqual([]);
  });

  it.each([
    ["../../../x", /outside the project|link whose target/],
    ["../ignored", /ignored by git/],
    ["../.terraform/a", /in a working folder/],
    ["../old", /is state/],
    ["../prod.tfvars", /deployment's variables/],
    ["key", /ignored by .terraformignore/],
    ["..", /leads back/],
    ["../d", /leads back/],
    ["link", /link whose target/],
    ["gone", /link whose target/],
  ])("to %s are refused", (link, reason) => {
    const { diagnostics, files } = pack({
      "m/a/link": { link },
      "m/a/.terraformignore": "key",
      "m/a/key": "",
      "m/ignored": "",
      "m/.terraform/a": "",
      "m/old": STATE,
      "m/prod.tfvars": "",
      "m/d/back": { link: "../a" },
    });
    expect(diagnostics).toMatchObject([{ severity: "error", message: expect.stringMatching(reason) }]);
    expect(files).toHaveLength(2);
  });
});

describe("calls", () => {
  it("to siblings are packed, and only their sources change", () => {
    const main = (source: string): string =>
      `\uFEFF# é ../b\r\n${call(source)}${call("./modules/s", "s")}${call("a/b/c", "r")}`;
    const contents = pack({
      "m/a/main.tf": main("../b"),
      "m/a/modules/s/main.tf.json": '{"module":{"c":{"source":"..\\/..\\/..\\/c"}}}',
      "m/a/modules/t/main.tf": "",
      "m/a/examples/x/main.tf": call("../.."),
      "m/b/main.tf": call("../c"),
      "m/b/examples/x/main.tf": call("../.."),
      "m/c/main.tf": call("../a/modules/t"),
    });
    expect(contents.problems).toEqual([]);
    expect(contents.paths.filter((path) => path.startsWith("_"))).toEqual([
      "_vendor/m/b/main.tf",
      "_vendor/m/c/main.tf",
    ]);
    expect(
      Object.fromEntries(contents.files.flatMap(({ path, text }) => (text ? [[path, text]] : []))),
    ).toEqual({
      "main.tf": main("./_vendor/m/b"),
      "modules/s/main.tf.json": '{"module":{"c":{"source":"../../_vendor/m/c"}}}',
      "_vendor/m/c/main.tf": call("../../../modules/t"),
    });
  });

  it("are followed through locals, and to the module's own submodule by way of its name", () => {
    const contents = pack({
      "m/a/main.tf": call(`\${local.up}/a/s`),
      "m/a/l.tf": 'locals {\n  up = ".."\n}',
      "m/a/s/main.tf": "",
    });
    expect(textOf(contents, "main.tf")).toBe(call("./s"));
  });

  it.each<[string, RegExp, Files?]>([
    ["../../../x", /outside the project/],
    ["/srv/x", /path on this machine/],
    ["../gone", /m\/gone/],
    ["../ignored", /ignored by git/, { "m/ignored/main.tf": "" }],
    ["./s", /\.terraformignore/, { "m/a/s/main.tf": "", "m/a/.terraformignore": "s/" }],
    ["../", /holds the module itself/, { "m/main.tf": "" }],
    [`../\${var.x}`, /computed/],
    ["../b", /already uses that name/, { "m/b/main.tf": "", "m/a/_vendor/x": "" }],
    ["../b", /m\/a -> m\/b -> m\/a/, { "m/b/main.tf": call("../a") }],
  ])("to %s are refused: %s", (source, reason, files = {}) => {
    expect(pack({ ...files, "m/a/main.tf": call(source) }).diagnostics).toMatchObject([
      { severity: "error", message: expect.stringMatching(reason) },
    ]);
  });

  it("from an example bring nothing in", () => {
    const { paths, problems } = pack({ "m/a/examples/x/main.tf": call("../../../b"), "m/b/main.tf": "" });
    expect(paths).toEqual(["examples/x/main.tf", "main.tf"]);
    expect(problems).toEqual(["warning package-call-refused m/a/examples/x/main.tf:2"]);
  });
});

it.each([
  ['file("@/f/a")', undefined],
  ['"@/build/out.zip"', undefined],
  ['file("@/../x")', "error package-read-outside"],
  ['file("@/../a/f/a")', "error package-read-outside"],
  [`templatefile("@/../t/\${var.x}", {})`, "error package-read-outside"],
  ['file(format("%s/../x", path.module))', "error package-read-outside"],
  ['file(join("/", [path.module, "..", "x"]))', "error package-read-outside"],
  ['fileset(path.module, "../*")', "error package-read-outside"],
  ['try(file("@/../x"), "")', "warning package-read-outside"],
  ['"@/../x"', "error package-read-outside"],
  ['templatefile({ a = "@/../x" }[var.kind], {})', "error package-read-outside"],
  ['var.create ? file("@/../x") : ""', "error package-read-outside"],
  ['fileexists(var.path) ? file("@/../x") : ""', "warning package-read-outside"],
  ['"@/../ignored.zip"', "warning package-read-outside"],
  [`"sh @/../x --now"`, "error package-read-outside"],
  ['filemd5("@/f/ignored")', "error package-read-excluded"],
  ['fileset(path.module, "f/*")', "warning package-read-excluded"],
])("judges the path in %s", (expression, problem) => {
  const code = `locals {\n  a = ${expression.replace("@", `\${path.module}`)}\n}`;
  const { problems } = pack({
    "m/a/main.tf": code,
    "m/x": "",
    "m/ignored.zip": "",
    ...inModule(["f/a", "f/ignored"]),
  });
  expect(problems).toEqual(problem ? [`${problem} m/a/main.tf:2`] : []);
});

it("refuses a package that is too large, or whose names collide", () => {
  const many = inModule(Array.from({ length: MAX_PACKAGE_ENTRIES }, (_, at) => `f${at}`));
  expect(pack(many).problems).toEqual(["error package-too-large m/a"]);
  const big = new Uint8Array(30 * 2 ** 20);
  expect(pack({ "m/a/1": big, "m/a/2": big, "m/a/3": big, "m/a/4": big }).problems).toEqual([
    "error package-too-large m/a",
  ]);
  expect(pack(inModule(["A", "a"])).problems).toEqual(["error package-name-collision m/a/a"]);
});
