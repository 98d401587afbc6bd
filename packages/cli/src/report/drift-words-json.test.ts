import type { DriftAttribute, DriftReport, ExcusedResource } from "@chant/core";
import { expect, it } from "vitest";
import { renderMarkdown } from "./drift-markdown.js";
import { sampleReport } from "./drift-words.fixture.js";
import { changeWords } from "./drift-words-change.js";
import { objectIn } from "./drift-words-json.js";

const added: DriftAttribute = {
  path: ["p", 0],
  cause: "kept-on-apply",
  recorded: null,
  live: { policy: '{ "a": "b c" }' },
};

it("shows a string that holds an object as JSON, unless that hides something", () => {
  expect(changeWords(added).after).toBe('{ policy = {"a":"b c"} }');
  for (const text of ['{"a":1,"a":2}', '{"a":12345678901234567891}', "{", "[]"])
    expect(objectIn(text)).toBeUndefined();
  const { before, after } = changeWords({ ...added, recorded: '{"a":1}', live: '{ "a":1}' });
  expect(before).not.toBe(after);
});

it("lists a noisy resource once, with each reason and no outcome", () => {
  const noise = ["first", "second"].map(
    (reason): ExcusedResource => ({ address: "a.noisy", status: "changed", attributes: [added], reason }),
  );
  const sample = sampleReport();
  const report: DriftReport = {
    ...sample,
    units: sample.units.slice(0, 1).map((unit) => ({ ...unit, resources: [], accepted: [], noise })),
  };
  const text = renderMarkdown(report, { showNoise: true });
  expect(text.match(/a\.noisy.*/g)).toEqual(["a.noisy`: first; second"]);
  expect(text).not.toContain("apply keeps it");
});
