import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, cliPath, engineEnv } from "@chant/tools";
import { expect, test } from "vitest";
import { chant, type RunResult, tempDir, tryRun } from "./harness.js";

const env = await engineEnv(["local", "random"]);

// Not through `npm run demo`, which would replace the bundle that other tests are running.
function demo(args: string[], tmp: string): Promise<RunResult> {
  return tryRun(process.execPath, ["--import", "tsx", "src/demo/main.ts", ...args], {
    cwd: join(checkout, "tools"),
    env: { TMPDIR: tmp, CHANT_TEST_CLI: cliPath(), CHANT_TOOLS_DIR: process.env.CHANT_TOOLS_DIR },
  });
}

test.skipIf(!env)("the demo shows clean, drifted and pending roots", async () => {
  const example = (): string[] =>
    readdirSync(join(checkout, "examples"), { recursive: true, encoding: "utf8" });
  const before = example();
  const { exitCode, stdout, stderr } = await demo(["--keep"], tempDir());
  expect(exitCode, stdout + stderr).toBe(0);
  expect(example()).toEqual(before);

  const shown = stdout.slice(stdout.indexOf("$ chant lifecycle drift"));
  expect(shown).toContain('module.service["api"].module.config.local_file.this');
  expect(shown).toContain("modules/config-file/main.tf:17");

  const cwd = /-C "([^"]+)"/.exec(stdout)?.[1] ?? "";
  const report = await chant(["lifecycle", "drift", "--json"], { cwd, env });
  expect(report.json()).toMatchObject({
    units: [
      { id: "envs/dev", status: "clean" },
      { id: "envs/prod", status: "drifted" },
      { id: "envs/staging", status: "pending" },
      { id: "platform/dns", status: "clean" },
    ],
  });
});

test("an unknown demo lists the known ones", async () => {
  const { exitCode, stderr } = await demo(["constructor"], tempDir());
  expect(exitCode).toBe(1);
  expect(stderr).toMatch(/There is no demo "constructor".*drift/s);
});

// Playing this demo takes minutes; drift-aws.test.ts covers what it shows.
test("the AWS example loads, and reaches AWS only through the emulator's profile", async () => {
  const cwd = join(checkout, "examples/aws");
  const listed = await chant(["list", "--json"], { cwd });
  expect(listed.json()).toMatchObject({
    units: [
      { id: "checkout", dependsOn: ["network", "storage"] },
      { id: "inventory", dependsOn: ["checkout"] },
      { id: "network", dependsOn: [] },
      { id: "storage", dependsOn: [] },
    ],
    diagnostics: [],
  });

  const clients = readdirSync(cwd, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".tf"))
    .flatMap(
      (file) =>
        readFileSync(join(cwd, file), "utf8").match(
          /^( *)(?:backend "|provider "|data "terraform_remote_state").*?^\1\}/gms,
        ) ?? [],
    );
  expect(clients).toHaveLength(10);
  for (const block of clients) expect(block).toMatch(/profile += "chant-moto"/);
});
