import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { describe, expect, onTestFinished, test } from "vitest";
import { cleanEnv, engineEnv } from "./environment.js";
import { installOnce } from "./install-once.js";
import { goPlatform, type Machine } from "./machine.js";
import { programs } from "./pins.js";
import { engines, program } from "./programs.js";

const { version } = programs.tofu;
const archiveName = `tofu_${version}_${goPlatform()}.tar.gz`;
const sumsName = `tofu_${version}_SHA256SUMS`;

function scratch(): string {
  const dir = mkdtempSync(join(tmpdir(), "chant tools é-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

function script(dir: string, name: string, body: string): string {
  writeFileSync(join(dir, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return join(dir, name);
}

/** A machine with nothing on PATH, whose release server is on loopback and serves `files`. */
async function bareMachine(
  files: Record<string, Uint8Array | string> = {},
  env: Record<string, string> = {},
) {
  const requests: string[] = [];
  const server = createServer(({ url = "" }, response) => {
    requests.push(url);
    const body = files[url.replace(`/v${version}/`, "")];
    response.writeHead(body === undefined ? 404 : 200, { connection: "close" }).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const [bin, cache, logged] = [scratch(), scratch(), [] as string[]];
  const machine: Machine = {
    env: { PATH: bin, CHANT_TOOLS_DIR: cache, ...env },
    releases: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    log: (message) => logged.push(message),
  };
  return { machine, bin, cache, logged, requests };
}

async function release(says: string): Promise<Record<string, Uint8Array | string>> {
  const dir = scratch();
  script(dir, "tofu", `echo ${says}`);
  const { stdout } = await execa("tar", ["-czf", "-", "-C", dir, "tofu"], {
    encoding: "buffer",
    stripFinalNewline: false,
  });
  const sum = createHash("sha256").update(stdout).digest("hex");
  return {
    [archiveName]: stdout,
    [sumsName]: `${"0".repeat(64)}  ${archiveName}.sig\n${sum}  ${archiveName}\n`,
  };
}

describe("with no conda and no engine", () => {
  test("OpenTofu's release is downloaded, once", async () => {
    const { machine, requests } = await bareMachine(await release("genuine"));
    const [path, again] = await Promise.all([program("tofu", machine), program("tofu", machine)]);
    expect(again).toBe(path);
    expect((await execa(path ?? "")).stdout).toBe("genuine");
    expect(requests).toHaveLength(2);
  });

  test("a tampered archive is not unpacked", async () => {
    const files = { ...(await release("tampered")), [sumsName]: (await release("genuine"))[sumsName] ?? "" };
    const { machine, cache } = await bareMachine(files, { CI: "true" });
    await expect(program("tofu", machine)).rejects.toThrow(/has checksum \w{64}, but the release publishes/);
    expect(existsSync(join(cache, "releases", `opentofu-${version}`))).toBe(false);
  });

  test.each([
    ["the checksums", { [sumsName]: undefined }, /SHA256SUMS answered 404/],
    ["the archive's checksum", { [sumsName]: "" }, /publishes no checksum/],
    ["the archive", { [archiveName]: undefined }, /tar\.gz answered 404/],
  ])("a release without %s is refused", async (_name, change, message) => {
    const files = { ...(await release("genuine")), ...change } as Record<string, string>;
    const { machine } = await bareMachine(files, { CI: "true" });
    await expect(program("tofu", machine)).rejects.toThrow(message);
  });
});

test("with no conda, an engine on PATH is used and nothing is downloaded", async () => {
  const { machine, bin, requests } = await bareMachine();
  const path = script(bin, "terraform", "");
  expect(await engines(machine)).toEqual([{ name: "terraform", path }]);
  expect(requests).toEqual([]);
});

test("a missing program is a loud skip on a laptop, and an error in CI", async () => {
  const { machine, logged } = await bareMachine();
  expect(await program("terragrunt", machine)).toBeUndefined();
  expect(logged.join()).toMatch(/terragrunt is missing.*SKIPPED/);
  const ci = { ...machine, env: { ...machine.env, CI: "true" } };
  await expect(program("terragrunt", ci)).rejects.toThrow(/terragrunt is missing and CI is set/);
});

test("when conda fails, a laptop falls back to PATH and CI does not", async () => {
  const { machine, bin } = await bareMachine();
  script(bin, "mamba", "echo offline >&2; exit 1");
  const path = script(bin, "terragrunt", "");
  expect(await program("terragrunt", machine)).toBe(path);
  await expect(program("terragrunt", { ...machine, env: { ...machine.env, CI: "1" } })).rejects.toThrow(
    /offline/,
  );
});

test("an install that was cut short is done again, by one of those who ask", async () => {
  const dir = join(scratch(), "program");
  mkdirSync(join(dir, "half"), { recursive: true });
  let fills = 0;
  const fill = async (): Promise<void> => {
    fills++;
    await setTimeout(50);
    mkdirSync(dir);
  };
  await Promise.all([1, 2, 3].map(() => installOnce(dir, fill)));
  expect(fills).toBe(1);
  expect(existsSync(join(dir, "half"))).toBe(false);
});

test("the caller's engine and cloud settings are dropped", async () => {
  const { machine } = await bareMachine({}, { TF_CLI_ARGS: "-x", AWS_PROFILE: "prod", LANG: "C" });
  const env = cleanEnv(machine);
  expect(env).toMatchObject({ LANG: "C", AWS_EC2_METADATA_DISABLED: "true" });
  expect([env.TF_CLI_ARGS, env.AWS_PROFILE]).toEqual([undefined, undefined]);
});

const pinned = await engineEnv(["null"]);

test.skipIf(!pinned).each(await engines())(
  "with no conda, $name installs a provider itself",
  async (engine) => {
    // The user's own CLI configuration is honoured; here it names a mirror on disk.
    const { machine, bin, cache } = await bareMachine(
      {},
      { TF_CLI_CONFIG_FILE: pinned?.TF_CLI_CONFIG_FILE ?? "" },
    );
    symlinkSync(engine.path, join(bin, engine.name));
    const env = await engineEnv(["null"], machine);
    expect(env?.TF_CLI_CONFIG_FILE).toContain(cache);

    const cwd = scratch();
    writeFileSync(join(cwd, "main.tf"), 'resource "null_resource" "a" {}\n');
    const { stdout } = await execa(engine.name, ["init", "-no-color"], { cwd, env, extendEnv: false });
    expect(stdout).toContain("Installed hashicorp/null");
  },
);
