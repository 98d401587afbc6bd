import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import {
  type Expression,
  parseExpression,
  parseHcl,
  parseHclJson,
  quoteString,
  type TemplatePart,
} from "@chant/hcl";
import { cleanEnv, program } from "@chant/tools";
import { execa } from "execa";
import { afterAll, describe, expect, it } from "vitest";

const tofu = await program("tofu");
const corpus = process.env.CHANT_TEST_CORPUS?.split(delimiter).filter(Boolean) ?? [];
const scratch = await mkdtemp(join(tmpdir(), "chant-hcl-"));
afterAll(() => rm(scratch, { recursive: true, force: true }));

const VALUES = [
  ...[
    "1e3",
    "1E+3",
    "1.e3",
    "1.",
    ".5",
    "1.2.3",
    "1..2",
    "1e",
    "1e3e3",
    "1e1.5",
    "007",
    "0x1f",
    "1_000",
    "+1",
    "--1",
  ],
  ...[
    "1e99999999999",
    "a.0",
    "a.0.1",
    "a.0.b",
    "a.0 .1",
    "a.1e3",
    "a.*.0",
    "a.*.b.*",
    "a.*.b[0].*",
    "a[*][*].b",
  ],
  ...[
    "a[\n*]",
    "a[*\n]",
    "(a[\n*\n])",
    "a[\n0\n]",
    "a[]",
    "a.",
    "a\n.b",
    "(a\n.b)",
    "a . b",
    "a.true",
    '"a".b',
  ],
  ...[
    "f()",
    "f(,)",
    "f(a,)",
    "f(a...)",
    "f(a...,)",
    "f(a,...)",
    "f(...)",
    "f(a..., b)",
    "f (a)",
    "f\n(a)",
    "true(1)",
  ],
  ...[
    "p::q::f(1)",
    "p :: f()",
    "p::f",
    "p::()",
    "a ? b::c : d",
    "a ? b : c",
    "a ?\nb : c",
    "(a ?\nb :\nc)",
    "a ? b",
  ],
  ...[
    "[,]",
    "[1,]",
    "[1\n2]",
    "[1,,2]",
    "[for]",
    "[(for)]",
    "[a, for]",
    "[1...]",
    "()",
    "(1, 2)",
    "a & b",
    "a === b",
  ],
  ...[
    "{a = 1, b : 2,}",
    "{a = 1\nb = 2}",
    "{a = 1 b = 2}",
    "{a = 1\n, b = 2}",
    "{a =\n1}",
    "{a\n= 1}",
    "{,}",
    "{a}",
  ],
  ...[
    "{for = 1}",
    "{a = 1, for = 2}",
    "{a.b = 1, 2 = 3}",
    "{a = 1, a = 2}",
    "({a = 1 +\n2})",
    "{a ? b : c : d}",
  ],
  ...["[for a in b : a if c]", "[for a, b, c in d : a]", "[for a in b : a => a]", "[for a in b : a...]"],
  ...["{\nfor a in b :\na =>\na... if c\n}", "{for a in b : a}", "[for in in in : in]", "[for a in b : a,]"],
  ...[
    '"\\a"',
    '"\\u12"',
    '"\\u00e9f"',
    '"\\ud800"',
    '"\\U00110000"',
    '"\\U0001F600"',
    '"\\$"',
    '"a\nb"',
    '"a\rb"',
    "'a'",
  ],
  ...[
    '"$"',
    '"%"',
    '"$${"',
    '"$$${"',
    '"%%{"',
    '"${}"',
    '"${\na\n}"',
    '"${a b}"',
    '"${"${a}"}"',
    '"${~a~}"',
    '"${a ~ }"',
  ],
  ...['"${ {a = 1} }"', '"${ {a = 1~} }"', '"${a # b\n}"', '"%{if a}"', '"%{else}"', '"%{}"', '"%{elif a}"'],
  ...['"%{if a}%{else}%{else}%{endif}"', '"%{for a in b}%{else}%{endfor}"', '"%{for a in b}%{endif}"'],
  ...['"%{~ for a, b in c ~}%{ if a }%{ endif }%{ endfor }"', '"%{if a}%{endif a}"'],
  ...[
    "<<E\nE",
    "<<-E\n  a\n  E  ",
    "<<E \nE",
    "<<E\na\nEE",
    "<<E\r\na\r\nE\r",
    "<<E\na\rb\nE",
    '<<"E"\nE',
    "<<é-1\né-1",
  ],
  ...[
    "<<E\n${a}E\nE",
    "<<E\n${<<E\nE\n}\nE",
    "f(<<E\nE\n)",
    "f(<<E\nE)",
    "[<<E\nE\n, 1]",
    "{a = <<E\nE\nb = 1}",
    "<<E\n$\nE",
  ],
];
const FILES = [
  ...VALUES.map((value) => `x = ${value}\n`),
  ...[
    "",
    "\ufeffa = 1",
    "a = 1\n\ufeff",
    "a = 1\r\n",
    "a = 1\r",
    "a = 1 b = 2",
    "a = 1;",
    "a = 1,\n",
    "a =\n1",
    "a\n= 1",
  ],
  ...[
    "a = 1\na = 2",
    "a = 1\na {}",
    '"a" = 1',
    "a.b = 1",
    "é-_1 = 1",
    "1a = 1",
    "😀 = 1",
    "a\u00a0= 1",
    "a = <<E\nE",
  ],
  ...[
    "a {}",
    "a {} b {}",
    "a { b = 1 }",
    "a { b = 1\n}",
    "a {\nb = 1 }",
    "a { b {} }",
    "a { b = 1, c = 2 }",
    "a\n{}",
    "a {",
  ],
  ...[
    "a { b = [\n1] }",
    "a { # c\n}",
    "a { /* c\n*/ b = 1 }",
    "a {\nb {} }",
    'a b "c" {}',
    'a "${b}" {}',
    'a "$${b}" {}',
  ],
  ...[
    "a 1 {}",
    'a "b" = {}',
    "}",
    "/* a",
    "/*/",
    "/**/",
    "a = /*\n*/ 1",
    "a = 1 /*\n*/ b = 2",
    "a = 1 # b\rc",
    "# a",
  ],
];
const TEMPLATES = [
  ...['<<E\n$\r\n${~"b"}\nE\n', '<<E\na%\r\n${~"b"}\nE\n', '<<E\n$ \n${~"b"}\nE\n', '<<E\n$\n${~"b"}\nE\n'],
  ...['"a \\n ${~"b"~} \\t c"', '"$${a} $$${a} %%{b} $$ %% $"', '"$${~ a"', '"\\u00a0${~"b"~}\\ufeff"'],
  ...[
    "<<-E\n    a\n      b\n\n  \n    E\n",
    "<<-E\r\n\t a\r\n\r\n\t\tb\r\nE\r\n",
    "<<E\n  a\\n $${b}\n$\n E\n",
  ],
  ...['<<-E\n  a\n${"b"}\n  E\n', '<<-E\n    a\n  ${"b"} c\n  E\n', '<<E\na\n\n  ${~"b"~}  \n  c\nE\n'],
  ...['<<E\na \n${~"b"}\nE\n', '<<-E\n    a\n    ${~"b"}\n    c\nE\n', "<<-E\n  $${a}\n   %\n  E\n"],
  "<<-E\n    %{ if true ~}\n    a\n    %{ endif ~}\n    b\n  E\n",
  "<<-E\n    a\n    %{~ if false ~}\n    b\n    %{~ else ~}\n      c\n    %{~ endif ~}\n  E\n",
];
const JSON_FILES = [
  ...[
    "{}",
    "[]",
    "null",
    "1",
    "",
    "\ufeff{}",
    '{"locals": null}',
    '{"locals": 1}',
    '{"variable": {"a": [null]}}',
  ],
  ...[
    '{"locals": {"a": 1, "a": 2}}',
    '{"locals": {"a": 1,}}',
    '[{"locals": {"//": 1, "//": 2}}]',
    '{"variable": {}}',
  ],
  ...['{"variable": null}', '{"variable": [{"a": {}}, {"b": [{}]}]}', '{"locals": {"a": "\t"}}'],
];

