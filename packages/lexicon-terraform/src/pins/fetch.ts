import { unescape as percentDecode } from "node:querystring";
import {
  type FileHost,
  isChantError,
  joinPath,
  type ModuleInterface,
  type ModuleRequirement,
  memoryHost,
} from "@chant/core";
import { configSchema } from "../config.js";
import { describeModule } from "../docs/describe.js";
import { openModel } from "../model.js";
import type { Engine } from "../module/module.js";
import { MAX_ARCHIVE_BYTES, unpack } from "./fetch-archive.js";
import { ask, basic } from "./fetch-http.js";
import { isPublicRegistry, type Lookups } from "./versions.js";
import { gitArchive } from "./versions-git.js";
import { failure, type ModulePackage, packageOf } from "./versions-package.js";

/** One version of a module, as its callers see it. */
export interface Fetched extends ModuleInterface {
  /** All that it and the local modules that it calls need, declared or not. */
  readonly providers: readonly ModuleRequirement[];
}

const MAX_MODULES = 200;
const LOCAL = /^\.\.?\//;

/** Reads the interface of a version, tag, commit or digest. Throws a `ChantError` when it cannot. */
export async function fetchInterface(
  found: ModulePackage,
  version: string,
  engine: Engine,
  lookups: Lookups,
): Promise<Fetched> {
  if (found.kind !== "registry") {
    return describeArchive(await download(found, version, lookups), [found.subdir], engine);
  }
  const { host, address, subdir } = found;
  const client = lookups.registry(engine);
  const release =
    subdir || isPublicRegistry(host)
      ? undefined
      : await client.release(host, address, version).catch((error: unknown) => {
          if (!isChantError(error)) throw error;
        });
  // A release does not say which providers the modules inside it need.
  if (release && !release.description.calls.some((call) => LOCAL.test(call.source))) {
    const { description } = release;
    return { ...description, providers: [...description.requirements, ...description.providers] };
  }
  const location = packageOf(await client.download(host, address, version), engine);
  if (location.kind === "registry") throw failure("The registry points to another registry address.");
  const query = location.url.searchParams;
  const ref =
    location.kind === "git"
      ? (query.get("ref") ?? "HEAD")
      : (query.get("digest") ?? query.get("tag") ?? "latest");
  return describeArchive(await download(location, ref, lookups), [location.subdir, subdir], engine);
}

async function download(
  { kind, url: source }: Extract<ModulePackage, { url: URL }>,
  ref: string,
  lookups: Lookups,
): Promise<Buffer> {
  const { effects, timeoutMs } = lookups;
  if (kind === "git") return gitArchive(source, ref, effects, timeoutMs);
  if (kind === "oci") return lookups.oci(source).archive(ref);
  const url = new URL(source);
  if (!/^https?:$/.test(url.protocol)) throw failure("The archive's location is not an HTTP URL.");
  const authorization = url.username && basic(percentDecode(url.username), percentDecode(url.password));
  // Cut as text, since a signature covers the spelling of the rest.
  const kept = url.search
    .slice(1)
    .split("&")
    .filter((each) => !/^(?:archive|checksum)=/.test(each));
  Object.assign(url, { username: "", password: "", search: kept.join("&") });
  const { status, body } = await ask(effects, { url, authorization, timeoutMs, maxBytes: MAX_ARCHIVE_BYTES });
  if (status !== 200) throw failure(`${url.origin} answered ${status} for the archive.`);
  return body;
}

function describeArchive(bytes: Buffer, subdirs: readonly (string | undefined)[], engine: Engine): Fetched {
  const host = memoryHost(Object.fromEntries(unpack(bytes)));
  const binary = engine === "opentofu" ? "tofu" : "terraform";
  const findProgram = (name: string): string | undefined => (name === binary ? `/${name}` : undefined);
  const model = openModel(host, configSchema.parse({}), { env: {}, findProgram });
  const dirs = new Set([folderIn(host, subdirs.filter(Boolean).join("/"))]);
  const providers: ModuleRequirement[] = [];
  let top: ModuleInterface | undefined;
  for (const dir of dirs) {
    const { description, diagnostics } = describeModule(model, dir, { ignored: () => false });
    if (!description) {
      const error = diagnostics.find((each) => each.severity === "error");
      if (!error)
        throw failure(`The package has no configuration in ${dir === "." ? "its top folder" : dir}.`);
      throw failure(`${error.file ?? dir}${error.line ? `:${error.line}` : ""}: ${error.message}`);
    }
    top ??= description;
    providers.push(...description.requirements, ...description.providers);
    for (const { source } of description.calls) if (LOCAL.test(source)) dirs.add(joinPath(dir, source));
    if (dirs.size > MAX_MODULES) throw failure(`The module calls more than ${MAX_MODULES} local modules.`);
  }
  return { inputs: [], outputs: [], requirements: [], ...top, providers };
}

/** Registries name the one folder at the top of a forge's archive with `*`. */
function folderIn(host: FileHost, subdir: string): string {
  return subdir.split("/").reduce((dir, name) => {
    if (name !== "*") return joinPath(dir, name || ".");
    const listing = host.list(dir);
    const [only, ...others] = listing.ok ? listing.value.filter((each) => each.kind === "directory") : [];
    if (!only || others.length > 0)
      throw failure(`${subdir} does not match exactly one folder of the package.`);
    return joinPath(dir, only.name);
  }, ".");
}
