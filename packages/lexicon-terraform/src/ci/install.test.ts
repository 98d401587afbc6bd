import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { installLines } from "./install.js";
import type { Release } from "./releases.js";

describe.skipIf(process.platform !== "linux")("the install lines, in sh", () => {
  const top = mkdtempSync(join(tmpdir(), "chant install é-"));
  const downloads = new Map<string, Uint8Array>();
  const server = createServer((request, response) => {
    const body = downloads.get(request.url ?? "");
    response.writeHead(body ? 200 : 404).end(body);
  });
  const sumOf = (path: string): string =>
    createHash("sha256")
      .update(downloads.get(path) ?? "")
      .digest("hex");

  beforeAll(async () => {
    for (const arch of ["amd64", "arm64"]) {
      const tofu = Buffer.from(`#!/bin/sh\necho ${arch}\n`);
      writeFileSync(join(top, "tofu"), tofu);
      downloads.set(`/1.2.3/${arch}`, tofu);
      downloads.set(`/1.2.3/${arch}.zip`, zipSync({ tofu, LICENSE: Buffer.from("text") }));
      downloads.set(`/1.2.3/${arch}.tar.gz`, execFileSync("tar", ["-czf", "-", "-C", top, "tofu"]));
    }
    await once(server.listen(0, "127.0.0.1"), "listening");
  });
  afterAll(() => {
    server.close();
    rmSync(top, { recursive: true });
  });

  function release(ending: string): Release {
    return {
      version: "1.2.3",
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/{version}/{arch}${ending}`,
      sha256: { amd64: sumOf(`/1.2.3/amd64${ending}`), arm64: sumOf(`/1.2.3/arm64${ending}`) },
    };
  }

  /** Runs the lines without `set -e`, on a machine whose `uname` says `machine`, and then the program. */
  function install(what: Release, machine = "x86_64"): Promise<object> {
    const dir = mkdtempSync(join(top, "run-"));
    mkdirSync(join(dir, "bin"));
    writeFileSync(join(dir, "bin/uname"), `#!/bin/sh\necho ${machine}\n`, { mode: 0o755 });
    const env = { PATH: `${dir}/bin:${process.env.PATH}`, TMPDIR: dir, CHANT_TOOLS_DIR: join(dir, "tools") };
    const script = [...installLines("tofu", what), '"$CHANT_TOOLS_DIR/tofu"'].join("\n");
    return new Promise((resolve) => {
      execFile("sh", ["-c", script], { env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr, installed: existsSync(join(dir, "tools/tofu")) }),
      );
    });
  }

  const refused = (said: string): object => ({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(said),
    installed: false,
  });

  it.each([".zip", ".tar.gz", ""])("install the machine's own build from %j", async (ending) => {
    expect(await install(release(ending))).toMatchObject({ code: 0, stdout: "amd64\n" });
    expect(await install(release(ending), "aarch64")).toMatchObject({ code: 0, stdout: "arm64\n" });
  });

  it.each([".zip", ".tar.gz", ""])("install nothing from %j when the checksum differs", async (ending) => {
    const right = release(ending);
    expect(await install({ ...right, sha256: { amd64: right.sha256.arm64 } })).toEqual(
      refused("OpenTofu 1.2.3 does not match its pinned checksum."),
    );
  });

  it("stop at a missing download, and on a machine that has no checksum", async () => {
    expect(await install(release(".gone"))).toEqual(refused("404"));
    const one = { ...release(""), sha256: { amd64: sumOf("/1.2.3/amd64") } };
    expect(await install(one, "aarch64")).toEqual(refused("no pinned checksum for aarch64"));
  });
});
