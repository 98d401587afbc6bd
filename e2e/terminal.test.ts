import { chmodSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { cliPath, engineEnv, program } from "@chant/tools";
import { expect, test } from "vitest";
import { BACKEND, resource, stateOf } from "./approval.fixture.js";
import { chant, type RunOptions, run, tempProject } from "./harness.js";

const [zsh, tofu] = [await program("zsh"), await program("tofu")];
const FILES = { "envs/a/main.tf": `${BACKEND}variable "spare" {}\n` };
const COLOUR = new RegExp(`${"\u001b"}\\[\\d+m`);
const CHANT = 'chant() { "$NODE" "$CLI" "$@"; }\n';

function shellOptions(cwd: string, env: RunOptions["env"]): RunOptions {
  return { cwd, env: { NODE: process.execPath, CLI: cliPath(), ...env } };
}

/** What a script shows in a terminal of 40 columns. */
async function inTerminal(script: string, env: RunOptions["env"]): Promise<string> {
  const { dir } = tempProject({ ...FILES, script: `stty cols 40 rows 24\n${CHANT}${script}` });
  const options = shellOptions(dir, { TERM: "xterm", NO_COLOR: undefined, FORCE_COLOR: undefined, ...env });
  const { stdout } = await run(
    zsh ?? "",
    ["-fc", "zmodload zsh/zpty; zpty p sh script; zpty -r p; :"],
    options,
  );
  return stdout;
}

test.skipIf(!zsh)("results, errors and help fit a narrow terminal", async () => {
  const commands = ["--help", "lsit", "audit", "build", "lifecycle drift --untrusted", "init"];
  const shown = await inTerminal(commands.map((each) => `chant ${each}\n`).join(""), {});
  expect(shown).toMatch(COLOUR);
  const text = stripVTControlCharacters(shown);
  expect(text).toMatch(/Find drift.*no-such-command.*unused-declaration.*entit.*unread.*Wrote/s);
  expect(text.split(/[\r\n]+/).filter((line) => line.length > 40)).toEqual([]);
});

test.skipIf(!zsh).each([{ NO_COLOR: "1" }, { TERM: "dumb" }, { FORCE_COLOR: "0" }])(
  "%j leaves a terminal without colour",
  async (env) => {
    const shown = await inTerminal("chant audit\nchant lifecycle drift --untrusted\n", env);
    expect(shown).toMatch(/unused-declaration.*unread/s);
    expect(shown).not.toMatch(COLOUR);
  },
);

test("FORCE_COLOR colours text in a pipe, and no other format", async () => {
  const options = { cwd: tempProject(FILES).dir, env: { FORCE_COLOR: "1", NO_COLOR: undefined } };
  const results = await Promise.all(
    ["text", "json", "markdown"].map((format) => chant(["audit", "--format", format], options)),
  );
  expect(results.map(({ stdout }) => COLOUR.test(stdout))).toEqual([true, false, false]);
});

test.skipIf(!tofu)("closed pipes neither stop an apply nor change an exit code", async () => {
  const project = tempProject({
    "a/main.tf": `${BACKEND}${resource("x")}`,
    "b/main.tf": `${BACKEND}${resource("x")}`,
  });
  // The reader has gone before chant writes anything.
  const script = `${CHANT}closed() { { chant "$@" 2>&1; echo $? >> codes; } | :; }
closed lifecycle plan --out approval.json
closed lifecycle apply --approved approval.json
echo 'resource "terraform_data" "y" {}' > b/more.tf
closed lifecycle drift --fail-on pending --format ndjson
closed audit
closed lsit`;
  const env = { ...(await engineEnv([])), CHANT_TERRAFORM_BINARY: tofu };
  await run("sh", ["-c", script], shellOptions(project.dir, env));
  expect(project.read("codes")).toBe("0\n0\n2\n2\n1\n");
  expect(["a", "b"].map((id) => stateOf(project, id).resources.length)).toEqual([1, 1]);
});

test.skipIf(!tofu)(
  "git and engines get none of chant's secrets, and providers keep their tokens",
  async () => {
    const spy = (name: string, real: string): string =>
      `#!/bin/sh\nenv >> "$SEEN/${name}.env"\n${real} "$@"\n`;
    const project = tempProject(
      {
        "a/main.tf": BACKEND,
        "a/terraform.tfstate": JSON.stringify({ version: 4, serial: 1, lineage: "a", resources: [] }),
        "bin/tofu": spy("tofu", `exec "${tofu}"`),
        "bin/git": spy("git", 'PATH="$REAL_PATH" exec git'),
      },
      { git: true },
    );
    for (const name of ["tofu", "git"]) chmodSync(project.path("bin", name), 0o755);
    const own = ["APPROVAL_KEY", "ROLLOUT_TOKEN", "REGISTRY_TOKENS", "REGISTRY_SIGNING_KEY"].map(
      (name) => `CHANT_${name}`,
    );
    const temporal = ["API_KEY", "TLS_CLIENT_KEY_DATA", "GRPC_META_AUTHORIZATION", "CLOUD_API_KEY"].map(
      (name) => `TEMPORAL_${name}`,
    );
    const env = {
      ...(await engineEnv([])),
      ...Object.fromEntries(
        [...own, ...temporal, "GH_TOKEN", "GITHUB_TOKEN"].map((name) => [name, "planted-for-this-test"]),
      ),
      PATH: `${project.path("bin")}:${process.env.PATH}`,
      REAL_PATH: process.env.PATH,
      SEEN: project.dir,
    };
    const result = await chant(["lifecycle", "drift", "--binary", "bin/tofu"], { cwd: project.dir, env });
    expect(result.exitCode, result.stdout).toBe(0);
    const planted = (name: string): string[] =>
      [...new Set(project.read(`${name}.env`).match(/^\w+(?==planted)/gm))].sort();
    expect(planted("tofu")).toEqual(["GITHUB_TOKEN", "TEMPORAL_CLOUD_API_KEY"]);
    // Git's credential helpers may need a forge's token.
    expect(planted("git")).toEqual(["GH_TOKEN", "GITHUB_TOKEN", "TEMPORAL_CLOUD_API_KEY"]);
  },
);
