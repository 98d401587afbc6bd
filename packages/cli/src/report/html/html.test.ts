import { type DriftAttribute, type DriftReport, REDACTED, type UnitDrift } from "@chant/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { attributeDiff } from "./attribute.js";
import { layOut } from "./layout.js";
import { lineDiff } from "./line-diff.js";
import { html } from "./markup.js";
import { headline } from "./summary.js";

const seeded = { seed: 5, numRuns: 300 };

test("printable text survives a template, and brings no markup", () => {
  fc.assert(
    fc.property(fc.string(), (text) => {
      const { source } = html`${text}`;
      expect(source).not.toMatch(/[<>"']/);
      expect(source.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)))).toBe(text);
    }),
    seeded,
  );
});

test.for([true, false])("a layout places each node once (cycles: %s)", (cycles) => {
  fc.assert(
    fc.property(
      fc.array(fc.array(fc.nat(11), { maxLength: 3 }), { minLength: 12, maxLength: 12 }),
      (lists) => {
        const graph = new Map(
          lists.map((needs, at) => [
            `${at}`,
            needs.filter((need) => (cycles ? need !== at : need < at)).map(String),
          ]),
        );
        const groups = layOut(graph);
        expect(groups.flat(2).sort()).toEqual([...graph.keys()].sort());
        for (const columns of cycles ? [] : groups) {
          for (const [at, column] of columns.entries()) {
            const needs = column.flatMap((id) => graph.get(id) ?? []);
            expect(columns.slice(0, at).flat()).toEqual(expect.arrayContaining(needs));
          }
        }
      },
    ),
    seeded,
  );
});

test("a line diff says what it leaves out", () => {
  const lines = Array.from({ length: 1000 }, (_, at) => `line ${at}`);
  const { source } = lineDiff(lines, lines.with(500, "line new"));
  expect(source).toContain("line <mark>new</mark>");
  expect(source.match(/\d+ unchanged lines/g)).toEqual(["497 unchanged lines", "496 unchanged lines"]);
  expect(lineDiff([], lines).source).toContain("700 more added lines");
});

test("redacted values are not taken to be equal", () => {
  const same: DriftAttribute = {
    path: ["a"],
    cause: "reverted-on-apply",
    recorded: REDACTED,
    desired: REDACTED,
  };
  expect(attributeDiff({ ...same, sensitive: true }).source).toContain("apply overwrites it");
});

test("the headline says clean only of a whole run that read the live world", () => {
  const unit: UnitDrift = {
    id: "a",
    lexicon: "x",
    status: "clean",
    read: "plan",
    resources: [],
    noise: [],
    accepted: [],
    notes: [],
  };
  const summary = { clean: 1, drifted: 0, pending: 0, unread: 0 };
  const report: DriftReport = { schemaVersion: 1, summary, units: [unit], diagnostics: [] };
  expect(headline(report)).toBe("The unit is clean");
  expect(headline({ ...report, diagnostics: [{ code: "x", severity: "error", message: "" }] })).toBe(
    "The run is incomplete",
  );
  expect(headline({ ...report, units: [{ ...unit, read: "state" }] })).toBe("Stored state matches the code");
  expect(headline({ ...report, summary: { ...summary, clean: 0 }, units: [] })).toBe("No units were checked");
});
