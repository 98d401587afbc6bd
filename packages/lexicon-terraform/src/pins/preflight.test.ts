import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment } from "@chant/core";
import { commitRelease, openStore } from "@chant/registry/internal";
import { createRegistryHandler } from "@chant/registry/serve";
import { cleanEnv, engineEnv, engines } from "@chant/tools";
import { strToU8, zipSync } from "fflate";
import { afterAll, describe, expect, test, vi } from "vitest";
import { describeModule } from "../docs/describe.js";
import { call, type Files, modelOf, summary } from "../root/project.fixture.js";
import { findPins } from "./find.js";
import { outdatedPins } from "./outdated.js";
import type { Pin } from "./pin.js";
import { type Preflight, preflight } from "./preflight.js";
import { openWorld } from "./versions.fixture.js";
import { resolveCommit } from "./versions.js";

vi.setConfig({ testTimeout: 120_000 });
const world = openWorld();
afterAll(() => world.close());

const needs = (providers: string): string => `terraform {\n  required_providers {\n${providers}\n  }\n}\n`;
const OLD = `variable "old" { default = 1 }\noutput "id" { value = 1 }\noutput "arn" { value = 1 }\n${needs('null = { source = "hashicorp/null" }')}`;
const NEW = `variable "zone" {}\noutput "id" { value = 1 }\n${needs('null = { source = "hashicorp/null", version = "~> 2" }')}`;
const INNER = 'resource "random_id" "a" { byte_length = 1 }\n';
const LOCK = 'provider "registry.opentofu.org/hashicorp/null" {\n  version = "3.3.0"\n}\n';
const repository = world.repository("mono", {
  "vpc/v1.0.0": { "vpc/main.tf": OLD, ".gitattributes": "*.tf export-ignore\n" },
  "vpc/v1.10.0": {},
  "db/v9.0.0": {},
  "vpc/v2.0.0": { "vpc/main.tf": NEW + call("../inner"), "inner/main.tf": INNER },
  "vpc/v3.0.0-rc.1": { "vpc/main.tf": "variable {" },
});
const git = (ref: string): string => `git::file://${repository}//vpc?ref=${ref}`;
const commit = (tag: string): string => world.git(repository, "rev-parse", `${tag}^{commit}`);
const root = (text: string): Files => ({ "app/main.tf": `${text}terraform {\n  backend "local" {}\n}\n` });
const sha256 = (bytes: Uint8Array | string): string => createHash("sha256").update(bytes).digest("hex");
const pinsOf = (files: Files): readonly Pin[] => findPins(modelOf(files)).pins;
const pinOf = (files: Files): Pin => pinsOf(files)[0] as Pin;

function check(files: Files, from: string, to: string, env?: Environment): Promise<Preflight> {
  const request = { module: pinOf(files).module, from, to: { version: to } };
  return world.look((effects) => preflight(modelOf(files), request, effects), env);
}

async function outdated(
  files: Files,
  env?: Environment,
  timeoutMs = 60_000,
): Promise<{ newer: unknown[]; said: string[]; text: string }> {
  const pins = pinsOf(files);
  const { newer, diagnostics } = await world.look(
    (effects) => outdatedPins(pins, effects, { timeoutMs }),
    env,
  );
  return {
    newer: pins.map((pin) => newer.get(pin)?.newer),
    said: summary(diagnostics),
    text: JSON.stringify(diagnostics),
  };
}

