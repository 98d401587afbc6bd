import { createRequire } from "node:module";
import type { DriftReport } from "@chant/core";
import { driftReport } from "@chant/core/internal";
import Ajv from "ajv-draft-04";
import formats from "ajv-formats";
import { expect, it } from "vitest";
import { renderSarif } from "./drift-sarif.js";
import { OPEN_PORT, sampleReport, tagged, unitOf } from "./drift-words.fixture.js";

// One of the schema's patterns is not valid in Unicode mode.
const ajv = new Ajv.default({ strict: false, unicodeRegExp: false });
formats.default(ajv);
const validate = ajv.compile(
  createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"),
);

interface Run {
  readonly invocations: readonly object[];
  readonly tool: { driver: { rules: readonly object[] } };
  readonly results: readonly {
    ruleId: string;
    locations: object[];
    partialFingerprints: object;
    message: { text: string };
  }[];
}

function runOf(report: DriftReport, projectPath?: string): Run {
  const text = renderSarif(report, { version: "1.2.3", projectPath });
  validate(JSON.parse(text));
  expect(validate.errors).toBeNull();
  return JSON.parse(text).runs[0];
}

const place = (uri: string, startLine: number): object[] => [
  { physicalLocation: { artifactLocation: { uri }, region: { startLine } } },
];

it("is checked by a schema that can refuse", () => {
  expect(validate({ version: "2.1.0", runs: [{ tool: {} }] })).toBe(false);
});

it("grades, places and suppresses results, and leaves out noise and what is resolved", () => {
  const run = runOf(sampleReport(), "my infra");
  expect(run.results).toMatchObject([
    { ruleId: "drift/unread", level: "error", locations: place("my%20infra/chant.config.yaml", 1) },
    {
      ruleId: "drift/changed-high",
      level: "error",
      baselineState: "new",
      locations: place("my%20infra/r%C3%A9seau%20%231/main.tf", 12),
    },
    { ruleId: "drift/changed-low", level: "note", baselineState: "unchanged", suppressions: [] },
    { ruleId: "drift/accepted", suppressions: [{ justification: "Under ignore_changes." }] },
  ]);
  expect(run.tool.driver.rules[1]).toMatchObject({ properties: { "security-severity": "8.0" } });
  expect(run.invocations).toMatchObject([
    { executionSuccessful: false, toolExecutionNotifications: [{ descriptor: { id: "no-credentials" } }] },
  ]);
});

it("is empty and successful only for a clean run", () => {
  expect(runOf(driftReport([unitOf("a", "clean")], []))).toMatchObject({
    results: [],
    invocations: [{ executionSuccessful: true }],
  });
  expect(runOf(driftReport([], [{ code: "x", severity: "error", message: "Broken." }]))).toMatchObject({
    results: [{ ruleId: "drift/unread" }],
    invocations: [{ executionSuccessful: false }],
  });
});

it("keeps a fingerprint when the code moves, and gives a second rule its own", () => {
  const prints = (resource: typeof OPEN_PORT): object[] =>
    runOf(driftReport([unitOf("a", "drifted", { resources: [resource] })], [])).results.map(
      (each) => each.partialFingerprints,
    );
  const second = OPEN_PORT.attributes.map((each) => ({ ...each, live: { from_port: 3389 } }));
  const [added, moved] = prints({ ...OPEN_PORT, line: 99, attributes: [...second, ...OPEN_PORT.attributes] });
  expect([moved]).toEqual(prints(OPEN_PORT));
  expect(added).not.toEqual(moved);
});

it("makes no link or placeholder of a value, and points at no file outside the repository", () => {
  const resources = [{ ...tagged("r.x", "[a](b) {0}"), file: "../elsewhere.tf", line: 7 }];
  const [result] = runOf(driftReport([unitOf("a", "drifted", { resources })], [])).results;
  expect(result?.message.text).toContain("[a] (b) {{0}}");
  expect(result?.locations).toMatchObject(place("chant.config.yaml", 1));
});
