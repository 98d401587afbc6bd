import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { folderWith } from "../files/folder.fixture.js";
import { runProcess } from "./run-process.js";
import { withEffects } from "./with-effects.js";

const shell = (script, cwd = "/") => ({
  command: "sh",
  args: ["-c", script],
  cwd,
  env: { PATH: process.env.PATH },
});
const never = new AbortController().signal;
const machine = { env: {}, cacheDir: "/none", untrusted: false };

async function expectGone(pid) {
  await vi.waitFor(async () => {
    const { stdout } = await runProcess(shell(`ps -o stat= -p ${Number(pid)}`), never);
    expect(stdout.trim()).toMatch(/^(Z.*)?$/);
  });
}

it("gives the exit code and output, with no inherited environment or input", async () => {
  const result = await runProcess(shell('cat; echo "[$HOME]"; echo é >&2; exit 3'), never);
  expect(result).toEqual({ outcome: "exited", exitCode: 3, stdout: "[]\n", stderr: "é\n" });
});

it("tells a missing program from a killed one", async () => {
  expect((await runProcess({ ...shell(""), command: "/no/such" }, never)).outcome).toBe("not-started");
  expect((await runProcess(shell("kill -9 $$"), never)).outcome).toBe("killed");
});

it("stops a program that writes too much", async () => {
  const result = await runProcess({ ...shell("yes"), maxOutputBytes: 1000 }, never);
  expect(result.outcome).toBe("output-limit");
  expect(result.stdout.length).toBeLessThanOrEqual(1000);
});

it("ends what a program leaves running", async () => {
  const { stdout } = await runProcess(shell("sleep 100 & echo $!"), never);
  await expectGone(stdout);
});

it("interrupts twice, then kills the whole group", async () => {
  const dir = folderWith({});
  const controller = new AbortController();
  const script = "trap 'echo int' INT; sleep 100 & echo $! > pid.tmp; mv pid.tmp pid; while :; do wait; done";
  const running = runProcess(shell(script, dir), controller.signal);
  await vi.waitFor(() => statSync(join(dir, "pid")), 20_000);
  controller.abort();
  expect(await running).toMatchObject({ outcome: "cancelled", stdout: "int\nint\n" });
  await expectGone(readFileSync(join(dir, "pid"), "utf8"));
});

it("removes a hook's private folders even when it throws", async () => {
  let folder: string;
  const hook = async (effects) => {
    folder = await effects.tempDir();
    expect(statSync(folder).mode & 0o777).toBe(0o700);
    throw new Error("broken");
  };
  await expect(withEffects(machine, {}, hook)).rejects.toThrow("broken");
  expect(existsSync(folder)).toBe(false);
});

it("starts nothing in an untrusted project", async () => {
  const dir = folderWith({});
  const result = await withEffects({ ...machine, untrusted: true }, {}, (effects) =>
    effects.run(shell("touch ran", dir)),
  );
  expect([result.outcome, existsSync(join(dir, "ran"))]).toEqual(["refused", false]);
});

it("interrupts a patient program once, and waits for it past every limit", async () => {
  const dir = folderWith({});
  const controller = new AbortController();
  const script = "trap 'echo int' INT; touch ready; until [ -f done ]; do sleep 0.05; done; echo saved";
  const running = withEffects(machine, { signal: controller.signal }, (effects) =>
    effects.run({ ...shell(script, dir), patient: true }),
  );
  await vi.waitFor(() => statSync(join(dir, "ready")), 20_000);
  vi.useFakeTimers();
  try {
    controller.abort();
    await vi.advanceTimersByTimeAsync(60_000);
  } finally {
    vi.useRealTimers();
  }
  writeFileSync(join(dir, "done"), "");
  expect(await running).toMatchObject({ outcome: "cancelled", stdout: "int\nsaved\n" });
});
