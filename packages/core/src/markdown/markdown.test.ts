import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { code, fence, markdownTable, nested, prose } from "./markdown.js";
import { plain } from "./words.js";

const parser = new MarkdownIt({ html: true, linkify: true });
const bits = [
  ..."`|\\*_~#@<>&$:-+=![]() \n\r\t\u202e1aé.",
  "```",
  "<b>",
  "[a](b)",
  "@team",
  "#12",
  "GH-1",
  "www.example.com",
  "&amp;",
  "1. ",
  "deadbeef",
];
const texts = fc.array(fc.constantFrom(...bits), { maxLength: 12 }).map((parts) => parts.join(""));
const check = (test: (text: string) => void): void =>
  fc.assert(fc.property(texts, test), { seed: 5, numRuns: 1500 });

it("keeps prose as the same words, with nothing that links outside code", () => {
  check((text) => {
    const tokens = parser.parse(`${prose(text)} end`, {});
    expect(tokens.map(({ type }) => type)).toEqual(["paragraph_open", "inline", "paragraph_close"]);
    const children = tokens[1]?.children ?? [];
    for (const { type, content } of children.filter((each) => each.type !== "code_inline")) {
      expect(type).toBe("text");
      expect(content).not.toMatch(/[@#$]|GH-\d|deadbeef|:\w/);
    }
    expect(children.map(({ content }) => content).join("")).toBe(
      plain(`${text} end`.replace(/\s+/g, " ").trim()),
    );
  });
});

it("keeps code inside its table cell", () => {
  check((text) => {
    const cells = parser
      .parse(markdownTable(["a", "b"], [[code(text), "z"]]), {})
      .filter(({ type }) => type === "inline");
    expect(
      cells.slice(2).map(({ children }) => children?.map(({ type, content }) => [type, content])),
    ).toEqual([[["code_inline", plain(text).trim() ? plain(text) : " "]], [["text", "z"]]]);
  });
});

it("keeps lines inside their fence", () => {
  check((text) => {
    const fences = parser
      .parse(`- a\n\n${nested(fence("sh", [text, "z"]))}`, {})
      .filter(({ type }) => type === "fence");
    expect(fences.map(({ content }) => content)).toEqual([`${plain(text)}\nz\n`]);
  });
});
