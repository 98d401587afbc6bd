import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { modelOf } from "../root/project.fixture.js";
import { moduleNamed, surveyPins } from "./survey.js";
import { terragruntPins } from "./terragrunt.js";

type Files = Record<string, string>;

const VPC = "tfr://example.test/acme/vpc/aws";
const unit = (source: string): string => `terraform {\n  source = "${source}"\n}\n`;
const via = (expression: string): string => unit(`${VPC}?version=\${${expression}}`);
const locals = (body: string): string => `locals {\n  ${body}\n}\n`;
const INCLUDE = 'include "root" {\n  path = find_in_parent_folders("root.hcl")\n  expose = true\n}\n';

/** The files with a version at each § . */
function at(files: Files, version: string): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, text.replaceAll("§", version)]),
  );
}

function moved(files: Files, module: string, from: string, version: string): Files {
  const { sites } = surveyPins(modelOf(files), { module: moduleNamed(module), from, to: { version } });
  const result = { ...files };
  for (const { file, start, end, text } of sites
    .flatMap((each) => each.edits)
    .sort((a, b) => b.start - a.start)) {
    const before = result[file] ?? "";
    result[file] = before.slice(0, start) + text + before.slice(end);
  }
  return result;
}

const LAYOUTS: Record<string, Files> = {
  "a literal": { "a/terragrunt.hcl": unit(`${VPC}?version=§`) },
  "a local": { "a/terragrunt.hcl": locals('v = "§"\n  other = "1.0.0"') + via("local.v") },
  "an included source": { "root.hcl": unit(`${VPC}?version=§`), "a/terragrunt.hcl": INCLUDE },
  "a source that wins over the included one": {
    "root.hcl": unit(`${VPC}?version=1.0.0`),
    "a/terragrunt.hcl": INCLUDE + unit(`${VPC}?version=§`),
  },
  "an exposed include": {
    "root.hcl": locals('v = "§"'),
    "a/terragrunt.hcl": INCLUDE + via("include.root.locals.v"),
  },
  "a file that is read": {
    "env.hcl": locals('versions = { dns = "1.0.0", vpc = "§" }'),
    "a/terragrunt.hcl":
      locals('env = read_terragrunt_config(find_in_parent_folders("env.hcl"))') +
      via('local.env.locals.versions["vpc"]'),
  },
  "merge, lookup, try and a condition": {
    "a/terragrunt.hcl":
      locals('m = merge({ v = "1.0.0" }, { v = 1 > 2 ? "1.0.0" : "§" }, {})') +
      via('try(local.m.none, lookup(local.m, "v", "1.0.0"))'),
  },
  JSON: {
    "a/terragrunt.hcl.json": JSON.stringify({
      locals: { note: "é\n", v: "§" },
      terraform: { source: `${VPC}?version=\${local.v}` },
    }),
  },
  "JSON with escapes": {
    "a/terragrunt.hcl.json": `{"terraform": {"source": "${VPC.replaceAll("/", "\\/")}?version=§"}}`,
  },
  "a call in a local source": {
    "a/terragrunt.hcl": unit("../modules//app"),
    "modules/app/main.tf": 'module "vpc" {\n  source = "example.test/acme/vpc/aws"\n  version = "§"\n}\n',
  },
};

