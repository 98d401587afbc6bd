import { expect, test } from "vitest";
import { peakRss, timeCommand } from "./command.js";
import { formatComparison, interleave } from "./harness.js";

test("contenders take turns, and warm-ups stay out of the medians", async () => {
  const order: string[] = [];
  const contender = (name: string, figures: number[]) => (): { ms: number } => {
    order.push(name);
    return { ms: figures.shift() ?? Number.NaN };
  };
  const contenders = { a: contender("a", [900, 1, 50, 3]), b: contender("b", [900, 10, 9, 100]) };
  expect(await interleave(contenders, { repeats: 3 })).toEqual({ a: { ms: 3 }, b: { ms: 10 } });
  expect(order.join("")).toBe("abbaabba");
});

test.each([
  [15, { atMost: 1.6 }, "ratio 1.50, target at most 1.6: met"],
  [17, { atMost: 1.6 }, "MISSED"],
  [0, { atMost: 1.6 }, "MISSED"],
  [160, { atLeast: 15 }, ": met"],
  [140, { atLeast: 15 }, "MISSED"],
])("%d against 10 with target %o", (figure, target, verdict) => {
  expect(formatComparison({ label: "x", unit: "ms", figure, peer: "y", peerFigure: 10, target })).toContain(
    verdict,
  );
});

test("a command that fails gives no figure", async () => {
  await expect(timeCommand({ argv: ["sh", "-c", "echo why >&2; exit 3"] })).rejects.toThrow(
    /exited with 3.*why/s,
  );
});

test("descendants count towards CPU time and memory", async () => {
  const work = "const held = Buffer.alloc(150e6, 1); setTimeout(() => held.length, 700)";
  const command = { argv: ["sh", "-c", '"$0" -e "$1"; true', process.execPath, work] };
  const [time, memory] = await Promise.all([timeCommand(command), peakRss(command)]);
  expect(time.cpuMs).toBeGreaterThan(10);
  expect(memory.peakRssMb).toBeGreaterThan(100);
});
