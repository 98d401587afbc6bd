import { chmodSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { type DriftRun, drift, envFor, initAndApply, realEngines } from "./drift.fixture.js";
import { type Project, tempProject } from "./harness.js";

const data = (name: string, body = ""): string => `resource "terraform_data" "${name}" {\n${body}\n}\n`;
const output = (name: string, body: string): string => `output "${name}" {\n${body}\n}\n`;

/** Applied once. Each form then changes one part of it, so that no change can hide behind another. */
const PARTS = {
  update: data("update", 'input = "a"'),
  gone: data("gone"),
  replace: data("replace", 'triggers_replace = "a"'),
  n: data("n", "count = 2"),
  big: data("big", "input = 9007199254740992"),
  marked: data("marked", 'input = "same-value"'),
  keys: data("keys", 'for_each = toset(["a.b", "q\\"x", "é日😀", "0", "n\\nl", "$${x}", "z\\u200bw"])'),
  call: 'module "m" {\nsource = "../m"\ncount = 1\n}\n',
  output: output("o", 'value = "a"'),
  extra: "",
};
type Parts = Partial<typeof PARTS>;
const code = (parts: Parts = {}): string => Object.values({ ...PARTS, ...parts }).join("");

const FORMS: Readonly<Record<string, Parts>> = {
  create: { extra: data("added") },
  update: { update: data("update", 'input = "b"') },
  delete: { gone: "" },
  replace: { replace: data("replace", 'triggers_replace = "b"') },
  "create-first": {
    replace: data("replace", 'triggers_replace = "b"\nlifecycle { create_before_destroy = true }'),
  },
  forget: { gone: "removed {\nfrom = terraform_data.gone\nlifecycle { destroy = false }\n}\n" },
  move: { gone: `${data("new")}moved {\nfrom = terraform_data.gone\nto = terraform_data.new\n}\n` },
  "to-count": { gone: data("gone", "count = 1") },
  fewer: { n: data("n", "count = 1") },
  import: { extra: `${data("found")}import {\nto = terraform_data.found\nid = "x"\n}\n` },
  big: { big: data("big", "input = 9007199254740993") },
  marked: { marked: data("marked", 'input = sensitive("same-value")') },
  deferred: {
    extra: 'data "terraform_remote_state" "late" {\nbackend = "local"\ndefaults = { x = timestamp() }\n}\n',
  },
  "output-changed": { output: output("o", 'value = "b"') },
  "output-removed": { output: "" },
  "output-added": { extra: output("p", "value = 1") },
  "output-marked": { output: output("o", 'value = "a"\nsensitive = true') },
};

/** Forms that lie in the state, as what is added to or laid over the object of `terraform_data.gone`. */
const STATE_FORMS: Readonly<Record<string, (object: object) => object[]>> = {
  tainted: (object) => [{ ...object, status: "tainted" }],
  deposed: (object) => [object, { ...object, deposed: "00000001" }],
};

const FILE = 'resource "local_file" "f" {\nfilename = "f.txt"\ncontent = "x"\n}\n';
const ENCRYPTION = `terraform {
  encryption {
    key_provider "pbkdf2" "k" {
      passphrase = "a passphrase that is long enough"
      iterations = 200000
    }
    method "aes_gcm" "m" { keys = key_provider.pbkdf2.k }
    plan { method = method.aes_gcm.m }
  }
}
`;

describe.each(realEngines)("skipping `show` with $name", (engine) => {
  let project: Project;

  /** Reads through a wrapper that logs each command, and that adds `planFlag` to plans. */
  async function read(
    args: readonly string[],
    { planFlag = "", env = {} }: { planFlag?: string; env?: Record<string, string> } = {},
  ): Promise<DriftRun & { readonly shown: string[]; readonly log: string }> {
    const spy = tempProject({ log: "" });
    spy.write({
      [engine.name]: `#!/bin/sh
echo "$1 \${PWD##*/} GOGC=$GOGC" >> '${spy.path("log")}'
[ "$1" = plan ] && set -- "$@" ${planFlag}
exec '${engine.path}' "$@"
`,
    });
    chmodSync(spy.path(engine.name), 0o755);
    const binary = { CHANT_TERRAFORM_BINARY: spy.path(engine.name), GOGC: undefined };
    const result = await drift(project, args, { ...envFor(engine), ...binary, ...env });
    const log = spy.read("log");
    return { ...result, log, shown: log.match(/(?<=^show )\S+/gm) ?? [] };
  }

  beforeAll(async () => {
    project = tempProject({ "clean/main.tf": code(), "m/main.tf": data("x"), "edited/main.tf": FILE });
    await Promise.all(["clean", "edited"].map((root) => initAndApply(engine, project.path(root))));
    project.write({ "edited/f.txt": "by hand" });
    const state = project.read("clean/terraform.tfstate");
    const modules = project.read("clean/.terraform/modules/modules.json");
    const add = (root: string, text: string, stateText = state): void =>
      project.write({
        [`${root}/main.tf`]: text,
        [`${root}/terraform.tfstate`]: stateText,
        [`${root}/.terraform/modules/modules.json`]: modules,
      });
    for (const [root, parts] of Object.entries(FORMS)) add(root, code(parts));
    for (const [root, change] of Object.entries(STATE_FORMS)) {
      const edited: { resources: { name: string; instances: object[] }[] } = JSON.parse(state);
      for (const each of edited.resources)
        if (each.name === "gone") each.instances = each.instances.flatMap(change);
      add(root, code(), JSON.stringify(edited));
    }
    if (engine.name === "tofu") add("encrypted", code({ extra: ENCRYPTION }));
  }, 120_000);

  test("only the clean root goes without, and every form on its own is still found", async () => {
    const { outcomes, shown, log } = await read([]);
    const pending = [...Object.keys(FORMS), ...Object.keys(STATE_FORMS)];
    const expected = {
      ...Object.fromEntries(pending.map((root) => [root, "pending"])),
      edited: "drifted",
      ...(engine.name === "tofu" ? { encrypted: "clean" } : {}),
    };
    expect(outcomes()).toEqual({ ...expected, clean: "clean" });
    expect(shown.sort()).toEqual(Object.keys(expected).sort());
    expect(log).toContain("plan clean GOGC=400");
  }, 120_000);

  test.each(["-refresh-only", "-target=terraform_data.gone"])(
    "a wrapper's %s does not make a root clean",
    async (planFlag) => {
      const { outcomes } = await read(["--unit", "update"], { planFlag });
      expect(outcomes()).toEqual({ update: "incomplete-plan" });
    },
  );

  test.each([[["--show-noise"]], [["--resource", "terraform_data.gone"]]])(
    "%j runs it, and the user's GOGC stays",
    async (flags) => {
      const { outcomes, log } = await read(["--unit", "clean", ...flags], { env: { GOGC: "50" } });
      expect(outcomes()).toEqual({ clean: "clean" });
      expect(log).toContain("show clean GOGC=50");
    },
  );
});
