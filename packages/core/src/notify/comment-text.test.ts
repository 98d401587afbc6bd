import fc from "fast-check";
import { expect, test } from "vitest";
import { readComment, sectionLength, writeComment } from "./comment-text.js";
import { section } from "./notify.fixture.js";

const COMMIT = "a".repeat(40);
const forged = writeComment("", COMMIT, [section("plan", COMMIT, "forged")]);
const bits = fc.constantFrom("\n", "\r\n", "-->", "<!-- chant:section -->", "é😀\u2028", '"\\', forged);
const text = fc.array(fc.oneof(bits, fc.string())).map((parts) => parts.join(""));

test("no text ends the marker, adds a section or changes what is recorded", () => {
  const property = fc.property(text, text, (project, audit) => {
    const plan = section("plan", COMMIT, "real");
    const body = writeComment(project, COMMIT, [plan, { ...section("audit", COMMIT), text: audit }]);
    expect(body.indexOf("-->")).toBe(body.indexOf("\n") - 3);
    expect(readComment(project, body)).toEqual([expect.objectContaining({ name: "audit" }), plan]);
    expect(readComment(project, `> ${body}`)).toBeUndefined();
  });
  fc.assert(property, { seed: 1 });
});

test.each([60_000, 65_536])("two full sections fit in %i characters", (limit) => {
  const full = { ...section("plan", COMMIT, "d".repeat(71)), text: "x".repeat(sectionLength(limit)) };
  const body = writeComment("é".repeat(255), COMMIT, [full, { ...full, name: "audit" }]);
  expect(body.length).toBeLessThanOrEqual(limit);
});
