import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { cp } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { engineEnv, engines, providerPins } from "@chant/tools";
import { describe, expect, onTestFinished, test } from "vitest";
import { cacheDir, chant, type Project, run, tempProject } from "./harness.js";
import { type Server, type ServerOptions, startServer } from "./lsp.fixture.js";

const tools = await engineEnv(["random"]);
const found = tools === undefined ? [] : await engines();
const version = providerPins.random?.version;

// The backend is on a closed port, so a command that touched it would fail.
const MAIN = `terraform {
  required_providers {
    random = { source = "hashicorp/random" }
  }
  backend "http" {
    address = "http://127.0.0.1:1/state"
  }
}

resource "random_pet" "a" {
  ‸
}
`;

const listing = ({ dir }: Project): string[] =>
  readdirSync(dir, { recursive: true, encoding: "utf8" }).sort();
const offers = (server: Server): string[] =>
  server.messages().filter((text) => text.includes("No provider schema"));
const knowsPets = async (server: Server): Promise<boolean> =>
  (await server.completions(await server.open("main.tf", MAIN))).some(({ label }) => label === "separator");

describe.each(found)("provider schemas with $name", (engine) => {
  const env = {
    ...tools,
    CHANT_TERRAFORM_BINARY: engine.name,
    PATH: dirname(engine.path) + delimiter + process.env.PATH,
  };
  const fresh = (): Project => tempProject({ "main.tf": MAIN.replace("‸", "") });
  const init = ({ dir }: Project): Promise<unknown> =>
    run(engine.path, ["init", "-backend=false"], { cwd: dir, env });
  const serve = async ({ dir }: Project, options: ServerOptions = {}): Promise<Server> => {
    const server = await startServer(dir, { env, ...options });
    onTestFinished(async () => void (await server.stop()));
    return server;
  };

  test("the command fetches a schema outside the checkout, and then needs no engine", async () => {
    const project = fresh();
    const first = await chant(["terraform", "schema", "random_password"], { cwd: project.dir, env });
    expect(first.stdout, first.stderr).toContain(
      `resource "random_password" (hashicorp/random ${version}, not locked)`,
    );
    expect(first.stdout).toMatch(/length +number, required[\s\S]*result +string, read-only, sensitive/);
    expect(listing(project)).toEqual(["main.tf"]);

    const offline = { cwd: project.dir, env: { CHANT_TERRAFORM_BINARY: "./missing" } };
    const json = await chant(["terraform", "schema", "random_integer", "--json"], offline);
    expect(json.json()).toMatchObject({
      providerVersion: version,
      body: {
        attributes: expect.arrayContaining([expect.objectContaining({ name: "max", use: "required" })]),
      },
    });
    for (const [args, hint] of [
      [["random_pett"], 'Did you mean "random_pet"?'],
      [["randon_pet"], 'Did you mean "random_pet"?'],
      [["random_pet", "--data"], "leave out --data"],
    ] as const) {
      const wrong = await chant(["terraform", "schema", ...args], offline);
      expect([wrong.exitCode, wrong.stderr]).toEqual([1, expect.stringContaining(hint)]);
    }
  }, 120_000);

  test("the editor offers once, reads the schema after an init, and keeps it for a bare checkout", async () => {
    const project = fresh();
    const server = await serve(project);
    expect(await knowsPets(server)).toBe(false);
    await server.until(() => offers(server).length > 0);
    await init(project);
    const before = listing(project);
    await server.connection.sendNotification("workspace/didChangeWatchedFiles", {
      changes: [{ uri: server.uri(".terraform.lock.hcl"), type: 1 }],
    });
    await server.until(() => knowsPets(server));
    expect(offers(server)).toHaveLength(1);
    expect(listing(project)).toEqual(before);

    rmSync(project.path(".terraform"), { recursive: true });
    expect(await knowsPets(await serve(project, { trusted: false }))).toBe(true);
  }, 120_000);

  test("unless trust is stated, a provider in the checkout is not run, and Fetch installs one outside", async () => {
    const project = fresh();
    await init(project);
    // On Node 24, cpSync keeps nested links despite `dereference`.
    await cp(project.path(".terraform"), project.path("copy"), { recursive: true, dereference: true });
    rmSync(project.path(".terraform"), { recursive: true });
    renameSync(project.path("copy"), project.path(".terraform"));
    const wary = await serve(project, { trusted: null });
    expect(await knowsPets(wary)).toBe(false);
    await wary.until(() => offers(wary).length > 0);
    expect(existsSync(join(cacheDir(project.dir), "provider-schemas"))).toBe(false);

    const server = await serve(project, { trusted: null, press: "Fetch" });
    await server.until(() => knowsPets(server));
    expect(offers(server)).toEqual([expect.stringContaining(`hashicorp/random ${version}`)]);
  }, 120_000);
});
