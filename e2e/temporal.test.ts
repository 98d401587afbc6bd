import { program, startTemporal, type Temporal } from "@chant/tools";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { type Env, envFor, initAndApply, plainRoot, realEngines, type UnitReport } from "./drift.fixture.js";
import {
  chant,
  type Project,
  type Running,
  type RunResult,
  spawnChant,
  tempProject,
  tryRun,
} from "./harness.js";
import {
  cliIn,
  cloneOf,
  decodedHistories,
  GATE_LEXICON,
  linkPackages,
  openGates,
} from "./temporal.fixture.js";

const [engine] = realEngines;
const hasServer = (await program("temporal")) !== undefined;

const OLD_SECRET = "planted-secret-before-7c1f";
const NEW_SECRET = "planted-secret-after-93ab";
const CREDENTIAL = "worker-credential-5d20e8";

const ids = (group: string, length: number): string[] => Array.from({ length }, (_, at) => `${group}/${at}`);
const codes = (result: RunResult): string[] =>
  result.json<{ diagnostics: { code: string }[] }>().diagnostics.map(({ code }) => code);
const outcomes = (result: RunResult): Record<string, string> =>
  Object.fromEntries(
    result.json<{ units: UnitReport[] }>().units.map(({ id, status, error }) => [id, error?.code ?? status]),
  );
/** The units that the progress on standard error says are done. */
const settled = ({ stderr }: RunResult): string[] =>
  [...stderr.matchAll(/^\[\d+\/\d+\] (\S+): /gm)].map(([, id = ""]) => id).sort();

