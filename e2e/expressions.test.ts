import { convert, formatValue, parseExpression, parseTypeConstraint } from "@chant/hcl";
import { engines } from "@chant/tools";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { testFunctions } from "../packages/hcl/src/eval/functions.fixture.js";
import { askEngine, evaluateText, expectAgreement } from "./console.fixture.js";

/** Cases are parted by a line break or ` ;; `, and `#{` stands for the start of an interpolation. */
function list(text: TemplateStringsArray): string[] {
  return (text.raw[0] ?? "")
    .replaceAll("#{", "${")
    .trim()
    .split(/\n\s*| ;; /);
}

function pairs(items: readonly string[], join: (a: string, b: string) => string): string[] {
  return items.flatMap((a) => items.map((b) => join(a, b)));
}

const SHAPES = list`
  null ;; 1 ;; "a" ;; true ;; tostring(null) ;; [] ;; [1] ;; ["a", 2] ;; [null] ;; [[1], []] ;; {} ;; {a = 1}
  {a = "x", b = true} ;; {a = null} ;; {a = [1]} ;; tolist([1]) ;; tolist([]) ;; toset(["b"]) ;; toset([2]) ;; tomap({b = 1})
  tomap({a = "1"}) ;; [{a = 1}, {b = 2}]`;
const NUMBERS = list`0 ;; -3 ;; 7 ;; 0.1 ;; -2.5 ;; 9007199254740993 ;; 1e40 ;; (1 / 3) ;; (1 / 0)`;
const TRUTHS = list`true ;; false ;; null ;; "true" ;; 1 ;; [][0]`;
const KEYS = list`0 ;; 1 ;; -1 ;; 0.5 ;; "0" ;; "a" ;; true ;; null ;; []`;

const decimals = fc
  .tuple(fc.bigInt(-(10n ** 30n), 10n ** 30n), fc.integer({ min: -40, max: 40 }))
  .map(([digits, power]) => `${digits}e${power}`);

