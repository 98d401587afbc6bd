import { driftReport } from "@chant/core/internal";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { renderMarkdown } from "./drift-markdown.js";
import { OPEN_PORT, sampleReport, tagged, unitOf } from "./drift-words.fixture.js";

const parser = new MarkdownIt({ html: true, linkify: true });

it("reads from the worst finding down", () => {
  expect(renderMarkdown(sampleReport(), { showNoise: false })).toMatchInlineSnapshot(`
    "## Drift: 2 units drifted, 1 unit could not be checked

    | Units | ✗ drifted | ? unread | ○ pending | ✓ clean |
    | --- | --- | --- | --- | --- |
    | 4 | 2 | 1 | 0 | 1 |

    **Changed outside:** 1 high, 1 low. **Since the baseline:** 1 new, 1 continuing, 1 resolved. Accepted changes on 1 resource. Noise on 1 resource; \`--show-noise\` lists it.

    ### ✗ \`network\` drifted

    - **high** · **new** · \`aws_security_group.web\` changed outside (\`réseau #1/main.tf:12\`)

      \`\`\`diff
      + ingress: { cidr_blocks = ["0.0.0.0/0"], from_port = 22, self = false }  # added; apply keeps it
      \`\`\`

      **To revert:** Remove the rule by hand.

      **To keep:** Add an ingress block. (\`réseau #1/main.tf:12\`)

    ### ✗ \`app\` drifted

    - **low** · continuing · \`aws_sqs_queue.jobs\` changed outside

      \`\`\`diff
      + tags.Owner: "ops"  # added; apply removes it
      \`\`\`

      **To revert:**

      \`\`\`sh
      tofu -chdir=app apply
      \`\`\`

    - resolved · \`aws_s3_bucket.logs\`: \`tags.Owner\`

    - accepted · \`aws_instance.ci\`: Under \`ignore_changes\`.

      \`\`\`diff
      + tags.Owner: "ops"  # added; apply removes it
      \`\`\`

    ### ? \`db\` unread: \`no-credentials\`

    None found. **Fix:** Log in.

    ### ✓ Clean

    - \`dns\`
    "
  `);
});

it("has the same structure whatever users wrote, in every field", () => {
  const shape = (text: string): string[] => {
    const place = { file: text, line: 1 };
    const problem = { code: text, message: text, hint: text, ...place };
    const fix = { command: text, revert: text, keep: [{ message: text, ...place }] };
    const resource = { ...tagged(text, text), previousAddress: text, fix, ...place };
    const excused = [{ ...resource, reason: text }];
    const more = {
      resources: [resource],
      resolved: [resource],
      accepted: excused,
      noise: excused,
      notes: [text],
    };
    const units = [
      unitOf(text, "drifted", more),
      unitOf(text, "unread", { error: problem }),
      unitOf(text, "clean"),
    ];
    const markdown = renderMarkdown(driftReport(units, [{ ...problem, severity: "error" }]), {
      showNoise: true,
    });
    const tokens = parser.parse(markdown, {}).flatMap((token) => [token, ...(token.children ?? [])]);
    expect(tokens.filter(({ type, content }) => type === "text" && /[@#]/.test(content))).toEqual([]);
    return tokens.map(({ type }) => type).filter((type) => type !== "text" && type !== "code_inline");
  };
  const bits = fc.constantFrom(
    ..."`|\\*_ \n",
    "\n```\n",
    "<img src=x>",
    "![a](b)",
    "@team",
    "#1",
    "# ",
    "- ",
    "<!--",
  );
  const expected = shape("a");
  fc.assert(
    fc.property(fc.array(bits, { minLength: 1 }), (parts) => {
      fc.pre(parts.join("").trim() !== "");
      expect(shape(parts.join(""))).toEqual(expected);
    }),
    { seed: 5, numRuns: 200 },
  );
});

it("fits every length, details going before findings, and owns up to each cut", () => {
  const whole = renderMarkdown(sampleReport(), { showNoise: true });
  for (let maxLength = 600; maxLength < whole.length; maxLength += 7) {
    const text = renderMarkdown(sampleReport(), { showNoise: true, maxLength });
    expect(text.length).toBeLessThanOrEqual(maxLength);
    expect(text).toContain("| 4 | 2 | 1 | 0 | 1 |");
    expect(parser.parse(text, {}).at(-1)?.type).toBe("blockquote_close");
    const cut = Number(/(\d+) attribute difference/.exec(text)?.[1] ?? 0);
    expect(text.split("```diff").length - 1 + cut).toBe(4);
    if (cut < 4) expect(text).toContain("aws_sqs_queue.jobs");
    if (text.includes("`dns`")) expect(text).toContain("None found.");
  }
});

it("keeps the one high finding and the unread unit among 10,000 low ones", () => {
  const resources = Array.from({ length: 10_000 }, (_, at) => tagged(`aws_sqs_queue.q[${at}]`));
  const units = [
    unitOf("a", "drifted", { resources }),
    unitOf("z", "drifted", { resources: [OPEN_PORT] }),
    unitOf("zz", "unread"),
  ];
  const text = renderMarkdown(driftReport(units, []), { showNoise: false });
  expect(text.length).toBeLessThanOrEqual(65_536);
  expect(text).toMatch(/aws_security_group.web.*`zz` unread/s);
  expect(text).toContain(`${10_000 - (text.split("- **low**").length - 1)} low findings`);
});

it("never calls a failed or empty run clean", () => {
  const failed = driftReport([], [{ code: "x", severity: "error", message: "Broken." }]);
  expect(renderMarkdown(failed, { showNoise: false, maxLength: 1 })).toContain(
    "1 error, so units may be missing",
  );
  expect(renderMarkdown(driftReport([], []), { showNoise: false })).toContain("nothing was read");
});
