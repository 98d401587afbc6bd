import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { ChantError, redactUrlCredentials } from "@chant/core";

/** Where a new package gets `@chant/core`. It is never a name or a version, which npm would look up. */
export type CoreSource = { readonly url: string } | { readonly tarball: Uint8Array };

const LARGEST_BYTES = 64 * 1024 * 1024;
const TAR_BLOCK = 512;
const HOW_TO_PACK =
  "In a checkout of chant, run `npm run build`, then `pnpm pack` in packages/core. Give the .tgz that it writes, or a URL of it, to --core or CHANT_CORE.";

/** Checks the value of `--core`. A URL is not fetched. */
export function coreSource(given: string | undefined, cwd: string): CoreSource {
  if (!given) {
    const message = "The new package needs a tarball of @chant/core, which is not published on npm.";
    throw new ChantError({ code: "core-needed", message, hint: HOW_TO_PACK });
  }
  if (given.includes("://")) return { url: checkedUrl(given) };

  const tarball = readTarball(resolve(cwd, given));
  if (!tarball) throw badCore(`${given} is not a tarball that can be read.`);
  const files = unpack(tarball);
  if (packageName(files.get("package/package.json")) !== "@chant/core") {
    throw badCore(`${given} is not a tarball of @chant/core.`);
  }
  if (!files.has("package/dist/index.js")) throw badCore(`${given} was packed before it was built.`);
  return { tarball };
}

function badCore(message: string, hint: string = HOW_TO_PACK): ChantError {
  return new ChantError({ code: "invalid-core", message, hint });
}

function checkedUrl(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url?.protocol !== "https:" && url?.protocol !== "http:") {
    throw badCore("The URL of @chant/core must be a valid https or http URL.");
  }
  if (url.username || url.password || redactUrlCredentials(url.href) !== url.href) {
    const message = "The URL of @chant/core holds credentials, which would be written to package.json.";
    throw badCore(message, "Download the tarball, and give its path.");
  }
  return url.href;
}

function readTarball(path: string): Buffer | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LARGEST_BYTES ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

/** The files of a .tgz, or none if it is something else. Only names that fit a plain tar header are right. */
function unpack(tarball: Buffer): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let tar: Buffer;
  try {
    tar = gunzipSync(tarball, { maxOutputLength: LARGEST_BYTES });
  } catch {
    return files;
  }
  for (let at = 0; at + TAR_BLOCK <= tar.length; ) {
    const [name = ""] = tar.toString("utf8", at, at + 100).split("\0");
    const size = Number.parseInt(tar.toString("ascii", at + 124, at + 136), 8);
    if (!(size >= 0)) break;
    at += TAR_BLOCK;
    files.set(name, tar.subarray(at, at + size));
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
  return files;
}

function packageName(manifest: Buffer | undefined): unknown {
  try {
    return JSON.parse(String(manifest)).name;
  } catch {
    return undefined;
  }
}
