import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { engineEnv } from "@chant/tools";
import { expect, test, vi } from "vitest";
import { apply, BACKEND, plan, resource } from "./approval.fixture.js";
import { spawnChant, tempProject } from "./harness.js";

const env = await engineEnv([]);

test.skipIf(!env)("a second Ctrl-C stops an apply that hangs, and the next run finishes it", async () => {
  const hangsOnce = "test -e started || { touch started; exec sleep 200; }";
  const project = tempProject({
    "a/main.tf": BACKEND + resource("x", `provisioner "local-exec" { command = "${hangsOnce}" }`),
  });
  const reviewed = await plan(project, env);
  const running = spawnChant(["lifecycle", "apply", "--approved", reviewed.file, "--json"], {
    cwd: project.dir,
    env,
  });
  await vi.waitFor(() => expect(existsSync(project.path("a/started"))).toBe(true), 60_000);

  running.interrupt();
  expect(await Promise.race([running.result, sleep(2000, "waiting")])).toBe("waiting");
  running.interrupt();
  const stopped = await running.result;
  expect(stopped.exitCode).toBe(1);
  expect(stopped.json()).toMatchObject({ units: [{ status: "failed", error: { code: "cancelled" } }] });
  expect(existsSync(project.path("a/.terraform.tfstate.lock.info"))).toBe(false);

  expect((await apply(project, env, reviewed)).statuses).toEqual({ a: "applied" });
});
