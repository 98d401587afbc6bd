import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { chant, type Project, run, tempProject, tryRun } from "./harness.js";
import { npm, packed, userShell } from "./packed.fixture.js";

const SECRET = "planted-Xk29-secret";
const WEB = `PORT=8080\nDB_PASSWORD=${SECRET}\nDSN=user=app pass=${SECRET}\n`;
const NO_CORE = { CHANT_CORE: undefined };

/** Stands in for npm's `@chant` scope, and serves core's tarball at one URL. */
const lookUps: string[] = [];
const server = createServer((request, response) => {
  if (request.url === "/core.tgz") response.end(readFileSync(core));
  else {
    lookUps.push(request.url ?? "");
    response.writeHead(404).end();
  }
});
let core: string;
let origin: string;
let npmrc: string;

beforeAll(async () => {
  core = await packed("core");
  await once(server.listen(0, "127.0.0.1"), "listening");
  origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  npmrc = `@chant:registry=${origin}/\nnoproxy=127.0.0.1\n`;
});
afterAll(() => void server.close());

describe("a new lexicon, outside the checkout", () => {
  let author: Project;
  let dir: string;

  beforeAll(async () => {
    author = tempProject({});
    const made = await chant(["lexicon", "new", "app-env", "--dir", "mon café", "--json"], {
      cwd: author.dir,
      env: { CHANT_CORE: core },
    });
    expect(made.json()).toMatchObject({ package: "chant-lexicon-app-env", dir: "mon café" });
    dir = author.path("mon café");
    author.write({ "mon café/.npmrc": npmrc });
    await npm(dir, "install");
    await npm(dir, "run", "build");
  });

  test("passes the conformance kit, and fails it once it leaks a secret", async () => {
    const { stdout } = await npm(dir, "test");
    expect(Number(/\bpass (\d+)/.exec(stdout)?.[1])).toBeGreaterThan(5);
    expect(stdout).toMatch(/\bskipped 0/);

    const redact = author.read("mon café/dist/redact.js");
    author.write({ "mon café/dist/redact.js": "export const redactorFor = () => (each) => each.value;" });
    const leaking = await tryRun(process.execPath, ["--test", "dist/conformance.test.js"], {
      cwd: dir,
      env: userShell(),
    });
    author.write({ "mon café/dist/redact.js": redact });
    expect(leaking.exitCode).toBe(1);
  });

  test.each(["path", "package name"])("gets every generic command when loaded by %s", async (way) => {
    const user = tempProject({
      "package.json": "{}",
      ".npmrc": npmrc,
      ".gitignore": "node_modules\n*.live\n",
      "chant.config.json": JSON.stringify({
        lexicons: ["terraform", way === "path" ? dir : "chant-lexicon-app-env"],
        "app-env": { command: ["sh", "-c", 'cat "$0.live"'] },
      }),
      "net/main.tf": 'resource "terraform_data" "x" {}\n',
      "web.app-env.env": WEB,
      "web.app-env.env.live": WEB,
      "jobs/é.app-env.env": "\uFEFF# jobs\r\n__proto__=1\r\n",
    });
    if (way !== "path") {
      await npm(dir, "pack");
      await npm(user.dir, "install", `${dir}/chant-lexicon-app-env-0.1.0.tgz`);
      await npm(user.dir, "ci");
    }
    user.git("init", "--quiet");
    user.commit();
    const ask = async (...args: string[]): Promise<object> => {
      const result = await chant([...args, "--json"], { cwd: user.dir });
      expect(result.stdout + result.stderr).not.toContain(SECRET);
      return { exitCode: result.exitCode, ...result.json<object>() };
    };
    const drift = (unit: string): Promise<object> => ask("lifecycle", "drift", "--unit", unit);

    expect(await ask("list")).toMatchObject({
      exitCode: 0,
      units: [{ id: "jobs/é.app-env.env", lexicon: "app-env" }, { id: "net" }, { id: "web.app-env.env" }],
    });
    expect(await ask("build")).toMatchObject({
      exitCode: 0,
      entities: expect.arrayContaining([
        expect.objectContaining({ address: "__proto__", line: 2, attributes: { value: "1" } }),
        expect.objectContaining({ address: "DB_PASSWORD" }),
      ]),
    });
    expect(await ask("app-env", "get", "PORT")).toMatchObject({
      values: [{ unit: "web.app-env.env", value: "8080" }],
    });
    expect(await drift("web*")).toMatchObject({ exitCode: 0, units: [{ status: "clean" }] });
    expect(await drift("jobs/*")).toMatchObject({
      exitCode: 1,
      units: [{ error: { code: "command-failed" } }],
    });

    user.write({ "web.app-env.env": `${WEB.replace(SECRET, "rotated-secret")}NEW=1\n` });
    expect(await ask("affected", "--base", "HEAD")).toMatchObject({
      exitCode: 0,
      units: [{ id: "web.app-env.env", status: "changed" }],
    });
    expect(await drift("web*")).toMatchObject({
      exitCode: 2,
      units: [
        {
          resources: [
            { address: "DB_PASSWORD", status: "changed", attributes: [{ sensitive: true }] },
            { address: "NEW", status: "deleted", line: 4 },
          ],
        },
      ],
    });

    user.write({ "web.app-env.env": `PORT=1\n  TOKEN ${SECRET}\n` });
    expect(await ask("build")).toMatchObject({
      exitCode: 1,
      diagnostics: [{ code: "syntax-setting", file: "web.app-env.env", line: 2, column: 3 }],
    });
    expect(lookUps).toEqual([]);
  });
});

