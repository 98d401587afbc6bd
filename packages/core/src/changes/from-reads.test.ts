import { describe, expect, test } from "vitest";
import { memoryHost } from "../files/memory-host.js";
import { NOTES, notesModel, textOf } from "../testing/notes.fixture.js";
import { changesFromReads } from "./from-reads.js";

const FILES = {
  ...NOTES,
  "c.unit": "c=1;\nuse optional;\nuse keys;\nuse outer;\n",
  keys: "token=one;\n",
  outer: { link: "inner" },
  inner: { link: "first" },
  first: "token=1;\n",
  second: "token=2;\n",
};

/** Each affected unit with the chain of its first reason. An edit to undefined deletes the file. */
function affected(model, edits, config = {}) {
  const files = Object.fromEntries(Object.entries({ ...FILES, ...edits }).filter(([, text]) => text));
  const changes = Object.entries(edits).map(([path, text]) => ({
    path,
    status: text ? (path in FILES ? "modified" : "added") : "deleted",
  }));
  const base = { host: memoryHost(FILES), config: {} };
  const head = { host: memoryHost(files), config };
  const { units } = changesFromReads(model).changedUnits(undefined, undefined, changes, { base, head });
  return units.map(({ status, reasons }) => `${status}: ${reasons[0].chain.join(" > ")}`);
}

const readsEverythingOnOpen = {
  ...notesModel,
  open(host, config) {
    const model = notesModel.open(host, config);
    for (const path of host.search().paths) textOf(model, path);
    return model;
  },
};

describe.each([
  ["caches its reads", notesModel],
  ["reads the whole project first", readsEverythingOnOpen],
])("a model that %s", (_, model) => {
  test.each([
    [
      "a shared file",
      { common: "colour=blue;" },
      ["changed: common > a.unit", "changed: common > alias > b.unit"],
    ],
    ["a secret that entities hide", { keys: "token=two;\n" }, ["changed: keys > c.unit"]],
    ["a file that was missing", { optional: "x=1;" }, ["changed: optional > c.unit"]],
    ["a new name in a listing", { "extra/two": "two=2;" }, ["changed: extra/two > extra > b.unit"]],
    ["a link behind a link", { inner: { link: "second" } }, ["changed: second > outer > c.unit"]],
    ["files that no unit reads", { second: "token=3;", readme: "hello" }, []],
    ["a renamed unit", { "a.unit": undefined, "d.unit": "d=1;" }, ["removed: a.unit", "added: d.unit"]],
  ])("sees %s", (_, edits, expected) => {
    expect(affected(model, edits)).toEqual(expected);
  });
});

test("a changed config section counts for every unit", () => {
  expect(affected(notesModel, {}, { port: 1 })).toEqual([
    "changed: a.unit",
    "changed: b.unit",
    "changed: c.unit",
  ]);
});

test("a new edge counts for the unit that needs the other", () => {
  const dependencies = ({ host }) => ({
    edges: host.stat("order").ok ? [{ from: "b.unit", to: "a.unit", kind: "order" }] : [],
    diagnostics: [],
  });
  expect(affected({ ...notesModel, dependencies }, { order: "yes" })).toEqual(["changed: b.unit"]);
});