async function run(
  cwd: string,
  args: string[],
  input = "",
): Promise<{ stdout: string; stderr: string; failed: boolean }> {
  return execa(tofu ?? "", args, { cwd, input, env: cleanEnv(), extendEnv: false, reject: false });
}

/** Writes the files to a new folder, each named by its index. */
async function folderOf(name: string, texts: readonly string[], extension = "tf"): Promise<string> {
  const folder = join(scratch, name);
  await mkdir(folder);
  for (const [index, text] of texts.entries()) await writeFile(join(folder, `${index}.${extension}`), text);
  return folder;
}

async function rejectedByFmt(name: string, texts: readonly string[]): Promise<Set<number>> {
  const { stderr } = await run(await folderOf(name, texts), [
    "fmt",
    "-no-color",
    "-write=false",
    "-list=false",
  ]);
  return new Set([...stderr.matchAll(/^ {2}on (\d+)\.tf line/gm)].map((match) => Number(match[1])));
}

function disagreeing(texts: readonly string[], rejected: ReadonlySet<number>): number[] {
  return texts.flatMap((text, index) =>
    parseHcl(text).diagnostics.length > 0 === rejected.has(index) ? [] : [index],
  );
}

/** The value of a template that holds only literals. */
function render(node: Expression | TemplatePart): string {
  if (node.kind === "string" || node.kind === "text") return node.value;
  if (node.kind === "template") return node.parts.map(render).join("");
  if (node.kind === "interpolation") return render(node.expression);
  if (node.kind !== "template-if" || node.condition.kind !== "literal")
    throw new Error(`cannot render ${node.kind}`);
  return (node.condition.value ? node.whenTrue : node.whenFalse).map(render).join("");
}

