import { ExactNumber } from "@chant/core";
import { expect, test } from "vitest";
import { latestVersion, renderIndexPage, renderModulePage, renderVersionPage } from "./index.js";
import { elementsOf, field, input, MODULE, release } from "./site.fixture.js";

test.each([
  [["2.0.0-rc.1", "1.1.0+a-b", "1.0.0"], [], "1.1.0+a-b"],
  [["2.0.0-rc.1", "1.1.0", "1.0.0"], ["1.1.0"], "1.0.0"],
  [["1.1.0", "1.1.0-rc.1"], ["1.1.0"], "1.1.0-rc.1"],
  [["1.1.0", "1.0.0"], ["1.1.0", "1.0.0"], "1.1.0"],
])("the latest of %j without %j is %s", (versions, gone, latest) => {
  const deprecated = Object.fromEntries(gone.map((version) => [version, ""]));
  expect(latestVersion({ ...MODULE, versions, deprecated })).toBe(latest);
});

test("keeps every piece of user text as text", () => {
  const x = `"'><marquee onstart=x>\`<marquee>\``;
  const shape = { kind: x, fields: [field(x, { kind: x }, { default: x, description: x })] };
  const about = { description: x, deprecated: x, sensitive: false };
  const requirements = [{ name: x, source: x, version: x, aliases: [x] }];
  const latest = release(
    {
      summary: x,
      inputs: [input(x, shape, { ...about, default: x }), input("a", shape)],
      outputs: [{ name: x, ...about }],
      requirements,
      providers: requirements,
      resources: [{ kind: x, type: x, name: x }],
      calls: [{ name: x, source: x, version: x }],
      examples: [{ name: x, files: [{ path: x, text: x }] }],
    },
    {
      dir: x,
      previous: x,
      publishedAt: x,
      sha256: x,
      changes: [{ bump: "major", kind: x, name: x, message: x }],
    },
  );
  const module = { ...MODULE, summary: x, deprecated: { "1.0.0": x } };
  for (const page of [
    renderIndexPage({ schemaVersion: 1, host: x, modules: [module] }),
    renderModulePage({ module, latest, host: x }),
    renderVersionPage({ module, release: latest }),
  ]) {
    expect(page).toContain("&lt;marquee");
    expect(
      elementsOf(page).filter((each) => each.tagName === "marquee" || "onstart" in each.properties),
    ).toEqual([]);
  }
});

test("shows exact defaults, and no sensitive one", () => {
  const inputs = [
    input("id", { kind: "number" }, { required: false, default: new ExactNumber("9007199254740993") }),
    input("key", { kind: "string" }, { required: false, default: "hunter2", sensitive: true }),
  ];
  const page = renderModulePage({ module: MODULE, latest: release({ inputs }) });
  expect(page).toContain("<code>9007199254740993</code>");
  expect(page).not.toContain("hunter2");
});

test("a version's page does not depend on other versions", () => {
  const later = {
    ...MODULE,
    summary: "New.",
    versions: ["2.0.0", "1.0.0"],
    deprecated: { "2.0.0": "Broken." },
  };
  expect(renderVersionPage({ module: later, release: release() })).toBe(
    renderVersionPage({ module: MODULE, release: release() }),
  );
});

test("links to every version, with a plus sign encoded for S3", () => {
  const versions = Array.from({ length: 12 }, (_, i) => `1.${12 - i}.0+b`);
  const page = renderModulePage({ module: { ...MODULE, versions }, latest: release() });
  for (const version of versions) expect(page).toContain(`href="${version.replace("+", "%2B")}/index.html"`);
});

test("an empty catalog says how to publish", () => {
  expect(renderIndexPage({ schemaVersion: 1, modules: [] })).toContain("chant registry publish");
});
