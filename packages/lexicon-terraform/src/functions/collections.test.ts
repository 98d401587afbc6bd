import {
  Budget,
  type Evaluation,
  evaluate,
  formatValue,
  parseExpression,
  types,
  type Value,
  values,
} from "@chant/hcl";
import { describe, expect, test } from "vitest";
import type { Engine } from "../module/module.js";
import type { FileAccess } from "./files.js";
import { functionsFor } from "./index.js";

const REASON = "it has no value";

const NAMES: ReadonlyMap<string, Value> = new Map([
  ["some", values.unknown(REASON)],
  ["text", values.unknown(REASON, types.string)],
  ["flag", values.unknown(REASON, types.bool)],
  ["texts", values.unknown(REASON, types.list(types.string))],
  ["record", values.unknown(REASON, types.object([["a", types.string]]))],
]);

const NO_FILES: FileAccess = {
  get host(): never {
    throw new Error("No file is read here.");
  },
  dir: ".",
  used: (): void => {},
};

function run(source: string, engine: Engine = "opentofu"): Evaluation {
  return evaluate(parseExpression(source).expression, {
    resolve(name) {
      const value = NAMES.get(name);
      return value && { value, used: 0 };
    },
    findFunction: functionsFor(engine, NO_FILES),
    budget: new Budget(),
  });
}

function valueOfSource(source: string): Value {
  const { value, diagnostics } = run(source);
  expect(diagnostics).toEqual([]);
  return value;
}

describe("unknown arguments", () => {
  test.each([
    ["keys(merge({ a = some }, { b = 1 }))", '["a", "b"]'],
    ["merge(some, { a = 1 }).a", "1"],
    ['lookup(merge(some, { a = 1 }), "a", 2)', "1"],
    ['lookup({ a = 1, b = some }, "a", some)', "1"],
    ['lookup({ b = some }, "a", 2)', "2"],
    ['lookup(record, "b", 2)', "2"],
    ["keys(record)", '["a"]'],
    ["length(values({ a = some }))", "1"],
    ["length(concat([some], [1]))", "2"],
    ["length(flatten([[text], [{ a = some }]]))", "2"],
    ["length(toset([text]))", "1"],
    ["length(setproduct([text, text], [1]))", "2"],
    ["length(chunklist([text, text, text], 2))", "2"],
    ['keys(zipmap(["a"], some))', '["a"]'],
    ["element([some, 1], 3)", "1"],
    ["slice(reverse([1, some]), 1, 2)", "[1]"],
    ['coalesce("a", text)', '"a"'],
    ["coalescelist([1], some)", "[1]"],
    ['contains([text, "a"], "a")', "true"],
    ['index(["a", text], "a")', "0"],
    ["alltrue([flag, false])", "false"],
    ["anytrue([flag, true])", "true"],
    ["one([{ a = 1, b = some }]).a", "1"],
    ["issensitive(sensitive(some))", "true"],
  ])("%s is %s", (source, expected) => {
    expect(formatValue(valueOfSource(source))).toBe(formatValue(valueOfSource(expected)));
  });

  test.each([
    "merge({ a = 1 }, some).a",
    "keys(merge(some, { a = 1 }))",
    'lookup(merge(some, { a = 1 }), "b", 2)',
    "lookup({ a = 1 }, text, 2)",
    "concat([1], texts)",
    "flatten([[1], [some]])",
    "flatten([texts])",
    'length(toset([text, "a"]))',
    'one(toset([text, "a"]))',
    'reverse(toset([text, "a"]))',
    'distinct([text, "a"])',
    "compact([text])",
    "zipmap([text], [1])",
    'coalesce(text, "a")',
    "coalescelist(texts, [1])",
    'contains([text], "a")',
    'index([text, "a"], "a")',
    "alltrue([flag, true])",
    "anytrue([flag, false])",
    'setsubtract(["a"], [text])',
    "issensitive(some)",
  ])("%s is unknown, and says why", (source) => {
    expect(valueOfSource(source)).toMatchObject({ kind: "unknown", reason: REASON });
  });

  test.each([
    "merge(some, { a = sensitive(1) }).a",
    "merge(some, sensitive({ a = 1 })).a",
    "length(sensitive(some))",
  ])("%s stays sensitive", (source) => {
    expect(valueOfSource(source).sensitive).toBe(true);
  });
});

test.each(["timestamp()", "plantimestamp()", "uuid()", 'bcrypt("a")', "provider::aws::arn_parse(null)"])(
  "%s is unknown, and names the function",
  (source) => {
    const reason = expect.stringContaining(source.slice(0, source.indexOf("(")));
    expect(valueOfSource(source)).toMatchObject({ kind: "unknown", reason });
  },
);

test("a huge product is refused before it is built", () => {
  const { diagnostics } = run("setproduct(range(1000), range(1000), range(1000))");
  expect(diagnostics).toMatchObject([{ code: "limit" }]);
});

test.each(['tonumber("hunter2")', 'lookup({}, "hunter2")', 'parseint("hunter2", 2)', 'sum(["hunter2"])'])(
  "the error of %s quotes no value",
  (source) => {
    expect(run(source).diagnostics).toMatchObject([{ message: expect.not.stringContaining("hunter2") }]);
  },
);

test("a name is found only where the engine has it", () => {
  const find = functionsFor("terraform", NO_FILES);
  expect(find("core::merge")).toBe(find("merge"));
  for (const name of ["urldecode", "core::urldecode", "constructor", "__proto__", "core::provider::a::b"]) {
    expect(find(name), name).toBeUndefined();
  }
});

describe("a conditional beside an empty map of no type", () => {
  test("keeps an object whose attributes have no type in common", () => {
    const object = '{ a = { x = 1, y = ["s"] }, b = { x = 1 } }';
    expect(valueOfSource(`true ? ${object} : tomap({})`)).toEqual(valueOfSource(object));
    expect(run(`false ? ${object} : tomap({})`).diagnostics).toHaveLength(1);
  });

  test("makes a map of any other object", () => {
    expect(valueOfSource('true ? { a = 1, b = "s" } : tomap({})')).toEqual(
      valueOfSource('tomap({ a = "1", b = "s" })'),
    );
  });
});

describe("convert", () => {
  test.each([
    ['convert(["1"], list(number))', "tolist([1])"],
    ['convert({}, object({ a = optional(string, "x") }))', '{ a = "x" }'],
    ["convert({}, object({ a = optional(string) }))", "{ a = tostring(null) }"],
    ["convert(1, any)", "1"],
    ["convert(null, string)", "tostring(null)"],
    ["convert(sensitive(1), string)", 'sensitive("1")'],
  ])("%s is %s", (source, expected) => {
    expect(run(source, "terraform")).toEqual({ value: valueOfSource(expected), diagnostics: [] });
  });

  test.each([
    ['convert(1, "string")', "type-constraint"],
    ["convert(1, null)", "type-constraint"],
    ['convert("a", number)', "function"],
  ])("%s fails", (source, code) => {
    expect(run(source, "terraform").diagnostics).toMatchObject([{ code }]);
  });
});
