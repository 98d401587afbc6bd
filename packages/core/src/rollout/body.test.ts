import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { pullRequestText } from "./body.js";
import { unifiedDiff } from "./diff.js";
import type { RolloutReport } from "./report.js";
import { rolloutSchema } from "./schema.js";
import { rolloutLines } from "./text.js";

const marker = "<!-- chant -->";
const report: RolloutReport = {
  status: "opened",
  module: "example.test/acme/net/aws",
  from: "1.0.0",
  to: "2.0.0",
  offline: false,
  message: "Opened wave 2.",
  hint: "Merge it.",
  waves: [
    {
      wave: 1,
      roots: ["dev"],
      state: "applied",
      canary: true,
      pullRequest: { number: 4, url: "https://example.test/pulls/4" },
    },
    { wave: 2, roots: ["qa", "staging"], state: "next" },
    { wave: 3, roots: ["prod"], state: "pending" },
  ],
  skipped: [{ file: "old/pin", line: 3, reason: "It is a range." }],
  diff: unifiedDiff([{ path: "qa/pin", before: 'v = "1.0.0"\r\n', after: 'v = "2.0.0"\r\n' }]),
  changes: [
    { bump: "minor", kind: "output-added", name: "id", message: "An output is new." },
    { bump: "major", kind: "input-added", name: "zone", message: "A required input is new." },
  ],
  diagnostics: [{ code: "x", severity: "warning", message: "The zone is not set.", file: "qa/pin", line: 1 }],
};

it("writes a pull request", () => {
  const { title, body } = pullRequestText(report, 2, {
    marker,
    maxLength: 65_536,
    appliedCheck: "cd/{root}",
    soakSeconds: 7200,
  });
  expect(title).toBe("Move example.test/acme/net/aws from 1.0.0 to 2.0.0 (wave 2 of 3)");
  expect(body).toMatchInlineSnapshot(`
    "<!-- chant -->

    Moves \`example.test/acme/net/aws\` from \`1.0.0\` to \`2.0.0\` in 2 roots (wave 2 of 3).

    ### Warnings

    - \`qa/pin:1\`: The zone is not set.

    ### Roots

    - \`qa\`, with the check \`cd/qa\`
    - \`staging\`, with the check \`cd/staging\`

    ### Interface changes

    - **Breaking:** A required input is new.
    - An output is new.

    ### Diff

    \`\`\`diff
    --- a/qa/pin
    +++ b/qa/pin
    @@ -1,1 +1,1 @@
    -v = "1.0.0"
    +v = "2.0.0"
    \`\`\`

    ### Progress

    - [Wave 1 (canary)](https://example.test/pulls/4): applied (\`dev\`)
    - **Wave 2: this pull request**, 2 roots
    - Wave 3: not started (\`prod\`)

    ### Skipped pins

    - \`old/pin:3\`: It is a range.

    ### What happens next

    Merge this and apply its roots. Once each root's check has passed on the merge commit and 2 h has gone by, the next run opens wave 3. A failed check, or closing this pull request, stops the rollout. To roll back, run the same command with the versions swapped.
    "
  `);
});

it("fits any limit, keeping the marker and the start of each list", () => {
  const roots = Array.from({ length: 10_000 }, (_, at) => `root${at}`);
  const large: RolloutReport = {
    ...report,
    waves: [{ wave: 1, roots, state: "next" }],
    diff: report.diff?.repeat(2000),
  };
  for (const maxLength of [marker.length, 150, 600, 3000, 65_536]) {
    const { body } = pullRequestText(large, 1, { marker, maxLength });
    expect(body.length).toBeLessThanOrEqual(maxLength);
    expect(body.startsWith(marker)).toBe(true);
  }
  expect(pullRequestText(large, 1, { marker, maxLength: 65_536 }).body).toMatch(
    /zone is not set.*apply\/root0.*Breaking.*```diff.*Progress.*old\/pin.*happens next.*Cut to fit.*\d+ roots/s,
  );
  expect(() => pullRequestText(large, 1, { marker, maxLength: 3 })).toThrow("does not fit");
});

it("keeps users' text as text", () => {
  const bits = [
    "@all",
    "#12",
    "\n/merge",
    "<img src=x>",
    "`",
    "```",
    "\n",
    "\r",
    " ",
    "[skip ci]",
    "[a](b)",
    "$&",
  ];
  const parser = new MarkdownIt({ html: true, linkify: true });
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...bits), minLength: 1 }), (text) => {
      const { title, body } = pullRequestText(
        {
          ...report,
          module: text,
          from: text,
          to: text,
          waves: [1, 2].map((wave) => ({
            wave,
            roots: [text],
            state: "next",
            pullRequest: { number: 1, url: text },
          })),
          skipped: [{ file: text, line: 1, reason: text }],
          diff: unifiedDiff([{ path: text, before: "a\n", after: text }]),
          changes: [{ bump: "major", kind: "x", name: text, message: text }],
          diagnostics: [{ code: "x", severity: "warning", message: text, hint: text, file: text }],
        },
        1,
        { marker, maxLength: 65_536 },
      );
      expect(title).not.toMatch(/(?<![a-z\d])@|[#<[\n]/);
      expect(body).not.toMatch(/^\s*\//m);
      expect(parser.render(body.slice(marker.length)).replace(/<code.*?<\/code>/gs, "")).not.toMatch(
        /@|#12|img|<a /,
      );
    }),
    { seed: 9 },
  );
});

it("writes a report for a person, and one that fits the schema", () => {
  const checks = [
    { root: "a", name: "apply/a", state: "passed" },
    { root: "b", name: "apply/b", state: "stale" },
    { root: "c", name: "apply/c", state: "failed", url: "https://example.test/run" },
  ] as const;
  const failed: RolloutReport = {
    ...report,
    waves: [...report.waves, { wave: 4, roots: ["a", "b", "c"], state: "failed", checks }],
  };
  expect(rolloutSchema.parse(failed)).toEqual(failed);
  expect(rolloutLines(failed).join("\n")).toMatchInlineSnapshot(`
    "example.test/acme/net/aws: 1.0.0 -> 2.0.0
    7 roots in 4 waves

    Wave 1 (canary): applied  https://example.test/pulls/4
      dev
    Wave 2: next
      qa, staging
    Wave 3: not started
      prod
    Wave 4: failed
      a, b, c
      c: apply/c failed  https://example.test/run
      b: apply/b is older than the merge

    Interface changes:
      minor  An output is new.
      major  A required input is new.

    1 pin skipped:
      old/pin:3  It is a range.

    --- a/qa/pin
    +++ b/qa/pin
    @@ -1,1 +1,1 @@
    -v = "1.0.0"
    +v = "2.0.0"

    Opened wave 2.
    Merge it."
  `);
  expect(rolloutLines({ ...report, offline: true })[2]).toMatch(/^Offline/);
});
