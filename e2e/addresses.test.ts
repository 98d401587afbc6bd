import {
  contains,
  formatAddress,
  parseResourceInstance,
  parseTarget,
} from "@chant/lexicon-terraform/address";
import { engineEnv, engines } from "@chant/tools";
import { describe, expect, it } from "vitest";
import { run, tempProject, tryRun } from "./harness.js";

const found = await engines();
const env = await engineEnv([]);

const TEXTS = [
  ...["a.b", "data.a.b", "ephemeral.a.b", "module.a", "module.a[0]", 'module.a["x"].module.b.c.d[1]'],
  ...[
    "module.module.module.data",
    "data.data.data",
    "data.module.a",
    "a.module",
    "é.日本",
    "_a.b-c-",
    "a.b.c",
  ],
  ...["a", "data", "data.a", "ephemeral.a", "module", "module[0]", "module.a.b", "module.a.module", "a.b."],
  ...["data[0].a", "a[0]", "a[0].b", "module.a[0][1]", "module.a[0][1].b", ".a.b", "a..b", "1a.b", "a.b c"],
  ...["a.b[01]", "a.b[1.0]", "a.b[1e2]", "a.b[1.5e1]", "a.b[10E-1]", "a.b[0e5]", " a . b [ 1 ] ", "a.\nb"],
  ...["a.b[9223372036854775807]", "a.b[9223372036854775808]", "a.b[1.5]", "a.b[1.]", "a.b[.1]", "a.b[0x1]"],
  ...["a.b[-1]", "a.b[+1]", "a.b[true]", "a.b[null]", "a.b[*]", "a.b.*", "a.b[]", "a.b[x]", "a.b.0", "a.b[0"],
  ...["a.b[0].c", "a.b[0][1]", "a.b[1+1]", "a.b # c", "a./* c */b", "a.b // c", "a.b /* c", "a.b['x']"],
  ...['a.b[""]', 'a.b["${x}"]', 'a.b["$${x}"]', 'a.b["$$${x}"]', 'a.b["%{x}"]', 'a.b["%%{x}"]', 'a.b["$"]'],
  ...['a.b["\\q"]', 'a.b["\\u00e9"]', 'a.b["\\u00"]', 'a.b["\\ud800"]', 'a.b["\\U0001F600"]', 'a.b["x\ny"]'],
  ...['a.b["x]', 'a.b["x" "y"]', 'a.b["]#"]', 'a."b"'],
];

const KEYS = [
  ...["", "0", "a.b", "a]b[", 'q"x', "b\\s", "n\nl\r\t", "# c", " ", "é日😀", "__proto__"],
  ...["${x}", "$${x}", "%{x}", "%%{x}", "$", "$$", "z\u200bw", "\u00a0", "\u007f", "\u001b", "\u{e0001}"],
];

const MODULES = {
  "main.tf": `
    resource "terraform_data" "x" { count = 2 }
    resource "terraform_data" "xy" { for_each = toset(["0"]) }
    module "a" {
      source = "./outer"
      count  = 2
    }
    module "ab" { source = "./inner" }`,
  "outer/main.tf": `
    resource "terraform_data" "x" {}
    module "b" {
      source   = "../inner"
      for_each = toset(["p", "q"])
    }`,
  "inner/main.tf": 'resource "terraform_data" "x" {}',
};

const TARGETS = [
  ...["module.a", "module.a[1]", "module.ab[0]", "module.a[0].module.b", "module.a.module.b"],
  ...[
    "module.a.terraform_data.x",
    "module.a[0].terraform_data.x",
    "terraform_data.x",
    'terraform_data.xy["0"]',
  ],
];

describe.each(found)("addresses on $name", ({ path }) => {
  async function plan(cwd: string, ...flags: string[]): Promise<string[]> {
    const { stdout } = await run(path, ["plan", "-json", ...flags], { cwd, env });
    const events = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    return events
      .filter((it) => it.type === "planned_change")
      .map((it) => it.change.resource.addr)
      .sort();
  }

  it("accepts the targets that the engine accepts", async () => {
    const flags = TEXTS.map((text) => `-target=${text}`);
    const { stderr } = await tryRun(path, ["plan", "-no-color", ...flags], { cwd: tempProject({}).dir, env });
    const refused = TEXTS.filter((text) => stderr.includes(`Invalid target ${JSON.stringify(text)}\n`));
    expect(TEXTS.filter((text) => !parseTarget(text).ok)).toEqual(refused);
  });

  it("prints and reads awkward keys as the engine does", async () => {
    const { dir } = tempProject({
      "keys.json": JSON.stringify(KEYS),
      "main.tf": 'resource "terraform_data" "x" { for_each = toset(jsondecode(file("keys.json"))) }',
    });
    const resource = {
      kind: "resource-instance",
      module: [],
      mode: "managed",
      type: "terraform_data",
      name: "x",
    } as const;
    const printed = KEYS.map((key) => formatAddress({ ...resource, key }));
    expect(await plan(dir, ...printed.map((text) => `-target=${text}`))).toEqual([...printed].sort());
    expect(printed.map(parseResourceInstance)).toEqual(
      KEYS.map((key) => ({ ok: true, value: { ...resource, key } })),
    );
  });

  it("holds in each target the instances that the engine plans for it", async () => {
    const { dir } = tempProject(MODULES);
    await run(path, ["get"], { cwd: dir, env });
    const all = await plan(dir);
    expect(all).toHaveLength(10);
    for (const text of TARGETS) {
      const target = parseTarget(text);
      const held = all.filter((address) => {
        const instance = parseResourceInstance(address);
        return target.ok && instance.ok && contains(target.value, instance.value);
      });
      expect.soft(held, text).toEqual(await plan(dir, `-target=${text}`));
    }
  });
});
