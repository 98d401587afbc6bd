import type { FileRange } from "@chant/core";
import { describe, expect, it } from "vitest";
import { editorOf } from "../editor.fixture.js";
import { definition, references, symbols, upstreamOutputs, workspaceSymbols } from "./index.js";
import { MAX_SYMBOLS } from "./symbols.js";

const backend = 'terraform {\n  backend "local" {}\n}\n';
const project: Readonly<Record<string, string>> = {
  "m/main.tf": 'variable "size" {}\noutput "id" {\n  value = var.size\n}\nresource "a_b" "inner" {}\n',
  "net/main.tf": `output "vpc" {\n  value = 1\n}\n${backend}`,
  "app/terraform.tfvars": "zone = 1\n",
  "app/main.tf": `variable "zone" {}
provider "a" {
  alias = "west"
}
module "m" {
  source = "../m"
  count  = 2
  size   = var.zone + count.index
}
data "terraform_remote_state" "net" {
  backend = "local"
  config  = { path = "../net/terraform.tfstate" }
}
resource "a_b" "c" {
  provider = a.west
  ids      = [for one in module.m : one.id]
  vpc      = data.terraform_remote_state.net.outputs.vpc
  dynamic "rule" {
    for_each = []
    content {
      port = rule.value
    }
  }
}
import {
  to = module.m[0].a_b.inner
}
${backend}`,
};

function ask(find: typeof definition, marked: string, file = "app/main.tf"): string[] {
  const text = project[file]?.replace(marked.replace("‸", ""), marked) ?? "";
  const { view, offset } = editorOf({ ...project, [file]: text });
  const show = ({ file: path, start, end }: FileRange): string =>
    `${path}:${project[path]?.slice(0, start).split("\n").length} ${project[path]?.slice(start, end)}`;
  return find(view, offset).map(show);
}

describe("definition", () => {
  it.each([
    ["v‸ar.zone", "app/main.tf:1 zone"],
    ["si‸ze ", "m/main.tf:1 size"],
    ['"../‸m"', "m/main.tf:1 "],
    ["in module.‸m", "app/main.tf:5 m"],
    ["one.i‸d", "m/main.tf:2 id"],
    ["o‸ne.id", "app/main.tf:16 one"],
    ["a.we‸st", "app/main.tf:3 west"],
    ["ru‸le.value", "app/main.tf:18 rule"],
    ["count.in‸dex", "app/main.tf:7 count"],
    ["net.outputs.v‸pc", "net/main.tf:1 vpc"],
    ["state.n‸et.outputs", "app/main.tf:10 net"],
    ["a_b.in‸ner", "m/main.tf:5 inner"],
  ])("of %s", (marked, place) => expect(ask(definition, marked)).toEqual([place]));

  it("leads from a variable file", () => {
    expect(ask(definition, "zo‸ne", "app/terraform.tfvars")).toEqual(["app/main.tf:1 zone"]);
  });

  it("finds the upstream module", () => {
    const found = upstreamOutputs(editorOf(project).viewOf("app/main.tf"), "net");
    expect([found?.root.id, ...(found?.module.outputs.keys() ?? [])]).toEqual(["net", "vpc"]);
  });
});

it.each([
  ["app/main.tf", '"zo‸ne"', ["app/main.tf:1 zone", "app/main.tf:8 zone", "app/terraform.tfvars:1 zone"]],
  ["app/main.tf", '"we‸st"', ["app/main.tf:3 west", "app/main.tf:15 west"]],
  ["m/main.tf", '"si‸ze"', ["m/main.tf:1 size", "m/main.tf:3 size", "app/main.tf:8 size"]],
  ["m/main.tf", '"in‸ner"', ["m/main.tf:5 inner", "app/main.tf:26 inner"]],
  ["net/main.tf", '"v‸pc"', ["net/main.tf:1 vpc", "app/main.tf:17 vpc"]],
])("references in %s of %s", (file, marked, places) => expect(ask(references, marked, file)).toEqual(places));

describe("symbols", () => {
  it("outlines half-typed text", () => {
    const { view } = editorOf({ "main.tf": 'locals {\n  a = 1\n}\nresource "a_b" "c" {\n  d {}\n  e = ' });
    const outline = symbols(view).map(({ name, children }) => [name, children?.map((each) => each.name)]);
    expect(outline).toEqual([
      ["locals", ["a"]],
      ['resource "a_b" "c"', ["d", "e"]],
    ]);
  });

  it("searches by every word", () => {
    const { session } = editorOf(project);
    expect(workspaceSymbols(session, "A_B.inn").map(({ name, file }) => `${file} ${name}`)).toEqual([
      "m/main.tf a_b.inner",
    ]);
  });

  it("stops reading once it has enough", () => {
    const text = Array.from({ length: 10 }, (_, at) => `variable "v${at}" {}\n`).join("");
    const { session, reads } = editorOf(
      Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`r${at}/main.tf`, text])),
    );
    reads.length = 0;
    expect(workspaceSymbols(session, "")).toHaveLength(MAX_SYMBOLS);
    expect(new Set(reads).size).toBe(MAX_SYMBOLS / 10);
  });
});
