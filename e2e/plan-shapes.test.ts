import { coveredRound, type PlanShape, type ShapeEntry } from "@chant/core";
import { terraformPlanShape } from "@chant/lexicon-terraform/plan";
import { engineEnv, engines } from "@chant/tools";
import { beforeAll, describe, expect, it } from "vitest";
import { run, tempProject } from "./harness.js";

const found = await engines();
const env = await engineEnv(["random", "local"]);
const SECRET = "hunter2-lantern";
const KEYS = ["a.b", 'q"x', "é日😀", "0", "a]b[", "n\nl", "__proto__"];

const data = (name: string, body = ""): string => `resource "terraform_data" "${name}" {\n${body}\n}\n`;
const common = (n: number): string => `
variable "word" {
  default   = "${SECRET}"
  sensitive = true
}
${data("edited", `input = { size = ${n}, name = "plain-text" }`)}
${data("swapped", `triggers_replace = ${n}`)}
${data("overlapped", `triggers_replace = ${n}\nlifecycle { create_before_destroy = true }`)}
${data("maybe", 'triggers_replace = { id = terraform_data.swapped.id, n = "same" }')}
${data("surely", `triggers_replace = { id = terraform_data.swapped.id, n = ${n} }`)}
${data("exact", `input = 900719925474099${n + 1}`)}
${data("forced")}
${data("twice")}
output "size" { value = ${n} }
output "steady" { value = "same" }
`;
const BEFORE = `${common(1)}${data("gone")}${data("kept")}${data("first")}${data("marked", 'input = "soon marked"')}
output "dropped" { value = 1 }`;
const AFTER = `${common(2)}${data("second")}${data("marked", 'input = sensitive("soon marked")')}
${data("keyed", `for_each = toset(concat(${JSON.stringify(KEYS)}, [nonsensitive(var.word)]))`)}
${data("copy", "input = { (nonsensitive(var.word)) = 1, text = nonsensitive(var.word) }")}
${data("rules", 'input = toset([{ port = 22, from = "inside", id = terraform_data.swapped.id }, { port = 443, from = "anywhere", id = "5" }])')}
moved {
  from = terraform_data.first
  to   = terraform_data.second
}
removed {
  from = terraform_data.kept
  lifecycle { destroy = false }
}
import {
  to = random_integer.adopted
  id = "4,1,7"
}
resource "random_integer" "adopted" {
  min = 1
  max = 7
}
data "local_file" "late" { filename = terraform_data.swapped.id == "" ? "none" : "main.tf" }
check "readable" {
  data "local_file" "probe" { filename = "main.tf" }
  assert {
    condition     = data.local_file.probe.content != ""
    error_message = "Empty."
  }
}
output "later" { value = terraform_data.swapped.id }`;

