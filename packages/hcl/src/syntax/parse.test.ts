import { describe, expect, it } from "vitest";
import { MAX_DIAGNOSTICS, MAX_NESTING, MAX_TEXT_LENGTH, MAX_TREE_DEPTH } from "../limits.js";
import type { Span } from "./ast.js";
import { parseExpression, parseHcl, parseTemplate } from "./parse.js";
import { referencesIn } from "./references.js";
import { checkSpans, outline, show } from "./tree.fixture.js";

describe("expressions", () => {
  it.each([
    ["a || b && c == d < e + f * -g", "⟨a || ⟨b && ⟨c == ⟨d < ⟨e + ⟨f * ⟨-g⟩⟩⟩⟩⟩⟩⟩"],
    ["a - b - c-d", "⟨⟨a - b⟩ - c-d⟩"],
    ["a ? b : c ? d : e", "⟨a ? b : ⟨c ? d : e⟩⟩"],
    ["!a.b[0]", "⟨!a.b[0]⟩"],
    ["a[*].b[0].c", "⟨a[*].b[0].c⟩"],
    ["a.*.b.0[1].c", "⟨a[*].b.0⟩[1].c"],
    ["provider :: aws::arn(a, b...)", "provider::aws::arn(a, b...)"],
    ['{a = 1, (b) : 2\nnull = 3, "c" = 4}', '{"a" = 1, (b) = 2, "null" = 3, "c" = 4}'],
    ["{\nfor k, v in m : k => v... if v}", "{for k, v in m : k => v... if v}"],
    ["12345678901234567890.5e-3", "12345678901234567890.5e-3"],
    ['"\\u00e9\\U0001F600\\t$${a}%%{b}$%"', '"é😀\\t${a}%{b}$%"'],
    ['"a ${~ b ~} c%{ if d }e%{ else }f%{ endif }"', '"a${b}c%{if d}e%{else}f%{endif}"'],
  ])("reads %s", (source, tree) => {
    const { expression, diagnostics } = parseExpression(source);
    expect(diagnostics).toEqual([]);
    expect(show(expression)).toBe(tree);
  });

  it("keeps text that was stripped to nothing, so the template is not a lone interpolation", () => {
    expect(parseExpression('" ${~x}"').expression).toMatchObject({
      parts: [{ kind: "text", value: "" }, { kind: "interpolation" }],
    });
    expect(parseExpression('"${~x~}"').expression).toMatchObject({ parts: [{ kind: "interpolation" }] });
  });

  it("reads a bare template with no escapes but the doubled markers", () => {
    expect(show(parseTemplate('"\\n $${a} ${b}\n').expression)).toBe('"\\"\\\\n ${a} ${b}\\n"');
  });

  it("rejects what follows an expression", () => {
    expect(parseExpression("a b").diagnostics).toMatchObject([{ start: 2, end: 3 }]);
  });
});

it("gives spans that count a byte-order mark, and comments without their line ending", () => {
  const text = '\ufeff# one\r\nblock "é😀" b { a = f(/* two */ 1) } // three\r\n';
  const { body, comments, diagnostics } = parseHcl(text);
  const cut = (span: Span | undefined): string => text.slice(span?.start, span?.end);
  const [block] = body.blocks;
  expect(diagnostics).toEqual([]);
  expect(comments.map(cut)).toEqual(["# one", "/* two */", "// three"]);
  expect(block?.labels.map(cut)).toEqual(['"é😀"', "b"]);
  expect(cut(block?.body)).toBe("{ a = f(/* two */ 1) }");
  expect(cut(block?.body.attributes[0])).toBe("a = f(/* two */ 1)");
});

