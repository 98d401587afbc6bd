import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { engineEnv, engines, type Gitea, program, startGitea } from "@chant/tools";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chant, type RunResult, run, tempDir } from "./harness.js";
import {
  cliConfig,
  installedModules,
  moduleRepository,
  publish,
  REGISTRY_HOST,
  type ServedRegistry,
  serveRegistry,
} from "./registry.fixture.js";
import { BACK, type Env, FORWARD, MODULE, NEW, OLD, release, root } from "./rollout.fixture.js";
import { nextSecond, Team } from "./rollout-forge.fixture.js";

const tools = await engineEnv([]);
const [engine] = tools === undefined ? [] : await engines();
const hasGitea = (await program("gitea")) !== undefined;

const PR = "--pull-request";

// The stories mostly wait for Gitea, so they run side by side, each in a repository of its own.
describe.skipIf(engine === undefined || !hasGitea).concurrent("a rollout on Gitea", () => {
  let gitea: Gitea;
  let served: ServedRegistry;
  let env: Env;

  beforeAll(async () => {
    const store = tempDir();
    const modules = moduleRepository({});
    const publishing = async (): Promise<void> => {
      for (const version of [OLD, NEW]) {
        modules.write(release(version));
        await publish(modules, { dir: "modules/service", version, store });
      }
      served = await serveRegistry(store);
    };
    const starting = async (): Promise<void> => {
      gitea = await startGitea();
    };
    await Promise.all([starting(), publishing()]);
    env = cliConfig({ [REGISTRY_HOST]: { url: served.url } }, tools);
  });

  afterAll(() => Promise.all([gitea?.stop(), served?.stop()]));

  /** Two waves: `net`, and then `app`, which reads it. */
  function twoWaves(name: string): Promise<Team> {
    const states = tempDir();
    return Team.create(gitea, name, { ...root("net", states), ...root("app", states, "net") }, env);
  }

  /** Plans these roots at the tip of main, and gives what applies them and posts their checks. */
  async function pipeline(team: Team, ...roots: string[]): Promise<() => Promise<RunResult>> {
    await team.checkOut("main");
    const options = { cwd: team.clone.dir, env: team.env };
    const file = join(tempDir(), "approval.json");
    const units = roots.flatMap((each) => ["--unit", each]);
    const planned = await chant(["lifecycle", "plan", "--out", file, ...units], options);
    expect(planned.exitCode, planned.stdout + planned.stderr).toBe(0);
    return async () => {
      const args = ["lifecycle", "apply", "--approved", file, "--post-checks", "--forge", "gitea"];
      const result = await chant(args, options);
      team.expectNoToken(result.stdout + result.stderr);
      return result;
    };
  }

  async function succeeds(apply: () => Promise<RunResult>): Promise<void> {
    const { exitCode, stdout, stderr } = await apply();
    expect(exitCode, stdout + stderr).toBe(0);
    expect(stdout).toMatch(/^Posted \d+ checks? on commit [\da-f]{40}:\n {2}apply\/\S+: passed$/m);
  }

  test("three waves open one by one, each once the last has really applied", {
    timeout: 480_000,
  }, async () => {
    const states = tempDir();
    const roots = ["dev", "dns", "net", "app"];
    const team = await Team.create(
      gitea,
      "waves",
      {
        ...root("dev", states),
        ...root("dns", states),
        ...root("net", states),
        ...root("app", states, "net"),
      },
      env,
    );
    const step = (...args: string[]): ReturnType<Team["step"]> => team.step("--canary", "dev", ...args);
    const deployed = (): string[] =>
      roots.map(
        (each) => JSON.parse(readFileSync(join(states, `${each}.tfstate`), "utf8")).outputs.release.value,
      );

    // This leaves the old version installed where the pipeline runs.
    for (const each of roots) {
      const options = { cwd: team.clone.path(each), env };
      await run(engine?.path ?? "", ["init"], options);
      await run(engine?.path ?? "", ["apply", "-auto-approve"], options);
    }
    expect(installedModules(team.clone, "dev").get("service")?.version).toBe(OLD);

    // The canary is rebased onto an unmoved base, so the merge commit has the checks of the branch.
    expect((await step(PR)).summary).toBe("0 opened dev:open dns+net:pending app:pending");
    const first = await team.open();
    for (const shown of [...roots, NEW, "tier"]) expect(first.body).toContain(shown);
    await team.status(first.head.sha, "apply/dev");
    expect((await step(PR)).summary).toBe("3 waiting dev:open dns+net:pending app:pending");
    await nextSecond();
    expect(await team.merge("rebase")).toBe(first.head.sha);
    const early = await step(PR);
    expect(early.summary).toBe("3 waiting dev:applying dns+net:pending app:pending");
    expect(early.report.waves[0]?.checks).toMatchObject([{ name: "apply/dev", state: "stale" }]);
    expect(early.report.message).toContain("dev");
    await succeeds(await pipeline(team, "dev"));
    expect(deployed()).toEqual([NEW, OLD, OLD, OLD]);

    // In the second wave one apply fails, and other jobs push its check off the first page.
    expect((await step(PR)).summary).toBe("0 opened dev:applied dns+net:open app:pending");
    const squashed = await team.merge("squash");
    const otherJobs = async (prefix: string): Promise<void> => {
      for (let job = 0; job < 50; job++) await team.status(squashed, `${prefix}/${job}`);
    };
    writeFileSync(join(states, "dns.outage"), "");
    const apply = await pipeline(team, "dns", "net");
    expect((await apply()).exitCode).toBe(1);
    expect(await team.statuses(squashed)).toMatchObject({ "apply/dns": "failure", "apply/net": "success" });
    await otherJobs("analyse");
    expect(await team.statuses(squashed)).not.toHaveProperty(["apply/dns"]);
    expect(await team.statuses(squashed, 2)).toHaveProperty(["apply/dns"], "failure");
    const stopped = await step(PR);
    expect(stopped.summary).toBe("1 stopped dev:applied dns+net:failed app:pending");
    expect(stopped.report.message).toContain("dns");
    expect(stopped.report.hint).toMatch(/roll back/i);
    expect(await team.pulls("open")).toEqual([]);

    rmSync(join(states, "dns.outage"));
    await succeeds(apply);
    expect(deployed()).toEqual([NEW, NEW, NEW, OLD]);

    // `app` was applied as a dependent of `net`. That check is on another commit, so it does not count.
    expect((await step(PR)).summary).toBe("0 opened dev:applied dns+net:applied app:open");
    await team.merge("merge");
    const last = await step(PR);
    expect(last.summary).toBe("3 waiting dev:applied dns+net:applied app:applying");
    expect(last.report.waves[2]?.checks).toMatchObject([{ root: "app", state: "missing" }]);
    await succeeds(await pipeline(team, "app"));

    expect((await step(PR)).summary).toBe("0 complete dev:applied dns+net:applied app:applied");
    expect(deployed()).toEqual([NEW, NEW, NEW, NEW]);
    expect(await team.pulls()).toHaveLength(3);
    const start = team.user.git("rev-parse", "HEAD");
    expect(team.clone.git("diff", "--numstat", start, "HEAD").split("\n")).toEqual(
      roots.toSorted().map((each) => `1\t1\t${each}/main.tf`),
    );
  });

  test("two runs at once open one pull request, and leave the checkout and the base alone", async () => {
    const team = await twoWaves("race");
    const { user } = team;
    user.git("checkout", "--quiet", "-b", "mine");
    user.write({ "staged.txt": "Staged.\n" });
    user.git("add", "staged.txt");
    user.write({
      "net/main.tf": `# Unsaved work.\n${user.read("net/main.tf")}`,
      "notes.txt": "Untracked.\n",
    });
    const checkout = (): string[] => [
      user.git("status", "--porcelain=v2", "--branch"),
      user.git("diff", "HEAD"),
      user.git("for-each-ref", "refs/heads", "refs/stash"),
      user.git("worktree", "list"),
    ];
    const before = checkout();
    const base = await team.branches();

    const missing = await chant(
      [
        "terraform",
        "pin-rollout",
        "--module",
        MODULE,
        "--from",
        OLD,
        "--to",
        "9.9.9",
        "--forge",
        "gitea",
        PR,
      ],
      { cwd: user.dir, env: team.env },
    );
    expect(missing.exitCode).toBe(1);
    expect(missing.stdout + missing.stderr).toMatch(/(no|not) .*9\.9\.9|9\.9\.9.* not /i);
    const report = await team.step();
    expect(report.summary).toBe("0 would-open net:next app:pending");
    expect(report.report.diff).toContain(`+  version = "${NEW}" # Keep in step.`);
    expect(await team.branches()).toEqual(base);

    const steps = await Promise.all([team.step(PR), team.step(PR)]);
    expect(steps.map(({ summary }) => summary).sort()).toEqual([
      "0 opened net:open app:pending",
      "3 waiting net:open app:pending",
    ]);
    const pull = await team.open();
    expect(await team.branches()).toEqual({ ...base, [pull.head.label]: pull.head.sha });
    expect(checkout()).toEqual(before);
    expect(team.gitLog()).toMatch(/\bpush\b/);
    team.expectNoToken(pull.title + pull.body);

    await team.checkOut(pull.head.label);
    expect(team.clone.git("diff", "--numstat", "main", "HEAD")).toBe("1\t1\tnet/main.tf");
  });

  test("a killed run, a person's commit and a closed pull request lose nothing", async () => {
    const team = await twoWaves("killed");
    const killed = await team.dyingAfterPush(() =>
      chant(["terraform", "pin-rollout", ...FORWARD, "--forge", "gitea", PR], {
        cwd: team.user.dir,
        env: team.env,
      }),
    );
    expect(killed.signal, killed.stdout + killed.stderr).toBe("SIGKILL");
    const [branch = ""] = Object.keys(await team.branches()).filter((name) => name !== "main");
    expect(await team.pulls()).toEqual([]);

    expect((await team.step(PR)).summary).toBe("0 opened net:open app:pending");
    const pull = await team.open();
    expect(pull.head.label).toBe(branch);

    // The base moves too, which is when a bot would build its branch anew.
    const theirs = await team.push(branch, { "net/extra.tf": "# For the new version.\n" });
    await team.push("main", { "net/main.tf": `# Moved on.\n${team.user.read("net/main.tf")}` });
    expect((await team.step(PR)).summary).toBe("3 waiting net:open app:pending");
    expect(await team.branches()).toHaveProperty([branch], theirs);

    await team.api("PATCH", `/pulls/${pull.number}`, { state: "closed" });
    const closed = await team.step(PR);
    expect(closed.summary).toBe("1 stopped net:closed app:pending");
    expect(closed.report.hint).toContain(`--retry ${pull.number}`);
    expect(await team.pulls()).toHaveLength(1);

    expect((await team.step(PR, "--retry", `${pull.number}`)).summary).toBe("0 opened net:open app:pending");
    expect(await team.branches()).toHaveProperty([branch], theirs);
    expect(await team.pulls()).toHaveLength(2);
  });

  test("a root that is added joins in, and a reverted wave stops the rollout", async () => {
    const team = await twoWaves("changes");
    await team.step(PR);
    const merged = await team.merge("squash");
    await team.applied(merged, "net");

    await team.push("main", root("cache", tempDir()));
    const added = await team.step();
    expect(added.summary).toBe("0 would-open cache+net:next app:pending");
    expect(added.report.diff?.match(/^\+\+\+ .*/gm)).toEqual(["+++ b/cache/main.tf"]);

    await team.git("revert", "--no-edit", merged);
    await team.git("push", "origin", "main");
    const reverted = await team.step(PR);
    expect(reverted.summary).toBe("1 stopped cache+net:reverted app:pending");
    expect(await team.pulls("open")).toEqual([]);

    // The check that passed before the revert says nothing of the second try.
    expect((await team.step(PR, "--retry", "1")).summary).toBe("0 opened cache+net:open app:pending");
    await team.merge("squash");
    expect((await team.step(PR)).summary).toBe("3 waiting cache+net:applying app:pending");
  });

  test("rolling back is the same command with the pins swapped", async () => {
    const team = await twoWaves("back");
    await team.step(PR);
    await team.status(await team.merge("merge"), "apply/net", "failure");

    const back = await team.step(...BACK, PR);
    expect(back.summary).toMatch(/^0 opened .*net:open/);
    const merged = await team.merge("rebase");
    expect((await team.step(...BACK, PR)).summary).toMatch(/^3 waiting .*net:applying/);
    await team.applied(merged, "net");
    expect((await team.step(...BACK, PR)).summary).toMatch(/^0 complete /);
    await team.checkOut("main");
    expect(team.clone.git("diff", team.user.git("rev-parse", "HEAD"), "HEAD")).toBe("");

    // A schedule that still rolls forward must not undo that.
    expect((await team.step(PR)).summary).toMatch(/^1 stopped /);
    expect(await team.pulls("open")).toEqual([]);
  });
});