describe.skipIf(!engine || !hasServer)("drift on Temporal workers", () => {
  const gates = openGates();
  const started: Running[] = [];
  const routes = [
    { unit: "vault/*", taskQueue: "private" },
    { unit: "moon/*", taskQueue: "nobody" },
    { unit: "mistyped/*", taskQueue: "private" },
  ];
  let server: Temporal;
  /** What workers have: state, engines and secrets. */
  let fleet: Project;
  let workerEnv: Env;
  /** What the client has: the code alone. */
  let desk: Project;
  let doomed: Running;
  let survivor: Running;
  let guarded: Running;

  const start = (project: Project, args: readonly string[], env: Env): Running => {
    const running = spawnChant([...args, "--temporal", server.address], { cwd: project.dir, env });
    started.push(running);
    return running;
  };
  const worker = (...args: string[]): Running =>
    start(fleet, ["worker", "--concurrency", "2", ...args], workerEnv);
  const client = (args: readonly string[], env: Env = {}, project: Project = desk): Running =>
    start(project, ["lifecycle", "drift", "--json", ...args], env);
  const local = (args: readonly string[]): Promise<RunResult> =>
    chant(["lifecycle", "drift", "--json", ...args], {
      cwd: fleet.dir,
      env: { ...workerEnv, GATE: openGates().dir },
    });

  beforeAll(async () => {
    if (!engine) return;
    const units = [...ids("door", 6), ...ids("hall", 3), ...ids("vault", 2), "yard/0", "moon/0", "shed/0"];
    fleet = tempProject(
      {
        ".gitignore": "node_modules\n.terraform*\n*.tfstate*\nmotd\n",
        "chant.config.json": JSON.stringify({
          lexicons: ["terraform", "./gate.mjs"],
          gate: { units },
          temporal: { routes },
        }),
        "gate.mjs": GATE_LEXICON,
        "roots/clean/main.tf": plainRoot(),
        "roots/drifted/main.tf":
          'resource "local_file" "motd" {\n  filename = "motd"\n  content  = "hi"\n}\n',
        "roots/secret/main.tf": `variable "password" {\n  sensitive = true\n}\n${plainRoot("var.password")}`,
      },
      { git: true },
    );
    linkPackages(fleet);
    desk = cloneOf(fleet);
    workerEnv = {
      ...envFor(engine),
      GATE: gates.dir,
      TF_VAR_password: NEW_SECRET,
      AWS_SECRET_ACCESS_KEY: CREDENTIAL,
    };
    [server] = await Promise.all([
      startTemporal(),
      ...["clean", "drifted", "secret"].map((root) =>
        initAndApply(engine, fleet.path("roots", root), { TF_VAR_password: OLD_SECRET }),
      ),
    ]);
    fleet.remove("roots/drifted/motd");
    [doomed, survivor, guarded] = [worker(), worker(), worker("--task-queue", "private")];
  });

  afterAll(async () => {
    for (const each of started) each.kill("SIGKILL");
    await Promise.all([server?.stop(), ...started.map(({ result }) => result)]);
  });

  test("with a worker killed mid-read and the server restarted, the report is the local one", async () => {
    const selection = ["--unit", "roots/*", "--unit", "door/*"];
    gates.hold("door");
    const running = client(selection, { CHANT_TEMPORAL_HEARTBEAT: "5" });
    const expected = local(selection);
    const readBy = ({ pid }: Running): string[] =>
      gates.reads("door").flatMap((read) => (read.pid === pid ? [read.unit] : []));
    await vi.waitUntil(() => readBy(doomed).length > 0 && readBy(survivor).length > 0, 120_000);
    doomed.kill("SIGKILL");
    await server.restart();
    gates.release("door");

    const [remote, here] = await Promise.all([running.result, expected]);
    expect(outcomes(here)).toMatchObject({
      "roots/clean": "clean",
      "roots/drifted": "drifted",
      "roots/secret": "pending",
      "door/1": "drifted",
    });
    expect(remote.stdout, remote.stderr).toBe(here.stdout);
    expect([remote.exitCode, here.exitCode]).toEqual([2, 2]);
    expect(settled(remote)).toEqual(Object.keys(outcomes(here)).sort());
    expect(remote.stderr).toMatch(/^Run \S+\n/);
    expect(remote.stderr).toContain('No unit takes the route "mistyped/*"');

    expect(readBy(survivor)).toEqual(expect.arrayContaining(readBy(doomed)));
  });

  test("the history holds the findings, and no secret or credential", async () => {
    const history = await decodedHistories(server);
    // The last of these was compressed, so the decoding reaches all of it.
    for (const text of ["local_file.motd", "terraform_data.a", "wide wide open"]) {
      expect(history.includes(text), text).toBe(true);
    }
    for (const text of [OLD_SECRET, NEW_SECRET, CREDENTIAL]) expect(history.includes(text), text).toBe(false);
  });

  test("a run outlives its client, and another attaches to it", async () => {
    gates.hold("hall");
    const first = client(["--unit", "hall/*"]);
    await gates.reached("hall", 1);
    first.kill("SIGKILL");
    const [, id = ""] = /^Run (\S+)\n/.exec((await first.result).stderr) ?? [];
    const second = client(["--attach", id]);
    gates.release("hall");

    const [attached, here] = await Promise.all([second.result, local(["--unit", "hall/*"])]);
    expect(attached.stdout, attached.stderr).toBe(here.stdout);
    expect(attached.exitCode).toBe(2);
    expect(settled(attached)).toEqual(ids("hall", 3));
    expect(gates.reads("hall")).toHaveLength(3);
  });

  test.concurrent("a route sends units to its own worker, which finishes them on SIGTERM", async () => {
    gates.hold("vault");
    const running = client(["--unit", "vault/*", "--unit", "yard/*"]);
    await gates.reached("vault", 2);
    guarded.kill("SIGTERM");
    // Time in which a worker that did not drain would give its reads up.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    gates.release("vault");

    const [result, drained] = await Promise.all([running.result, guarded.result]);
    expect(outcomes(result)).toEqual({ "vault/0": "clean", "vault/1": "drifted", "yard/0": "clean" });
    expect(gates.reads("vault").map(({ pid }) => pid)).toEqual([guarded.pid, guarded.pid]);
    expect(gates.reads("yard").map(({ pid }) => pid)).toEqual([survivor.pid]);
    expect(drained).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("vault/1: read") });
  });

  test.concurrent("a run for another commit is refused, and names the workers' commit", async () => {
    const ahead = cloneOf(fleet);
    ahead.commit("One more");
    const result = await client(["--unit", "shed/*"], { CHANT_TEMPORAL_PATIENCE: "3" }, ahead).result;
    expect([result.exitCode, codes(result)]).toEqual([1, ["worker-mismatch"]]);
    expect(result.stderr).toContain(fleet.git("rev-parse", "--short=7", "HEAD"));
    expect(gates.reads("shed")).toEqual([]);
  });

  test.concurrent("with no worker on a queue, it says which", async () => {
    const result = await client(["--unit", "moon/*"], { CHANT_TEMPORAL_PATIENCE: "3" }).result;
    expect(result.exitCode).toBe(1);
    expect(result.stdout).toContain('"no-worker"');
    expect(result.stdout).toContain("nobody");
  });

  test.concurrent("the API key, which engines do not get, still reaches the connection", async () => {
    // A key turns TLS on, which this server does not speak.
    const env = { TEMPORAL_API_KEY: CREDENTIAL };
    for (const { result } of [client(["--unit", "shed/*"], env), start(desk, ["worker", "--json"], env)]) {
      expect(codes(await result)).toEqual(["no-server"]);
      expect((await result).stderr).not.toContain(CREDENTIAL);
    }
  });

  test("with no server, the client and the worker say so", async () => {
    survivor.kill("SIGINT");
    expect((await survivor.result).exitCode).toBe(0);
    await server.stop();
    for (const result of await Promise.all([client([]).result, worker("--json").result])) {
      expect([result.exitCode, codes(result)]).toEqual([1, ["no-server"]]);
      expect(result.stderr).toContain(server.address);
    }
  });
});

