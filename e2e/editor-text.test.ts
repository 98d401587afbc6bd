import { engineEnv, engines } from "@chant/tools";
import { describe, expect, it } from "vitest";
import { diagnostics } from "../packages/lexicon-terraform/src/editor/diagnostics/index.js";
import { editorOf } from "../packages/lexicon-terraform/src/editor/editor.fixture.js";
import { formatTerraform } from "../packages/lexicon-terraform/src/editor/text/format.js";
import { run, tempProject, tryRun } from "./harness.js";

const found = await engines();
const env = await engineEnv(["random"]);

const UNFORMATTED = [
  'variable a {\ntype="map"\n}\nvariable "b" { type=set }\nresource a "\\u0062" {\ntype="string"\n}\n',
  'a="${b}"\nbb="${ c }${d}"\nc="${\nx ?\n1:2\n}"\nd="${f("${g}")}"\ne=["${h}"]\nf="${~ i ~}"\n',
  'a=-1- -b\nb=! c&&d\nc=[for x in[1]:-x]\nd={for k,v in m:k=>-v...}\ne=p :: q :: f (a ...) [0] . b\nf="${-1}x"\n',
  'a="x${ {a=1}.a }%{ if b }y%{ else }${c}${d}%{ endif }"\nb=a [ * ] . c\nc={ }\nd=a.0 [1]\n',
  "b {\n\t a=<<-E\n   x  = ${ y }\n  %{ for a in b ~}\n $${ z }\n%{ endfor }\n  E\nlong=1\n}\n",
  'a=1 # x\nlong="😀e\u0301" // y\n\n/* z\n  z */\nb=f({\nk=[1,\n2]}) # w\nc=2 /* v */\n',
  "\ufeffb {\r\na=1 # x \r\n\r\n   \r\nlong=<<E\r\nx\r\nE\r\n}\r\n",
  "a=1  ",
];

describe.each(found)("formatting beside $name", ({ path }) => {
  it("writes the same bytes", async () => {
    const project = tempProject(Object.fromEntries(UNFORMATTED.map((text, index) => [`${index}.tf`, text])));
    await run(path, ["fmt"], { cwd: project.dir, env });
    expect(UNFORMATTED.map(formatTerraform)).toEqual(
      UNFORMATTED.map((_, index) => project.read(`${index}.tf`)),
    );
  });
});

const BASE = {
  "base.tf": `resource "random_pet" "one" {}
resource "random_pet" "many" { count = 2 }
variable "o" { type = object({ a = string }) }
locals { word = "x" }
`,
  "m/main.tf": 'variable "n" { type = number }\noutput "out" { value = var.n }\n',
};

const call = (lines: string): string => `module "m" {\nsource = "./m"\n${lines}\n}\n`;
const pet = (lines: string): string => `resource "random_pet" "x" {\n${lines}\n}\n`;
const output = (value: string): string => `output "x" { value = ${value} }\n`;

/** The code that a snippet should get, or none if it is right. */
const SNIPPETS: readonly (readonly [string | undefined, string])[] = [
  ["duplicate-declaration", 'resource "random_pet" "one" {}'],
  ["unknown-type", 'resource "random_pett" "x" {}'],
  ["unknown-argument", pet("lenght = 1")],
  ["unknown-argument", pet("lifecycle { prevent_destory = true }")],
  ["unknown-block", pet("keepers {}")],
  ["read-only-argument", pet('id = "a"')],
  [undefined, pet("id = null")],
  ["wrong-type", pet("length = []")],
  ["missing-argument", 'resource "random_id" "x" {}'],
  ["deprecated", 'resource "random_string" "x" {\nlength = 4\nnumber = true\n}'],
  ["undefined-reference", output("try(var.nope, 1)")],
  ["undefined-reference", output("data.a_b.c.id")],
  ["undefined-reference", pet("prefix = each.key")],
  ["undefined-reference", pet("prefix = self.id")],
  ["invalid-reference", output("word")],
  ["unknown-attribute", output("random_pet.many[0].idd")],
  ["unknown-attribute", output("var.o.b")],
  ["missing-index", output("random_pet.many.id")],
  ["unknown-function", output('uper("a")')],
  ["wrong-argument-count", output("upper()")],
  ["unknown-input", call("n = 1\nm = 2")],
  ["missing-input", call("")],
  ["wrong-type", call("n = local.word")],
  ["unknown-output", call("n = 1") + output("module.m.outt")],
  ["wrong-type", 'variable "x" {\ntype = list(number)\ndefault = ["a"]\n}'],
  [
    undefined,
    call('n = "1"\nfor_each = { a = 1 }\nproviders = {}') +
      output(
        '[module.m.a.out, try(var.o.b, 1), random_pet.many[*].id, [for x in [1] : x], lookup({ a = 1 }, "a")]',
      ) +
      pet(`count = 1\nprovider = random\nprefix = count.index\ndepends_on = [module.m]
lifecycle { ignore_changes = [length] }
provisioner "local-exec" {\nwhen = destroy\ncommand = self.id\n}`) +
      "moved {\nfrom = random_pet.old\nto = random_pet.one\n}\n",
  ],
];

describe.skipIf(!found[0] || !env)("diagnostics beside validate", () => {
  it("finds what the engine finds, and no more", { timeout: 120_000 }, async () => {
    const engine = found[0]?.path ?? "";
    const project = tempProject({ ...BASE, "main.tf": call("n = 1") });
    const options = { cwd: project.dir, env };
    await run(engine, ["init", "-input=false"], options);
    const printed = await run(engine, ["providers", "schema", "-json"], options);
    const [schema] = Object.values(
      printed.json<{ provider_schemas: Record<string, object> }>().provider_schemas,
    );
    for (const [code, text] of SNIPPETS) {
      project.write({ "main.tf": text });
      const validated = await tryRun(engine, ["validate", "-json"], options);
      const theirs = validated.json<{ diagnostics: { severity: string }[] }>().diagnostics;
      const { view } = editorOf(
        { ...BASE, "main.tf": `‸${text}` },
        { providers: { "hashicorp/random": schema } },
      );
      const ours = diagnostics(view);
      expect
        .soft(
          ours.map((each) => each.code),
          text,
        )
        .toEqual(code ? [code] : []);
      expect.soft(ours[0]?.severity, text).toBe(theirs[0]?.severity);
    }
  });
});
