import { expect, it } from "vitest";
import { renderApply, renderPosted } from "./apply-text.js";
import { plain } from "./style.js";

it("says what each unit did, and keeps users' text from driving the terminal", () => {
  const units = [
    { id: "net", status: "applied", reasons: [], changes: { create: 2, delete: 1 } },
    { id: "db\u001b[2J", status: "not-covered", reasons: ["db\u001b[2J: It creates x\u0007."] },
  ] as const;
  expect(
    renderApply({ digest: "d", units, diagnostics: [] }, { paint: (_, text) => plain(text), columns: 80 }),
  ).toEqual([
    "net: applied (2 created, 1 destroyed)",
    "db\\u001b[2J: not covered",
    "  It creates x\\u0007.",
    "",
    "2 units: 1 applied, 1 not covered.",
    'What is not covered needs a new approval, from "chant lifecycle plan".',
  ]);
});

it("names the checks that were posted, and their commit", () => {
  const style = { paint: (_: unknown, text: string) => plain(text), columns: 80 };
  const checks = [
    { commit: "abc", name: "apply/net", state: "passed" },
    { commit: "abc", name: "apply/db\u001b", state: "failed" },
  ];
  expect(renderPosted(checks, style)).toEqual([
    "",
    "Posted 2 checks on commit abc:",
    "  apply/net: passed",
    "  apply/db\\u001b: failed",
  ]);
  expect(renderPosted([], style)).toContain("No result was posted as a check.");
});