describe.skipIf(tofu === undefined)("the parser agrees with OpenTofu", () => {
  it("on which snippets are valid", async () => {
    const rejected = await rejectedByFmt("snippets", FILES);
    expect(disagreeing(FILES, rejected).map((index) => FILES[index])).toEqual([]);
    expect(rejected.size).toBeGreaterThan(FILES.length / 3);
  });

  it("on the values of templates", async () => {
    const folder = await folderOf("values", [`locals {\n  all = [\n${TEMPLATES.join(",\n")}]\n}\n`]);
    const { stdout } = await run(folder, ["console", "-no-color"], "base64encode(jsonencode(local.all))\n");
    const values: unknown = JSON.parse(Buffer.from(/^"(.*)"$/m.exec(stdout)?.[1] ?? "", "base64").toString());
    expect(TEMPLATES.map((source) => render(parseExpression(source).expression))).toEqual(values);
  });

  it("on how a key is quoted in an address", async () => {
    const key = 'a "b" \\ \n\r\t ${c} %{d} $ é 😀 \u0001 \u007f \u00a0 \u200b \u{e0001}';
    const source = `resource "terraform_data" "a" {\n  for_each = toset([${quoteString(key)}])\n}\n`;
    const { stdout } = await run(await folderOf("keys", [source]), ["plan", "-json"]);
    expect(stdout).toContain(`"addr":${JSON.stringify(`terraform_data.a[${quoteString(key)}]`)}`);
  });

  it("on which JSON files are valid", async () => {
    const shape = { blocks: { locals: { labels: 0, body: {} }, variable: { labels: 1, body: {} } } };
    for (const [index, text] of JSON_FILES.entries()) {
      const { failed } = await run(await folderOf(`json${index}`, [text], "tf.json"), ["validate"]);
      expect.soft(parseHclJson(text, shape).diagnostics.length > 0, text).toBe(failed);
    }
  });

  it.runIf(corpus.length > 0)("on the files under CHANT_TEST_CORPUS", async () => {
    const paths: string[] = [];
    for (const folder of corpus) {
      for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
        if (entry.isFile() && /\.(tf|hcl|tfvars)$/.test(entry.name))
          paths.push(join(entry.parentPath, entry.name));
      }
    }
    const texts: string[] = [];
    for (const path of paths) texts.push(await readFile(path, "utf8"));
    expect(texts.length).toBeGreaterThan(0);
    expect(disagreeing(texts, await rejectedByFmt("corpus", texts)).map((index) => paths[index])).toEqual([]);
  });
});
