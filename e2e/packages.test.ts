import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { beforeAll, describe, expect, test } from "vitest";
import { entryPoints, packageDirs } from "../tools/src/api/entry-points.js";
import { type ApiReport, apiReports, REPORT_DIR } from "../tools/src/api/reports.js";
import { tempProject } from "./harness.js";
import { packed } from "./packed.fixture.js";

test.each(packageDirs().map((dir) => basename(dir)))("the tarball of %s passes publint", async (folder) => {
  const tarball = new Uint8Array(readFileSync(await packed(folder))).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
});

describe("the public API of the built packages", () => {
  let reports: ApiReport[];
  beforeAll(() => {
    reports = apiReports(entryPoints());
  });

  test("is what api/ says", () => {
    const promised = reports.filter((report) => report.promised);
    const fix = 'If the change is meant, run "npm run api" and commit api/.';
    expect(readdirSync(REPORT_DIR).sort(), fix).toEqual(promised.map((report) => report.file).sort());
    for (const { file, text } of promised)
      expect(text, fix).toBe(readFileSync(join(REPORT_DIR, file), "utf8"));
  });

  test("has a doc comment on every export", () => {
    expect(reports.flatMap((report) => report.undocumented)).toEqual([]);
  });
});

test("a report holds the types that an export reaches, and finds a missing comment", () => {
  const { dir } = tempProject({
    "package.json": '{"name":"@a/b","type":"module","exports":{".":{"types":"./index.d.ts"}}}',
    "inner.d.ts": "export interface Inner { size: number }",
    "index.d.ts": `import type { Inner } from "./inner.js";
/** Told. */
export declare function told(): Inner;
export declare const untold: 1;
`,
  });
  expect(apiReports(entryPoints([dir]))).toMatchObject([
    { text: expect.stringContaining("size: number"), undocumented: [expect.stringContaining("untold")] },
  ]);
});