describe("recovery", () => {
  const around = (line: string): string =>
    `outer "x" {\n  first = 1\n  ${line}\n  next = "n" # note\n  inner {\n    deep = [1]\n  }\n}\n\nlater {\n  z = 1\n}\n`;

  it.each([
    ["a = var.", "a=var."],
    ["a =", "a=∅"],
    ["a", "a=∅"],
    ["a = f(", "a=f()"],
    ["a = f(b, var.", "a=f(b, var.)"],
    ["a = provider::", "a=provider::()"],
    ["a = (", "a=(∅)"],
    ["a = [1,", "a=[1]"],
    ["a = [\n    1,\n    2", "a=[1, 2]"],
    ["a = [1 2]", "a=[1]"],
    ["a = [1)", "a=[1]"],
    ["a = b[", "a=b[∅]"],
    ["a = b ?", "a=⟨b ? ∅ : ∅⟩"],
    ["a = 1 +", "a=⟨1 + ∅⟩"],
    ["a = [for x in", "a=[for x in ∅ : ∅]"],
    ["a = {", "a={}"],
    ["a = {\n    b = 1", 'a={"b" = 1}'],
    ["a = {\n    b = var.\n    c = 1\n  }", 'a={"b" = var., "c" = 1}'],
    ["a = {\n    b = f(\n    c = 1\n  }", 'a={"b" = f(), "c" = 1}'],
    ["a = {\n    b\n    c = 1\n  }", 'a={"b" = ∅, "c" = 1}'],
    ["a = f({\n    b = 1", 'a=f({"b" = 1})'],
    ['a = "text', 'a="text"'],
    ['a = "${var.', 'a="${var.}"'],
    ['a = "${var.}-x"', 'a="${var.}-x"'],
    ['a = "${var.x"', 'a="${var.x}"'],
    ['a = "%{ if b }c"', 'a="%{if b}c%{else}%{endif}"'],
    ['a = "\\q"', 'a="\\\\q"'],
    ["a = <<EOT\n    text", 'a="    text\\n"'],
    ["a = <<EOT\n${var.\nEOT", 'a="${var.}\\n"'],
    ["a = 'text'", "a=∅"],
    ["a = 1,", "a=1"],
    ["a = 1 /* open", "a=1"],
    ["a {", "a{}"],
    ["a {\n    b = 1", "a{b=1}"],
    ["a { b = 1", "a{b=1}"],
    ["a { b = 1, c = 2 }", "a{b=1}"],
    ['a "b"', "a:b{}"],
    ['a "b"\n  {\n    c = 1\n  }', "a:b{c=1}"],
    ['a "b"\n    c = 1\n  }', "a:b{c=1}"],
    ['a "b {\n    c = 1\n  }', "a:b {{c=1}"],
  ])("keeps %j and all that follows, with one error", (line, kept) => {
    const text = around(line);
    const file = parseHcl(text);
    expect(outline(file.body)).toBe(`outer:x{first=1 ${kept} next="n" inner{deep=[1]}} later{z=1}`);
    expect(file.diagnostics).toHaveLength(1);
    expect(file.comments).toHaveLength(1);
    const start = text.indexOf(`  ${line}\n`);
    expect(file.diagnostics[0]?.start).toBeGreaterThan(start);
    expect(file.diagnostics[0]?.end).toBeLessThanOrEqual(start + line.length + 2);
    checkSpans(file, text);
  });

  it.each([
    ["a {\n  b = 1\n\nc {\n  d = 1\n}\n", "a{b=1} c{d=1}"],
    ["a {\n  b {\n    c = 1\n}\nd {}\n", "a{b{c=1}} d{}"],
    ["a {\n  b = {\n    c = 1\n}\nd {}\n", 'a{b={"c" = 1}} d{}'],
    ["a {\n  b = f(\n}\nd {}\n", "a{b=f()} d{}"],
    ["a {\n  b = <<E\n{\n}\n}\nd {}\n", 'a{b="{\\n}\\n"} d{}'],
    ["a {\n}\n}\nb = 1\n", "a{} b=1"],
    ["a {\nb = var.\nc {\nd = 1\n}\n}\n", "a{b=var. c{d=1}}"],
    ["a = 1\na = 2\nb = 3\n", "a=1 b=3"],
  ])("puts the items of %j at the right level", (text, tree) => {
    const file = parseHcl(text);
    expect(outline(file.body)).toBe(tree);
    expect(file.diagnostics).toHaveLength(1);
  });

  it("reports each broken line", () => {
    expect(parseHcl("a = var.\nb = {\n  c =\n  d = [\n}\ne\n").diagnostics).toHaveLength(4);
  });

  it("never quotes a value", () => {
    const { diagnostics } = parseHcl(
      'a = "hunter2\nb = 1 hunter2\nc = \'hunter2\'\nd = "%{hunter2}"\ne = <<hunter2\n',
    );
    expect(diagnostics).toHaveLength(5);
    expect(JSON.stringify(diagnostics)).not.toContain("hunter2");
  });
});

