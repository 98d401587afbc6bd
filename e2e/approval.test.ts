import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import {
  type Applied,
  apply,
  BACKEND,
  filesWith,
  output,
  plan,
  type Reviewed,
  reading,
  resource,
  stateOf,
  stateText,
} from "./approval.fixture.js";
import { envFor, initAndApply, plainState, realEngines } from "./drift.fixture.js";
import { cacheDir, chant, type Project, tempDir, tempProject } from "./harness.js";

const SECRETS = ["q7Zk2Vw9xT4mLp8RbN3c", "h3Jd8Yc5uW1nGs6KfA9e"] as const;
const KEY = "m4Rt7Bq2Zx9Lp5Vc8Nw1Hy6Jk3Fd0Sg4";

const ONE = resource("a", 'input = "one"');
const TWO = resource("a", 'input = "two"');
const REPLACED = ['input = "two"', "triggers_replace = 1"];
const withSecret = (secret: string): string =>
  `variable "token" {\n  sensitive = true\n  default = "${secret}"\n}\n${resource("a", "input = var.token")}`;

/** Each is a root whose state holds `ONE`: what was approved, what is there at apply, and the reason. */
const SLIPS: Record<string, readonly [approved: string, slipped: string, reason: RegExp]> = {
  resource: [TWO, TWO + resource("extra"), /terraform_data\.extra: would be created/],
  attribute: [
    ONE + resource("b", "input = 1"),
    ONE + resource("b", "input = 1", "triggers_replace = 1"),
    /terraform_data\.b: .*triggers_replace/,
  ],
  value: [TWO, resource("a", 'input = "three"'), /terraform_data\.a: input is not what was approved/],
  replacement: [TWO, resource("a", ...REPLACED), /terraform_data\.a: would be replaced/],
  order: [
    resource("a", ...REPLACED, "lifecycle { create_before_destroy = true }"),
    resource("a", ...REPLACED),
    /terraform_data\.a: .*order is delete-first/,
  ],
  import: [
    ONE + resource("b"),
    `${ONE}${resource("b")}import {\n  to = terraform_data.b\n  id = "b"\n}\n`,
    /terraform_data\.b: would be imported/,
  ],
  move: [
    ONE,
    `${resource("b", 'input = "one"')}moved {\n  from = terraform_data.a\n  to = terraform_data.b\n}\n`,
    /terraform_data\.b: would be moved from terraform_data\.a/,
  ],
  output: [TWO + output("name", '"x"'), TWO + output("name", '"y"'), /output name: .*value/],
  provisioner: [
    ONE + resource("b"),
    ONE + resource("b", 'provisioner "local-exec" { command = "echo > ran" }'),
    /: .*provisioner/,
  ],
  secret: [
    withSecret(SECRETS[0]),
    withSecret(SECRETS[1]),
    /terraform_data\.a: input is not what was approved/,
  ],
};