const GROUPS: Record<string, string[]> = {
  arithmetic: ["+", "-", "*", "/", "%", "<", ">=", "=="].flatMap((op) =>
    pairs(NUMBERS, (a, b) => `${a} ${op} ${b}`),
  ),
  rounding: fc
    .sample(fc.tuple(decimals, fc.constantFrom("+", "-", "*", "/", "%"), decimals), { seed: 1, numRuns: 150 })
    .map((parts) => parts.join(" ")),
  numbers: list`
    0.1 + 0.2 ;; 0.1 + 0.2 == 0.3 ;; 1 / 3 * 3 ;; -0 ;; -0 == 0 ;; 1e300 ;; 1e-300 ;; 007 ;; 1.50 ;; 1E+3 ;; 0.5 ;; 0.125 / 1024
    9007199254740991 + 2 ;; 94906267 * 94906267 ;; "1" + "2" ;; "a" + 1 ;; null + 1 ;; true + 1 ;; -"2" ;; -null ;; !"false" ;; !1
    " 1" + 0 ;; "+1" + 0 ;; ".5" + 0 ;; "5." + 0 ;; "." + 0 ;; "" + 0 ;; "0x10" + 0 ;; "1_0" + 0 ;; "1p3" + 0 ;; "1.5p1" + 0 ;; "Inf" + 0
    "-inf" + 0 ;; "NaN" + 0 ;; "Infinity" + 0 ;; "1e" + 0 ;; "a" < "b" ;; "2" < "10" ;; 1 + 2 * 3 - 4 ;; !"1" ;; !"0" ;; !"TRUE"`,
  logic: ["&&", "||"].flatMap((op) => pairs(TRUTHS, (a, b) => `${a} ${op} ${b}`)),
  equality: pairs(SHAPES, (a, b) => `${a} == ${b}`),
  unification: pairs(SHAPES, (a, b) => `true ? ${a} : ${b}`),
  lists: pairs(SHAPES, (a, b) => `tolist([${a}, ${b}])`),
  maps: pairs(SHAPES, (a, b) => `tomap({x = ${a}, y = ${b}})`),
  conditionals: list`
    true ? 1 : [][0] ;; false ? 1 : [][0] ;; true ? 1 : "a#{[][0]}" ;; true ? [] : 1 + "a" ;; null ? 1 : 2 ;; "true" ? 1 : 2 ;; 1 ? 1 : 2
    true ? [1] : [[][0], 2] ;; true ? {} : {a = {}.b} ;; true ? 1 : tostring([]) ;; true ? 1 : [for x in null : x] ;; true ? "a" : !1`,
  sets: list`
    toset([3, 10, 2, 2]) ;; toset(["b", "B", "é", "😀", "\uff21", ""]) ;; toset([true, false]) ;; toset([null, "a", null]) ;; toset([1, "1"])
    toset([[10], [9], [9]]) ;; toset([{a = "b"}, {a = "a b"}, {a = "a"}]) ;; toset([[1e10], [2], [0.00001], [0.5]]) ;; toset([toset([2, 1]), toset([1, 2])])
    toset([tomap({b = 1}), tomap({a = 2})]) ;; toset([[true], [false], [null]]) ;; tolist(toset(["b", "a"])) ;; toset(["e\u0301", "\u00e9"])`,
  indexes: SHAPES.flatMap((shape) => [`(${shape}).a`, ...KEYS.map((key) => `(${shape})[${key}]`)]),
  splats: [
    ...SHAPES.flatMap((shape) => [`(${shape})[*]`, `(${shape})[*].a`]),
    ...list`
      [{a = [1, 2]}, {a = [3]}][*].a[0] ;; [{a = [1, 2]}, {a = [3]}].*.a[0] ;; tolist([{a = [{b = 1}]}])[*].a[*].b ;; tolist(null)[*]
      (true ? [] : [{a = 1}])[*].a ;; (true ? [] : [{a = 1}])[*].b ;; [[1, 2]].0 ;; [null][*].a ;; toset([{a = 2}, {a = 1}])[*].a`,
  ],
  loops: [
    ...SHAPES.flatMap((shape) => [`[for k, v in ${shape} : [k, v]]`, `{for k, v in ${shape} : v => k...}`]),
    ...list`
      {for v in ["a", "a"] : v => 1} ;; {for v in [1, 2, 3] : v % 2 => v... if v > 0} ;; [for v in [1] : v if null] ;; [for v in [1] : v if "true"]
      [for v in [1] : v if 1] ;; [for v in [] : v.a.b] ;; [for v in [{}, {a = 1}] : v.a if v != {}] ;; [for v in [[1]] : [for v in v : v]]
      [for v in [] : v if null] ;; [for v in [] : v if "x"] ;; [for k, v in {b = 1, "10" = 2, "9" = 3, __proto__ = 4} : k]`,
  ],
  objects: list`
    {a = 1, a = 2} ;; {(1) = 2, (true) = 3} ;; {(null) = 1} ;; {([]) = 1} ;; {null = 1, if = 2} ;; {"e\u0301" = 1}["\u00e9"] ;; {}.constructor
    {1.50 = 1} ;; {"#{1}a" = 1} ;; {__proto__ = 1}.__proto__`,
  templates: [
    ...SHAPES.flatMap((shape) => [
      `"\${${shape}}"`,
      `"-\${${shape}}"`,
      `"%{for k, v in ${shape}}\${k}=\${v},%{endfor}"`,
    ]),
    ...list`
      "%{if true}#{1}%{endif}" ;; "%{if false}a%{endif}" ;; "%{if true}a%{else}#{null}%{endif}" ;; "%{if null}a%{endif}" ;; "%{if true}#{[]}%{endif}"
      "e#{"\u0301"}" ;; "a #{~1~} b" ;; "#{1}#{2}" ;; "a\nEOT\n b\n" ;; "\u0007\t\"\\\u00a0" ;; "a\r\nb" ;; "#{""}#{true}" ;; "#{1 / 0} "`,
    "<<-EOT\n  a\n    ${1}\n  EOT",
  ],
  calls: list`
    max(1, "3") ;; max() ;; max(null) ;; max([1, 2]...) ;; max(5, toset([1])...) ;; max([]...) ;; max(null...) ;; max({a = 1}...) ;; max(1...)
    tostring(1, 2) ;; try() ;; try([][0], 2) ;; try([][0], {}.a) ;; try(null, 1) ;; can([][0]) ;; can(null) ;; can() ;; can(1, 2) ;; core::try(1)`,
  marks: list`
    sensitive(1) + 1 ;; -sensitive(1) ;; !sensitive(true) ;; [sensitive(1), 2] ;; [sensitive(1), 2][1] ;; sensitive([1])[0] ;; [1][sensitive(0)]
    sensitive({a = 1}).a ;; {(sensitive("a")) = 1} ;; sensitive(true) ? 1 : 2 ;; true ? 1 : sensitive(2) ;; true ? [1] : [sensitive(2)]
    [sensitive(1)] == [1] ;; "a#{sensitive(1)}" ;; "%{if sensitive(false)}a%{endif}" ;; "%{for v in sensitive([])}a%{endfor}" ;; sensitive([{a = 1}])[*].a
    [for v in sensitive([1]) : 2] ;; [for v in [sensitive(1)] : v] ;; [for v in [1] : v if sensitive(false)] ;; {for v in [1] : sensitive("a") => v}
    nonsensitive([for v in sensitive([1]) : v]) ;; max(sensitive(1), 2) ;; max(sensitive([1])...) ;; toset([sensitive(1)]) ;; try(sensitive(1), 2)
    false && sensitive(true) ;; sensitive(true) || false ;; true ? [sensitive(1)] : ["a", "b"] ;; tomap({a = 1})[sensitive("a")]`,
};

