import { chmodSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { type DriftRun, drift, envFor, plainRoot, plainState, realEngines, runIn } from "./drift.fixture.js";
import { tempProject } from "./harness.js";

const SECRET = "hunter2-planted-secret";
const root = (dir: string, code: string): Record<string, string> => ({
  [`${dir}/main.tf`]: code,
  [`${dir}/terraform.tfstate`]: plainState(),
});

describe.each(realEngines)("what $name could not check", (engine) => {
  let result: DriftRun;

  beforeAll(async () => {
    const project = tempProject({
      ...root("missing-variable", `variable "region" {}\n${plainRoot("var.region")}`),
      ...root("invalid-root", `\nresource "terraform_data" "a" {\n  nope = "${SECRET}-in-source"\n}\n`),
      ...root("version-mismatch", `terraform {\n  required_version = "< 0.1"\n}\n${plainRoot()}`),
      ...root("install-failed", 'resource "unmirrored_thing" "a" {}\n'),
      ...root(
        "missing-upstream-state",
        'data "terraform_remote_state" "up" {\n  backend = "local"\n  config  = { path = "none" }\n}\n',
      ),
      ...root(
        "engine-failed",
        `variable "key" {\n  sensitive = true\n}\nresource "terraform_data" "a" {\n  lifecycle {\n    precondition {\n      condition     = var.key == ""\n      error_message = "Got \${nonsensitive(var.key)}."\n    }\n  }\n}\n`,
      ),
      "engine-failed/terraform.tfvars": `key = "${SECRET}"\n`,
      ...root("broken-values", `variable "key" {}\n${plainRoot()}`),
      "broken-values/terraform.tfvars": `key = "${SECRET}-unclosed\n`,
      ...root("broken-init", `resource "local_file" "a" {\n  content = "${SECRET}-in-init" oops\n}\n`),
      "missing-state/main.tf": plainRoot(),
      "empty-state/main.tf": plainRoot(),
      "empty-state/terraform.tfstate": "",
      "corrupt-state/main.tf": plainRoot(),
      "corrupt-state/terraform.tfstate": plainState(SECRET).slice(0, -20),
      "encrypted-state/main.tf": plainRoot(),
      "encrypted-state/terraform.tfstate": JSON.stringify({
        serial: 2,
        lineage: "l",
        meta: {},
        encrypted_data: "AAAA",
        encryption_version: "v0",
      }),
      "remote-execution/main.tf": 'terraform {\n  cloud {\n    hostname = "127.0.0.1:1"\n  }\n}\n',
      ...root("z-last", plainRoot()),
    });
    result = await drift(project, [], envFor(engine));
  });

  test("each cause has its code, and the other roots are still read", () => {
    expect(result.outcomes()).toEqual({
      "broken-init": "invalid-root",
      "broken-values": "invalid-root",
      "corrupt-state": "corrupt-state",
      "empty-state": "missing-state",
      "encrypted-state": "encrypted-state",
      "engine-failed": "engine-failed",
      "install-failed": "install-failed",
      "invalid-root": "invalid-root",
      "missing-state": "missing-state",
      "missing-upstream-state": "missing-upstream-state",
      "missing-variable": "missing-variable",
      "remote-execution": "remote-execution",
      "version-mismatch": "version-mismatch",
      "z-last": "clean",
    });
    expect(result.exitCode).toBe(1);
  });

  test("an error names its place and its fix", () => {
    expect(result.unit("invalid-root").error).toMatchObject({ file: "invalid-root/main.tf", line: 3 });
    expect(result.unit("broken-init").error).toMatchObject({ file: "broken-init/main.tf", line: 2 });
    expect(result.unit("missing-variable").error).toMatchObject({
      message: expect.stringContaining('"region"'),
      hint: expect.stringContaining("TF_VAR_"),
    });
  });

  test("no error quotes a secret or a source line", () => {
    expect(result.unit("engine-failed").error?.message).toContain("Got (sensitive)");
    expect(result.stdout + result.stderr).not.toContain(SECRET);
  });
});

describe.each(realEngines.filter(({ name }) => name === "tofu"))("encrypted state", (engine) => {
  test("is read with the key from a var file, and unread with another", async () => {
    const encryption = `variable "key" {\n  sensitive = true\n}\nterraform {\n  encryption {\n    key_provider "pbkdf2" "k" {\n      passphrase = var.key\n      iterations = 200000\n    }\n    method "aes_gcm" "m" {\n      keys = key_provider.pbkdf2.k\n    }\n    state {\n      method = method.aes_gcm.m\n    }\n    plan {\n      method = method.aes_gcm.m\n    }\n  }\n}\n`;
    const roots = {
      right: { dir: "app", varFiles: ["right.tfvars"] },
      wrong: { dir: "app", varFiles: ["wrong.tfvars"] },
    };
    const project = tempProject({
      "app/main.tf": encryption + plainRoot(),
      "app/right.tfvars": `key = "${SECRET}"\n`,
      "app/wrong.tfvars": `key = "${SECRET}-not"\n`,
      "chant.config.json": JSON.stringify({ terraform: { roots } }),
    });
    await runIn(engine, project.path("app"), ["apply", "-auto-approve", "-var-file=right.tfvars"]);
    for (const read of ["plan", "state"]) {
      const result = await drift(project, ["--read", read], envFor(engine));
      expect(result.outcomes()).toEqual({ right: "clean", wrong: "encrypted-state" });
    }
  });
});

describe("a faulty engine", () => {
  test.each([
    ["prints nothing", "exit 0", "invalid-plan"],
    ["prints a state for a plan", `echo '{"format_version":"1.0"}'`, "invalid-plan"],
    ["fails without a word", "exit 1", "engine-failed"],
    ["is killed", "kill -9 $$", "engine-killed"],
  ])("that %s gives no clean root", async (_, script, code) => {
    const project = tempProject({ ...root("app", plainRoot()), engine: `#!/bin/sh\n${script}\n` });
    chmodSync(project.path("engine"), 0o755);
    expect((await drift(project, ["--binary", "./engine"], {})).outcomes()).toEqual({ app: code });
  });

  test("that is missing, or may not start, gives no clean root", async () => {
    const project = tempProject({ ...root("app", plainRoot()), engine: "#!/bin/sh\ntouch started\n" });
    chmodSync(project.path("engine"), 0o755);
    expect((await drift(project, ["--binary", "no-such-engine"], {})).outcomes()).toEqual({
      app: "no-engine",
    });
    expect((await drift(project, ["--binary", "./engine", "--untrusted"], {})).outcomes()).toEqual({
      app: "untrusted",
    });
  });
});
