import { mkdir, writeFile } from "node:fs/promises";
import { isAbsolute, join, resolve } from "node:path";
import { ChantError, type Effects, messageOf, SecretSet } from "@chant/core";
import { namedConfigFile } from "../../engine/cli-config.js";
import { EngineFailure, redactFailure } from "../../engine/failure.js";
import { lockedProviders } from "../../engine/lock-file.js";
import { listIfAny, readTextIfAny } from "../../engine/optional-file.js";
import { openSession, runEngine, type Session } from "../../engine/session.js";
import type { TerraformModel } from "../../model.js";
import { LOCK_FILE } from "../../module/file-selection.js";
import type { Root } from "../../root/root.js";
import { equivalents, isVersion, shortAddress } from "./address.js";
import type { ProviderJson } from "./convert.js";
import type { SchemaStore } from "./store.js";

/** A provider whose schema is wanted. */
export interface SchemaRequest {
  /** Gives the engine and its environment. */
  readonly root: Root;
  readonly address: string;
  /** The locked version. */
  readonly version?: string;
  /** Where there is no lock. */
  readonly constraint?: string;
  /** The folder of that version's program. Without it, the provider is downloaded. */
  readonly installed?: string;
}

const SYSTEMS: Readonly<Record<string, string>> = { win32: "windows", sunos: "solaris" };
const PROCESSORS: Readonly<Record<string, string>> = { x64: "amd64", ia32: "386" };

/** The folder in which a root's own `init` put a provider. */
export function installedPackage(
  { host, context }: TerraformModel,
  root: Root,
  address: string,
  version: string,
): string | undefined {
  const inherited = isAbsolute(context.env.TF_DATA_DIR ?? "") ? undefined : context.env.TF_DATA_DIR;
  const dir = resolve(
    host.root,
    root.dir,
    root.env.TF_DATA_DIR || inherited || ".terraform",
    "providers",
    address,
    version,
  );
  const system = SYSTEMS[process.platform] ?? process.platform;
  const native = `${system}_${PROCESSORS[process.arch] ?? process.arch}`;
  // An engine may run under emulation, and so install for another processor.
  return [native, ...listIfAny(dir).filter((name) => name.startsWith(`${system}_`))]
    .map((platform) => join(dir, platform))
    .find((folder) => listIfAny(folder).some((name) => name.startsWith("terraform-provider-")));
}

/**
 * Caches a provider's schema, and gives its version. The engine runs in an empty folder that requires only
 * this provider, so it sees no backend, state or module, and writes nothing in the checkout.
 */
export async function fetchSchema(
  model: TerraformModel,
  request: SchemaRequest,
  store: SchemaStore,
  effects: Effects,
): Promise<string> {
  const session = openSession(model, request.root, effects);
  try {
    const { version, json } = await readSchema(session, request);
    await store.write(request.address, version, json);
    return version;
  } catch (error) {
    const secrets = new SecretSet();
    for (const [name, value] of Object.entries(session.env))
      if (value && /token|secret|password/i.test(name)) secrets.add(value);
    const { code, message, hint } =
      error instanceof EngineFailure
        ? redactFailure(error, secrets)
        : { code: "schema-unreadable", message: messageOf(error), hint: undefined };
    throw new ChantError({
      code,
      message: `The schema of ${describeRequest(request)} could not be read. ${message}`,
      ...(hint !== undefined && { hint }),
    });
  }
}

export function describeRequest({ address, version }: SchemaRequest): string {
  return version === undefined ? shortAddress(address) : `${shortAddress(address)} ${version}`;
}

async function readSchema(
  session: Session,
  request: SchemaRequest,
): Promise<{ version: string; json: ProviderJson }> {
  const { address, installed } = request;
  const scratch = await session.effects.tempDir();
  const cwd = join(scratch, "root");
  await mkdir(cwd);
  const wanted = { source: address, version: request.version ?? request.constraint };
  await writeFile(
    join(cwd, "main.tf.json"),
    JSON.stringify({ terraform: { required_providers: { wanted } } }),
  );

  let config = namedConfigFile(session);
  if (installed !== undefined) {
    // An override needs no `init`, and spares the engine hashing the program.
    config = join(scratch, "installed.tfrc");
    const override = `${JSON.stringify(address)} = ${JSON.stringify(installed)}`;
    await writeFile(config, `provider_installation {\n  dev_overrides {\n    ${override}\n  }\n}\n`);
  }
  const how = {
    cwd,
    env: { TF_DATA_DIR: join(scratch, "data"), ...(config && { TF_CLI_CONFIG_FILE: config }) },
  };
  if (installed === undefined) {
    session.effects.log.step(`installing ${describeRequest(request)}`);
    await runEngine(session, ["init", "-backend=false", "-input=false", "-no-color"], how);
  }
  const version =
    request.version ?? [...lockedProviders(readTextIfAny(join(cwd, LOCK_FILE))).values()][0]?.version;
  if (version === undefined || !isVersion(version)) throw new Error("The engine locked no version of it.");

  session.effects.log.step(`reading the schema of ${describeRequest(request)}`);
  const printed = await runEngine(session, ["providers", "schema", "-json"], how);
  // Warnings about the CLI configuration come before the document.
  const document: { provider_schemas?: Record<string, ProviderJson> } = JSON.parse(
    printed.slice(Math.max(0, printed.search(/^\{/m))),
  );
  const json = equivalents(address)
    .map((each) => document.provider_schemas?.[each])
    .find(Boolean);
  if (!json) throw new Error("The engine printed none.");
  return { version, json };
}
