import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { describe, expect, test } from "vitest";
import { drift, envFor, initAndApply, realEngines, runIn } from "./drift.fixture.js";
import { cacheDir, tempProject } from "./harness.js";

const CODE = 'resource "random_id" "a" {\n  byte_length = 1\n}\n';

/** A zip of one executable file, not compressed. Engines unpack these, where they only link a folder. */
function zipOf(name: string, data: Buffer): Buffer {
  const [local, central, end] = [Buffer.alloc(30), Buffer.alloc(46), Buffer.alloc(22)];
  local.writeUInt32LE(0x04034b50);
  for (const [i, value] of [crc32(data), data.length, data.length, name.length].entries()) {
    local.writeUInt32LE(value, 14 + 4 * i);
  }
  central.writeUInt32LE(0x02014b50);
  central.writeUInt16LE(0x0314, 4);
  local.copy(central, 16, 14, 30);
  central.writeUInt16LE(0o100755, 40);
  for (const [i, value] of [
    0x06054b50,
    0,
    0x10001,
    46 + name.length,
    30 + name.length + data.length,
  ].entries()) {
    end.writeUInt32LE(value, 4 * i);
  }
  return Buffer.concat([local, Buffer.from(name), data, central, Buffer.from(name), end]);
}

describe.each(realEngines)("the provider cache on $name", (engine) => {
  test("serves two processes at once, and then installs nothing again", async () => {
    const seed = tempProject({ "main.tf": CODE });
    await initAndApply(engine, seed.dir);
    const [host = ""] = readdirSync(seed.path(".terraform/providers"));
    const provider = join(host, "hashicorp", "random");
    const [version = ""] = readdirSync(seed.path(".terraform/providers", provider));
    const [platform = ""] = readdirSync(seed.path(".terraform/providers", provider, version)).sort();
    const unpacked = seed.path(".terraform/providers", provider, version, platform);
    const binary = readdirSync(unpacked).find((name) => name.startsWith("terraform-provider-")) ?? "";

    const archive = join("mirror", provider, `terraform-provider-random_${version}_${platform}.zip`);
    const mirror = tempProject({ [archive]: "" });
    writeFileSync(mirror.path(archive), zipOf(binary, readFileSync(join(unpacked, binary))));
    mirror.write({
      rc: `provider_installation {\n  filesystem_mirror {\n    path = "${mirror.path("mirror")}"\n  }\n}\n`,
    });
    const env = { ...envFor(engine), TF_CLI_CONFIG_FILE: mirror.path("rc") };

    const state = seed.read("terraform.tfstate");
    seed.remove(".terraform");
    seed.remove(".terraform.lock.hcl");
    await runIn(engine, seed.dir, ["init"], env);
    const project = tempProject({
      "bare/main.tf": CODE,
      "bare/terraform.tfstate": state,
      "locked/main.tf": CODE,
      "locked/terraform.tfstate": state,
      "locked/.terraform.lock.hcl": seed.read(".terraform.lock.hcl"),
    });
    const clean = { bare: "clean", locked: "clean" };
    const both = await Promise.all([drift(project, [], env), drift(project, [], env)]);
    expect(both.map((each) => each.outcomes())).toEqual([clean, clean]);

    const cached = readdirSync(cacheDir(project.dir), { recursive: true, encoding: "utf8" }).filter((path) =>
      path.endsWith(binary),
    );
    expect(cached).toHaveLength(1);
    const written = (): number => statSync(join(cacheDir(project.dir), String(cached))).mtimeMs;
    const first = written();

    // The mirror still lists the version, but could no longer deliver it.
    mirror.write({ [archive]: "" });
    project.write({
      "tampered/main.tf": CODE,
      "tampered/terraform.tfstate": state,
      "tampered/.terraform.lock.hcl": seed.read(".terraform.lock.hcl").replace(/h1:.{4}/g, "h1:AAAA"),
    });
    expect((await drift(project, [], env)).outcomes()).toEqual({ ...clean, tampered: "install-failed" });
    expect(written()).toBe(first);
  });
});