describe("Terragrunt pins", () => {
  test.each(Object.entries(LAYOUTS))("move through %s", (_, files) => {
    expect(moved(at(files, "1.0.0"), VPC, "1.0.0", "1.10.0")).toEqual(at(files, "1.10.0"));
  });

  test.each([
    ["tfr:///acme/vpc/aws//sub?version=§", "acme/vpc/aws//sub"],
    ["git::https://example.test/r.git//vpc?depth=1&ref=vpc/v§", "git::ssh://git@example.test/r.git//vpc"],
    ["oci://example.test/acme/vpc?tag=§", "oci://example.test/acme/vpc"],
  ])("move in %s", (source, module) => {
    const files = { "a/terragrunt.hcl": unit(source) };
    expect(moved(at(files, "1.0.0"), module, "1.0.0", "2.0.0")).toEqual(at(files, "2.0.0"));
  });

  test("a tag's prefix may be written apart from its version", () => {
    const files = {
      "a/terragrunt.hcl": locals('v = "§"') + unit(`git::https://example.test/r.git?ref=v\${local.v}`),
    };
    expect(moved(at(files, "1.0.0"), "git::https://example.test/r.git", "v1.0.0", "v2.0.0")).toEqual(
      at(files, "2.0.0"),
    );
  });

  test("units that share a literal share a site", () => {
    const files = {
      "root.hcl": unit(`${VPC}?version=1.0.0`),
      "a/terragrunt.hcl": INCLUDE,
      "b/terragrunt.hcl": INCLUDE,
    };
    const request = { module: moduleNamed(VPC), from: "1.0.0", to: { version: "2.0.0" } };
    expect(surveyPins(modelOf(files), request).sites).toMatchObject([
      { file: "root.hcl", line: 2, units: ["a", "b"] },
    ]);
  });

  const READ = locals('env = read_terragrunt_config("../env.hcl")');
  const SHARED = {
    "env.hcl": `${locals('v = "§"\n  region = "north"')}inputs = { v = local.v, size = 1 }\n`,
    "a/terragrunt.hcl": READ + via("local.env.locals.v"),
  };

  test.each([
    ["a", "inputs = { v = local.env.locals.v }"],
    ["b", "inputs = { v = local.env.locals.v }"],
    ["b", "inputs = merge(local.env.locals, { x = 1 })"],
    ["b", "inputs = local.env.inputs"],
    ["b", "inputs = { all = jsonencode(local.env) }"],
    ["b", `inputs = { v = "\${run_cmd("x")}-\${upper(local.env.inputs.v)}" }`],
    ["b", 'include "env" {\n  path = "../env.hcl"\n}'],
    ["b", 'generate "v" {\n  path = "v.txt"\n  if_exists = "skip"\n  contents = local.env.locals.v\n}'],
  ])("a literal stays when %s also has %s", (id, setting) => {
    const own = id === "a" ? SHARED["a/terragrunt.hcl"] : READ + unit("tfr:///acme/dns/aws?version=3.0.0");
    const files = at({ ...SHARED, [`${id}/terragrunt.hcl`]: `${own}${setting}\n` }, "1.0.0");
    const request = { module: moduleNamed(VPC), from: "1.0.0", to: { version: "2.0.0" } };
    expect(surveyPins(modelOf(files), request)).toMatchObject({
      sites: [],
      skipped: [{ file: "env.hcl", line: 2, reason: expect.stringMatching(`of ${id} .* also reads`) }],
    });
  });

  test("a literal stays when all of a stack's values are inputs", () => {
    const files = { "a/terragrunt.values.hcl": 'v = "1.0.0"\n', "a/terragrunt.hcl": via("values.v") };
    expect(moved(files, VPC, "1.0.0", "2.0.0")).not.toEqual(files);
    files["a/terragrunt.hcl"] += "inputs = values\n";
    expect(moved(files, VPC, "1.0.0", "2.0.0")).toEqual(files);
  });

  test("inputs that read its neighbours, or a cycle, do not hold a literal back", () => {
    const files = {
      ...SHARED,
      "b/terragrunt.hcl": `${READ}inputs = merge({ r = upper(local.env.locals.region) }, { s = local.env.inputs.size })\n`,
      "c/terragrunt.hcl": `${locals("x = local.y\n  y = local.x")}inputs = { x = local.x }\n`,
    };
    expect(moved(at(files, "1.0.0"), VPC, "1.0.0", "2.0.0")).toEqual(at(files, "2.0.0"));
  });

  test("a version that a function gives is listed and not moved", () => {
    const [pin] = terragruntPins(modelOf({ "a/terragrunt.hcl": via('get_env("V", "1.0.0")') })).pins;
    expect(pin?.version).toBe("1.0.0");
    expect(pin?.move({ version: "2.0.0" })).toHaveProperty("refused");
  });

  test("a secret beside the version hides neither the pin nor itself", () => {
    const source = `git::https://\${get_env("GIT_TOKEN")}@example.test/r.git?ref=v1.0.0`;
    for (const env of [{ GIT_TOKEN: "hunter2hunter2" }, {}] as Record<string, string>[]) {
      const [pin] = terragruntPins(modelOf({ "a/terragrunt.hcl": unit(source) }, {}, { env })).pins;
      expect(pin?.module).toEqual(moduleNamed("git::https://example.test/r.git"));
      expect(pin?.move({ version: "v2.0.0" })).toHaveProperty("edits");
    }
  });

  test("a version that is not known keeps its module", () => {
    const [pin] = terragruntPins(modelOf({ "a/terragrunt.hcl": via('run_cmd("x")') })).pins;
    expect(pin).toMatchObject({ style: "unknown", version: undefined, module: moduleNamed(VPC) });
  });

  test("an edit changes only the version, and a second run nothing", () => {
    const version = fc.tuple(fc.nat(20), fc.nat(200), fc.nat(20)).map((parts) => parts.join("."));
    const layout = fc.constantFrom(...Object.values(LAYOUTS));
    const note = fc.string({ unit: fc.constantFrom(...'é😀 "${}#1.') });
    const property = fc.property(
      layout,
      version,
      version,
      note,
      fc.boolean(),
      (plain, from, to, text, crlf) => {
        const dress = ([path, content]: [string, string]): [string, string] => {
          const noted = path.endsWith(".json") ? content : `# ${text} ?version=${from}\n${content}`;
          return [path, crlf ? noted.replaceAll("\n", "\r\n") : noted];
        };
        const files = Object.fromEntries(Object.entries(plain).map(dress));
        const after = moved(at(files, from), VPC, from, to);
        expect(after).toEqual(at(files, to));
        expect(moved(after, VPC, from, to)).toEqual(after);
      },
    );
    fc.assert(property, { seed: 9, numRuns: 80 });
  });
});