describe("git", () => {
  test("lists a repository once, and keeps to each pin's prefix", async () => {
    world.runs.length = 0;
    const refs = ["vpc/v1.0.0", "vpc/v2.0.0", commit("vpc/v1.10.0"), "main"];
    const { newer, said } = await outdated(root(refs.map((ref, i) => call(git(ref), `m${i}`)).join("")));
    expect(newer).toEqual([["vpc/v2.0.0", "vpc/v1.10.0"], undefined, ["vpc/v2.0.0"], undefined]);
    expect(said).toEqual(["info pin-not-compared app/main.tf:14"]);
    expect(world.runs).toHaveLength(1);
  });

  test("resolves an annotated tag to its commit", async () => {
    const pin = pinOf(root(call(git("vpc/v1.0.0"))));
    expect(await world.look((effects) => resolveCommit(pin, "2.0.0", effects))).toBe(commit("vpc/v2.0.0"));
    expect(await world.look((effects) => resolveCommit(pin, "9.0.0", effects))).toBeUndefined();
  });

  test("a missing target is an error with the nearest versions, and a broken one a warning", async () => {
    const files = root(call(git("vpc/v1.0.0")));
    expect((await check(files, "1.0.0", "1.9.0")).diagnostics).toMatchObject([
      {
        code: "target-not-found",
        severity: "error",
        hint: "The nearest: vpc/v1.0.0, vpc/v1.10.0, vpc/v2.0.0.",
      },
    ]);
    expect(summary((await check(files, "1.0.0", "f".repeat(40))).diagnostics)).toEqual([
      "error pin-lookup-failed",
    ]);
    // A short hash of digits alone would be read as a version.
    const short = /^.{9,}?[a-f]/.exec(commit("vpc/v1.10.0"))[0];
    expect(await check(files, "1.0.0", short)).toEqual({
      changes: [],
      diagnostics: [],
    });
    const broken = await check(files, "1.0.0", "3.0.0-rc.1");
    expect([broken.changes, summary(broken.diagnostics)]).toEqual([
      undefined,
      ["warning interface-unreadable"],
    ]);
  });

  test("warns of inputs, outputs and locks at their lines", async () => {
    const uses = [
      'module.m["a"].arn',
      "module.n[*].arn",
      "module.n[0].id",
      "module.m.arn.id",
      "values(module.m)",
    ];
    const { changes, diagnostics } = await check(
      {
        ...root(
          call(git("vpc/v1.0.0"), "m", "for_each = {}\nold = 2") +
            call(git("vpc/v1.0.0"), "n", "count = 1\nzone = 1"),
        ),
        "app/out.tf": uses.map((use, i) => `output "o${i}" { value = ${use} }\n`).join(""),
        "app/.terraform.lock.hcl": LOCK,
      },
      "1.0.0",
      "2.0.0",
    );
    expect(changes?.map((each) => each.name)).toEqual(["arn", "null", "old", "zone"]);
    expect(summary(diagnostics)).toEqual([
      "warning input-removed app/main.tf:1",
      "warning input-required app/main.tf:1",
      "warning lock-mismatch app/main.tf:1",
      "warning lock-missing-provider app/main.tf:1",
      "warning lock-mismatch app/main.tf:6",
      "warning lock-missing-provider app/main.tf:6",
      "warning output-removed app/out.tf:1",
      "warning output-removed app/out.tf:2",
      "warning output-maybe-used app/out.tf:5",
    ]);
  });

  test("reads Terragrunt's inputs, variable files and dependency outputs", async () => {
    const source = `terraform {\n  source = "${git("vpc/v1.0.0")}"\n}\n`;
    const files = {
      "a/terragrunt.hcl": `${source}inputs = { old = 1, shared = 1 }\n`,
      "b/terragrunt.hcl": source,
      "b/terraform.tfvars": "zone = 1\n",
      "c/terragrunt.hcl":
        'dependency "net" {\n  config_path = "../b"\n}\ninputs = {\n  a = dependency.net.outputs.arn\n  b = dependency.net.outputs.id\n}\n',
      "c/main.tf": "",
    };
    expect(summary((await check(files, "1.0.0", "2.0.0")).diagnostics)).toEqual([
      "warning input-removed a/terragrunt.hcl:2",
      "warning input-required a/terragrunt.hcl:2",
      "warning output-removed c/terragrunt.hcl:5",
    ]);
  });

  test("the lock warnings are given when a real init fails, and only then", async ({ skip }) => {
    const more = await engineEnv(["null", "random"]);
    const [engine] = await engines();
    if (!more || !engine) return skip();
    const wants = (version: string): string =>
      needs(`null = { source = "hashicorp/null", version = "${version}" }`);
    const url = world.repository("locks", {
      "v1.0.0": { "main.tf": wants(">= 3") },
      "v2.0.0": { "main.tf": wants("~> 3") },
      "v3.0.0": { "main.tf": wants("~> 2") },
      "v4.0.0": { "main.tf": wants(">= 3") + INNER },
    });
    const at = (tag: string): string => call(`git::file://${url}?ref=${tag}`);
    const init = (tag: string, ...flags: string[]): { status: number | null; stderr: string } =>
      spawnSync(engine.path, ["init", "-no-color", ...flags], {
        cwd: world.write("app", { "main.tf": at(tag) }),
        env: { ...cleanEnv(), ...more },
        encoding: "utf8",
      });
    expect(init("v1.0.0").status).toBe(0);
    const lock = readFileSync(join(world.dir, "app/.terraform.lock.hcl"), "utf8");
    for (const [tag, codes, said] of [
      ["v2.0.0", [], /^$/],
      ["v3.0.0", ["lock-mismatch"], /does not match configured\s+version\s+constraint/],
      ["v4.0.0", ["lock-missing-provider"], /Provider dependency changes detected/],
    ] as const) {
      const { diagnostics } = await check(
        { ...root(at("v1.0.0")), "app/.terraform.lock.hcl": lock },
        "v1.0.0",
        tag,
      );
      expect(diagnostics.map((each) => each.code)).toEqual(codes);
      const { status, stderr } = init(tag, "-lockfile=readonly");
      expect([status, stderr]).toEqual([codes.length, expect.stringMatching(said)]);
    }
  });

  test("a password goes by the environment, and a refusal is an error without it", async () => {
    world.git(repository, "update-server-info");
    const host = await world.serve((request) => {
      if (request.headers.get("authorization") !== `Basic ${btoa("me:s3cret/$x")}`) {
        return new Response(null, { status: 401, headers: { "www-authenticate": 'Basic realm="git"' } });
      }
      const file = request.url.includes("info/refs") ? "info/refs" : "HEAD";
      return new Response(readFileSync(join(repository, ".git", file)));
    });
    const as = (login: string): Files => root(call(`git::https://${login}${host}/mono.git?ref=vpc/v1.10.0`));
    expect((await outdated(as("me:s3cret%2F$x@"))).newer).toEqual([["vpc/v2.0.0"]]);
    for (const login of ["me:s3cret-old@", "s3cret@", ""]) {
      const { said, text } = await outdated(as(login));
      expect(said).toEqual(["error pin-lookup-failed app/main.tf:2"]);
      expect(text).not.toContain("s3cret");
    }
    expect(JSON.stringify(world.runs.map((run) => run.args))).not.toContain("s3cret");
  });

  test("a server that never answers is an error", async () => {
    const host = await world.serve(() => new Promise(() => {}));
    const { text } = await outdated(
      root(call(`git::https://${host}/r?ref=v1.0.0`) + call(`oci://${host}/r?tag=1.0.0`, "n")),
      {},
      200,
    );
    expect(text.match(/did not answer within/g)).toHaveLength(2);
  });

  test.each([
    "git::ext::true",
    "git::ext://true",
    "git::ssh://-V/r",
    "git::ssh://%2DV@127.0.0.1/r",
    "git::--version",
  ])("%s never reaches git", async (source) => {
    world.runs.length = 0;
    const pin = { ...pinOf(root(call(git("v1.0.0")))), source };
    const { diagnostics } = await world.look((effects) => outdatedPins([pin], effects));
    expect([diagnostics[0]?.code, world.runs]).toEqual(["pin-lookup-failed", []]);
  });
});

