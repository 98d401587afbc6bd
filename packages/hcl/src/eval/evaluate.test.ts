import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  Budget,
  type EvalContext,
  type Evaluation,
  evaluate,
  FunctionError,
  formatType,
  formatValue,
  type HclFunction,
  hasSensitive,
  markSensitive,
  parseExpression,
  parseTypeConstraint,
  typeOf,
  types,
  unmarkDeep,
  type Value,
  values,
} from "../index.js";
import { firstUnknown } from "../internal.js";
import { testFunctions } from "./functions.fixture.js";
import { withVariables } from "./variables.js";

const UNKNOWN = values.unknown("x has no value");

/** `#{` stands for the start of an interpolation. */
function within(context: EvalContext, text: string): Evaluation {
  const parsed = parseExpression(text.replaceAll("#{", "${"));
  expect(parsed.diagnostics, text).toEqual([]);
  return evaluate(parsed.expression, context);
}

function run(text: string, x: Value = UNKNOWN, read?: HclFunction["call"]): Evaluation {
  const parameters = [{ name: "path", type: types.string, allowUnknown: true } as const];
  const reader = read && { description: "", parameters, returns: types.string, call: read };
  const findFunction = (name: string): HclFunction | undefined =>
    name === "read" ? reader : testFunctions.get(name);
  return within(
    withVariables(
      { resolve: () => undefined, findFunction, budget: new Budget(200_000) },
      new Map([["x", x]]),
    ),
    text,
  );
}

const { expression } = fc.letrec<{ expression: string }>((tie) => {
  const e = tie("expression");
  const forms = [
    "(@ + @)",
    "(@ / @)",
    "(@ < @)",
    "(@ == @)",
    "(@ && @)",
    "(@ || @)",
    "(!@)",
    "(@ ? @ : @)",
    "(@ == 1 ? @ : @)",
    "[@, @]",
    "{a = @}",
    "{(@) = @}",
    "(@)[@]",
    "(@).a",
    "(@)[*]",
    "(@)[*].a",
    '"p#{@}#{@}"',
    '"%{if @}a%{else}ab%{endif}"',
    '"%{for v in @}#{v}%{endfor}"',
    "[for v in @ : @]",
    "[for v in @ : v if @]",
    "{for k, v in @ : k => @}",
    "try(@, @)",
    "can(@)",
    "toset(@)",
    "tolist([@, @])",
    "tostring(@)",
    "max(@...)",
  ];
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("x", "x", "x", "0", "1", '"a"', "true", "false", "null", "[1, 2]", "{a = 1}"),
      {
        weight: 3,
        arbitrary: fc
          .tuple(fc.constantFrom(...forms), e, e, e)
          .map(([form, ...parts]) => form.replace(/@/g, () => parts.pop() ?? "")),
      },
    ),
  };
});

const PAIRS = [
  ["0", "1"],
  ["true", "false"],
  ['"a"', '"1"'],
  ["tolist([1])", "tolist([2, 3])"],
  ["tomap({a = 1})", "tomap({b = 1})"],
  ['toset(["a"])', 'toset(["b", "c"])'],
];
const pair = fc.constantFrom(...PAIRS.map((texts) => texts.map((text) => run(text).value) as [Value, Value]));
const SETTINGS = { seed: 1, numRuns: 1500 };

describe("properties", () => {
  test("what is known without an input stays true once the input is known", () => {
    fc.assert(
      fc.property(expression, pair, (text, [x]) => {
        const exact = run(text, x);
        const early = run(text, values.unknown("no value", typeOf(x)));
        if (exact.diagnostics.length > 0 || early.diagnostics.length > 0) return;
        if (firstUnknown(early.value) === undefined)
          expect(formatValue(early.value)).toBe(formatValue(exact.value));
        if (early.value.kind === "unknown" && early.value.prefix !== undefined) {
          expect(exact.value.kind === "string" && exact.value.value.startsWith(early.value.prefix)).toBe(
            true,
          );
        }
      }),
      SETTINGS,
    );
  });

  test("what is shown does not depend on a secret", () => {
    fc.assert(
      fc.property(expression, pair, (text, inputs) => {
        const [a, b] = inputs.map((x) => run(text, markSensitive(x))) as [Evaluation, Evaluation];
        if (a.diagnostics.length > 0 || b.diagnostics.length > 0) return;
        expect(formatValue(a.value)).toBe(formatValue(b.value));
        expect(formatValue(unmarkDeep(a.value))).toBe(formatValue(run(text, inputs[0]).value));
      }),
      SETTINGS,
    );
  });

  test("no input throws, and a failure is unknown and quotes no secret", () => {
    const secret = values.string("hunter2");
    const inputs = [
      UNKNOWN,
      { ...UNKNOWN, attributes: new Map([["a", secret]]) },
      secret,
      values.object([["hunter2", values.tuple([secret])]]),
    ];
    fc.assert(
      fc.property(expression, fc.constantFrom<Value>(...inputs), (text, x) => {
        const { value, diagnostics } = run(text, markSensitive(x));
        if (diagnostics.length > 0) expect(value.kind).toBe("unknown");
        expect(JSON.stringify(diagnostics) + formatValue(value)).not.toContain("hunter2");
      }),
      SETTINGS,
    );
  });
});