describe.skipIf(env === undefined).each(found)("plan shapes on $name", ({ path }) => {
  const digests = { salt: "salt", key: "key" };
  const texts = { plan: "", again: "", rest: "", state: "" };
  let shape: PlanShape;
  const entry = (name: string): ShapeEntry | undefined =>
    shape.entries.find(({ logicalId }) => logicalId === name || logicalId === `terraform_data.${name}`);
  const reasons = (text: string, remainder = false): string[] =>
    coveredRound([shape], [terraformPlanShape(text, "app", { digests, approved: shape })], { remainder })
      .reasons;

  beforeAll(async () => {
    const project = tempProject({ "main.tf": AFTER });
    const engine = async (...args: string[]): Promise<string> =>
      (await run(path, args, { cwd: project.dir, env })).stdout;
    const plan = async (): Promise<string> => {
      await engine("plan", "-out=saved", "-replace=terraform_data.forced");
      return engine("show", "-json", "saved");
    };
    await engine("init");
    project.write({ "main.tf": BEFORE });
    await engine("apply", "-auto-approve");
    texts.state = await engine("show", "-json");
    const deposed = '{ "deposed": "00c0ffee", "schema_version": 0, "attributes": { "id": "old" } },';
    project.write({
      "main.tf": AFTER,
      "terraform.tfstate": project
        .read("terraform.tfstate")
        .replace(/"name":\s*"twice".*?"instances":\s*\[/s, `$&${deposed}`),
    });
    texts.plan = await plan();
    texts.again = await plan();
    const targets = ["swapped", "first", "second"].map((name) => `-target=terraform_data.${name}`);
    await engine("apply", "-auto-approve", ...targets);
    texts.rest = await plan();
    shape = terraformPlanShape(texts.plan, "app", { digests });
  }, 120_000);

  it.each([
    [
      "edited",
      { action: "update", replacement: "false", properties: ["input", "output"], unknown: ["output"] },
    ],
    ["edited", { paths: [{ path: ["input", "size"] }, { path: ["output"], unknown: true }] }],
    ["swapped", { action: "replace", replacement: "true", order: "delete-first" }],
    ["overlapped", { replacement: "true", order: "create-first" }],
    ["maybe", { replacement: "conditional" }],
    ["surely", { replacement: "true" }],
    ["forced", { replacement: "true" }],
    ["exact", { action: "update", properties: ["input", "output"] }],
    ["gone", { action: "delete", properties: [] }],
    ["kept", { action: "forget", properties: [] }],
    ["second", { action: "move", movedFrom: "terraform_data.first" }],
    ["twice#00c0ffee", { action: "delete", deposedOf: "terraform_data.twice" }],
    [
      "marked",
      { action: "update", paths: expect.arrayContaining([{ path: ["input"], sensitivityOnly: true }]) },
    ],
    ['keyed["q\\"x"]', { action: "create", properties: ["id"], unknown: ["id"] }],
    ["random_integer.adopted", { action: "import", imported: true }],
    ["data.local_file.late", { action: "read" }],
  ])("describes %s", (name, expected) => {
    expect(entry(name)).toMatchObject(expected);
  });

  it("leaves out what does not change, and the read of a check", () => {
    expect([entry("twice"), entry("data.local_file.probe")]).toEqual([undefined, undefined]);
    expect(shape.outputs.map(({ name, action }) => `${action} ${name}`).sort()).toEqual([
      "create later",
      "delete dropped",
      "update size",
    ]);
    expect(
      new Set(shape.entries.map(({ logicalId }) => logicalId).filter((id) => id.includes("keyed"))).size,
    ).toBe(KEYS.length + 1);
  });

  it("holds no value, and without a key nothing that depends on a secret", () => {
    expect(JSON.stringify(shape)).not.toMatch(/hunter2|plain-text|4,1,7|anywhere/);
    const keyless = (word: string): PlanShape =>
      terraformPlanShape(texts.plan.replaceAll(SECRET, word), "app", {
        digests: { salt: "salt" },
        knownInputs: { "db.word": word },
      });
    expect(keyless("hunter3-lantern")).toEqual(keyless(SECRET));
  });

  it("covers the same change planned twice, and what remains once unknowns are known", () => {
    expect(coveredRound([shape], [terraformPlanShape(texts.again, "app", { digests })]).reasons).toEqual([]);
    expect(reasons(texts.again)).toEqual([]);
    expect(reasons(texts.rest, true)).toEqual([]);
    const rest = terraformPlanShape(texts.rest, "app", { digests });
    expect(coveredRound([shape], [rest], { remainder: true }).reasons).toEqual([]);
  });

  it.each([true, false])("covers a plan whatever counts as secret (at review: %s)", (atReview) => {
    for (const options of [{ digests }, { digests: { salt: "salt" } }]) {
      const inputs = { ...options, knownInputs: { "net.zone": "inside" } };
      const approved = terraformPlanShape(texts.plan, "app", {
        ...inputs,
        isSecret: (text) => atReview && text === "inside",
      });
      const fresh = terraformPlanShape(texts.again, "app", {
        ...inputs,
        approved,
        isSecret: (text) => !atReview && text === "inside",
      });
      expect(coveredRound([approved], [fresh]).reasons).toEqual([]);
    }
  });

  it.each([
    ["exact", "9007199254740993", "9007199254740995"],
    ["copy", `"text":"${SECRET}"`, '"text":"other"'],
    ["adopted", "4,1,7", "5,1,7"],
    ["gone", /("name":"gone".*?"before":\{"id":")/g, "$1x"],
    ["overlapped", '["create","delete"]', '["create","vanish"]'],
  ])("refuses another value or action for %s", (name, from, to) => {
    expect(reasons(texts.again.replaceAll(from, to)).join()).toContain(name);
  });

  it("binds the create half of a replacement to the approved values", () => {
    const plan = JSON.parse(texts.again);
    const { change } = plan.resource_changes.find(({ name }: { name: string }) => name === "swapped");
    Object.assign(change, { actions: ["create"], before: null, replace_paths: [] });
    const about = (): string[] =>
      reasons(JSON.stringify(plan), true).filter((reason) => reason.includes("swapped"));
    expect(about()).toEqual([]);
    change.after.triggers_replace = 3;
    expect(about()).toHaveLength(1);
  });

  it("refuses elements of a set that trade members", () => {
    const traded = texts.rest.replace(/"port":(22|443)/g, (_, port) => `"port":${465 - Number(port)}`);
    expect(reasons(traded, true).join()).toContain("rules");
  });

  it("marks what an unknown input may drive", () => {
    const driven = (of: PlanShape): string[] =>
      of.entries.filter((each) => each.fromUnknownInput).map((each) => each.logicalId);
    const preview = driven(terraformPlanShape(JSON.parse(texts.plan), "app", { unknownInputs: ["net.id"] }));
    expect(preview).toContain("terraform_data.maybe");
    expect(preview).not.toContain("terraform_data.gone");
    expect(driven(shape)).toEqual([]);
  });

  it("refuses junk, a state, and a failed or incomplete plan", () => {
    const plan = JSON.parse(texts.plan);
    const altered = [
      { errored: true },
      { complete: false },
      { planned_values: undefined },
      { format_version: "0.2" },
    ];
    for (const bad of ["", "{", "[]", null, texts.state, ...altered.map((each) => ({ ...plan, ...each }))]) {
      expect(() => terraformPlanShape(bad, "app")).toThrow(expect.objectContaining({ name: "ChantError" }));
    }
  });
});
