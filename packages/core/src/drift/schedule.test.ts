import fc from "fast-check";
import { expect, it } from "vitest";
import { schedule } from "./schedule.js";
import { capacityFor } from "./schedule-costs.js";
import { cgroupRoom } from "./schedule-memory.js";

it("runs every job, slowest first, within the slots and the memory unless it runs alone", async () => {
  const costs = fc.array(fc.record({ seconds: fc.nat(9), memoryBytes: fc.nat(12), ticks: fc.nat(20) }));
  await fc.assert(
    fc.asyncProperty(costs, fc.integer({ min: 1, max: 4 }), fc.nat(20), async (all, slots, memoryBytes) => {
      const running = new Set<(typeof all)[number]>();
      const started: number[] = [];
      const jobs = all.map((cost, at) => ({
        ...cost,
        run: async (): Promise<number> => {
          running.add(cost);
          started.push(cost.seconds);
          const used = [...running].reduce((sum, each) => sum + each.memoryBytes, 0);
          expect(running.size === 1 || (running.size <= slots && used <= memoryBytes)).toBe(true);
          for (let tick = 0; tick <= cost.ticks; tick++) await Promise.resolve();
          running.delete(cost);
          return at;
        },
      }));
      expect(await schedule(jobs, { slots, memoryBytes })).toEqual([...all.keys()]);
      expect(started).toEqual(started.toSorted((a, b) => b - a));
    }),
    { seed: 5 },
  );
});

it("uses all the memory that there is", async () => {
  let active = 0;
  const run = async (): Promise<number> => {
    const seen = ++active;
    await Promise.resolve();
    active--;
    return seen;
  };
  const jobs = Array.from({ length: 6 }, () => ({ seconds: 1, memoryBytes: 10, run }));
  expect(Math.max(...(await schedule(jobs, { slots: 8, memoryBytes: 35 })))).toBe(3);
});

it("bounds memory only when no concurrency is given", () => {
  expect(capacityFor(20)).toEqual({ slots: 20, memoryBytes: Number.POSITIVE_INFINITY });
  expect(Number.isFinite(capacityFor(undefined).memoryBytes)).toBe(true);
});

it("finds the tightest cgroup limit, and does not count the file cache as used", () => {
  const room = (files: Record<string, string>): number => cgroupRoom((path) => files[path]);
  expect(room({})).toBe(Number.POSITIVE_INFINITY);
  expect(
    room({
      "/proc/self/cgroup": "0::/pod/job\n",
      "/sys/fs/cgroup/pod/job/memory.max": "max\n",
      "/sys/fs/cgroup/pod/memory.max": "1000\n",
      "/sys/fs/cgroup/pod/memory.current": "900\n",
      "/sys/fs/cgroup/pod/memory.stat": "anon 300\ninactive_file 400\nactive_file 200\n",
    }),
  ).toBe(700);
  expect(
    room({
      "/proc/self/cgroup": "5:cpu:/x\n4:memory:/docker/abc\n",
      "/sys/fs/cgroup/memory/memory.limit_in_bytes": "500\n",
      "/sys/fs/cgroup/memory/memory.usage_in_bytes": "300\n",
      "/sys/fs/cgroup/memory/memory.stat": "inactive_file 50\ntotal_inactive_file 100\n",
    }),
  ).toBe(300);
});
