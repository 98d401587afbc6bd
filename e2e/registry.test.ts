import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { type Engine, engineEnv, engines, program, startMoto } from "@chant/tools";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { type Project, type RunResult, run, tempDir, tempProject, tryRun } from "./harness.js";
import {
  cliConfig,
  type HostRoute,
  installedModules,
  moduleRepository,
  publish,
  REGISTRY_HOST,
  registry,
  type ServedRegistry,
  serveRegistry,
} from "./registry.fixture.js";
import { certificate } from "./registry-serve.fixture.js";

const tools = await engineEnv([]);
const found = tools === undefined ? [] : await engines();
const hasMoto = (await program("moto_server")) !== undefined;
const terragrunt = await program("terragrunt");
const slow = 240_000;

const TOKEN = "right-0123456789abcdef0123456789";
const GUARDED_HOST = "guarded.test";
const dir = "modules/network";
const release = (version: string): Record<string, string> => ({
  [`${dir}/main.tf`]: `output "release" {\n  value = trimspace(file("\${path.module}/data/état.txt"))\n}\n`,
  [`${dir}/data/état.txt`]: `${version}\n`,
});

/** Runs `init` on a new root with a call for each `[host, constraint]`. */
async function init(
  engine: Engine,
  routes: Readonly<Record<string, HostRoute>>,
  calls: Readonly<Record<string, readonly [string, string]>>,
): Promise<{ root: Project; result: RunResult; said: string }> {
  const blocks = Object.entries(calls).map(
    ([name, [host, version]]) =>
      `module "${name}" {\n  source  = "${host}/acme/network/aws"\n  version = "${version}"\n}\n`,
  );
  const root = tempProject({ "main.tf": blocks.join("") });
  const result = await tryRun(engine.path, ["init", "-no-color"], {
    cwd: root.dir,
    env: cliConfig(routes, tools),
  });
  return { root, result, said: (result.stdout + result.stderr).replace(/\s+/g, " ") };
}

/** The version of each call, which the files that arrived must bear out. */
function versionsIn(root: Project): Record<string, string> {
  const installed = [...installedModules(root)];
  for (const [, each] of installed)
    expect(root.read(join(each.dir, "data/état.txt"))).toBe(`${each.version}\n`);
  return Object.fromEntries(installed.map(([name, { version }]) => [name, version]));
}