describe.concurrent("before any server is asked", () => {
  const temporal = ["--temporal", "127.0.0.1:1"];
  const project = (): Project => tempProject({ "app/main.tf": plainRoot() });

  /** A package of the right name and the wrong version shows which copy was found, and loads nothing. */
  const outdated = (place: Project, folder: string): void =>
    place.write({
      [`${folder}/package.json`]:
        '{"name":"@chant/temporal","version":"0.0.0-old","exports":"./dist/index.js"}',
      [`${folder}/dist/index.js`]: "",
    });
  const drift = (cli: string, { dir }: Project, ...args: string[]): Promise<RunResult> =>
    tryRun(process.execPath, [cli, "lifecycle", "drift", "--json", ...temporal, ...args], {
      cwd: dir,
    });

  test("without the package, the flag says what to install", async () => {
    const result = await drift(cliIn(tempProject({}), "chant"), project());
    expect([result.exitCode, codes(result)]).toEqual([1, ["temporal-not-installed"]]);
    expect(result.stderr).toMatch(/npm install --global\s+\.\/chant-temporal-\S+\.tgz/);
  });

  test("the package is found in a trusted project, beside the CLI, and in the CLI's checkout", async () => {
    const [place, repository] = [tempProject({}), project()];
    const cli = cliIn(place, "packages/cli/dist");
    const found = async (...args: string[]): Promise<string> =>
      (await drift(cli, repository, ...args)).json<{ diagnostics: { message: string }[] }>().diagnostics[0]
        ?.message ?? "";

    outdated(repository, "node_modules/@chant/temporal");
    expect(await found()).toContain(
      `${repository.path("node_modules/@chant/temporal")} is version 0.0.0-old`,
    );
    expect(await found("--untrusted")).toContain("is not installed");
    outdated(place, "node_modules/@chant/temporal");
    expect(await found("--untrusted")).toContain(place.path("node_modules/@chant/temporal"));
    outdated(place, "packages/temporal");
    expect(await found()).toContain(place.path("packages/temporal"));
  });

  test.each([
    [["worker", "--untrusted", ...temporal], "--untrusted forbids"],
    [["worker", "--temporal", "http://127.0.0.1:1"], "Give HOST:PORT"],
    [["lifecycle", "drift", "--attach", "x"], "--attach needs --temporal"],
    [["lifecycle", "drift", "--attach", "x", "--unit", "app", ...temporal], "cannot be used with"],
  ])("%j is refused", async (args, why) => {
    const result = await chant(args, { cwd: project().dir });
    expect(result).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(why) });
  });
});
