import { expect, test } from "vitest";
import { parseBaseline } from "./baseline.js";

const ENTRY = '{"rule":"r","file":"f","fingerprint":"p","count":1}';

test.each([
  ["a conflict marker", "<<<<<<< HEAD", "syntax-baseline", 5],
  ["a comma too many", `${ENTRY},`, "syntax-baseline", 6],
  ["a wrong value", ENTRY.replace("1", "0"), "invalid-baseline", 5],
  ["a missing key", '{"rule":"r"}', "invalid-baseline", 5],
])("gives the line of %s", (_name, row, code, line) => {
  const text = ["\uFEFF{", '"schemaVersion": 1,', '"accepted": [', `${ENTRY},`, row, "]", "}"].join("\r\n");
  expect(() => parseBaseline(text, "b.json")).toThrow(
    expect.objectContaining({ diagnostics: [expect.objectContaining({ code, file: "b.json", line })] }),
  );
});
