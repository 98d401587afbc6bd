import { expect, it } from "vitest";
import { folderWith, git, writeFiles } from "../files/folder.fixture.js";
import { commitAll, repositoryWith } from "../git/repository.fixture.js";
import { ExactNumber } from "../json/json.js";
import { toyLexicon } from "../lexicon/toy.fixture.js";
import { openProject } from "../project/open.js";
import { listUnits } from "../project/units.js";
import { attachRemoteDrift, runRemoteDrift } from "./fleet-run.js";
import { openWorkerReads } from "./fleet-worker.js";
import { runDrift } from "./run.js";

const FILES = { "a.toy": "", "b.toy": "", "c.toy": "", "notes é.txt": "" };
const attribute = { path: ["n"], cause: "kept-on-apply", live: new ExactNumber("12345678901234567890123") };
const readDrift = async (_model, _unit, { read }) => ({
  resources: [{ address: read, status: "changed", attributes: [attribute] }],
});
const optionsFor = (cwd) => ({
  cwd,
  env: { ...process.env, CHANT_CACHE_DIR: folderWith({}) },
  bundled: { toy: async () => toyLexicon({ drift: async () => ({ readDrift }) }) },
});

/** Hands each unit to a worker in this process. `carry` stands for what can happen on the way back. */
async function setUp(carry = (event) => [event]) {
  const root = repositoryWith(FILES);
  const project = await openProject(optionsFor(root));
  const worker = await openWorkerReads(optionsFor(root));
  const runs = [];
  const follow =
    ({ units, request }) =>
    async (onEvent) => {
      for (const { id } of units) {
        const reading = await worker.read(id, request, { signal: new AbortController().signal });
        for (const event of carry({ type: "read", unit: id, reading, ms: 1 })) onEvent(event);
      }
    };
  const fleet = {
    start: async (run) => runs[runs.push({ ...run, id: "0", follow: follow(run) }) - 1],
    attach: async (id) => runs[id],
  };
  const run = (options = {}) =>
    runRemoteDrift(project, listUnits(project), options, { fleet, queueOf: () => "q" });
  return { root, project, worker, fleet, run };
}

it("gives the local report, and gives it again with the run's own options on attaching", async () => {
  const { root, project, fleet, run } = await setUp();
  const baseline = await runDrift(project, listUnits(project, ["a"]), { read: "state" });
  const options = { read: "state", shard: { index: 1, total: 2 }, baseline };
  const local = await runDrift(project, listUnits(project), options);
  expect(local.summary.drifted).toBeGreaterThan(0);
  expect(await run(options)).toEqual(local);
  expect(await attachRemoteDrift(project, fleet, "0")).toEqual({ report: local, options });
  commitAll(root);
  await expect(attachRemoteDrift(project, fleet, "0")).rejects.toThrow("this checkout is at");
});

it("settles each unit once, and takes no missing or cut answer for clean", async () => {
  const { run } = await setUp(
    (event) => ({ a: [event, event], b: [], c: [{ ...event, reading: '{"resources":[' }] })[event.unit],
  );
  const settled = [];
  const report = await run({ onEvent: ({ type, unit }) => type === "settle" && settled.push(unit.id) });
  expect(settled.sort()).toEqual(["a", "b", "c"]);
  expect(report.units.map(({ status, error }) => error?.code ?? status)).toEqual([
    "drifted",
    "cancelled",
    "result-lost",
  ]);
});

it("minds changed files, new files that a lexicon reads, and a new commit", async () => {
  const { root, worker, run } = await setUp();
  writeFiles(root, { "report.json": "{}" });
  expect(worker.changed()).toBeUndefined();
  writeFiles(root, { "new/d.toy": "", "notes é.txt": "more" });
  expect(worker.changed()).toBe("has uncommitted changes (notes é.txt, new/d.toy)");
  await expect(run()).rejects.toThrow("uncommitted changes");
  await expect(openWorkerReads(optionsFor(root))).rejects.toThrow("uncommitted changes");
  commitAll(root);
  expect(worker.changed()).toMatch(/^moved from commit/);
  await expect(openWorkerReads(optionsFor(folderWith(FILES)))).rejects.toThrow("not in a git work tree");
});

it("opens the project once for each run, since ignored files change without a commit", async () => {
  const root = repositoryWith(FILES);
  const models = [];
  const drift = async () => ({
    readDrift: async (model) => {
      models.push(model);
      return { resources: [] };
    },
  });
  const worker = await openWorkerReads({
    ...optionsFor(root),
    bundled: { toy: async () => toyLexicon({ drift }) },
  });
  const how = { read: "plan", resources: [], init: true, lock: false };
  const read = (unit, nonce) => worker.read(unit, JSON.stringify({ nonce, how, timeoutSeconds: 60 }), {});
  for (const [unit, nonce] of ["a1", "a2", "b1"]) await read(unit, nonce);
  expect(models.map((model) => models.indexOf(model))).toEqual([0, 1, 0]);
  writeFiles(root, { "chant.config.json": "{" });
  expect(await read("a", "3")).toContain("can no longer open the project");
});

it.each(["--assume-unchanged", "--skip-worktree"])("minds a change that %s hides from git", async (flag) => {
  const { root, worker } = await setUp();
  git(root, "update-index", flag, "a.toy");
  writeFiles(root, { "a.toy": "other" });
  expect(worker.changed()).toBe("has files that git does not check (a.toy)");
});

it("minds a submodule that moved, whatever the config says, and one that is missing", async () => {
  const root = repositoryWith(FILES);
  git(root, "-c", "protocol.file.allow=always", "submodule", "add", repositoryWith({ "m.txt": "" }), "sub");
  git(root, "config", "--file", ".gitmodules", "submodule.sub.ignore", "all");
  commitAll(root);
  const worker = await openWorkerReads(optionsFor(root));
  writeFiles(root, { "sub/new.toy": "" });
  expect(worker.changed()).toBe("has uncommitted changes (sub)");
  commitAll(`${root}/sub`);
  expect(worker.changed()).toBe("has uncommitted changes (sub)");
  git(root, "submodule", "deinit", "--force", "sub");
  expect(worker.changed()).toBe("lacks submodules (sub)");
});
