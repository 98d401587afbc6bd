import { memoryHost } from "@chant/core";
import { expect, test } from "vitest";
import { editorCapability } from "./editor.js";
import { modelCapability } from "./model.js";
import { FIELDS } from "./values.js";

const ZONE = "z/example.test.zone";
const PART = "z/parts/my mail.inc";
const HEAD = '$TTL 1h\n@ SOA ns admin 1 1h 10m 1w 60\nns A 192.0.2.1\n$INCLUDE "parts/my mail.inc" eu\n';

function open(line: string, file = ZONE) {
  const files = { [ZONE]: HEAD, [PART]: "mail A 192.0.2.2\n", "z/parts/notes.txt": "" };
  const text = files[file] + line;
  const model = modelCapability.open(memoryHost({ ...files, [file]: text.replace("‸", "") }), {
    secrets: [],
  });
  const { items } = editorCapability.completions(model, { file, offset: text.indexOf("‸") });
  return { model, items, text: text.replace("‸", "") };
}

const NAMES = ["@", "ns", "mail.eu"];
const DIRECTIVES = ["$INCLUDE", "$ORIGIN", "$TTL"];

test.each([
  ["‸", [...NAMES, ...DIRECTIVES]],
  ["$‸", DIRECTIVES],
  ["www ‸", [...FIELDS.keys()]],
  ["a 5m in C‸", [...FIELDS.keys()]],
  ["  ‸\r\n", [...FIELDS.keys()]],
  ["www CNAME ‸", NAMES],
  ["@ MX ( 10 ; first\n  ‸", NAMES],
  ["$ORIGIN eu\n@ MX 10 ‸", ["example.test.", "ns.example.test.", "mail"]],
  ["$INCLUDE ‸", ["parts/"]],
  ['$INCLUDE "parts/‸"', ["my mail.inc"]],
  ["$INCLUDE ../../‸", []],
  ["@ MX ‸", []],
  ["www A ‸", []],
  ["www ; ‸", []],
  ['www "‸', []],
  ["$TTL ‸", []],
])("completes %j", (line, labels) => {
  expect(open(line).items.map((item) => item.label)).toEqual(labels);
});

test.each([
  ["$INCLUDE parts/m‸x ; why", "$INCLUDE parts/my\\ mail.inc ; why"],
  ["www CNAME o‸ld\r\n", "www CNAME @\r\n"],
])("the first completion replaces the word in %j", (line, expected) => {
  const { items, text } = open(line);
  const [{ range, insert, label }] = items;
  expect(text.slice(0, range.start) + (insert ?? label) + text.slice(range.end)).toBe(HEAD + expected);
});

test("an included file has the origin and the errors that its zone gives it", () => {
  const { model, items } = open("@ MX 10 ‸", PART);
  expect(items.map((item) => item.label)).toEqual(["example.test.", "ns.example.test.", "mail"]);
  expect(editorCapability.diagnostics(model, PART)).toMatchObject([{ code: "syntax-error", line: 2 }]);
  expect(editorCapability.diagnostics(model, ZONE)).toEqual([]);
});
