import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import {
  drift,
  envFor,
  leavingNoTrace,
  plainRoot,
  plainState,
  processesWith,
  realEngines,
  runIn,
  serve,
} from "./drift.fixture.js";
import { type Project, spawnChant, tempProject } from "./harness.js";

const PASSWORD = 'planted "pass" ${word}';
const HOLDER = JSON.stringify({ ID: "lock-17", Who: "ci@runner", Operation: "OperationTypeApply" });

describe.each(realEngines)("drift over a remote backend on $name", (engine) => {
  const env = envFor(engine);
  const requests: string[] = [];
  const commandLines: string[] = [];
  const count = (request: string): number => requests.filter((each) => each === request).length;
  let server: Awaited<ReturnType<typeof serve>>;

  /** The first step of the path says how the backend behaves. */
  beforeAll(async () => {
    server = await serve(({ method, url = "", headers }, _, response) => {
      requests.push(`${method} ${url}`);
      const reads = count(`GET ${url}`);
      const kind = url.split("/")[1];
      if (method === "LOCK" && kind === "held") response.writeHead(423).end(HOLDER);
      else if (method !== "GET") response.end();
      else if (kind === "absent") response.writeHead(404).end();
      else if (kind === "corrupt") response.end("<html>");
      else if (kind === "moving") response.end(plainState("old", reads + 1));
      else if (kind === "applying") response.end(reads <= 2 ? plainState("old", 2) : plainState("one", 3));
      else if (kind === "private") {
        commandLines.push(...processesWith(`TEST_MARK=${server.host}`));
        const allowed = headers.authorization === `Basic ${btoa(`me:${PASSWORD}`)}`;
        response.writeHead(allowed ? 200 : 401).end(allowed ? plainState() : "");
      } else if (kind !== "silent") response.end(plainState());
    });
  });
  afterAll(() => server.close());

  function projectOf(paths: readonly string[], roots: object = {}): Project {
    const files = paths.map((path) => {
      const url = path === "refused" ? "http://127.0.0.1:1/" : `http://${server.host}/${path}`;
      const backend = `backend "http" {\naddress = "${url}"\nlock_address = "${url}"\nunlock_address = "${url}"\nretry_max = 0\n}`;
      return [`${path}/main.tf`, `terraform {\n${backend}\n}\n${plainRoot()}`];
    });
    return tempProject({
      ...Object.fromEntries(files),
      "chant.config.json": JSON.stringify({ terraform: { roots } }),
    });
  }

  test("only reads, and says why it cannot", async () => {
    const backendConfig = ["username=me", `password=${PASSWORD}`];
    const project = projectOf(
      ["fine", "held", "absent", "corrupt", "refused", "private/in", "private/out", "spaced"],
      {
        "private/in": { dir: "private/in", backendConfig },
        spaced: { dir: "spaced", workspace: "prod" },
      },
    );
    const result = await drift(project, [], { ...env, TEST_MARK: server.host });
    expect(result.outcomes()).toEqual({
      fine: "clean",
      held: "clean",
      absent: "missing-state",
      corrupt: "corrupt-state",
      refused: "backend-unreachable",
      "private/in": "clean",
      "private/out": "no-credentials",
      spaced: "missing-workspace",
    });
    expect(requests.filter((request) => !request.startsWith("GET "))).toEqual([]);
    if (process.platform === "linux") expect(commandLines.join()).toContain("-backend-config=");
    expect(commandLines.join() + result.stdout + result.stderr).not.toContain("planted");
  });

  test("--read state pulls the state", async () => {
    const result = await drift(projectOf(["pulled"]), ["--read", "state"], env);
    expect(result.unit("pulled").resources).toMatchObject([
      { address: "terraform_data.a", status: "present" },
    ]);
  });

  test("pulls the state of an initialised root without its providers, which the plan then has", async () => {
    const project = projectOf(["provided"]);
    project.write({ "provided/pet.tf": 'resource "random_pet" "p" {}\n' });
    await runIn(engine, project.path("provided"), ["init"]);
    expect((await drift(project, ["--no-init"], env)).outcomes()).toEqual({ provided: "pending" });
    project.remove(
      `provided/.terraform/providers/registry.${engine.name === "tofu" ? "opentofu.org" : "terraform.io"}`,
    );
    const pulled = await drift(project, ["--no-init", "--read", "state"], env);
    expect(pulled.unit("provided").error).toBeUndefined();
    expect((await drift(project, ["--no-init"], env)).outcomes()).toEqual({ provided: "not-initialised" });
  });

  test("plans again when the state moved, but not for ever", async () => {
    const project = projectOf(["applying", "moving"]);
    await runIn(engine, project.path("applying"), ["init"]);
    requests.length = 0;
    expect((await drift(project, [], env)).outcomes()).toEqual({ applying: "clean", moving: "state-moving" });
  });

  test("--lock takes and releases the lock, and names who holds one", async () => {
    const result = await drift(projectOf(["free", "held"]), ["--lock"], env);
    expect(result.outcomes()).toEqual({ free: "clean", held: "state-locked" });
    expect(result.unit("held").error?.message).toContain("lock-17");
    expect([count("LOCK /free"), count("UNLOCK /free")]).toEqual([1, 1]);
  });

  test("a backend that never answers is a time-out", async () => {
    expect((await drift(projectOf(["silent"]), ["--timeout", "2"], env)).outcomes()).toEqual({
      silent: "timeout",
    });
  });

  test("Ctrl-C during a plan leaves nothing behind", async () => {
    const project = projectOf(["waiting"]);
    const address = `http://${server.host}/silent/upstream`;
    project.write({
      "waiting/up.tf": `data "terraform_remote_state" "up" {\nbackend = "http"\nconfig = { address = "${address}" }\n}\n`,
    });
    const result = await leavingNoTrace(project, async (traced) => {
      const running = spawnChant(["lifecycle", "drift", "--lock"], {
        cwd: project.dir,
        env: { ...env, ...traced },
      });
      await vi.waitUntil(() => count("GET /silent/upstream") > 0, { timeout: 120_000 });
      running.interrupt();
      return running.result;
    });
    expect(result.exitCode).not.toBe(0);
    expect([count("LOCK /waiting"), count("UNLOCK /waiting")]).toEqual([1, 1]);
  });

  test("never creates a workspace", async () => {
    const writes: string[] = [];
    const consul = await serve(({ method, url = "" }, _, response) => {
      if (method !== "GET") writes.push(url);
      const headers = { "X-Consul-Index": "1", "X-Consul-LastContact": "0", "X-Consul-KnownLeader": "true" };
      const key = decodeURIComponent(url.replace(/^\/v1\/kv\/|\?.*/g, ""));
      const stored = ["app", "app-env:prod"].includes(key)
        ? [{ Key: key, Value: btoa(plainState()) }]
        : undefined;
      const answer = url.includes("keys") ? ["app-env:prod"] : stored;
      response.writeHead(answer ? 200 : 404, headers).end(JSON.stringify(answer));
    });
    try {
      const code = `terraform {\nbackend "consul" {\naddress = "${consul.host}"\npath = "app"\nlock = false\n}\n}\n${plainRoot()}`;
      const roots = ["ready", "fresh"].flatMap((dir) =>
        ["prod", "typo"].map((workspace) => [`${dir}-${workspace}`, { dir, workspace }]),
      );
      const project = tempProject({
        "ready/main.tf": code,
        "fresh/main.tf": code,
        "chant.config.json": JSON.stringify({ terraform: { roots: Object.fromEntries(roots) } }),
      });
      await runIn(engine, project.path("ready"), ["init"]);
      expect((await drift(project, [], env)).outcomes()).toEqual({
        "fresh-prod": "clean",
        "fresh-typo": "missing-workspace",
        "ready-prod": "clean",
        "ready-typo": "missing-workspace",
      });
      expect(writes).toEqual([]);
    } finally {
      consul.close();
    }
  });
});
