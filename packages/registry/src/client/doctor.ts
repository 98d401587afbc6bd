import { type Check, isChantError } from "@chant/core";
import type { ModuleAddress } from "../catalog/documents.js";
import type { ClientEngine } from "./cli-config.js";
import { clientOn, pathOf, readAddress } from "./client.js";
import { Connection, isPrivate, type RegistryClientOptions, readHost } from "./connection.js";
import { type Credential, tokenHint } from "./credentials.js";
import { checkChecksum, type Finding, fetchArchive, isHttpLocation } from "./doctor-archive.js";

/** One thing that was checked, as one engine would meet it. */
export interface RegistryCheck extends Check {
  readonly engine: ClientEngine;
}

/** What `checkRegistry` found. */
export interface RegistryDiagnosis {
  readonly host: string;
  readonly checks: readonly RegistryCheck[];
}

/** Options of `checkRegistry`. */
export interface DoctorOptions extends Omit<RegistryClientOptions, "engine"> {
  /** `NAMESPACE/NAME/SYSTEM`. The default is the catalog's first module. */
  readonly module?: string | undefined;
}

/** Walks the steps of an install for both engines, each as far as it can go. */
export async function checkRegistry(hostText: string, options: DoctorOptions): Promise<RegistryDiagnosis> {
  const host = readHost(hostText);
  const module = options.module === undefined ? undefined : readAddress(options.module);
  // The engines do not know this variable, so it must not make a check pass.
  const env = { ...options.env, NODE_EXTRA_CA_CERTS: undefined };
  const checks: RegistryCheck[] = [];
  for (const engine of ["tofu", "terraform"] as const) {
    const examination = new Examination(new Connection({ ...options, env, engine }), host);
    await examination.run(module);
    checks.push(...examination.checks);
  }
  return { host, checks };
}

class Examination {
  readonly checks: RegistryCheck[] = [];
  private readonly connection: Connection;
  private readonly host: string;

  constructor(connection: Connection, host: string) {
    this.connection = connection;
    this.host = host;
  }

  async run(chosen: ModuleAddress | undefined): Promise<void> {
    const { connection, host } = this;
    const client = clientOn(connection);
    this.add("host", hostFinding(host));
    for (const each of (await connection.config()).problems) {
      this.add("config", {
        status: "warning",
        message: `${each}.`,
        hint: "Correct the file. It is ignored.",
      });
    }
    const credential = await connection.credential(host);
    this.add("token", tokenFinding(credential));

    const discovery = await this.step("discovery", client.discover(host), ({ modules, configFile }) => {
      const message = `Modules are at ${modules}${configFile ? `, by the host block in ${configFile}` : ""}.`;
      if (!credential.token || isPrivate(new URL(modules))) return ok(message);
      const hint = "Make modules.v1 an https:// URL.";
      return { status: "warning", message: `${message} The token travels there unencrypted.`, hint };
    });
    if (discovery === undefined) return;

    // The engines install without a catalog, so its faults only warn.
    const describe = (catalog: { modules: readonly unknown[] } | undefined): Finding =>
      ok(catalog ? `Modules listed: ${catalog.modules.length}.` : "There is none. The engines need none.");
    const catalog = await this.step("catalog", client.catalog(host), describe, "warning");
    const module = chosen ?? catalog?.modules[0];
    if (module) return this.install(module);
    // Unless a module is named, a catalog that refuses us is the only sign of whether installs work.
    const failed = this.checks.at(-1)?.status !== "ok";
    this.add("versions", {
      status: failed ? "error" : "warning",
      message: "No module is known, so no install was checked.",
      hint: "Name one with --module NAMESPACE/NAME/SYSTEM.",
    });
  }

  private async install(module: ModuleAddress): Promise<void> {
    const { connection, host } = this;
    const client = clientOn(connection);
    const path = pathOf(module);
    const versions = await this.step("versions", client.versions(host, module), ([newest]) =>
      newest
        ? ok(`The newest of ${path} is ${newest}.`)
        : {
            status: "error",
            message: `${path} lists no valid version.`,
            hint: "Publish a version such as 1.0.0.",
          },
    );
    const version = versions?.find((each) => !/^[\d.]+-/.test(each)) ?? versions?.[0];
    if (version === undefined) return;

    const location = await this.step("download", client.download(host, module, version), (found) =>
      locationFinding(found, version),
    );
    if (location === undefined || !isHttpLocation(location)) return;
    const bytes = await this.step("archive", fetchArchive(connection.transport, location), (archive) =>
      ok(`${archive.length} bytes, fetched with no token.`),
    );
    if (bytes === undefined) return;
    // Other registries have no release.json, and refuse the request in their own ways.
    const release = await client.release(host, module, version).catch(() => undefined);
    this.add("checksum", checkChecksum(bytes, location, release?.sha256));
  }

  private add(name: string, finding: Finding): void {
    this.checks.push({ engine: this.connection.options.engine, name, ...finding });
  }

  private async step<T>(
    name: string,
    work: Promise<T>,
    judge: (result: T) => Finding,
    status: Check["status"] = "error",
  ): Promise<T | undefined> {
    try {
      const result = await work;
      this.add(name, judge(result));
      return result;
    } catch (error) {
      if (!isChantError(error) || this.connection.options.signal?.aborted) throw error;
      const hint = error.diagnostics[0]?.hint;
      this.add(name, { status, message: error.message, ...(hint && { hint }) });
      return undefined;
    }
  }
}

function ok(message: string): Finding {
  return { status: "ok", message };
}

function hostFinding(host: string): Finding {
  const hint = "Use an ASCII name with a dot, or 127.0.0.1 for a registry on this machine.";
  if (!host.includes("."))
    return { status: "error", message: "The engines refuse a host with no dot.", hint };
  if (/[^ -~]/.test(host)) {
    return { status: "error", message: "The engines cannot install from a Unicode host.", hint };
  }
  if (host === "github.com" || host === "bitbucket.org") {
    return { status: "error", message: `${host} is reserved for Git sources.`, hint: "Use another host." };
  }
  return ok(`${host} can stand in a source.`);
}

function tokenFinding({ host, token, source, problem }: Credential): Finding {
  if (token) return ok(`From ${source}.`);
  if (token === "") {
    const message = `The token from ${source} is empty, and hides any other.`;
    return { status: "warning", message, hint: "Give it a value, or remove it." };
  }
  if (problem) return { status: "warning", message: `None is sent: ${problem}.`, hint: tokenHint(host) };
  return ok("None is set, so none is sent.");
}

function locationFinding(location: string, version: string): Finding {
  if (isHttpLocation(location)) return ok(`${version} has a location.`);
  if (/^(?:[a-z0-9]+::|[a-z0-9]+:\/\/|git@|[\w-]+(?:\.[\w-]+)+\/)/i.test(location)) {
    const message = `${version} is not an archive over HTTP, so it was not fetched.`;
    return { status: "warning", message, hint: "Try it with the engine's `get` command." };
  }
  return {
    status: "error",
    message: `The location of ${version} is neither a URL nor a relative path.`,
    hint: "Start a relative location with ./, ../ or /.",
  };
}
