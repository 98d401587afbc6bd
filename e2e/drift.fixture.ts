import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join, relative } from "node:path";
import { type Engine, engineEnv, engines } from "@chant/tools";
import { expect } from "vitest";
import { chant, type Project, type RunOptions, type RunResult, run, tempDir } from "./harness.js";

export type Env = NonNullable<RunOptions["env"]>;

export interface UnitReport {
  readonly id: string;
  readonly status: string;
  readonly error?: { code: string; message: string; hint?: string; file?: string; line?: number };
  readonly resources: readonly { address: string; status: string; attributes: readonly unknown[] }[];
  readonly notes: readonly string[];
}

export interface DriftRun extends RunResult {
  unit(id: string): UnitReport;
  /** Each unit's error code, or else its status. */
  outcomes(): Record<string, string>;
}

const providerEnv = await engineEnv(["local", "random"]);

/** Empty where the engines or providers are missing. */
export const realEngines: readonly Engine[] = providerEnv === undefined ? [] : await engines();

export function envFor(engine: Engine): Env {
  return { ...providerEnv, CHANT_TERRAFORM_BINARY: engine.path };
}

export function runIn(
  engine: Engine,
  dir: string,
  args: readonly string[],
  env: Env = {},
): Promise<RunResult> {
  return run(engine.path, args, { cwd: dir, env: { ...providerEnv, ...env } });
}

export async function initAndApply(engine: Engine, dir: string, env: Env = {}): Promise<void> {
  await runIn(engine, dir, ["init", "-input=false"], env);
  await runIn(engine, dir, ["apply", "-auto-approve", "-input=false"], env);
}

/** Reads drift, and checks what must hold after every read. */
export async function drift(project: Project, args: readonly string[], env: Env): Promise<DriftRun> {
  const result = await leavingNoTrace(project, (traced) =>
    chant(["lifecycle", "drift", "--json", ...args], { cwd: project.dir, env: { ...env, ...traced } }),
  );
  const units = (): UnitReport[] => result.json<{ units: UnitReport[] }>().units;
  return {
    ...result,
    unit(id) {
      const unit = units().find((each) => each.id === id);
      if (unit === undefined) throw new Error(`No unit ${id} in ${result.stdout}`);
      return unit;
    },
    outcomes: () => Object.fromEntries(units().map(({ id, status, error }) => [id, error?.code ?? status])),
  };
}

/** Checks that no file or folder of the project changes, ignored ones included, and that nothing stays behind. */
export async function leavingNoTrace<T>(project: Project, action: (env: Env) => Promise<T>): Promise<T> {
  const before = contentsOf(project.dir);
  const temp = tempDir();
  const result = await action({ TMPDIR: temp });
  expect(contentsOf(project.dir)).toEqual(before);
  expect(readdirSync(temp).filter((name) => name !== "node-compile-cache")).toEqual([]);
  expect(processesWith(temp)).toEqual([]);
  return result;
}

function contentsOf(dir: string): Record<string, string> {
  const contents: Record<string, string> = {};
  const folders = [dir];
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      if (entry.isDirectory() && entry.name !== ".git") folders.push(path);
      contents[relative(dir, path)] = entry.isFile()
        ? createHash("sha1").update(readFileSync(path)).digest("hex")
        : "";
    }
  }
  return contents;
}

/** The command lines of the processes whose environment holds `marker`. Only Linux shows them. */
export function processesWith(marker: string): string[] {
  const ids = existsSync("/proc/self/environ")
    ? readdirSync("/proc").filter((name) => /^\d+$/.test(name))
    : [];
  return ids.flatMap((id) => {
    try {
      const ours = readFileSync(`/proc/${id}/environ`, "utf8").includes(marker);
      return ours ? [readFileSync(`/proc/${id}/cmdline`, "utf8")] : [];
    } catch {
      // It has ended, or is someone else's.
      return [];
    }
  });
}

/** Serves on loopback until it is closed. */
export async function serve(
  handle: (request: IncomingMessage, body: string, response: ServerResponse) => void,
): Promise<{ readonly host: string; close(): void }> {
  const server = createServer((request, response) => {
    const chunks: Buffer[] = [];
    request.on("data", (chunk: Buffer) => chunks.push(chunk));
    request.on("end", () => handle(request, Buffer.concat(chunks).toString(), response));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    host: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** A root that needs no provider. */
export function plainRoot(input = '"one"'): string {
  return `resource "terraform_data" "a" {\n  input = ${input}\n}\n`;
}

/** The state after `plainRoot` is applied with a string. */
export function plainState(input = "one", serial = 2): string {
  const value = { value: input, type: "string" };
  const attributes = { id: "a", input: value, output: value, triggers_replace: null };
  const resource = {
    mode: "managed",
    type: "terraform_data",
    name: "a",
    provider: 'provider["terraform.io/builtin/terraform"]',
    instances: [{ schema_version: 0, attributes }],
  };
  return JSON.stringify({
    version: 4,
    terraform_version: "1.6.0",
    serial,
    lineage: "l",
    outputs: {},
    resources: [resource],
  });
}
