import { chmodSync, existsSync, symlinkSync } from "node:fs";
import { delimiter } from "node:path";
import { program } from "@chant/tools";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { chant, type Project, type RunResult, tempDir, tempProject, tryRun } from "./harness.js";

const actionlint = await program("actionlint");
const shellcheck = await program("shellcheck");
const checkSchema = await program("check-jsonschema");

const AWKWARD = `it's "$(echo x)" \${{ github.head_ref }} # é: \``;
const DIR = "my infra's/é";
const PLAN = ".github/workflows/chant-plan.yml";
const INSTALL = ["--install", `git+https://example.com/chant.git#${"a".repeat(40)}`];

interface Workflow {
  jobs: Record<string, { steps: { name?: string; run?: string }[] }>;
}
type GitLab = Record<string, { script?: string[]; before_script?: string[] }>;

function repository(dir = ".", ci: object = {}): Project {
  const files = {
    [`${dir}/chant.config.json`]: JSON.stringify({ terraform: { binary: "tofu" }, ci }),
    [`${dir}/app/main.tf`]: 'resource "terraform_data" "x" {}\n',
  };
  return tempProject(files, { git: true });
}

describe("pipelines for a project in a subfolder, with awkward settings", async () => {
  const rollouts = [
    { module: AWKWARD, from: "1.0", to: "2.0", canary: ["app"] },
    { module: "acme/vpc/aws", from: "1.0", to: "2.0" },
  ];
  const project = repository(DIR, {
    install: "a b.tgz",
    base: "1.0",
    shards: 3,
    rollouts,
    keepUnsavedState: true,
  });
  const cwd = project.dir;
  for (const args of [["github", "--oidc"], ["gitlab", "--oidc"], ["gitea"]]) {
    const { exitCode, stderr } = await chant(["ci", ...args], { cwd: project.path(DIR) });
    if (exitCode !== 0) throw new Error(stderr);
  }
  const gitlab: GitLab = parse(project.read(".gitlab-ci.yml"));
  const step = (file: string, job: string, name: string): string => {
    const { jobs }: Workflow = parse(project.read(`.github/workflows/chant-${file}.yml`));
    return jobs[job]?.steps.find((each) => each.name?.startsWith(name))?.run ?? "exit 9";
  };
  // The stand-in for chant prints its arguments, and ends as it is told to.
  const bin = tempProject({ chant: '#!/bin/sh\nprintf "%s\\n" "$@" >&2\necho "$SAYS"\nexit "$EXITS"\n' });
  chmodSync(bin.path("chant"), 0o755);
  const sh = (script: string, env: Record<string, string>): Promise<RunResult> =>
    tryRun("bash", ["-eo", "pipefail", "-c", script], {
      cwd,
      env: { PATH: bin.dir + delimiter + process.env.PATH, RUNNER_TEMP: "/t", CI_PROJECT_DIR: cwd, ...env },
    });

  test.skipIf(!actionlint || !shellcheck)(
    "pass actionlint, which finds faults in a broken copy",
    async () => {
      project.write({
        "actionlint.yml": "self-hosted-runner: { labels: [chant-apply] }\n",
        "broken.yml": project
          .read(PLAN)
          .replace("needs: audit", "needs: nothing")
          .replace("--untrusted", () => `$UNQUOTED \${{ github.head_ref }}`),
      });
      const lint = (...files: string[]): Promise<RunResult> =>
        tryRun(actionlint ?? "", ["-config-file=actionlint.yml", `-shellcheck=${shellcheck}`, ...files], {
          cwd,
        });
      const files = [".github", ".gitea"].flatMap((forge) =>
        ["plan", "apply", "drift", "rollout"].map((name) => `${forge}/workflows/chant-${name}.yml`),
      );
      expect(await lint(...files)).toMatchObject({ exitCode: 0, stdout: "" });
      const { stdout } = await lint("broken.yml");
      for (const fault of ["[job-needs]", "SC2086", "potentially untrusted"]) expect(stdout).toContain(fault);
    },
  );

  test.skipIf(!checkSchema)("pass GitLab's schema, which refuses a broken copy", async () => {
    project.write({ "bad.yml": project.read(".gitlab-ci.yml").replace("resource_group", "resource-group") });
    const args = ["--builtin-schema", "vendor.gitlab-ci", "-o", "json", ".gitlab-ci.yml", "bad.yml"];
    const result = await tryRun(checkSchema ?? "", args, { cwd });
    expect(result.json()).toMatchObject({ errors: [{ filename: "bad.yml" }], parse_errors: [] });
  });

  test.skipIf(!shellcheck)("have GitLab scripts that pass shellcheck", async () => {
    const lines = Object.values(gitlab).flatMap((job) => [
      ...(job.before_script ?? []),
      ...(job.script ?? []),
    ]);
    const check = (input: string): Promise<RunResult> => tryRun(shellcheck ?? "", ["-"], { cwd, input });
    const script = `#!/bin/bash\nset -eo pipefail\n${lines.join("")}`;
    expect(await check(script)).toMatchObject({ exitCode: 0, stdout: "" });
    expect((await check(`${script}rm $UNQUOTED\n`)).stdout).toContain("SC2086");
  });

  test("pass only the exit codes that are no failure", async () => {
    const env = { GH_TOKEN: "t", CHANT_ROLLOUT_TOKEN: "t" };
    const scripts = [
      [step("drift", "drift", "Read drift"), 2],
      [step("drift", "report", "Report"), 2],
      [step("rollout", "rollout", "Roll out"), 3],
      [gitlab["chant-drift"]?.script?.join(""), 2],
      [gitlab["chant-drift-report"]?.script?.join(""), 2],
      [gitlab["chant-rollout"]?.script?.join(""), 3],
    ] as const;
    for (const [script = "", fine] of scripts) {
      for (const code of [0, 1, 2, 3]) {
        const { exitCode } = await sh(script, { ...env, EXITS: String(code) });
        expect(exitCode === 0, `${script} with ${code}`).toBe(code === 0 || code === fine);
      }
    }
  });

  test("give chant the settings as written, and the name of every shard", async () => {
    const env = { EXITS: "0", GH_TOKEN: "t" };
    expect((await sh(step("rollout", "rollout", "Roll out"), env)).stderr).toContain(
      `--module\n${AWKWARD}\n`,
    );
    const { stderr } = await sh(step("drift", "report", "Report"), env);
    expect(stderr).toContain("/t/shard-1.json\n/t/shard-2.json\n/t/shard-3.json\n--issues");
  });

  test("wait for their turn to apply, and give up on a gh that keeps failing", async () => {
    const wait = (gh: string): Promise<RunResult> =>
      sh(
        `n=0; sleep() { n=$((n + 1)); [ "$n" -lt 50 ] || exit 9; }; gh() { ${gh}; }\n${step("apply", "apply", "Wait")}echo "$n"`,
        { GITHUB_RUN_NUMBER: "7" },
      );
    const flaky = '[ $((n % 2)) = 0 ] && echo "$((n < 30 ? 6 : 7))"';
    expect(await wait(flaky)).toMatchObject({ exitCode: 0, stdout: "30\n" });
    expect(await wait("false")).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining("nothing was applied"),
    });
  });

  test("apply only with a digest, and check a merge whose plan found nothing", async () => {
    const apply = (SAYS: string, EXITS = "0"): Promise<RunResult> =>
      sh(step("apply", "apply", "Apply"), { SAYS, EXITS });
    expect((await apply('{"digest":"sha256:1"}')).stderr).toContain("--digest\nsha256:1\n--post-checks");
    const without = expect.not.stringContaining("--approved");
    const nothing = await apply('{"digest":null,"baseCommit":"abc"}');
    expect(nothing).toMatchObject({ exitCode: 0, stderr: without });
    expect(nothing.stderr).toContain("apply\n--base\nabc\n--post-checks");
    expect(await apply('{"digest":"sha256:1","baseCommit":null}')).toMatchObject({
      exitCode: 1,
      stderr: without,
    });
    expect(await apply('{"digest":null}', "1")).toMatchObject({ exitCode: 1, stderr: without });
  });
});