describe.skipIf(found.length === 0)("a store in a directory", () => {
  let store: string;
  let open: ServedRegistry;
  let guarded: ServedRegistry;

  beforeAll(async () => {
    store = tempDir();
    const repository = moduleRepository({});
    for (const version of ["1.9.0", "1.10.0", "2.0.0-rc.1"]) {
      repository.write(release(version));
      await publish(repository, { dir, version, store });
    }
    await registry(repository, [
      "deprecate",
      "acme/network/aws",
      "1.9.0",
      "--reason",
      "Old.",
      "--store",
      store,
    ]);
    [open, guarded] = await Promise.all([serveRegistry(store), serveRegistry(store, { tokens: [TOKEN] })]);
  }, slow);

  afterAll(() => Promise.all([open?.stop(), guarded?.stop()]));

  test.for(found)(
    "$name installs by constraint, with and without a token, deprecated versions too",
    { timeout: slow },
    async (engine) => {
      const { root, result, said } = await init(
        engine,
        { [REGISTRY_HOST]: { url: open.url }, [GUARDED_HOST]: { url: guarded.url, token: TOKEN } },
        {
          range: [REGISTRY_HOST, ">= 1.0"],
          deprecated: [REGISTRY_HOST, "~> 1.9.0"],
          candidate: [REGISTRY_HOST, "2.0.0-rc.1"],
          guarded: [GUARDED_HOST, "~> 1.9"],
          guarded_deprecated: [GUARDED_HOST, "< 1.10"],
        },
      );
      expect(result.exitCode, said).toBe(0);
      expect(versionsIn(root)).toEqual({
        range: "1.10.0",
        deprecated: "1.9.0",
        candidate: "2.0.0-rc.1",
        guarded: "1.10.0",
        guarded_deprecated: "1.9.0",
      });
    },
  );

  test.for(found)("$name is refused with no token or a wrong one", { timeout: slow }, async (engine) => {
    for (const route of [
      { url: guarded.url },
      { url: guarded.url, token: TOKEN.replace("right", "wrong") },
    ]) {
      const { result, said } = await init(
        engine,
        { [GUARDED_HOST]: route },
        { net: [GUARDED_HOST, "1.10.0"] },
      );
      expect(result.exitCode).toBe(1);
      expect(said).toContain("401 Unauthorized");
    }
  });

  test("no engine installs an archive that was changed in the store", { timeout: slow }, async () => {
    const copy = tempDir();
    cpSync(store, copy, { recursive: true });
    const file = join(copy, "v1/modules/acme/network/aws/1.10.0/module.tar.gz");
    // It stays a sound archive, so that only the checksum can tell.
    const tar = gunzipSync(readFileSync(file));
    tar.write("6.66.6", tar.indexOf("1.10.0\n"));
    writeFileSync(file, gzipSync(tar));
    const served = await serveRegistry(copy);
    onTestFinished(served.stop);
    for (const engine of found) {
      const { result, said } = await init(
        engine,
        { [REGISTRY_HOST]: served },
        { net: [REGISTRY_HOST, "1.10.0"] },
      );
      expect(result.exitCode).toBe(1);
      expect(said).toMatch(/checksums did not match/i);
    }
  });

  test.skipIf(terragrunt === undefined)(
    "Terragrunt runs a tfr:// source, with a token",
    { timeout: slow },
    async () => {
      // Terragrunt reads no `host` block, so it needs real discovery over TLS.
      const tls = await certificate();
      const [cert, key] = [join(tls, "chain.pem"), join(tls, "key.pem")];
      const served = await serveRegistry(store, {
        tokens: [TOKEN],
        args: ["--tls-cert", cert, "--tls-key", key],
      });
      onTestFinished(served.stop);
      const source = `tfr://${new URL(served.url).host}/acme/network/aws?version=1.10.0`;
      const unit = tempProject({ "terragrunt.hcl": `terraform {\n  source = "${source}"\n}\n` });
      const env = {
        ...cliConfig({}, tools),
        SSL_CERT_FILE: cert,
        TG_TF_REGISTRY_TOKEN: TOKEN,
        TG_TF_PATH: found[0]?.path,
      };
      const { stdout } = await run(terragrunt ?? "", ["plan", "-no-color"], { cwd: unit.dir, env });
      expect(stdout).toContain('release = "1.10.0"');
    },
  );
});

test.skipIf(found.length === 0 || !hasMoto)(
  "both engines install from a store in S3 under a key prefix, with and without a token",
  { timeout: slow },
  async () => {
    const moto = await startMoto();
    onTestFinished(moto.stop);
    await moto.createBucket("modules");
    const [store, prefix, env] = ["s3://modules", "team/a", moto.env];
    const repository = moduleRepository({}, { prefix });
    for (const version of ["1.0.0", "1.1.0"]) {
      repository.write(release(version));
      await publish(repository, { dir, version, store, env });
    }
    expect(await moto.s3("GET", `modules/${prefix}/v1/modules/acme/network/aws/versions`)).toContain("1.1.0");

    const serve = async (tokens: string[]): Promise<string> => {
      const served = await serveRegistry(store, { tokens, env, args: ["--prefix", prefix] });
      onTestFinished(served.stop);
      return served.url;
    };
    const [open, guarded] = await Promise.all([serve([]), serve([TOKEN])]);
    for (const engine of found) {
      const { root, result, said } = await init(
        engine,
        { [REGISTRY_HOST]: { url: open, prefix }, [GUARDED_HOST]: { url: guarded, prefix, token: TOKEN } },
        { open: [REGISTRY_HOST, "~> 1.0"], guarded: [GUARDED_HOST, "~> 1.0.0"] },
      );
      expect(result.exitCode, said).toBe(0);
      expect(versionsIn(root)).toEqual({ open: "1.1.0", guarded: "1.0.0" });
    }
  },
);