describe("unknowns", () => {
  test.each([
    ['"a/#{"b/#{x}"}/c"', "a/b/"],
    ['x ? "dir/a" : "dir/b#{x}"', "dir/"],
    ['{a = "dir/a", b = "dir/b"}[x]', "dir/"],
    ['try("dir/#{x}", "dir/b")', "dir/"],
    ['try("dir/#{x}", "other")', undefined],
  ])("%s starts with %s", (text, prefix) => {
    expect(run(text).value).toEqual({ ...UNKNOWN, type: prefix ? types.string : types.any, prefix });
  });

  test.each([
    'x ? read("a") : 1',
    '[for v in x : read("a")]',
    '[for v in [1] : read("a") if x]',
    '"%{for v in x}#{read("a")}%{endfor}"',
    'x[*][read("a")]',
    'try(x, read("a"))',
    "read(x...)",
    'x && read("a")',
    '{(x) = read("a")}',
  ])("%s still makes its call", (text) => {
    let calls = 0;
    const { value, diagnostics } = run(text, UNKNOWN, () => values.string(String(calls++ === 0)));
    expect([calls, value.kind, diagnostics]).toEqual([1, "unknown", []]);
  });

  test("known attributes of an unknown object can be read", () => {
    const x = { ...UNKNOWN, attributes: new Map([["a", values.number(1)]]) };
    expect(run("[x.a, x.b, x == null]", x).value).toEqual(
      values.tuple([values.number(1), UNKNOWN, values.bool(false)]),
    );
  });

  test("a set with an unknown item cannot be counted", () => {
    expect(run('[for v in toset(["a", x]) : 1]').value.kind).toBe("unknown");
  });
});

describe("secrets", () => {
  test.each(["can(tonumber(x))", "try(tonumber(x), 0)", "try({a = 1}[x], 0)", "can(x + 1)"])(
    "%s is one",
    (text) => {
      expect(hasSensitive(run(text, markSensitive(values.string("s"))).value)).toBe(true);
    },
  );

  test.each(["read(x[0])", "[for v in x : read(v)]", "x[*][read(x[0])]"])(
    "%s hides the function's message",
    (text) => {
      const { diagnostics } = run(text, markSensitive(values.tuple([values.string("hunter2")])), () => {
        throw new FunctionError("no file hunter2");
      });
      expect(diagnostics[0]?.message).toContain("hidden");
      expect(JSON.stringify(diagnostics)).not.toContain("hunter2");
    },
  );
});

describe("limits", () => {
  const repeat = (times: number, seed: string, body: string): string =>
    Array.from({ length: times }).reduce<string>((inner) => `[for v in [${inner}] : ${body}][0]`, seed);
  const hundred = `[${"1,".repeat(100)}]`;

  test.each([
    ["shared structure", repeat(60, "1", "[v, v]")],
    ["a shared type", repeat(60, "1", "x ? [v, v] : [v, v]")],
    ["text", repeat(60, '"a"', '"#{v}#{v}"')],
    ["depth", repeat(60, "1", "[[[[[[[[[[v]]]]]]]]]]")],
    ["a number", repeat(60, "3", "v * v")],
    ["an exponent", "1e999999999"],
    ["work", `[for a in ${hundred} : [for b in ${hundred} : [for c in ${hundred} : 1 if false]]]`],
  ])("try cannot hide too much of %s", (_, text) => {
    expect(run(`try(${text}, 1)`)).toMatchObject({
      value: { kind: "unknown" },
      diagnostics: [{ code: "limit" }],
    });
  });

  test("references that never end are stopped, and the budget stays usable", () => {
    const codes: string[] = [];
    const context: EvalContext = {
      budget: new Budget(),
      findFunction: () => undefined,
      resolve() {
        const { value, diagnostics } = within(context, "next");
        codes.push(...diagnostics.map(({ code }) => code));
        return { value, used: 0 };
      },
    };
    expect(within(context, "try(next, 1)").value.kind).toBe("unknown");
    expect(codes).toEqual(["limit"]);
    expect(within(context, "1 + 1").value).toEqual(values.number(2));
  });
});

describe("type constraints", () => {
  test("are written as they are read", () => {
    const text = "map(object({ a = optional(set(any)), b = tuple([string, bool]) }))";
    expect(formatType(parseTypeConstraint(parseExpression(text).expression).type)).toBe(text);
  });

  test.each([
    '"string"',
    "strin",
    "list(a, b)",
    "optional(string)",
    "tuple(string)",
    "object({a = optional(number, [])})",
    "object({a = optional(any, var.x)})",
    "object({a = any, a = any})",
  ])("%s is refused", (text) => {
    expect(parseTypeConstraint(parseExpression(text).expression).diagnostics).toHaveLength(1);
  });
});
