import { expect, it } from "vitest";
import type {
  ModuleInput,
  ModuleInterface,
  ModuleOutput,
  ModuleRequirement,
  TypeField,
  TypeShape,
} from "../lexicon/modules.js";
import { compareInterfaces } from "./compare.js";

const none: ModuleInterface = { inputs: [], outputs: [], requirements: [] };
const string = { kind: "string" };
const number = { kind: "number" };
const any = { kind: "any" };
const base = { name: "a", description: "", sensitive: false };
const input = (rest: Partial<ModuleInput> = {}): ModuleInterface => ({
  ...none,
  inputs: [{ ...base, type: "", shape: string, required: false, ...rest }],
});
const typed = (shape: TypeShape): ModuleInterface => input({ shape });
const output = (rest: Partial<ModuleOutput> = {}): ModuleInterface => ({
  ...none,
  outputs: [{ ...base, ...rest }],
});
const needs = (rest: Partial<ModuleRequirement> = {}): ModuleInterface => ({
  ...none,
  requirements: [{ name: "a", source: "x/a", ...rest }],
});
const of = (kind: string, element: TypeShape): TypeShape => ({ kind, element });
const object = (...fields: Partial<TypeField>[]): TypeShape => ({
  kind: "object",
  fields: fields.map((each) => ({ name: "f", type: "", shape: string, required: false, ...each })),
});
const changes = (before: ModuleInterface, after: ModuleInterface): string =>
  compareInterfaces(before, after)
    .map(({ bump, kind, name }) => `${bump} ${kind} ${name}`)
    .join(", ");

it.each<[string, string, ModuleInterface, ModuleInterface]>([
  ["minor input-added a", "major input-removed a", none, input()],
  ["major required-input-added a", "major input-removed a", none, input({ required: true })],
  ["major input-now-required a", "minor input-now-optional a", input(), input({ required: true })],
  ["major default-changed a", "major default-changed a", input({ default: null }), input({ default: 1 })],
  ["", "", input({ default: { a: 1, b: 2 } }), input({ default: { b: 2, a: 1 } })],
  ["major input-not-nullable a", "major input-nullable a", input(), input({ nullable: false })],
  [
    "major input-not-nullable a",
    "minor input-nullable a",
    input({ required: true }),
    input({ required: true, nullable: false }),
  ],
  [
    "minor input-now-sensitive a",
    "major input-not-sensitive a",
    input({ default: 1 }),
    input({ sensitive: true }),
  ],
  ["minor input-deprecated a", "patch input-not-deprecated a", input(), input({ deprecated: "x" })],
  ["major type-narrowed a", "minor type-widened a", typed(string), typed(number)],
  ["major type-narrowed a", "minor type-widened a", typed(any), typed(object({}))],
  ["major type-narrowed a", "minor type-widened a", typed(of("list", string)), typed(of("set", string))],
  [
    "major type-narrowed a[*].f[*]",
    "minor type-widened a[*].f[*]",
    typed(of("map", object({ shape: of("list", any) }))),
    typed(of("map", object({ shape: of("list", number) }))),
  ],
  [
    "major type-narrowed a.f, minor type-widened a",
    "major type-narrowed a",
    typed(object({})),
    typed(of("map", number)),
  ],
  [
    "minor field-added a.f",
    "major field-removed a.f",
    input({ shape: object(), default: {} }),
    input({ shape: object({}), default: {} }),
  ],
  [
    "minor field-added a.f",
    "major default-changed a, major field-removed a.f",
    input({ shape: object(), default: {} }),
    input({ shape: object({}), default: { f: null } }),
  ],
  [
    "major required-field-added a.f",
    "major field-removed a.f",
    typed(object()),
    typed(object({ required: true })),
  ],
  [
    "major field-now-required a.f",
    "minor field-now-optional a.f",
    typed(object({})),
    typed(object({ required: true })),
  ],
  [
    "major field-default-changed a.f",
    "major field-default-changed a.f",
    typed(object({})),
    typed(object({ default: "1" })),
  ],
  ["minor output-added a", "major output-removed a", none, output()],
  ["major output-now-sensitive a", "minor output-not-sensitive a", output(), output({ sensitive: true })],
  [
    "patch output-description-changed a",
    "patch output-description-changed a",
    output(),
    output({ description: "x" }),
  ],
  ["major requirement-added a", "patch requirement-removed a", none, needs()],
  [
    "major requirement-source-changed a",
    "major requirement-source-changed a",
    needs(),
    needs({ source: "y/a" }),
  ],
  ["major alias-added a", "major alias-removed a", needs(), needs({ aliases: ["east"] })],
  ["major requirement-tightened a", "minor requirement-loosened a", needs(), needs({ version: ">= 1" })],
])("finds [%s], and [%s] going back", (forward, back, before, after) => {
  expect([changes(before, after), changes(after, before), changes(after, after)]).toEqual([
    forward,
    back,
    "",
  ]);
});

it.each([
  [">= 5.0", ">= 5.1", "major requirement-tightened a"],
  ["~> 5.0", "~> 6.0", "major requirement-tightened a"],
  ["~> 5.1", "~> 5.1.0", "major requirement-tightened a"],
  [">= 5", ">= 5, != 5.3.1", "major requirement-tightened a"],
  [">= 5.9", "> 5.9", "major requirement-tightened a"],
  ["~> 5.10", ">= 5.9", "minor requirement-loosened a"],
  ["~> 5", ">= 5.0.0, < 6", ""],
  ["1.0.0", "1.0.0-beta", "major requirement-changed a"],
])("compares %s with %s", (before, after, expected) => {
  expect(changes(needs({ version: before }), needs({ version: after }))).toBe(expected);
});

it("shows a plain default, and never one that is or may be secret", () => {
  const message = (make: (value: string) => ModuleInterface): string | undefined =>
    compareInterfaces(make("planted1"), make("planted2"))[0]?.message;
  expect(message((value) => input({ default: value }))).toContain('from "planted1" to "planted2"');
  for (const make of [
    (value: string) => input({ default: value, sensitive: true }),
    (value: string) => input({ default: value, name: "db_password" }),
    (value: string) => input({ default: { password: value } }),
    (value: string) => input({ default: `https://u:${value}@h.test` }),
    (value: string) => input({ shape: object({ default: value }), sensitive: true }),
    (value: string) => input({ shape: object({ name: "token", default: value }) }),
  ]) {
    expect(message(make)).toMatch(/^The default (?!.*planted)/);
  }
});
