import { formatType } from "@chant/hcl";
import { expect, test } from "vitest";
import { spotAt } from "../editor/cursor.js";
import { type EditorOptions, editorOf } from "../editor/editor.fixture.js";
import { dialectOf } from "./core/dialect.js";
import { RANDOM } from "./core/providers.fixture.js";
import { bodySchemaAt, functionAt, functionsOf, providerConfigurations, providerOf } from "./resolve.js";
import type { BodySchema } from "./schema.js";

const providers = { "hashicorp/random": RANDOM };
const DICE = `terraform {
  required_providers {
    dice = { source = "HashiCorp/random", configuration_aliases = [dice.two] }
  }
}
`;

function at(
  files: string | Record<string, string>,
  options: EditorOptions = {},
): { status: string; body: BodySchema | undefined; names: string[] } {
  const { view, offset } = editorOf(typeof files === "string" ? { "main.tf": files } : files, {
    providers,
    ...options,
  });
  const found = bodySchemaAt(view, spotAt(view.file.text, view.syntax, offset).blocks);
  const body = found.status === "unavailable" ? undefined : found.body;
  return {
    status: found.status,
    body,
    names: [...(body?.attributes.keys() ?? []), ...(body?.blocks.keys() ?? [])],
  };
}

const pet = (body: string): string => `resource "random_pet" "x" {\n${body}\n}\n`;

test("a resource has its provider's body and the language's, merged once", () => {
  const { status, body } = at(pet("‸"));
  expect(status).toBe("found");
  expect(body?.attributes.get("length")).toMatchObject({ required: true });
  expect(body?.attributes.get("count")).toMatchObject({ meta: true });
  const { view } = editorOf({ "main.tf": pet("") + pet("") }, { providers });
  const [first, second] = view.syntax.body.blocks.map((block) => bodySchemaAt(view, [block]));
  expect(first && "body" in first && first.body).toBe(second && "body" in second && second.body);
});

test.each([
  ["timeouts {\n‸\n}", ["create"]],
  ["rule {\n‸\n}", ["port"]],
  ['dynamic "rule" {\ncontent {\n‸\n}\n}', ["port"]],
  ['dynamic "tag" {\n‸\n}', ["for_each", "iterator", "labels", "content"]],
  ['provisioner "remote-exec" {\n‸\n}', ["inline", "script", "scripts", "when", "on_failure", "connection"]],
])("inside %j", (body, names) => {
  expect(at(pet(body))).toMatchObject({ status: "found", names });
});

test("a provider argument beats the type, and an alias picks no schema", () => {
  const text = `${DICE}resource "random_pet" "x" {\nprovider = dice.two["a"]\n‸\n}\n`;
  const { module } = editorOf({ "main.tf": text }).view;
  expect([...module.resources.values()].map((each) => providerOf(module, each))).toEqual([
    { localName: "dice", alias: "two", source: "hashicorp/random" },
  ]);
  expect(providerConfigurations(module)).toEqual(["dice", "dice.two"]);
  expect(at(`${DICE}provider "dice" {\n‸\n}`).names).toContain("seed");
  expect(at(pet("provider = other\n‸")).names).not.toContain("length");
});

test("nothing is certain of a guess, an override, or what is not installed", () => {
  expect(at(pet("‸"), { exact: false }).status).toBe("partial");
  expect(at({ "main.tf": pet(""), "a_override.tf": pet("‸") }).status).toBe("partial");
  expect(at('module "m" {\nsource = "a/b/c"\n‸\n}').status).toBe("partial");
  expect(at(pet("tag {\n‸\n}"), { providers: {} }).status).toBe("unavailable");
  expect(at(pet("lifecycle {\n‸\n}"), { providers: {} }).status).toBe("found");
  expect(at('output "x" {\n‸\n}', { engineVersion: "1.40.0" }).status).toBe("partial");
});

test("variables are the body of a call and of a tfvars file, and type their default", () => {
  const variables = 'variable "a" {}\nvariable "b" {\ntype = list(number)\ndefault = []\n}\n';
  const call = at({ "main.tf": 'module "m" {\nsource = "./m"\n‸\n}', "m/main.tf": variables }).body;
  expect([call?.attributes.get("a")?.required, call?.attributes.get("b")?.required]).toEqual([
    true,
    undefined,
  ]);
  expect(at({ "main.tf": variables, "terraform.tfvars": "‸" }).names).toEqual(["a", "b"]);
  const type = at(variables.replace("default", "‸default")).body?.attributes.get("default")?.type;
  expect(type && formatType(type)).toBe("list(number)");
});

test("the keys of a remote state's config follow its backend", () => {
  const keys = (backend: string): string[] => [
    ...(at(`data "terraform_remote_state" "x" {\nbackend = ${backend}\n‸\n}`)
      .body?.attributes.get("config")
      ?.nested?.attributes.keys() ?? []),
  ];
  expect(keys('"local"')).toEqual(["path", "workspace_dir"]);
  expect(keys('"remote"')).toContain("workspaces");
  expect(keys("var.backend")).toEqual([]);
});

test("the language follows the engine and its version", () => {
  expect(at("‸").names).not.toContain("action");
  expect(at("‸", { programs: ["terraform"] }).names).toContain("action");
  expect(at("‸", { engineVersion: "1.11.0" }).names).toContain("ephemeral");
  expect(at("‸", { engineVersion: "1.10.3" }).names).not.toContain("ephemeral");
});

test.each([
  [">= 1.3", "1.15"],
  ["~> 1.3", "1.15"],
  ["~> 1.3.0", "1.3"],
  [">= 1.0, < 1.6.0", "1.5"],
  ["< 2.0", "1.15"],
  ["1.9.8", "1.9"],
  ["!= 1.2.0", "1.15"],
])("required_version %s allows %s", (constraint, version) => {
  expect(dialectOf("terraform", undefined, [constraint]).version).toBe(version);
});

test("functions come from the engine and from required providers", () => {
  const { view } = editorOf({ "main.tf": DICE }, { providers });
  expect([...functionsOf(view).keys()]).toEqual(expect.arrayContaining(["file", "provider::dice::roll"]));
  expect(functionAt(view, "provider::dice::two::roll")?.parameters).toMatchObject([{ name: "sides" }]);
  expect(functionAt(view, "core::upper")).toBe(functionsOf(view).get("upper"));
  expect(functionAt(view, "constructor")).toBeUndefined();
});
