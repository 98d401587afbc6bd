import { once } from "node:events";
import { copyFileSync, cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type AddressInfo, createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { checkout, cliPath, engineEnv, engines, program } from "@chant/tools";
import { build } from "esbuild";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { chant, run, tempDir, tempProject } from "./harness.js";
import {
  certificate,
  documented,
  filledStore,
  install,
  startServer,
  TOKEN,
} from "./registry-serve.fixture.js";

const found = await engines();
const [nginx, terragrunt] = [await program("nginx"), await program("terragrunt")];
const inEachEngine = (result: unknown): unknown[] => found.map(() => result);
const SERVE = [process.execPath, cliPath(), "registry", "serve", "--port", "0"];
const MODULE = "v1/modules/acme/vpc/aws";

let store: string;
let tls: string;
beforeAll(async () => {
  [store, tls] = await Promise.all([filledStore(), certificate()]);
});

function copyOfStore(): string {
  const copy = tempDir();
  cpSync(store, copy, { recursive: true });
  return copy;
}

async function takePort(): Promise<{ port: number; release(): Promise<unknown> }> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, release: () => once(server.close(), "close") };
}

describe("chant registry serve", () => {
  test.skipIf(found.length === 0)("installs over TLS with a token, and the checksum counts", async () => {
    const dir = copyOfStore();
    const server = await startServer(
      [...SERVE, "--store", dir, "--tls-cert", "chain.pem", "--tls-key", "key.pem"],
      /^https:\/\/(127\.0\.0\.1:\d+)\n/,
      { cwd: tls, env: { CHANT_REGISTRY_TOKENS: TOKEN } },
    );
    const host = server.announced;
    const trust = { SSL_CERT_FILE: join(tls, "chain.pem") };
    const env = { ...trust, [`TF_TOKEN_${host.replaceAll(".", "_")}`]: TOKEN };
    expect(await install(host, env)).toEqual(inEachEngine("1.1.0"));
    expect(await install(host, trust)).toEqual(inEachEngine(expect.stringContaining("401")));

    if (terragrunt) {
      const unit = tempProject({
        "terragrunt.hcl": `terraform {\n  source = "tfr://${host}/acme/vpc/aws?version=2.0.0"\n}\n`,
      });
      const { stdout } = await run(terragrunt, ["apply", "-auto-approve", "-no-color"], {
        cwd: unit.dir,
        env: { ...(await engineEnv([])), ...trust, TG_TF_REGISTRY_TOKEN: TOKEN },
      });
      expect(stdout).toContain('version = "2.0.0"');
    }

    copyFileSync(join(dir, MODULE, "1.0.0/module.tar.gz"), join(dir, MODULE, "1.1.0/module.tar.gz"));
    await expect
      .poll(() => install(host, env), { timeout: 60_000 })
      .toEqual(inEachEngine(expect.stringMatching(/checksums did not match/i)));
    expect(await server.stop()).toMatchObject({ exitCode: 0, stderr: "" });
  });

  test("takes the store from the config, serves its site, and follows no link out of it", async () => {
    const project = tempProject({
      "chant.config.yaml": "registry:\n  store: store\n",
      "sub/secret": "s3cret",
    });
    cpSync(store, project.path("store"), { recursive: true });
    symlinkSync(project.path("sub/secret"), project.path("store/catalog/linked.css"));
    mkdirSync(project.path("outside"));
    writeFileSync(project.path("outside/versions"), "s3cret");
    symlinkSync(project.path("outside"), project.path("store/v1/modules/acme/vpc/linked"));
    const server = await startServer([...SERVE, "--json"], /^\{.*\n\}\n/s, { cwd: project.path("sub") });
    const { url, ...rest } = JSON.parse(server.announced);
    expect(rest).toMatchObject({ protected: false, catalogUrl: `${url}/catalog/`, diagnostics: [] });

    const home = await fetch(url);
    const links = [...(await home.text()).matchAll(/(?:href|src)="([^"#:]+)"/g)].map(([, link]) => `${link}`);
    expect(links.length).toBeGreaterThan(2);
    for (const link of links)
      expect([link, (await fetch(new URL(link, home.url))).status]).toEqual([link, 200]);
    for (const path of ["catalog/linked.css", "v1/modules/acme/vpc/linked/versions"]) {
      const response = await fetch(`${url}/${path}`);
      expect([response.ok, (await response.text()).includes("s3cret")]).toEqual([false, false]);
    }
  });

  test("does not start on bad settings", async () => {
    const taken = await takePort();
    onTestFinished(async () => void (await taken.release()));
    const failure = async (args: string[], env = {}): Promise<string> => {
      const all = ["registry", "serve", "--store", store, "--port", `${taken.port}`, ...args];
      const { exitCode, stdout, stderr } = await chant(all, { cwd: tls, env });
      expect([exitCode, stdout]).toEqual([1, ""]);
      return stderr;
    };
    expect(await failure([], { CHANT_REGISTRY_TOKENS: "" })).toContain("holds no token");
    expect(await failure(["--tls-cert", "chain.pem"])).toContain("--tls-key");
    expect(await failure([])).toContain("Another program has that port");
  });
});

test.skipIf(!nginx || found.length === 0)("the manual's nginx config serves the static store", async () => {
  const { port, release } = await takePort();
  const server = documented("nginx")
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/registry", tls)
    .replace("/srv/registry", store);
  const dir = tempDir();
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (it) => `${it}_temp_path ${dir};`,
  );
  const main = `user ${userInfo().username}; daemon off; master_process off; pid ${dir}/pid; error_log stderr notice; events {}`;
  writeFileSync(join(dir, "nginx.conf"), `${main} http { access_log off; ${temporary.join(" ")} ${server} }`);
  await release();
  await startServer([`${nginx}`, "-e", "stderr", "-c", join(dir, "nginx.conf")], /event method/, {
    cwd: dir,
  });
  const installed = await install(`127.0.0.1:${port}`, { SSL_CERT_FILE: join(tls, "chain.pem") });
  expect(installed).toEqual(inEachEngine("1.1.0"));
});

// workerd's R2 binding is a client of a service. This one answers it from a folder.
const R2_SERVICE = `export default {
  async fetch(request, env) {
    const name = JSON.parse(request.headers.get("cf-r2-request")).object;
    const file = await env.DISK.fetch("http://disk/" + name);
    const missing = JSON.stringify({ version: 0, v4code: 10007, message: "No such key." });
    if (!file.ok) return new Response(null, { status: 404, headers: { "cf-r2-error": missing } });
    const bytes = await file.arrayBuffer();
    const meta = JSON.stringify({ name, version: "1", size: bytes.byteLength, etag: "e", uploaded: 0 });
    return new Response(new Blob([meta, bytes]), { headers: { "cf-r2-metadata-size": String(meta.length) } });
  },
};`;

test.skipIf(found.length === 0)("the manual's Worker runs in workerd, with nothing of Node's", async () => {
  // On this platform, an import of one of Node's modules fails the build.
  const { outputFiles } = await build({
    stdin: {
      contents: `${documented("js")}\nexport * as all from "@chant/registry/serve";`,
      resolveDir: join(checkout, "e2e"),
    },
    bundle: true,
    write: false,
    format: "esm",
    platform: "neutral",
    conditions: ["@chant/source"],
  });
  const worker = (file: string, bindings: string): string =>
    `(compatibilityDate = "2025-01-01", modules = [(name = "main", esModule = embed "${file}")], bindings = [${bindings}])`;
  const bindings = `(name = "BUCKET", r2Bucket = "r2"), (name = "CHANT_REGISTRY_TOKENS", text = "${TOKEN}")`;
  const edge = tempProject({
    "worker.js": outputFiles[0]?.text ?? "",
    "r2.js": R2_SERVICE,
    "config.capnp": `using Workerd = import "/workerd/workerd.capnp";
      const config :Workerd.Config = (
        sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")],
        services = [
          (name = "main", worker = ${worker("worker.js", bindings)}),
          (name = "r2", worker = ${worker("r2.js", '(name = "DISK", service = "disk")')}),
          (name = "disk", disk = (path = ${JSON.stringify(store)})),
          (name = "internet", network = (allow = [])),
        ],
      );`,
  });
  const workerd: string = createRequire(import.meta.url)("workerd").default;
  const { announced } = await startServer(
    [workerd, "serve", "config.capnp", "--control-fd=1"],
    /"port":(\d+)\D/,
    { cwd: edge.dir },
  );
  const url = `http://127.0.0.1:${announced}`;
  edge.write({ "cli.tfrc": documented("hcl").replace("http://127.0.0.1:8080", url) });
  const env = { TF_CLI_CONFIG_FILE: edge.path("cli.tfrc"), TF_TOKEN_registry_test: TOKEN };
  expect(await install("registry.test", env)).toEqual(inEachEngine("1.1.0"));
  expect((await fetch(`${url}/catalog/index.json`)).status).toBe(401);
  const headers = { authorization: `Bearer ${TOKEN}` };
  expect((await fetch(`${url}/${MODULE}/9.0.0/download`, { headers })).status).toBe(404);
});
