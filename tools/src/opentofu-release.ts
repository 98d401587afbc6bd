import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { installOnce } from "./install-once.js";
import { goPlatform, type Machine, toolsDir } from "./machine.js";

/** Downloads OpenTofu's own release, unpacks it only if its published checksum matches, and gives `tofu`. */
export async function downloadOpenTofu(version: string, machine: Machine): Promise<string> {
  const dir = join(toolsDir(machine), "releases", `opentofu-${version}`);
  await installOnce(dir, async () => {
    const base = `${machine.releases}/v${version}`;
    const name = `tofu_${version}_${goPlatform()}.tar.gz`;
    machine.log(`Downloading ${base}/${name}`);
    const sums = (await download(`${base}/tofu_${version}_SHA256SUMS`)).toString();
    const published = sums
      .split("\n")
      .map((line) => line.trim().split(/\s+\*?/))
      .find(([, file]) => file === name)?.[0];
    if (published === undefined) throw new Error(`The release publishes no checksum for ${name}.`);
    const archive = await download(`${base}/${name}`);
    const actual = createHash("sha256").update(archive).digest("hex");
    if (actual !== published) {
      throw new Error(`${name} has checksum ${actual}, but the release publishes ${published}.`);
    }
    await mkdir(dir);
    await execa("tar", ["-xzf", "-", "-C", dir, "tofu"], { input: archive });
  });
  return join(dir, "tofu");
}

async function download(url: string): Promise<Buffer> {
  const response = await fetch(url, { signal: AbortSignal.timeout(600_000) }).catch((cause: unknown) => {
    throw new Error(`Could not reach ${url}.`, { cause });
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}
