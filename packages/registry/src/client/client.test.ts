import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import type { ChantError, Environment } from "@chant/core";
import { engines } from "@chant/tools";
import { create } from "tar";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { checkRegistry } from "./doctor.js";
import { createRegistryClient, type RegistryClient } from "./index.js";
import { json, type Reply, startNetwork } from "./network.fixture.js";

const network = await startNetwork();
afterAll(() => network.close());

const { host, routes } = network;
const VARIABLE = `TF_TOKEN_${host.replaceAll(".", "_")}`;
const env = {
  HOME: network.home(),
  SSL_CERT_FILE: network.ca,
  SSL_CERT_DIR: network.home(),
  [VARIABLE]: "s3cret",
};
const real = await engines();
const vpc = { namespace: "acme", name: "vpc", system: "aws" };
const catalog = { schemaVersion: 1, modules: [{ ...vpc, summary: "", versions: ["1.10.0"] }] };
const archive = await buffer(create({ gzip: true, cwd: network.home({ "main.tf": "# vpc" }) }, ["main.tf"]));
const sha256 = createHash("sha256").update(archive).digest("hex");
const DISCOVERY = "/.well-known/terraform.json";
const CATALOG = "/team/catalog/index.json";
const MODULE = "/team/v1/modules/acme/vpc/aws";
const DOWNLOAD = `${MODULE}/1.10.0/download`;
const ARCHIVE = `${MODULE}/1.10.0/module.tar.gz`;
const location = `./module.tar.gz?sig=s3cret&checksum=sha256:${sha256}`;
const header = (to: string): Reply => ({ status: 204, headers: { "x-terraform-get": to } });
const redirect = (to: string): Reply => ({ status: 302, headers: { location: to } });

beforeEach(() => {
  routes.clear();
  network.requests.length = 0;
  routes.set(DISCOVERY, json({ "modules.v1": "/team/v1/modules" }));
  routes.set(CATALOG, json(catalog));
  const versions = ["1.9", "v1.10.0", "junk", "2.0.0-rc.1"].map((version) => ({ version }));
  routes.set(`${MODULE}/versions`, json({ modules: [{ versions }] }));
  routes.set(DOWNLOAD, header(location));
  routes.set(ARCHIVE, { body: archive });
});

function client(more: Environment = {}, timeoutMs = 60_000): RegistryClient {
  return createRegistryClient({ env: { ...env, ...more }, engine: "tofu", timeoutMs });
}

async function failure(work: Promise<unknown>): Promise<string> {
  const text = await work.then(
    () => "it succeeded",
    (error: ChantError) => `${error.message} ${error.diagnostics[0]?.hint}`,
  );
  expect(text).not.toContain("s3cret");
  return text;
}

describe("the client", () => {
  test("reads a registry under a key prefix, with one discovery", async () => {
    const one = client();
    expect(await one.versions(host, vpc)).toEqual(["2.0.0-rc.1", "1.10.0", "1.9.0"]);
    expect(await one.download(host, vpc, "v1.10")).toBe(
      `https://${host}${ARCHIVE}?sig=s3cret&checksum=sha256:${sha256}`,
    );
    expect(await one.release(host, vpc, "1.10.0")).toBeUndefined();
    expect(await one.catalog(host)).toEqual(catalog);
    expect(await one.catalog(`https://${host}/team`)).toEqual(catalog);
    expect(await one.catalog(`https://${host}/other/`)).toBeUndefined();
    expect(network.requests.filter(({ url }) => url === DISCOVERY)).toHaveLength(1);
    expect(await failure(one.versions(host, { ...vpc, name: "no" }))).toContain("acme/no/aws was not found");
    expect(await failure(one.versions(host, { ...vpc, name: ".." }))).toContain("A module name is");
  });

  test.each<[string, Reply]>([
    [`401. A token was sent, from the variable ${VARIABLE}.`, { status: 401, body: "s3cret" }],
    ["answered 503", { status: 503 }],
    ["is not a catalog: it is not JSON", { body: "<html>s3cret" }],
    ["and 2 more", json({ schemaVersion: 1, modules: [{}] })],
    ["deprecated.…", json({ ...catalog, modules: [{ ...catalog.modules[0], deprecated: { s3cret: 1 } }] })],
    ["more than 5 times", redirect(CATALOG)],
    ["from HTTPS to HTTP", redirect(network.plain)],
    ["holds a user name or password", redirect(`https://me:s3cret@${host}/`)],
    [
      "larger than 32 MB",
      { headers: { "content-encoding": "gzip" }, body: gzipSync(Buffer.alloc(33e6), { level: 1 }) },
    ],
  ])("a bad catalog: %s", async (message, reply) => {
    routes.set(CATALOG, reply);
    expect(await failure(client().catalog(host))).toContain(message);
  });

  test("another origin gets no token, and its 404 is not the registry's", async () => {
    routes.set("/catalog/index.json", redirect(`https://${host}/elsewhere`));
    const one = client({ [`TF_TOKEN_${new URL(network.plain).host}`]: "s3cret" });
    expect(await failure(one.catalog(network.plain))).toContain("which answered 404");
    expect(network.requests.map((each) => each.authorization)).toEqual(["Bearer s3cret", undefined]);
  });

  test("an HTTP URL goes through HTTP_PROXY, without the token", async () => {
    expect(
      await client({ http_proxy: network.plain, TF_TOKEN_reg_test: "s3cret" }).catalog(
        "http://reg.test/team",
      ),
    ).toEqual(catalog);
    expect(network.requests).toEqual([{ url: `http://reg.test${CATALOG}`, authorization: undefined }]);
  });

  test("says what stopped it, and no secret", async () => {
    expect(await failure(client({ [VARIABLE]: "s3cret\nx" }).catalog(host))).toContain(
      "a header cannot hold",
    );
    expect(await failure(client().catalog(`https://me:s3cret@${host}`))).toContain("password");
    expect(await failure(client().catalog(`me:s3cret@${host}`))).toContain("not a valid host");
    expect(await failure(client({ SSL_CERT_FILE: "" }).catalog(host))).toContain("set SSL_CERT_FILE");
    const proxy = network.plain.replace("//", "//me:s3cret@");
    expect(await failure(client({ HTTPS_PROXY: proxy }).catalog("no.test"))).toContain(
      "the proxy answered 403",
    );
    const socks = client({ HTTPS_PROXY: proxy.replace("http", "socks5") });
    expect(await failure(socks.catalog("reg.test"))).toContain("HTTPS_PROXY is not");
    routes.set(CATALOG, { status: 403 });
    expect(await failure(client({ [VARIABLE]: undefined }).catalog(host))).toContain(
      `No token was sent. Set ${VARIABLE}`,
    );
    routes.set(CATALOG, { hang: true });
    expect(await failure(client({}, 100).catalog(host))).toContain("within 0.1 s");
  });
});