describe("a registry", async () => {
  const store = await openStore(join(world.dir, "store"), { env: {}, cwd: world.dir });
  for (const [version, tag, text] of [
    ["1.0.0", "vpc/v1.0.0", OLD],
    ["1.1.0", "vpc/v1.10.0", OLD],
    ["2.0.0", "vpc/v2.0.0", NEW],
  ] as const) {
    const file = join(world.dir, `${version}.tgz`);
    world.write("mono", { ".git/info/attributes": "* -export-ignore\n" });
    world.git(repository, "archive", "-o", file, tag);
    const archive = readFileSync(file);
    const { description } = describeModule(modelOf({ "main.tf": text }), ".", { ignored: () => false });
    if (!description) throw new Error("The module has no description.");
    const facts = {
      sha256: sha256(archive),
      size: archive.length,
      publishedAt: "2026-01-01T00:00:00.000Z",
      dir: ".",
    };
    await commitRelease(
      store,
      {},
      {
        schemaVersion: 1,
        namespace: "acme",
        name: "vpc",
        system: "aws",
        version,
        ...facts,
        description,
        changes: [],
      },
      archive,
    );
  }
  const catalog = JSON.parse(readFileSync(join(world.dir, "store/catalog/index.json"), "utf8"));
  catalog.modules[0].deprecated = { "1.1.0": "It leaks." };
  world.write("store", { "catalog/index.json": JSON.stringify(catalog) });
  const handler = createRegistryHandler({ store, tokens: "s3cret".repeat(6) });
  const asked: string[] = [];
  const host = await world.serve((request) => {
    asked.push(request.url);
    return handler(request);
  });
  const home = world.write("rc", { rc: `credentials "${host}" {\n  token = "${"s3cret".repeat(6)}"\n}\n` });
  const env = { TF_CLI_CONFIG_FILE: join(home, "rc") };
  const at = (version: string, name = "m", subdir = ""): string =>
    call(`${host}/acme/vpc/aws${subdir}`, name, `version = "${version}"`);

  test("gives what is newer, without deprecated versions; with no token it is an error", async () => {
    const files = root(at("1.0.0") + at("~> 1.0", "n") + at(">= 1", "o"));
    expect(await outdated(files, env)).toMatchObject({
      newer: [["2.0.0"], ["2.0.0"], undefined],
      said: ["warning pin-deprecated app/main.tf:7"],
    });
    expect(asked.filter((url) => url.endsWith("/versions"))).toHaveLength(1);
    expect((await outdated(files)).said).toEqual(["error pin-lookup-failed app/main.tf:3"]);
  });

  test("reads release.json, and the archive for a subdirectory", async () => {
    expect(summary((await check(root(at("1.0")), "1.0", "v1.1", env)).diagnostics)).toEqual([
      "warning target-deprecated",
    ]);
    for (const subdir of ["", "//vpc"]) {
      const { changes, diagnostics } = await check(root(at("1.0.0", "m", subdir)), "1.0.0", "2.0.0", env);
      expect([changes?.length, summary(diagnostics)]).toEqual([4, ["warning input-required app/main.tf:1"]]);
      expect(asked.some((url) => url.includes("module.tar.gz"))).toBe(subdir !== "");
    }
    const unit = {
      "a/terragrunt.hcl": `terraform {\n  source = "tfr://${host}/acme/vpc/aws//vpc?version=1.0.0"\n}\n`,
    };
    expect((await check(unit, "1.0.0", "2.0.0", env)).changes).toHaveLength(4);
  });
});