describe.concurrent("chant ci", () => {
  test("keeps credentials, refuses other edits, and removes a workflow that is not needed", async () => {
    const project = repository();
    const ci = (...args: string[]): Promise<RunResult> =>
      chant(["ci", "github", ...INSTALL, ...args], { cwd: project.dir });
    expect((await ci("--dry-run")).stdout).toContain("name: chant plan");
    expect(existsSync(project.path(".github"))).toBe(false);
    const document = (await ci("--rollout", "a/b/c,1,2", "--json")).json();
    const schema = (await chant(["schema", "ci"], { cwd: project.dir })).json<object>();
    expect(new Ajv2020({ strict: false }).validate(schema, document)).toBe(true);

    const login = project.read(PLAN).replace(/# Log in.*/, "- run: log-in");
    project.write({ [PLAN]: login.replaceAll("\n", "\r\n") });
    expect(await ci("--check")).toMatchObject({
      exitCode: 2,
      stdout: expect.stringMatching(/current +\S+plan.yml\nobsolete +\S+rollout.yml/),
    });

    const edited = login.replace("timeout-minutes: 60", "timeout-minutes: 90");
    const rollout = project.path(".github/workflows/chant-rollout.yml");
    project.write({ [PLAN]: edited });
    expect(await ci()).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("ci-file-edited") });
    expect([project.read(PLAN), existsSync(rollout)]).toEqual([edited, true]);
    await ci("--force");
    expect([project.read(PLAN), existsSync(rollout)]).toEqual([login, false]);
    expect((await ci("--check")).exitCode).toBe(0);
  });

  test("refuses a foreign file, a link and bad settings", async () => {
    const project = repository();
    project.write({ ".gitlab-ci.yml": "ours: { script: make }\n" });
    symlinkSync(tempDir(), project.path(".gitea"));
    for (const [args, said] of [
      [["gitlab", ...INSTALL], "ci-file-foreign"],
      [["gitea", ...INSTALL, "--force"], "write-failed"],
      [["github"], "ci-no-install"],
      [
        ["github", ...INSTALL, "--base", "a$b", "--drift-schedule", "61 * * * *"],
        /--base:.*--drift-schedule:/s,
      ],
      [["gitlab", ...INSTALL, "--gitlab-file", "../x.yml"], "--gitlab-file:"],
    ] as const) {
      const result = await chant(["ci", ...args], { cwd: project.dir });
      expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(said) });
    }
    expect(project.git("status", "--short")).toBe("?? .gitea\n?? .gitlab-ci.yml");
    expect(project.read(".gitlab-ci.yml")).toContain("ours");
  });
});
