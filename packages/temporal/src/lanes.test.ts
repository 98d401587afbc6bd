import { expect, it } from "vitest";
import { planLanes } from "./lanes.js";

it.each([
  [20, 100],
  [900, 100],
  [20, 90_000],
])(
  "splits 10,000 ids of %i letters, with a request of %i bytes, within the limits",
  (idLength, requestLength) => {
    const units = Array.from({ length: 10_000 }, (_, at) => ({
      id: String(at).padEnd(idLength, "é"),
      queue: at < 9000 ? "near" : "far",
    }));
    const lanes = planLanes({ units, request: "x".repeat(requestLength) });
    expect(lanes.flatMap(({ queue, batches }) => batches.flat().map((id) => ({ id, queue })))).toEqual(units);
    for (const { batches } of lanes) {
      expect(Buffer.byteLength(JSON.stringify(batches))).toBeLessThan(1.1e6);
      const most = Math.max(...batches.map((batch) => batch.length));
      expect(most).toBeLessThanOrEqual(200);
      expect(most * (requestLength + idLength)).toBeLessThan(1.1e6);
    }
  },
);

it("refuses options that no payload should carry", () => {
  expect(() => planLanes({ units: [], request: "x".repeat(200_000) })).toThrow("options take more than");
});
