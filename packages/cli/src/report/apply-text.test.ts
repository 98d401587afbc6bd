import { expect, it } from "vitest";
import { renderApply } from "./apply-text.js";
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
