import { describe, expect, it } from "vitest";
import { placeModules } from "../build/placed-module.js";
import type { TerraformModel } from "../model.js";
import { MAX_CALLS, MAX_DEPTH } from "./descent.js";
import { call, type Files, modelOf, summary } from "./project.fixture.js";
import type { DescentOptions } from "./root.js";

function walk(model: TerraformModel, options?: DescentOptions): { dirs: string[]; problems: string[] } {
  const root = model.root("r");
  if (!root) throw new Error("r is not a root");
  const { top, diagnostics } = model.tree(root, options);
  return {
    dirs: placeModules(top)
      .slice(1)
      .map((place) => place.module.dir),
    problems: summary(diagnostics),
  };
}

describe("local modules", () => {
  it("allows diamonds, and resolves from a linked folder's real place", () => {
    const files = {
      "r/a.tf": call("./l", "a") + call("../m/b", "b"),
      "r/l": { link: "../m/a" },
      "m/a/a.tf": call("../b"),
      "m/b/a.tf": "",
    };
    expect(walk(modelOf(files))).toEqual({ dirs: ["m/a", "m/b", "m/b"], problems: [] });
  });

  it("takes a source from the caller before the default", () => {
    const files = {
      "r/a.tf": call("../modules/a", "m", 'which = "c"'),
      "modules/a/a.tf": `variable "which" { default = "b" }\n${call("../${var.which}")}`,
      "modules/c/a.tf": "",
    };
    expect(walk(modelOf(files)).dirs).toEqual(["modules/a", "modules/c"]);
    expect(walk(modelOf(files, { binary: "terraform" })).problems).toEqual([
      "warning module-source-unknown modules/a/a.tf:3",
    ]);
  });

  it.each<[string, Files]>([
    ["error module-cycle", { "r/a.tf": call("./self"), "r/self": { link: "." } }],
    ["error module-missing", { "r/a.tf": call("./gone") }],
    ["warning module-empty", { "r/a.tf": call("./e"), "r/e/README.md": "" }],
    ["error module-source-invalid", { "r/a.tf": call("modules/x") }],
    ["warning module-source-unknown", { "r/a.tf": `${call("${local.a}")}locals { a = local.a }` }],
    ["warning module-outside-root", { "r/a.tf": call("../../x") }],
    ["info module-not-installed", { "r/a.tf": call("acme/vpc/aws") }],
  ])("reports %s", (expected, files) => {
    expect(walk(modelOf(files)).problems).toEqual([`${expected} r/a.tf:2`]);
  });

  it("stays inside moduleRoot", () => {
    const files = { "r/a.tf": call("./in", "a") + call("../r2", "b"), "r/in/a.tf": "", "r2/a.tf": "" };
    expect(walk(modelOf(files, { moduleRoot: "r" })).dirs).toEqual(["r/in"]);
  });

  it.each([
    [1, MAX_DEPTH + 5, MAX_DEPTH],
    [2, 40, MAX_CALLS],
  ])("stops at its limit with %i calls in each of %i layers", (width, layers, expected) => {
    const files: Files = { "r/a.tf": call("../l0"), [`l${layers}/a.tf`]: "" };
    for (let i = 0; i < layers; i++)
      files[`l${i}/a.tf`] = ["a", "b"]
        .slice(0, width)
        .map((name) => call(`../l${i + 1}`, name))
        .join("");
    const { dirs, problems } = walk(modelOf(files));
    expect(dirs).toHaveLength(expected);
    expect(problems).toEqual([expect.stringContaining("error module-limit")]);
  });
});

describe("installed modules", () => {
  const installed = (version: string, data = ".terraform"): Files => ({
    "r/a.tf": call("acme/vpc/aws", "m", `version = "${version}"`),
    [`r/${data}/modules/modules.json`]: JSON.stringify({
      Modules: [
        {
          Key: "m",
          Source: "registry.opentofu.org/acme/vpc/aws",
          Version: "1.2.0",
          Dir: `${data}/modules/m`,
        },
      ],
    }),
    [`r/${data}/modules/m/a.tf`]: call("./sub"),
    [`r/${data}/modules/m/sub/a.tf`]: "",
  });

  it("are found by call path", () => {
    expect(walk(modelOf(installed("~> 1.0")))).toEqual({
      dirs: ["r/.terraform/modules/m", "r/.terraform/modules/m/sub"],
      problems: [],
    });
  });

  it("are not read when stale, or ruled out", () => {
    expect(walk(modelOf(installed("2.0.0")))).toEqual({
      dirs: [],
      problems: ["warning module-stale r/a.tf:2"],
    });
    expect(walk(modelOf(installed("1.2.0"), { callModuleType: "local" }))).toEqual({
      dirs: [],
      problems: [],
    });
  });

  it("may be in another data directory", () => {
    const files = installed("1.2.0", ".data");
    const model = modelOf(files);
    expect(walk(model).dirs).toEqual([]);
    expect(walk(model, { dataDir: `${model.host.root}/r/.data` }).dirs).toHaveLength(2);
    expect(walk(modelOf(files, {}, { env: { TF_DATA_DIR: ".data" } })).dirs).toHaveLength(2);
  });

  it("are reported when the manifest is corrupt", () => {
    const files = { ...installed("1.2.0"), "r/.terraform/modules/modules.json": "{" };
    expect(walk(modelOf(files)).problems[0]).toMatch(/^warning module-manifest-unreadable/);
  });
});