describe("the doctor", () => {
  test("passes a sound registry, and fetches the archive with no token", async () => {
    const { checks } = await checkRegistry(host, { env });
    expect(checks.map((each) => each.status)).toEqual(Array(16).fill("ok"));
    expect(checks.find((each) => each.name === "token")?.message).toBe(`From the variable ${VARIABLE}.`);
    expect(network.requests).toContainEqual({ url: `${ARCHIVE}?sig=s3cret`, authorization: undefined });
  });

  const both = (name: string): string[] => [`tofu ${name}`, `terraform ${name}`];
  test.each<[string, string, Reply, string[]]>([
    ["Content-Type", DISCOVERY, { body: '{"modules.v1":"/"}' }, both("discovery")],
    ["--module", CATALOG, { status: 401 }, both("versions")],
    [
      "root",
      `${MODULE}/versions`,
      json({ modules: [{ versions: [{ version: "1", root: 1 }] }] }),
      both("versions"),
    ],
    ["X-Terraform-Get", DOWNLOAD, json({ location }), ["terraform download"]],
    ["JSON that OpenTofu needs", DOWNLOAD, { ...header(location), status: 200 }, ["tofu download"]],
    ["Do not redirect", DOWNLOAD, redirect(ARCHIVE), both("download")],
    ["Start a relative", DOWNLOAD, header("module.tar.gz"), both("download")],
    ["?archive=", DOWNLOAD, header("./module"), both("archive")],
    ["", DOWNLOAD, { ...json({}), headers: { "x-terraform-get": location } }, []],
    ["", ARCHIVE, { body: gzipSync(archive), headers: { "content-encoding": "gzip" } }, []],
    ["signed URL", ARCHIVE, { status: 401 }, both("archive")],
    [
      "Content-Encoding",
      ARCHIVE,
      { body: archive, headers: { "content-encoding": "gzip" } },
      both("archive"),
    ],
    ["not a tar.gz", ARCHIVE, { body: "<html>" }, both("archive")],
    ["does not match", ARCHIVE, { body: gzipSync("other files") }, both("checksum")],
  ])("agrees with the engines on case %#: %s", { timeout: 120_000 }, async (words, path, reply, failed) => {
    routes.set(path, reply);
    const { checks } = await checkRegistry(host, { env });
    const errors = checks.filter((each) => each.status === "error");
    expect(errors.map((each) => `${each.engine} ${each.name}`)).toEqual(failed);
    expect(`${errors[0]?.message} ${errors[0]?.hint}`).toContain(words);
    // A catalog plays no part in an install.
    for (const { name, path: program } of path === CATALOG ? [] : real) {
      const cwd = network.home({ "main.tf": `module "m" { source = "${host}/acme/vpc/aws" }` });
      const options = { cwd, env: { ...env, CHECKPOINT_DISABLE: "1", HTTPS_PROXY: network.plain } };
      const error = await new Promise((done) => execFile(program, ["get"], options, done));
      expect(error !== null, `${name}: ${error}`).toBe(errors.some((each) => each.engine === name));
    }
    expect(JSON.stringify(checks)).not.toContain("s3cret");
  });

  test("names a bare host, a broken file and each engine's own token", async () => {
    const block = `host "bare" { services = { "modules.v1" = "${network.plain}/team/v1/modules/" } }\n`;
    const HOME = network.home({
      ".terraformrc": block,
      ".tofurc": `${block}credentials "bare" { token = "s3cret" }`,
      ".terraform.d/a.tfrc": "\ntoken = s3cret",
    });
    const { checks } = await checkRegistry("bare", {
      env: { HOME, HTTPS_PROXY: network.plain },
      module: "acme/vpc/aws",
    });
    const said = (name: string): string[] => checks.filter((it) => it.name === name).map((it) => it.message);
    expect(said("host")[0]).toContain("no dot");
    expect(said("config")[0]).toContain("a.tfrc:2: expected a value");
    expect(said("token")).toEqual([
      expect.stringContaining(".tofurc"),
      expect.stringContaining("None is sent"),
    ]);
    expect(JSON.stringify(checks)).not.toContain("s3cret");
  });
});