describe("an OCI stand-in", async () => {
  const zips = new Map(
    Object.entries({ "1.0.0": OLD, "2.0.0": NEW }).map(([tag, text]) => [
      tag,
      zipSync({ "vpc/main.tf": strToU8(text) }),
    ]),
  );
  const leaked: (string | null)[] = [];
  const blobs = await world.serve((request) => {
    leaked.push(request.headers.get("authorization"));
    return new Response([...zips.values()].find((zip) => request.url.endsWith(sha256(zip))));
  });
  const host: string = await world.serve((request) => {
    const { pathname, searchParams } = new URL(request.url);
    const authorization = request.headers.get("authorization");
    if (pathname === "/token" && authorization === `Basic ${btoa("me:s3:cret")}`) {
      return Response.json({ token: `${searchParams.get("service")}/${searchParams.get("scope")}` });
    }
    if (authorization !== "Bearer reg/repository:acme/vpc:pull") {
      return new Response(null, {
        status: 401,
        headers: { "www-authenticate": `Bearer realm="https://${host}/token",service="reg"` },
      });
    }
    if (searchParams.has("last")) return Response.json({ tags: ["2.0.0", "latest"] });
    if (pathname.endsWith("/tags/list")) {
      return Response.json(
        { tags: ["1.0.0"] },
        { headers: { link: `<${pathname}?last=1.0.0>; rel="next"` } },
      );
    }
    if (pathname.includes("/blobs/")) return Response.redirect(`https://${blobs}${pathname}`, 307);
    const zip = zips.get(pathname.split("/").at(-1) ?? "");
    if (!zip) return new Response(null, { status: 404 });
    return Response.json({ layers: [{ mediaType: "archive/zip", digest: `sha256:${sha256(zip)}` }] });
  });
  const config = JSON.stringify({ auths: { [host]: { auth: btoa("me:s3:cret") } } });
  const env = { DOCKER_CONFIG: world.write("docker", { "config.json": config }) };
  const files = root(call(`oci://${host}/acme/vpc//vpc?tag=1.0.0`));

  test("pages through tags with a Docker login, and fails without one", async () => {
    expect((await outdated(files, env)).newer).toEqual([["2.0.0"]]);
    expect((await outdated(files)).text).toMatch(/pin-lookup-failed.*docker login/);
  });

  test("reads the layer, and sends no token where it is redirected", async () => {
    expect((await check(files, "1.0.0", "2.0.0", env)).changes).toHaveLength(4);
    expect(leaked).toEqual([null, null]);
    expect(summary((await check(files, "1.0.0", "2.0.1", env)).diagnostics)).toEqual([
      "error target-not-found",
    ]);
  });
});
