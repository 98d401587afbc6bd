import { createRequire } from "node:module";
import { type AuditFinding, type AuditReport, memoryHost } from "@chant/core";
import Ajv from "ajv-draft-04";
import formats from "ajv-formats";
import { expect, it } from "vitest";
import { renderAnnotations } from "./audit-github.js";
import { renderAuditMarkdown } from "./audit-markdown.js";
import { renderAuditSarif } from "./audit-sarif.js";
import { renderAudit } from "./audit-text.js";
import { plain } from "./style.js";

const file = "a b,c:/main.tf";
const FINDING: AuditFinding = {
  ...{ rule: "open", severity: "warning", message: "100% @team\n::stop-commands::x", hint: "Close it." },
  ...{ file, line: 2, column: 3, endLine: 2, endColumn: 5, unit: "prod", units: ["prod"] },
  callers: [{ address: "module.web", file: "prod/main.tf", line: 7 }],
  fingerprint: "abc",
  frame: "2 |   xy\n  |   ^^",
  fix: { title: "Close", edits: [{ file, start: 4, end: 6, text: "z" }] },
};
const REPORT: AuditReport = {
  summary: { error: 0, warning: 1, info: 0, ignored: 2, baselined: 0, fixed: 0, units: 1 },
  findings: [FINDING],
  diagnostics: [{ code: "syntax", severity: "error", message: "Broken.", file: "x.tf", line: 1 }],
};

it("writes text with the frame and the callers", () => {
  expect(renderAudit(REPORT, { paint: (_, text) => plain(text), columns: 100 })).toEqual([
    "warning: 100% @team\\n::stop-commands::x [open]",
    "  a b,c:/main.tf:2:3",
    "  2 |   xy",
    "    |   ^^",
    "  in prod",
    "  via module.web (prod/main.tf:7)",
    "  Fix: Close it.",
    "",
    "The audit is incomplete. 1 finding (1 warning) in 1 unit. 2 ignored.",
    '"chant audit --fix" can fix 1.',
  ]);
});

it("ends a long text with the counts by rule, errors first", () => {
  const findings = [...Array(20).fill(FINDING), { ...FINDING, severity: "error", rule: "worst" }];
  const lines = renderAudit({ ...REPORT, findings }, { paint: (_, text) => plain(text), columns: 100 });
  expect(lines.slice(-7, -3)).toEqual([
    "By rule (--rule ID shows one):",
    "  error    worst  1",
    "  warning  open   20",
    "To accept these and see only new ones, add --baseline FILE --write-baseline.",
  ]);
});

it("escapes annotations, and gives paths from the top of the repository", () => {
  expect(renderAnnotations(REPORT, "infra").slice(0, 2)).toEqual([
    "::error file=infra/x.tf,line=1,title=syntax::Broken.",
    "::warning file=infra/a b%2Cc%3A/main.tf,line=2,endLine=2,col=3,endColumn=5,title=open::" +
      "100%25 @team\\n::stop-commands::x%0AIn prod%0Avia module.web (prod/main.tf:7)%0AFix: Close it.",
  ]);
});

it("cuts Markdown to fit, and keeps what was not checked and the errors", () => {
  const findings = [...Array(200).fill(FINDING), { ...FINDING, severity: "error", rule: "worst" }];
  const text = renderAuditMarkdown({ ...REPORT, findings }, 2000);
  expect(text.length).toBeLessThanOrEqual(2000);
  expect(text).toMatch(/incomplete.*Not checked.*Broken.*`worst`.*`@team`.*Cut to fit:\*\* \d+ findings/s);
});

it("writes SARIF that passes its schema", () => {
  // One of the schema's patterns is not valid in Unicode mode.
  const ajv = new Ajv.default({ strict: false, unicodeRegExp: false });
  formats.default(ajv);
  const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
  const host = memoryHost({ [file]: "a\n  xy\n" });
  const log = JSON.parse(renderAuditSarif(REPORT, [], host, { version: "1.2.3", projectPath: "infra" }));
  ajv.validate(schema, log);
  expect(ajv.errors).toBeNull();
  const artifactLocation = { uri: "infra/a%20b%2Cc%3A/main.tf" };
  const region = { startLine: 2, startColumn: 3, endLine: 2, endColumn: 5 };
  const replacements = [{ deletedRegion: region, insertedContent: { text: "z" } }];
  expect(log.runs[0]).toMatchObject({
    invocations: [{ executionSuccessful: false }],
    results: [
      {
        locations: [{ physicalLocation: { artifactLocation, region } }],
        relatedLocations: [{ message: { text: "module.web" } }],
        partialFingerprints: { primaryLocationLineHash: "abc:1" },
        fixes: [{ artifactChanges: [{ artifactLocation, replacements }] }],
      },
    ],
  });
});
