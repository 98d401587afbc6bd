import { expect, test } from "vitest";
import { spotAt } from "../editor/cursor.js";
import { editorOf } from "../editor/editor.fixture.js";
import { RANDOM } from "./core/providers.fixture.js";
import type { Step } from "./core/shape.js";
import { membersOf } from "./members.js";

const DECLARED = `
variable "typed" { type = map(object({ port = number })) }
variable "loose" { default = { a = 1 } }
variable "secret" {
  default   = { a = 1 }
  sensitive = true
}
locals {
  fixed  = { a = { b = 1 } }
  merged = merge(local.fixed, { c = 2 })
  pets   = [for pet in random_pet.many : { name = pet.id }]
  ping   = merge(local.pong, local.pong)
  pong   = merge(local.ping, local.ping)
}
resource "random_pet" "one" {}
resource "random_pet" "many" { count = 2 }
resource "other_thing" "x" {}
module "near" { source = "./near" }
module "far" { source = "a/b/c" }
`;

function members(
  path: Step[],
  text = "locals { here = ‸1 }",
): { names: string[]; complete: boolean; indexed?: string } | undefined {
  const { view, offset } = editorOf(
    {
      "declared.tf": DECLARED,
      "main.tf": `${text}\n`,
      "near/main.tf": 'resource "random_pet" "x" {}\noutput "pet" { value = random_pet.x }\n',
    },
    { providers: { "hashicorp/random": RANDOM } },
  );
  const found = membersOf(view, spotAt(view.file.text, view.syntax, offset), path);
  return found && { ...found, names: found.members.map(({ name }) => name).sort() };
}

const PET = ["id", "length", "rule", "tag", "timeouts"];

test.each<[Step[], string[], boolean]>([
  [["var"], ["loose", "secret", "typed"], true],
  [["var", "typed"], [], false],
  [["var", "typed", "any"], ["port"], true],
  [["var", "loose"], ["a"], false],
  [["local", "fixed", "a"], ["b"], true],
  [["local", "merged"], ["a", "c"], false],
  [["local", "pets", 0], ["name"], true],
  [["random_pet", "one"], PET, true],
  [["random_pet", "many", undefined], PET, true],
  [["random_pet", "one", "tag", 0], ["text"], true],
  [["random_pet", "one", "timeouts"], ["create"], true],
  [["module", "near"], ["pet"], true],
  [["module", "near", "pet"], PET, false],
  [["module", "far"], [], false],
])("after %j", (path, names, complete) => {
  expect(members(path)).toMatchObject({ names, complete });
});

test("a repeated resource wants a key first", () => {
  expect(members(["random_pet", "many"])).toMatchObject({ names: [], complete: false, indexed: "count" });
});

test("nothing is known without a schema, or of locals that refer to each other", () => {
  expect(members(["other_thing", "x"])).toBeUndefined();
  expect(members(["local", "ping"])).toBeUndefined();
  expect(members(["__proto__"])).toBeUndefined();
});

test("the keys of a sensitive default are not given", () => {
  expect(members(["var", "secret"])).toBeUndefined();
});

test("try forgives a missing attribute, but not a missing declaration", () => {
  const text = "locals { here = try(‸1, 2) }";
  expect(members(["local", "fixed"], text)?.complete).toBe(false);
  expect(members(["local"], text)?.complete).toBe(true);
});

const pet = (body: string): string => `resource "random_pet" "y" {\n${body}\n}`;

test.each<[string, Step[], string[] | undefined]>([
  [pet("for_each = var.typed\nlength = ‸1"), ["each", "value"], ["port"]],
  [pet("for_each = ‸var.typed"), ["each"], undefined],
  [pet("count = 1\nlength = ‸1"), ["count"], ["index"]],
  [pet("length = ‸1"), ["self"], undefined],
  [pet("lifecycle {\npostcondition {\ncondition = ‸1\n}\n}"), ["self"], PET],
  [
    pet('dynamic "tag" {\nfor_each = var.typed\niterator = it\ncontent {\ntext = ‸1\n}\n}'),
    ["it", "value"],
    ["port"],
  ],
  [pet('dynamic "tag" {\nfor_each = ‸var.typed\n}'), ["tag"], undefined],
  [pet("length = [for v in var.typed : ‸1]"), ["v"], ["port"]],
  [pet("length = [for v in ‸var.typed : 1]"), ["v"], undefined],
  [pet("length = [for v in [local.fixed] : [for v in [v.a] : ‸1]]"), ["v"], ["b"]],
  [pet('length = "%{ for v in var.typed }x‸%{ endfor }"'), ["v"], ["port"]],
])("in %j, after %j", (text, path, names) => {
  expect(members(path, text)?.names).toEqual(names);
});