describe.each(realEngines)("$name", (engine) => {
  const env = envFor(engine);

  test("three chained roots go from no state to applied with one approval", async () => {
    const link = (input: string): string =>
      BACKEND +
      resource("a", `input = ${input}`) +
      output("id", "terraform_data.a.id") +
      output("got", "terraform_data.a.output");
    const project = tempProject({
      "network/main.tf": link('"start"'),
      "cluster/main.tf": reading("network") + link("local.up.id"),
      "app/main.tf": reading("cluster") + link("local.up.id"),
    });
    const reviewed = await plan(project, env);
    expect(reviewed.exitCode).toBe(0);
    expect(reviewed.stdout).toContain(`Digest: ${reviewed.approval.digest}`);
    expect(reviewed.stdout).toContain("Secret values are not bound");
    expect(reviewed.approval.shapes.map(({ member, unknownInputs }) => [member, unknownInputs])).toEqual([
      ["network", []],
      ["cluster", expect.arrayContaining(["network.id"])],
      ["app", expect.arrayContaining(["cluster.id"])],
    ]);

    const applied = await apply(project, env, reviewed);
    expect(applied.statuses, applied.stdout).toEqual({
      network: "applied",
      cluster: "applied",
      app: "applied",
    });
    expect(applied.exitCode).toBe(0);
    const value = (root: string, name: string): unknown => stateOf(project, root).outputs[name]?.value;
    expect(value("network", "id")).toMatch(/^[\da-f-]{36}$/);
    expect(value("cluster", "got")).toBe(value("network", "id"));
    expect(value("app", "got")).toBe(value("cluster", "id"));
  });

  describe("after approval", () => {
    const keyed = { ...env, CHANT_APPROVAL_KEY: KEY };
    const rootsWith = (side: 0 | 1): Record<string, string> =>
      Object.fromEntries(Object.entries(SLIPS).map(([id, slip]) => [`${id}/main.tf`, BACKEND + slip[side]]));
    let project: Project;
    let reviewed: Reviewed;
    let applied: Applied;

    beforeAll(async () => {
      project = tempProject({
        ...rootsWith(0),
        ...Object.fromEntries(Object.keys(SLIPS).map((id) => [`${id}/terraform.tfstate`, plainState()])),
        "honest/main.tf": BACKEND + withSecret(SECRETS[0]),
        "dependent/main.tf": BACKEND + ONE,
        "chant.config.json": JSON.stringify({
          terraform: { roots: { dependent: { dependsOn: Object.keys(SLIPS) } } },
        }),
      });
      reviewed = await plan(project, keyed, "--format", "markdown");
      project.write(rootsWith(1));
      applied = await apply(project, keyed, reviewed);
    }, 240_000);

    test.each(Object.entries(SLIPS))("a slipped-in %s is refused", (id, [, , reason]) => {
      expect(applied.statuses[id], applied.stdout).toBe("not-covered");
      expect(applied.reasons(id)).toMatch(reason);
      expect(stateText(project, id)).toBe(plainState());
      expect(existsSync(project.path(id, "ran"))).toBe(false);
    });

    test("a refusal exits 2, and stops its dependents and nothing else", () => {
      expect([reviewed.exitCode, applied.exitCode]).toEqual([0, 2]);
      expect(applied.statuses).toMatchObject({ honest: "applied", dependent: "skipped" });
      expect(stateText(project, "dependent")).toBe("");
      for (const id of Object.keys(SLIPS)) expect(applied.reasons("dependent")).toContain(`"${id}"`);
    });

    test("the summary puts replacements first, and groups roots that do the same", () => {
      expect(reviewed.stdout).toMatch(/^## Plan\n\n.*\n\n### Destroys and replacements\n\n#### `order`/);
      expect(reviewed.stdout).toMatch(
        /#### .*`replacement`, `resource`.*`value`.*\n\n- update `terraform_data.a`/,
      );
      expect(reviewed.stdout).toContain("Secret values are bound");
    });

    test("no secret and no key is in the approval, the output or the cache", () => {
      expect(stateText(project, "honest")).toContain(SECRETS[0]);
      const shown = [reviewed, applied].map(({ stdout, stderr }) => stdout + stderr).join("");
      for (const secret of [...SECRETS, KEY]) {
        expect(shown + readFileSync(reviewed.file, "utf8")).not.toContain(secret);
        expect(filesWith(cacheDir(project.dir), secret)).toEqual([]);
      }
      const own = /(main\.tf|honest.terraform\.tfstate)$/;
      expect(filesWith(project.dir, SECRETS[0]).filter((path) => !own.test(path))).toEqual([]);
    });
  });

  test("an approval file that no longer matches --digest is refused", async () => {
    const project = tempProject({ "app/main.tf": BACKEND + ONE });
    const seen = await plan(project, env);
    project.write({ "app/main.tf": BACKEND + TWO });
    const swapped = await plan(project, env);
    // The second file is sound in itself. The third also claims the digest that the reviewer saw.
    const edited = join(tempDir(), "approval.json");
    writeFileSync(edited, JSON.stringify({ ...swapped.approval, digest: seen.approval.digest }));
    for (const file of [swapped.file, edited]) {
      const args = ["lifecycle", "apply", "--approved", file, "--digest", seen.approval.digest];
      const result = await chant(args, { cwd: project.dir, env });
      expect(result.stdout + result.stderr).toMatch(/digest/);
      expect(result.exitCode, result.stderr).toBe(2);
      expect(stateText(project, "app")).toBe("");
    }
  });

  test("--base plans dependents, names a removed root, and defers an unknown for_each", async () => {
    const project = tempProject(
      {
        "base/main.tf": BACKEND + output("names", '["x"]'),
        "each/main.tf": BACKEND + reading("base") + resource("a", "for_each = toset(local.up.names)"),
        "idle/main.tf": BACKEND + ONE,
        "legacy/main.tf": BACKEND + resource("old"),
        ".gitignore": "*.tfstate*\n.terraform*\n",
      },
      { git: true },
    );
    project.git("switch", "--quiet", "--create", "change");
    project.write({ "base/main.tf": BACKEND + ONE + output("names", "[terraform_data.a.id]") });
    project.remove("legacy");
    project.commit();

    const first = await plan(project, env, "--base", "main");
    expect(first.approval).toMatchObject({
      units: [
        { id: "base", status: "planned" },
        { id: "each", status: "deferred", reason: expect.stringContaining("for_each") },
      ],
      removed: ["legacy"],
    });
    expect(first.stdout).toMatch(/orphaned.*\n\s+legacy\n/);
    expect(first.stdout).toMatch(/Needs a second approval\n.*\n\s+each\n/);
    const applied = await apply(project, env, first);
    expect(applied.statuses).toEqual({ base: "applied", each: "needs-approval" });
    expect(applied.exitCode).toBe(3);
    expect(stateText(project, "each")).toBe("");

    const second = await apply(project, env, await plan(project, env, "--unit", "each"));
    expect(second.statuses, second.stdout).toEqual({ each: "applied" });
    expect(stateText(project, "each")).toContain(
      stateOf(project, "base").resources[0]?.instances[0]?.attributes.id,
    );
    expect(stateText(project, "idle")).toBe("");
  });

  test("a rerun after a failure in the middle of a replacement finishes the rest", async () => {
    const gate = tempProject({ open: "" });
    const pair = (version: number): string =>
      BACKEND +
      resource(
        "a",
        `triggers_replace = ${version}`,
        `provisioner "local-exec" { command = "test -e '${gate.path("open")}'" }`,
      ) +
      resource("b", `triggers_replace = ${version}`, "depends_on = [terraform_data.a]") +
      output("id", "terraform_data.b.id");
    const project = tempProject({
      "first/main.tf": BACKEND + ONE,
      "pair/main.tf": pair(1),
      "user/main.tf": BACKEND + reading("pair") + resource("a", "input = local.up.id"),
    });
    await initAndApply(engine, project.path("pair"), env);
    project.write({ "pair/main.tf": pair(2) });
    const reviewed = await plan(project, env);
    const objects = (): string[] =>
      stateOf(project, "pair").resources.flatMap(({ name, instances }) =>
        instances.map(({ status = "ready" }) => `${name} ${status}`),
      );

    gate.remove("open");
    const broken = await apply(project, env, reviewed);
    expect(broken.statuses, broken.stdout).toEqual({ first: "applied", pair: "failed", user: "skipped" });
    expect(broken.exitCode).toBe(1);
    expect(objects()).toEqual(["a tainted"]);

    gate.write({ open: "" });
    const rerun = await apply(project, env, reviewed);
    expect(rerun.statuses, rerun.stdout).toEqual({ first: "unchanged", pair: "applied", user: "applied" });
    expect(rerun.exitCode).toBe(0);
    expect(objects()).toEqual(["a ready", "b ready"]);
    expect(stateText(project, "user")).toContain(stateOf(project, "pair").outputs.id?.value);
  });
});