describe("limits", () => {
  const shapes: [string, (count: number) => string, number][] = [
    ["brackets", (n) => `a = ${"[".repeat(n)}${"]".repeat(n)}`, MAX_NESTING],
    ["objects", (n) => `a = ${"{b=".repeat(n)}1${"}".repeat(n)}`, MAX_NESTING],
    ["templates", (n) => `a = ${'"${'.repeat(n)}1${'}"'.repeat(n)}`, MAX_NESTING],
    ["directives", (n) => `a = "${"%{if b}".repeat(n)}${"%{endif}".repeat(n)}"`, MAX_NESTING],
    ["negations", (n) => `a = ${"!".repeat(n)}b`, MAX_NESTING],
    ["conditionals", (n) => `a = ${"b ? c : ".repeat(n)}d`, MAX_NESTING],
    ["splats", (n) => `a = b${"[*]".repeat(n)}`, MAX_NESTING],
    ["blocks", (n) => `${"b {\n".repeat(n)}${"}\n".repeat(n)}`, MAX_NESTING],
    ["operators", (n) => `a = b${" + b".repeat(n)}`, MAX_TREE_DEPTH],
    ["steps", (n) => `a = b${".c".repeat(n)}`, MAX_TREE_DEPTH],
    ["chains in chains", (n) => `a = ((b${"+b".repeat(n / 2)})${"+b".repeat(n / 2)})`, MAX_TREE_DEPTH],
  ];

  it.each(shapes)("reads %s up to the limit and refuses more", (_name, make, limit) => {
    const text = make(limit - 6);
    const file = parseHcl(text);
    expect(file.diagnostics).toEqual([]);
    checkSpans(file, text);
    for (const { value } of file.body.attributes) referencesIn(value);
    for (const count of [limit + 2, 50_000]) {
      expect(parseHcl(make(count)).diagnostics[0]?.code).toBe("syntax-too-deep");
    }
  });

  it("keeps what follows an expression that is too deep", () => {
    expect(outline(parseHcl(`a = ${"(".repeat(999)}\nb = 1\n`).body)).toBe("a=∅ b=1");
  });

  it("does not count siblings as depth", () => {
    expect(parseHcl(`a = [${'b.c + "${d}", '.repeat(5000)}]`).diagnostics).toEqual([]);
  });

  it("finds a duplicate among many attributes", () => {
    const text = Array.from({ length: 41 }, (_, index) => `a${index % 40} = 1\n`).join("");
    expect(parseHcl(text).diagnostics).toMatchObject([{ code: "syntax-duplicate-attribute" }]);
  });

  it.each(["a =\n", "a = <<E\n", "a {\n  b = 1\n", "/*\n"])("stops after too many of %j", (line) => {
    const { diagnostics } = parseHcl(line.repeat(20_000));
    expect(diagnostics).toHaveLength(MAX_DIAGNOSTICS + 1);
    expect(diagnostics.at(-1)?.code).toBe("syntax-too-many-errors");
  });

  it("refuses a text past the size limit", () => {
    const text = " ".repeat(MAX_TEXT_LENGTH + 1);
    for (const parse of [parseHcl, parseExpression, parseTemplate]) {
      expect(parse(text).diagnostics).toMatchObject([{ code: "syntax-too-large" }]);
    }
  });
});
