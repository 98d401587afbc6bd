import type { Approval, PlanShape, ShapeEntry } from "@chant/core";
import { COMMENT_LENGTH } from "@chant/core/internal";
import { expect, test } from "vitest";
import { renderPlanMarkdown, renderPlanText } from "./plan-summary.js";
import { plain, type Style } from "./style.js";

const STYLE: Style = { paint: (_, text) => plain(text), columns: Number.POSITIVE_INFINITY };

function entry(logicalId: string, action: ShapeEntry["action"], rest: Partial<ShapeEntry> = {}): ShapeEntry {
  return { logicalId, action, properties: [], unknown: [], paths: [], ...rest };
}

function shape(member: string, entries: ShapeEntry[], rest: Partial<PlanShape> = {}): PlanShape {
  return { member, entries, outputs: [], unknownInputs: [], ...rest };
}

function approval(shapes: PlanShape[], rest: Partial<Approval> = {}): Approval {
  const units = [
    ...shapes.map(({ member: id }) => ({ id, lexicon: "x", dependsOn: [], status: "planned" as const })),
    ...(rest.units ?? []),
  ];
  const order = units.map(({ id }) => id);
  return { schemaVersion: 1, digest: "sha256:abc", salt: "s", order, shapes, removed: [], ...rest, units };
}

const resize = entry("vm.web", "update", {
  paths: [{ path: ["ip"], unknown: true }, { path: ["disk", 0, "a b"] }],
});
const ROUND = approval(
  [
    shape("dev", [resize]),
    shape("prod", [
      resize,
      entry("db.main", "replace", { order: "delete-first" }),
      entry("db.old", "delete"),
    ]),
    shape("app", [entry("vm.b", "update", { movedFrom: "vm.a", imported: true })], {
      unknownInputs: ["prod.id"],
      outputs: [{ name: "url", action: "create", unknown: true }],
    }),
    shape("idle", []),
  ],
  {
    removed: ["legacy"],
    units: [{ id: "dns", lexicon: "x", dependsOn: [], status: "deferred", reason: "Its keys are unknown." }],
  },
);

test("text puts destroys first and groups units that do the same", () => {
  expect(renderPlanText(ROUND, STYLE).join("\n")).toMatchInlineSnapshot(`
    "Destroys and replacements
      prod
        destroy db.old
        replace db.main (destroy first)

    Removed units
      Nothing destroys what these deployed, so their resources are orphaned. Destroy or move them first.
      legacy

    Changes
      dev, prod (each of 2)
        update vm.web: disk[0]["a b"], ip (unknown)
      app
        update vm.b (imported; moved from vm.a)
        create output url (unknown)

    Unknown inputs
      These are known only once upstream is applied. The approval accepts any value for them.
      app
        prod.id

    Needs a second approval
      This approval does not cover these. Apply it, then plan again.
      dns
        Its keys are unknown.

    No changes
      idle

    1 to destroy, 1 to replace, 3 to update, 1 to import, 1 to move, 1 output change, in 3 of 5 units. 1 unit needs a second approval. 1 removed unit leaves orphans.
    Secret values are not bound, so they may change after review. To bind them, plan with CHANT_APPROVAL_KEY set.
    Digest: sha256:abc"
  `);
});

test("Markdown says the same", () => {
  expect(renderPlanMarkdown({ ...ROUND, keyCheck: "k" })).toMatchInlineSnapshot(`
    "## Plan

    **1 to destroy, 1 to replace, 3 to update, 1 to import, 1 to move, 1 output change, in 3 of 5 units. 1 unit needs a second approval. 1 removed unit leaves orphans.**

    ### Destroys and replacements

    #### \`prod\`

    - destroy \`db.old\`
    - replace \`db.main\` (destroy first)

    ### Removed units

    Nothing destroys what these deployed, so their resources are orphaned. Destroy or move them first.

    \`legacy\`

    ### Changes

    #### \`dev\`, \`prod\` (each of 2)

    - update \`vm.web\`: \`disk[0]["a b"]\`, \`ip\` (unknown)

    #### \`app\`

    - update \`vm.b\` (imported; moved from \`vm.a\`)
    - create output \`url\` (unknown)

    ### Unknown inputs

    These are known only once upstream is applied. The approval accepts any value for them.

    #### \`app\`

    - \`prod.id\`

    ### Needs a second approval

    This approval does not cover these. Apply it, then plan again.

    #### \`dns\`

    - Its keys are unknown.

    ### No changes

    \`idle\`

    ---

    Secret values are bound. Apply with the same \`CHANT_APPROVAL_KEY\`.

    Digest: \`sha256:abc\`
    "
  `);
});

test("a failure gives its place and its fix, and neither a digest nor an all-clear", () => {
  const error = { code: "no", message: "It broke.", hint: "Mend it.", file: "a.tf", line: 3 };
  const failed = approval([], {
    units: [{ id: "bad", lexicon: "x", dependsOn: [], status: "failed", error }],
  });
  const text = renderPlanText(failed, STYLE).join("\n");
  expect(text).toContain("  bad\n    a.tf:3: It broke. Mend it. (no)");
  expect(text + renderPlanMarkdown(failed)).not.toMatch(/no changes|sha256/i);
});

test("a huge round fits a comment, and keeps its destroys and its digest", () => {
  const shapes = Array.from({ length: 900 }, (_, unit) =>
    shape(`unit${unit}`, [
      ...Array.from({ length: 9 }, (_, at) => entry(`vm.n${unit}_${at}`, "create")),
      ...(unit === 899 ? [entry("db.last", "delete")] : []),
    ]),
  );
  const markdown = renderPlanMarkdown(approval(shapes));
  expect(markdown.length).toBeLessThanOrEqual(COMMENT_LENGTH);
  expect(markdown).toContain("- destroy `db.last`");
  expect(markdown).toContain("Digest: `sha256:abc`");
  const cut = Number(/Cut to fit:\*\* (\d+) changes/.exec(markdown)?.[1]);
  expect(cut + markdown.split("- create ").length - 1).toBe(8100);
});

test("users' text stays text", () => {
  const name = "<img src=x>\n# @team \u001b[2J";
  const error = { code: name, message: name, file: name };
  const round = approval(
    [shape(name, [entry(name, "move", { movedFrom: name })], { unknownInputs: [name] })],
    {
      removed: [name],
      units: [{ id: name, lexicon: "x", dependsOn: [], status: "failed", error, notes: [name] }],
    },
  );
  expect(renderPlanMarkdown(round).replace(/`[^`\n]+`/g, "")).not.toMatch(/[<@]|^# /m);
  expect(renderPlanText(round, STYLE).join("")).not.toMatch(/\p{Cc}/u);
});
