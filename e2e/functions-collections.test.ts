import { engines } from "@chant/tools";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import type { FileAccess } from "../packages/lexicon-terraform/src/functions/files.js";
import { functionNames, functionsFor } from "../packages/lexicon-terraform/src/functions/index.js";
import { expectAgreement } from "./console.fixture.js";
import { run, tempDir } from "./harness.js";

const NO_FILES: FileAccess = {
  get host(): never {
    throw new Error("No file is read here.");
  },
  dir: ".",
  used: (): void => {},
};

const Metadata = z.object({
  function_signatures: z.record(
    z.string(),
    z.object({ parameters: z.array(z.unknown()).default([]), variadic_parameter: z.unknown().optional() }),
  ),
});

/** Expressions, good and bad, parted by line breaks and semicolons. */
const CASES = String.raw`
  abs(-1.5); abs("-3"); abs(null); abs("x"); abs(sensitive(-1)); abs(1, 2)
  ceil(1.1); ceil(-1.9); ceil(123456789012345678901234567890.5); floor(1.9); floor(-1.1); floor(true)
  log(8, 2); log(10, 3); log(1000, 10); log(50, 10); log(-1, 10); log(1, 1); log(0, 10) < -1e300
  ceil(log(17, 2))
  pow(2, 10); pow(2, 0.5); pow(10, 23); pow(2, 52); pow(1.1, 17); pow(3, -5); pow(-2, 3); pow(0, 0)
  pow(-8, 0.5); pow(10, 400) > 1e300; pow(1e400, 1); pow(2, 64) - 1
  max(1, 3.5, "2"); max([4, 9]...); max(); max([1]); min(1, -3.5, 2); min(1, sensitive(2)); min(1, null)
  parseint("-fF", 16); parseint("+101", 2); parseint("aZ", 62); parseint("Z", 36); parseint("Z", 37)
  parseint("123456789012345678901234567890123", 10); parseint("12", 2); parseint("1_0", 10)
  parseint("0x1", 16); parseint("", 10); parseint(1, 10); parseint("1", 63); parseint("1", 2.5)
  range(3); range(-2); range(0); range(1, 4); range(4, 1); range(1, 2, 0.25); range(0, 1, 0.1)
  range(10, 5, -2); range(1, 1, 0); range(1, 2, 0); range(1, 4, -1); range(4, 1, 1); length(range(1024))
  range(1025); range(); range(1, 2, 3, 4)
  signum(-7); signum(0); signum(9); signum(0.5); signum(9223372036854775808)
  sum([1, "2", 0.1]); sum(toset([1, 1, 2])); sum([]); sum([1, null]); sum(["x"]); sum({ a = 1 })
  sum([true]); sum([sensitive(1), 2]); sum([1 / 0, -1 / 0])

  chunklist([1, 2, 3], 2); chunklist(["a", 1], 0); chunklist([], 2); chunklist(toset(["b", "a"]), 1)
  chunklist([1], -1); chunklist([1], 0.5); chunklist([sensitive(1), 2], 1); chunklist([1], sensitive(1))
  chunklist([1, []], 1)
  compact(["a", "", null, 1]); compact([]); compact([[]]); compact([sensitive(""), "a"])
  concat([1], ["a"], []); concat(tolist([1]), tolist(["a"])); concat(tolist([1]), [true])
  concat(tolist([1]), tolist([[1]])); concat(tolist([]), tolist([1])); concat(tolist([]))
  concat(tolist([{ a = 1 }]), tolist([{ b = "x" }])); concat(); concat([1], null); concat(toset([1]), [2])
  concat("a"); concat(sensitive([1]), [2]); concat([sensitive(1)], [2])
  concat(tolist([sensitive(1)]), tolist(["a"]))
  distinct([1, "1", 2, 1]); distinct([{ a = 1 }, { a = 2 }, { a = 1 }]); distinct([null, "null", null])
  distinct([0, -0]); distinct([]); distinct("a")
  element(["a", 1], 3); element(["a", "b"], -3); element(tolist([1, 2]), 0); element([], 0)
  element(toset([1]), 0); element([1], 0.5); element([sensitive(1), 2], 1); element(sensitive([1]), 0)
  element([1], sensitive(0))
  flatten([[1, ["a"]], [], toset([3, 2]), { a = [1] }]); flatten([]); flatten(tolist([tolist([1])]))
  flatten([null, tolist(null)]); flatten({}); flatten([[sensitive(1)], 2]); flatten([sensitive([1]), 2])
  flatten([sensitive([])])
  reverse([1, "a"]); reverse(toset([1, 2])); reverse(tolist([])); reverse("ab"); reverse([sensitive(1), 2])
  reverse(sensitive([1]))
  slice([1, "a", true], 1, 3); slice(tolist([1, 2]), 1, 1); slice([1], 0, 2); slice([1], -1, 1)
  slice([1, 2], 2, 1); slice(toset([1]), 0, 1); slice([sensitive(1), 2], 1, 2); slice([1], sensitive(0), 1)
  sort(["b", "B", 10, 9, "😀", "ｚ", "é"]); sort([]); sort(["a", null]); sort([sensitive("a")])

  alltrue([]); alltrue([true, "true"]); alltrue([true, false]); alltrue([null]); alltrue([1]); anytrue([])
  anytrue([null, true]); anytrue([false, null]); anytrue([sensitive(true)])
  coalesce("", null, "b"); coalesce(1, "a"); coalesce(null, 1, "a"); coalesce(null, false)
  coalesce([], ["a"]); coalesce(null, { a = 1 }, {}); coalesce({ a = 1 }, {}); coalesce(tolist(null), [])
  coalesce(null, ""); coalesce(null); coalesce(); coalesce({}, "a"); coalesce(1, true)
  coalesce("a", sensitive("b"))
  coalescelist([], [1], ["a"]); coalescelist(tolist(null), tolist([1])); coalescelist(null, [1])
  coalescelist([], []); coalescelist(); coalescelist([1], toset([1])); coalescelist([1], [sensitive(2)])
  contains(["a", 1], 1); contains(["1"], 1); contains(toset(["a"]), "a"); contains([], "a")
  contains([[1]], tolist([1])); contains([{ a = 1 }], { a = 1 }); contains([null], "a")
  contains(["a"], null); contains({ a = 1 }, 1); contains([sensitive(1), 2], 2)
  index(["a", "b", "b"], "b"); index([1], "1"); index([], 1); index(toset([1]), 1); index([1], sensitive(1))
  length([1, 2]); length({ a = 1 }); length(toset([1, 1])); length(""); length("a\r\nb"); length("👾🕹️é🇬🇧")
  length(1); length(null); length([sensitive(1)]); length(sensitive("ab"))
  matchkeys(["a", "b", "c"], [1, 2, 1], ["1"]); matchkeys(["a"], ["x"], []); matchkeys([], [], [])
  matchkeys(["a"], [1, 2], [1]); matchkeys(["a"], [1], [[1]]); matchkeys([sensitive("a"), "b"], [1, 2], [2])
  one([]); one(["a"]); one(toset([1, 1])); one(compact([])); one([1, 2]); one({}); one([[sensitive(1), 2]])

  keys({ b = 1, a = "x", __proto__ = 2 }); keys(tomap({ b = 1, a = 2 })); keys({}); keys(tomap({}))
  keys([]); keys({ a = sensitive(1) }); keys(sensitive({ a = 1 }))
  values({ b = 1, a = "x" }); values(tomap({ b = 1, a = 2 })); values({}); values([1])
  values({ a = sensitive(1), b = 2 }); values(sensitive({ a = 1 }))
  lookup({ a = 1 }, "a"); lookup({ a = 1 }, "b"); lookup({ a = null }, "a", 1)
  lookup({}, "constructor", []); lookup({ 1 = 2 }, 1, 0); lookup(tomap({ a = "x" }), "b", 1)
  lookup(tomap({ a = 1 }), "b", null); lookup(tomap({ a = 1 }), "a", "x"); lookup(tomap({}), "a", "x")
  lookup([1], 0, 1); lookup(null, "a", 1); lookup({}, "a", 1, 2); lookup({ a = 1, b = sensitive(2) }, "a")
  lookup({ a = 1 }, "a", sensitive(3)); lookup({}, "a", sensitive(3)); lookup(sensitive({}), "a", 3)
  lookup({ a = 1 }, sensitive("a"))
  merge(); merge({ a = 1, b = 2 }, { b = "x" }); merge(tomap({ a = 1 }), tomap({ b = 2 }))
  merge(tomap({ a = 1 }), tomap({ b = "x" })); merge(tomap({ a = 1 }), {}); merge(tomap({ a = 1 }), null)
  merge(tomap(null)); merge(null, null); merge(null, []); merge([], null); merge(null, [1])
  merge(null, "a"); merge(tostring(null)); merge([{ a = 1 }, { b = 2 }]...); merge({ a = 1 }, sensitive({}))
  merge({ a = sensitive(1), b = sensitive(2) }, { a = 3 })
  transpose({ a = ["1", "2"], b = ["2", "2"] }); transpose({}); transpose({ a = [] })
  transpose({ a = null }); transpose({ a = [null] }); transpose({ a = "x" })
  transpose({ a = [sensitive("x")] })
  zipmap(["b", "a", "b"], [1, "x", true]); zipmap(["a"], tolist([1])); zipmap([], [])
  zipmap(toset(["b", "a"]), [1, 2]); zipmap(["a"], []); zipmap([null], [1]); zipmap(["a"], toset([1]))
  zipmap(["a", "b"], [sensitive(1), 2]); zipmap([sensitive("a")], [1]); zipmap(["a"], sensitive([1]))

  setunion([2, 1], ["1", "a"], []); setunion([]); setunion([1], []); setunion([{ a = 1 }], [{ b = 2 }])
  setunion([1], [[1]]); setunion(); setunion([sensitive(1)], [2])
  setintersection(["a", "b"], ["b", "c"], ["b"]); setintersection([1], ["1"]); setintersection([1], [])
  setintersection([1], null)
  setsubtract(["a", "b", null], ["b"]); setsubtract([], ["a"]); setsubtract([[1], [2]], [[1]])
  setsubtract([1])
  setproduct(["b", "a"], [1, "x"]); setproduct(toset(["b", "a"]), [2, 1]); setproduct([1], [])
  setproduct(toset([]), [1]); setproduct([1], [true], [{ a = 1 }, { b = 2 }]); setproduct([1])
  setproduct([1], "a"); setproduct([1, []], [1]); setproduct([sensitive(1), 2], [1])
  setproduct(sensitive([1]), [1]); setproduct([sensitive(1)], toset([1]))

  tobool("true"); tobool("1"); tobool("True"); tobool(1); tobool(null); tobool(sensitive("false"))
  tonumber("1e3"); tonumber("-.5"); tonumber(" 1"); tonumber("0x10"); tonumber(true); tonumber(null)
  tostring(1.50); tostring(true); tostring(null); tostring([]); tostring(sensitive(1))
  tolist([1, "a", true]); tolist(toset([2, 1])); tolist([]); tolist(null); tolist([null, 1])
  tolist([1, true]); tolist({}); tolist([sensitive(1), 2])
  toset(["b", "a", "b", 1]); toset([]); toset([{ a = 2 }, { a = 1 }]); toset("a"); toset([sensitive(1), 2])
  tomap({ a = 1, b = "x" }); tomap({}); tomap({ a = [1], b = [] }); tomap({ a = 1, b = [] }); tomap([])
  tomap({ a = sensitive(1), b = 2 })
  try(tonumber("x"), 1); try(tonumber("x")); core::try({}.a, 2); can(tonumber("x")); can(1); core::max(1, 2)
  core::nothing(1)

  sensitive(1); sensitive(null); nonsensitive(sensitive("a")); nonsensitive(1); nonsensitive([sensitive(1)])
  nonsensitive(sensitive([sensitive(1), 2]))
  issensitive(sensitive(null)); issensitive([sensitive(1)]); issensitive(1)
  ephemeralasnull([sensitive(1), 2]); ephemeralasnull(null)
  uuid(1); timestamp(1); plantimestamp(1); bcrypt(); bcrypt("a", 4, 4)
`
  .split(/[;\n]/)
  .map((text) => text.trim())
  .filter(Boolean);

describe.each(await engines())("$name", (engine) => {
  const name = engine.name === "tofu" ? "opentofu" : "terraform";
  const functions = functionsFor(name, NO_FILES);

  it("agrees on the values, types, marks and errors of the collection and number functions", async () => {
    await expectAgreement(CASES, functions, { engine });
  });

  it("has the functions that we have, with as many parameters", async () => {
    const result = await run(engine.path, ["metadata", "functions", "-json"], { cwd: tempDir() });
    const signatures = Object.entries(Metadata.parse(result.json()).function_signatures);
    const plain = (names: string[]): string[] => names.filter((each) => !each.includes("::")).sort();
    expect(plain(functionNames(name))).toEqual(plain(signatures.map(([each]) => each)));
    const theirs = signatures.map(([each, fn]) => [each, fn.parameters.length, !!fn.variadic_parameter]);
    const ours = signatures.map(([each]) => [
      each,
      functions(each)?.parameters.length,
      !!functions(each)?.variadic,
    ]);
    expect(ours).toEqual(theirs);
  });
});