test("takes core from a URL, into an empty folder", async () => {
  const author = tempProject({});
  const args = ["lexicon", "new", "flags", "--dir", ".", "--core", `${origin}/core.tgz`];
  expect((await chant(args, { cwd: author.dir })).exitCode).toBe(0);
  author.write({ ".npmrc": npmrc });
  await npm(author.dir, "install", "--omit=dev");
  expect(JSON.parse(author.read("node_modules/@chant/core/package.json")).name).toBe("@chant/core");
  expect(lookUps).toEqual([]);
});

describe("refuses, and writes nothing", () => {
  let cwd: Project;
  const listing = (): unknown[] => readdirSync(cwd.dir, { recursive: true }).sort();

  beforeAll(async () => {
    cwd = tempProject({ "lexicon-used/notes.txt": "mine" });
    for (const [file, name] of [
      ["other.tgz", "other"],
      ["unbuilt.tgz", "@chant/core"],
    ] as const) {
      cwd.write({ "package/package.json": JSON.stringify({ name }) });
      await run("tar", ["-czf", file, "package/package.json"], { cwd: cwd.dir });
    }
  });

  async function refusal(args: readonly string[], env: Record<string, string | undefined>): Promise<unknown> {
    const before = listing();
    const result = await chant(["lexicon", "new", ...args, "--json"], { cwd: cwd.dir, env });
    expect([result.exitCode, listing()]).toEqual([1, before]);
    return result.json<{ diagnostics: unknown[] }>().diagnostics[0];
  }

  test.each([
    ...["Flags", "../up", "", "a".repeat(41)].map((name) => [[name], "invalid-lexicon-name"] as const),
    ...["terraform", "list", "lexicons"].map((name) => [[name], "reserved-lexicon-name"] as const),
    [["used"], "folder-not-empty"],
    [["flags", "--dir", "other.tgz/below"], "write-failed"],
    ...[
      "@chant/core",
      "lexicon-used/notes.txt",
      "other.tgz",
      "unbuilt.tgz",
      "http://me:pw@127.0.0.1/core.tgz",
    ].map((source) => [["flags", "--core", source], "invalid-core"] as const),
  ])("%j: %s", async (args, code) => {
    expect(await refusal(args, { CHANT_CORE: core })).toMatchObject({ code });
  });

  test("without core, and says how to pack it", async () => {
    expect(await refusal(["flags"], NO_CORE)).toMatchObject({
      code: "core-needed",
      hint: expect.stringContaining("pnpm pack"),
    });
  });
});
