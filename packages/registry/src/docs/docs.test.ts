import { type ModuleInput, memoryHost } from "@chant/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { description } from "../catalog/description.fixture.js";
import { BEGIN, END, inject } from "./inject.js";
import { readTerraformDocs } from "./terraform-docs.js";
import { type DocsUpdate, planDocsUpdate } from "./update.js";

const input = (name: string, more: Partial<ModuleInput> = {}): ModuleInput => ({
  name,
  type: "string",
  shape: { kind: "string" },
  required: true,
  description: "",
  sensitive: false,
  ...more,
});

const MODULE = description({
  inputs: [input("a_a", { required: false, default: null }), input("b")],
  outputs: [{ name: "id", description: "The id", sensitive: false }],
});

function plan(files: Record<string, string>, name?: string): DocsUpdate {
  const host = memoryHost({ "m/main.tf": "", ...files });
  return planDocsUpdate(host, "m", MODULE, readTerraformDocs(host, "m", "."), name);
}

describe("inject", () => {
  const pieces = [
    "é",
    " ",
    "\n",
    "\r\n",
    "\r",
    "$&",
    "| a |",
    `\`${BEGIN}\``,
    `\n~~~\n${BEGIN}\n${END}\n~~~\n`,
  ];
  const prose = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(""));
  const bom = fc.constantFrom("", "\uFEFF");

  test("changes nothing outside the markers, and takes their line ending", () => {
    fc.assert(
      fc.property(bom, prose, prose, fc.constantFrom("\n", "\r\n"), (mark, before, after, eol) => {
        const [head, tail] = [mark + (before && before + eol) + BEGIN + eol, END + (after && eol + after)];
        const next = inject(`${head}old${eol}${tail}`, "$&\nb", "f");
        expect(next).toBe(`${head}${eol}$&${eol}b${eol}${eol}${tail}`);
        expect(inject(next, "$&\nb", "f")).toBe(next);
      }),
      { seed: 1 },
    );
  });

  test("adds a block once, even after an open fence", () => {
    fc.assert(
      fc.property(bom, prose, fc.constantFrom("", "\n```"), (...parts) => {
        const text = parts.join("");
        const next = inject(text, "new", "f");
        expect(next.startsWith(text) && next.includes("new")).toBe(true);
        expect(inject(inject(next, "other", "f"), "new", "f")).toBe(next);
      }),
      { seed: 1 },
    );
  });

  test("reads and keeps line ends that are CR alone", () => {
    const text = (body: string): string => `# A\r\r${BEGIN}\r\r${body}\r\r${END}\r`;
    expect(inject(text("old"), "a\nb", "f")).toBe(text("a\rb"));
    expect(inject("# A\r", "a\nb", "f")).toBe(text("a\rb"));
    expect(inject(text("| a   |\r| --- |"), "| a |\n| - |", "f")).toBe(text("| a   |\r| --- |"));
  });

  test("leaves a table that a formatter aligned", () => {
    const text = `${BEGIN}\n| a    | b |\n| ---- | - |\n${END}`;
    expect(inject(text, "| a | b |\n| --- | --- |", "f")).toBe(text);
    expect(inject(text, "| a | c |\n| --- | --- |", "f")).not.toBe(text);
  });

  test.each([[[BEGIN]], [[END, BEGIN]], [[BEGIN, END, BEGIN, END]]])("refuses %j", (lines) => {
    expect(() => inject(lines.join("\n"), "x", "f")).toThrow(/CHANT_DOCS/);
  });
});

describe("beside terraform-docs", () => {
  const theirs = (body: string): string => `<!-- BEGIN_TF_DOCS -->\n${body}\n<!-- END_TF_DOCS -->\n`;

  test("its block is left alone, and checked by name", () => {
    const rows = '## Inputs\n| <a name="input_a_a"></a> [a\\_a] |\n| <a name="input_old"></a> b |';
    expect(plan({ "m/README.md": theirs(rows) })).toEqual({
      file: "m/README.md",
      owner: "terraform-docs",
      outOfStep: ["lacks the input b", "still has the input old"],
    });
    expect(plan({ "m/README.md": theirs("## Inputs\n| a\\_a |\n| b |") })).toMatchObject({ outOfStep: [] });
  });

  test.each(["m/", "m/.config/", "", ".config/"])("a config in %j claims its output file", (folder) => {
    const files = { [`${folder}.terraform-docs.yml`]: "output:\n  file: USAGE.md\n" };
    expect(plan(files)).toMatchObject({ file: "m/USAGE.md", owner: "terraform-docs" });
    expect(plan(files, "README.md")).toMatchObject({ file: "m/README.md", owner: "chant" });
  });

  test("the module's config wins, and gives sections, order and columns", () => {
    const update = plan({
      ".terraform-docs.yml": "output: {file: README.md}",
      "m/.terraform-docs.yml":
        "sections: {show: [inputs]}\nsort: {by: required}\nsettings: {indent: 3, type: false}",
    });
    expect(update).toMatchObject({
      text: `${BEGIN}\n\n### Inputs\n\n| Name | Default | Required |\n| --- | --- | --- |\n| \`b\` |  | yes |\n| \`a_a\` | \`null\` | no |\n\n${END}\n`,
    });
  });

  test("two blocks may share a file, but not overlap", () => {
    const ours = `${BEGIN}\n${END}\n`;
    expect(plan({ "m/README.md": theirs("x") + ours })).toMatchObject({
      text: expect.stringContaining(`${theirs("x")}${BEGIN}\n\n## Inputs`),
    });
    expect(() => plan({ "m/README.md": theirs(ours) })).toThrow(/overlaps/);
    const configs = ["mode: replace", 'template: "[//]: # (A)\\n{{ .Content }}\\n[//]: # (B)"'];
    for (const setting of configs) {
      const config = `output:\n  file: README.md\n  ${setting}`;
      const readme = `[//]: # (A)\n${ours}[//]: # (B)`;
      expect(() => plan({ "m/README.md": readme, "m/.terraform-docs.yml": config })).toThrow(/overlaps/);
    }
  });

  test.each(["a: [", "output: 3", "a: *b"])("the config %j is an error", (config) => {
    expect(() => plan({ "m/.terraform-docs.yml": config })).toThrow(/terraform-docs config/);
  });
});
