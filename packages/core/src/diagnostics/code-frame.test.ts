import { expect, it } from "vitest";
import { codeFrame, placeOf } from "./code-frame.js";
import { LineIndex } from "./line-index.js";

const asIs = (text) => text;

it("counts columns in UTF-16 units, with no column for a byte-order mark", () => {
  const text = "\uFEFF😀 a\r\nb c\r\n";
  const index = new LineIndex(text);
  expect(index.position(text.indexOf("a"))).toEqual({ line: 1, column: 4 });
  expect(placeOf("f", index, { start: text.indexOf("c"), end: 99 }, asIs)).toEqual({
    file: "f",
    line: 2,
    column: 3,
    endLine: 3,
    endColumn: 1,
    frame: "2 | b c\n  |   ^",
  });
});

it("masks before it cuts a long line around the range", () => {
  const text = `${"secret ".repeat(100)}HERE${"\u001b".repeat(500)}`;
  const frame = codeFrame(new LineIndex(text), { start: 700, end: 704 }, (line) =>
    line.replaceAll("secret", "******"),
  );
  const [source, marker] = frame.split("\n");
  expect(source.slice(marker.indexOf("^"), marker.length)).toBe("HERE");
  expect(source).toMatch(/^1 \| …[* ]+HERE +…$/);
});
