import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { driftReport } from "@chant/core/internal";
import { expect, it, onTestFinished } from "vitest";
import type { Session } from "../session.js";
import { checkOutputs } from "./output-files.js";
import { deliver } from "./outputs.js";

it("gives SARIF paths from the top of the repository", async () => {
  const top = mkdtempSync(join(tmpdir(), "chant-outputs-"));
  onTestFinished(() => rmSync(top, { recursive: true }));
  const cwd = join(top, "infra/app");
  for (const dir of [cwd, join(top, ".git")]) mkdirSync(dir, { recursive: true });
  writeFileSync(join(top, "infra/chant.config.json"), "{}");
  const session: Session = {
    cwd,
    format: "json",
    projectOptions: { cwd },
    style: { paint: (_tone, text) => text, columns: 80 },
    result: () => undefined,
    warn: () => undefined,
    interrupts: () => new AbortController().signal,
  };
  const problem = { code: "broken", severity: "error", message: "Broken." } as const;
  const report = driftReport([], [problem, { ...problem, file: "app/main.tf" }]);
  await deliver(session, report, { outputs: await checkOutputs(cwd, ["out.sarif"]), showNoise: false });
  const uris = [...readFileSync(join(cwd, "out.sarif"), "utf8").matchAll(/"uri": ?"(.*?)"/g)];
  expect(new Set(uris.map(([, uri]) => uri))).toEqual(
    new Set(["infra/app/main.tf", "infra/chant.config.json"]),
  );
});