// The engines refuse these, though the results have a type in common.
const ONLY_WE_ACCEPT = list`true ? [[1], []] : tolist([]) ;; true ? [{a = 1}, {b = 2}] : tolist([])`;

const CONSTRAINED: readonly (readonly [type: string, value: string])[] = [
  ["object({a = optional(number, 1), b = optional(string)})", "{c = 1}"],
  ["object({a = optional(number, 1)})", "{a = null}"],
  ["object({a = optional(number, 1)})", "null"],
  ["object({a = optional(object({b = optional(string, 2)}), {})})", "{}"],
  ["object({a = optional(object({b = optional(string, 2)}))})", "{}"],
  ["list(object({a = optional(list(string), [])}))", "[{}, {a = [1]}, null]"],
  ["map(object({a = optional(any)}))", "{x = {}, y = {a = 1}}"],
  ["map(object({a = optional(any, {})}))", "{x = {}, y = {a = {b = 1}}}"],
  ["set(object({a = optional(bool, true)}))", '[{}, {a = "true"}]'],
  ["tuple([string, set(number)])", '[1, ["2", 2]]'],
  ["list(map(any))", '[{a = 1}, {b = "x"}]'],
  ["map(list(any))", "{a = [], b = [1]}"],
];

describe.each(await engines())("$name console", (engine) => {
  test("agrees on every expression", async () => {
    await expectAgreement(
      Object.values(GROUPS)
        .flat()
        .filter((text) => !ONLY_WE_ACCEPT.includes(text)),
      testFunctions,
      { engine },
    );
  });

  test("agrees on type constraints and their defaults", async () => {
    const variables = CONSTRAINED.map(
      ([type, value], i) => `variable "v${i}" {\ntype = ${type}\ndefault = ${value}\n}\n`,
    );
    const theirs = await askEngine(
      CONSTRAINED.map((_, i) => `var.v${i}`),
      { engine, files: { "variables.tf": variables.join("") } },
    );
    const ours = CONSTRAINED.map(([type, value]) => {
      const constraint = parseTypeConstraint(parseExpression(type).expression).type;
      const result = convert(evaluateText(value, testFunctions).value, constraint);
      return result.ok ? formatValue({ kind: "tuple", items: [result.value] }) : result.message;
    });
    expect(ours).toEqual(
      theirs.map((outcome) => (outcome.status === "value" ? outcome.text : outcome.status)),
    );
  });
});
