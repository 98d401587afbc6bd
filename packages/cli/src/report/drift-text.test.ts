import { expect, it } from "vitest";
import { renderDrift } from "./drift-text.js";
import { sampleReport } from "./drift-words.fixture.js";
import { plain } from "./style.js";

const style = { paint: (_tone, text) => plain(text), columns: 100 };
const unit = (id, status, more = {}) => ({
  id,
  status,
  resources: [],
  noise: [],
  accepted: [],
  notes: [],
  ...more,
});

function render(units) {
  const summary = { clean: 0, drifted: 0, pending: 0, unread: 0 };
  for (const each of units) summary[each.status]++;
  return renderDrift({ summary, units, diagnostics: [] }, style, false).join("\n");
}

const changed = (address, ...attributes) => ({
  resources: [{ address, status: "changed", action: "update", file: "m/main.tf", line: 12, attributes }],
});

it("puts what needs action first, with each cause in words", () => {
  const text = render([
    unit("a", "clean"),
    unit("b", "unread", { error: { code: "no-credentials", message: "None found.", hint: "Log in." } }),
    unit(
      "c",
      "drifted",
      changed(
        "q.main",
        { path: ["delay"], cause: "reverted-on-apply", recorded: 0, live: 60, desired: 0 },
        { path: ["tags", "a b"], cause: "kept-on-apply", recorded: null, live: "x", desired: "x" },
        { path: ["rule", 0], cause: "not-applied", recorded: 1, live: 1, desiredUnknown: true },
      ),
    ),
  ]);
  expect(text).toBe(`✗ c  drifted
  ~ q.main  medium  m/main.tf:12
    changed outside; apply updates it
      delay: 0 → 60  apply reverts it
      tags["a b"]: added "x"  apply keeps it
      rule[0]: 1 → (known after apply)  not applied yet

? b  unread [no-credentials]
  None found.
  Fix: Log in.

✓ a  clean

Changed outside: 1 medium
3 units: 1 drifted, 1 unread, 1 clean`);
});

it("keeps the difference of two long values in view", () => {
  const long = (middle) => `${"x".repeat(5000)}${middle}${"y".repeat(5000)}`;
  const attribute = { path: ["p"], cause: "kept-on-apply", recorded: long("OLD"), live: long("NEW") };
  const text = render([unit("a", "drifted", changed("r.x", attribute))]);
  expect(text).toMatch(/recorded .*OLD.*\n.*live .*NEW/);
  expect(text.length).toBeLessThan(1000);
});

it("lets no name or value drive the terminal or forge a line", () => {
  const hostile = "\u001b[2J\u009b\u202e\n✓ forged";
  const attribute = { path: [hostile], cause: "kept-on-apply", recorded: hostile, live: hostile };
  const text = render([unit(hostile, "drifted", changed(hostile, attribute))]);
  for (const piece of ["\u001b", "\u009b", "\u202e", "\n✓"]) expect(text).not.toContain(piece);
});

it("shows the worst first, an element as just that, the baseline and what to do", () => {
  expect(renderDrift(sampleReport(), style, false).join("\n")).toMatchInlineSnapshot(`
    "✗ network  drifted
      ~ aws_security_group.web  high  new  réseau #1/main.tf:12
        changed outside
          ingress: added { cidr_blocks = ["0.0.0.0/0"], from_port = 22, self = false }  apply keeps it
        To revert: Remove the rule by hand.
        To keep:   Add an ingress block.  réseau #1/main.tf:12

    ✗ app  drifted
      ~ aws_sqs_queue.jobs  low  continuing
        changed outside
          tags.Owner: added "ops"  apply removes it
        To revert: tofu -chdir=app apply
      ✓ aws_s3_bucket.logs  resolved  tags.Owner
      · aws_instance.ci
        accepted: Under ignore_changes.
          tags.Owner: added "ops"  apply removes it

    ? db  unread [no-credentials]
      None found.
      Fix: Log in.

    ✓ dns  clean

    Changed outside: 1 high, 1 low
    Since the baseline: 1 new, 1 continuing, 1 resolved
    4 units: 2 drifted, 1 unread, 1 clean
    Noise on 1 resource; --show-noise lists it."
  `);
});

it("gives an error that units share once, and keeps other errors apart", () => {
  const error = { code: "no-credentials", message: "None found.", hint: "Log in." };
  const text = render([
    unit("a", "unread", { error }),
    unit("b", "unread", { error: { ...error, message: "Expired." } }),
    unit("c", "unread", { error }),
  ]);
  expect(text).toBe(`? a  unread [no-credentials]
? c  unread [no-credentials]
  None found.
  Fix: Log in.

? b  unread [no-credentials]
  Expired.
  Fix: Log in.

3 units: 3 unread`);
});
