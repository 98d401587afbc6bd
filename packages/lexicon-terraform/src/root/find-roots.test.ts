import { describe, expect, it } from "vitest";
import type { TerraformModel } from "../model.js";
import { call, type Files, modelOf, summary } from "./project.fixture.js";

const BACKEND = 'terraform {\n  backend "local" {}\n}\n';
const ids = (model: TerraformModel): string[] => model.roots().roots.map((root) => root.id);
const problems = (model: TerraformModel): string[] => summary(model.roots().diagnostics);

describe("discovery", () => {
  it.each<[string, Files, string[]]>([
    [
      "what nothing calls",
      { "app/a.tf": call("../lib"), "lib/a.tf": "", "café x/a.tf": "" },
      ["app", "café x"],
    ],
    [
      "library folders",
      { "modules/a/a.tf": "", "x/tests/a.tf": "", "fixtures/b/a.tf": "", "test/a.tf": "" },
      [],
    ],
    [
      "a backend anywhere",
      { "examples/a/a.tf": BACKEND, "modules/b/a.tf": "terraform {\ncloud {}\n}" },
      ["examples/a", "modules/b"],
    ],
    ["calls from examples", { "a.tf": "", "examples/a/a.tf": call("../..") }, ["."]],
    ["an environment called test", { "env/test/a.tf": "", "env/prod/a.tf": "" }, ["env/prod", "env/test"]],
    [
      "roots inside an environment called test",
      { "live/test/db/a.tf": "", "live/test/db/tests/a.tf": "", "live/prod/app/a.tf": "", "test/x/a.tf": "" },
      ["live/prod/app", "live/test/db"],
    ],
    ["hidden folders", { "a/.terraform/modules/m/a.tf": BACKEND, ".x/a.tf": "", "b/.a.tf": "" }, []],
    [
      "JSON",
      { "r/main.tf.json": '{"//": "x", "module": [{"m": {"source": "../lib"}}]}', "lib/a.tf": "" },
      ["r"],
    ],
    [
      "both engines' calls",
      { "r/m.tf": call("../a"), "r/m.tofu": call("../b"), "a/a.tf": "", "b/a.tf": "" },
      ["r"],
    ],
    ["a call through a link", { "r/a.tf": call("./l"), "r/l": { link: "../lib" }, "lib/a.tf": "" }, ["r"]],
    [
      "a source in a local",
      { "r/a.tf": `locals { d = ".." }\n${call("${local.d}/lib")}`, "lib/a.tf": "" },
      ["r"],
    ],
  ])("%s", (_, files, expected) => {
    const model = modelOf(files);
    expect(ids(model)).toEqual(expected);
    expect(problems(model)).toEqual([]);
  });

  it("keeps a broken root, and its module stays a module", () => {
    const model = modelOf({
      "r/a.tf": `/* never closed\n${call("../lib")}`,
      "lib/a.tf": "",
      "modules/s/a.tf": `/*\n${BACKEND}`,
    });
    expect(ids(model)).toEqual(["modules/s", "r"]);
    expect(problems(model)[1]).toMatch(/^warning syntax\S* r\/a.tf:1/);
  });

  it("keeps one root of a cycle", () => {
    expect(ids(modelOf({ "a/a.tf": call("../b"), "b/a.tf": call("../a"), "c/a.tf": call("./") }))).toEqual([
      "a",
      "c",
    ]);
  });

  it("warns of a root that is also called", () => {
    const model = modelOf({ "a/a.tf": call("../b"), "b/a.tf": BACKEND });
    expect(ids(model)).toEqual(["a", "b"]);
    expect(problems(model)).toEqual(["warning root-also-called b"]);
  });

  it.each(["sandbox/**", "sandbox", "./sandbox/", "**/sandbox"])("excludes %s", (glob) => {
    const files = {
      "sandbox/a.tf": call("../app"),
      "sandbox/x/a.tf": BACKEND,
      "app/a.tf": "",
      "sandbox2/a.tf": "",
    };
    expect(ids(modelOf(files, { exclude: [glob] }))).toEqual(["app", "sandbox2"]);
  });
});

describe("roots in the config", () => {
  const files = { "app/a.tf": "", "network/a.tf": "", "modules/m/a.tf": "" };

  it("add to, refine and replace those found", () => {
    const model = modelOf(files, {
      roots: {
        prod: { dir: "./app/", varFiles: ["../prod.tfvars"], dependsOn: ["network"] },
        dev: { dir: "app", workspace: "dev" },
        "modules/m": { signalOnly: true },
      },
    });
    expect(ids(model)).toEqual(["dev", "modules/m", "network", "prod"]);
    expect(model.root("prod")).toMatchObject({
      dir: "app",
      varFiles: ["prod.tfvars"],
      dependsOn: ["network"],
    });
    expect(problems(model)).toEqual([]);
  });

  it.each([
    [{ app: { dependsOn: ["netwrok"] } }, "unknown-dependency", '"network"'],
    [{ app: { dependsOn: ["network"] }, net: { dir: "network" } }, "unknown-dependency", '"net"'],
    [{ app: { dependsOn: ["app"] } }, "dependency-cycle", "Remove"],
    [{ x: { dir: "netwrk" } }, "root-missing", "network?"],
    [{ app: { dir: "network" } }, "root-id-conflict", "another id"],
  ])("%j is an error", (roots, code, hint) => {
    expect(modelOf(files, { roots }).roots().diagnostics).toMatchObject([
      { code, severity: "error", hint: expect.stringContaining(hint) },
    ]);
  });
});

describe("the engine", () => {
  const files = {
    "both/a.tf": "",
    "both/a.tofu": "",
    "locked/a.tf": "",
    "locked/.terraform.lock.hcl": 'provider "registry.terraform.io/hashicorp/null" {}',
    "plain/a.tf": "",
  };
  const engines = (model: TerraformModel): string[] =>
    model.roots().roots.map((root) => `${root.engine} ${root.binary}`);

  it("comes from the files, then from PATH", () => {
    expect(engines(modelOf(files))).toEqual(["opentofu tofu", "terraform terraform", "opentofu tofu"]);
    expect(engines(modelOf(files, {}, { programs: [] }))[2]).toBe("terraform terraform");
  });

  it("of an unusual binary comes from its name, then from the files", () => {
    expect(engines(modelOf(files, { binary: "/tofu/terraform-1.9" }))[0]).toBe(
      "terraform /tofu/terraform-1.9",
    );
    expect(engines(modelOf(files, { binary: "bin/tf" })).slice(0, 2)).toEqual([
      "opentofu bin/tf",
      "terraform bin/tf",
    ]);
  });

  it("in the environment beats the section, but not a root's own", () => {
    const model = modelOf(
      files,
      { binary: "tofu", roots: { plain: { binary: "tofu" } } },
      { env: { CHANT_TERRAFORM_BINARY: "terraform" } },
    );
    expect(engines(model)).toEqual(["terraform terraform", "terraform terraform", "opentofu tofu"]);
  });
});
