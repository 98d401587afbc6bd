import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { checkout } from "@chant/tools";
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

  const named = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map(([, name = ""]) => name);

  test("exports every type that it mentions", () => {
    const promised = reports.filter((report) => report.promised);
    const hidden = promised.flatMap(({ file, text }) => {
      const family = promised.filter((other) => other.file.split(".")[0] === file.split(".")[0]);
      const exported = family.flatMap((other) =>
        named(other.text, /^export (?:interface|type|class) (\w+)/gm),
      );
      return named(text, /^(?:interface|type|class) (\w+)/gm).filter((name) => !exported.includes(name));
    });
    expect(hidden).toEqual([]);
  });

  test("has each function, class and constant in the manual", () => {
    const pages = readdirSync(join(checkout, "docs")).filter((name) => name.endsWith(".md"));
    const words = new Set(
      pages.flatMap((name) => readFileSync(join(checkout, "docs", name), "utf8").split(/\W+/)),
    );
    const names = reports.flatMap(({ promised, text }) =>
      promised ? named(text, /^export (?:function|class|const) (\w+)/gm) : [],
    );
    expect(names).toContain("openProject");
    expect(names.filter((name) => !words.has(name))).toEqual([]);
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
