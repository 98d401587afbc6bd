import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { commitRelease, openStore } from "@chant/registry/internal";
import { checkout, cleanEnv, engineEnv, engines } from "@chant/tools";
import { execa } from "execa";
import { onTestFinished } from "vitest";
import { type Project, type RunResult, run, tempDir, tempProject, tryRun } from "./harness.js";

export const TOKEN = "0123456789abcdef0123456789abcdef";

/** A directory store with acme/vpc/aws 1.0.0, 1.1.0 and 2.0.0, each of which names its version. */
export async function filledStore(): Promise<string> {
  const dir = tempDir();
  const store = await openStore(dir, { cwd: dir, env: {} });
  for (const version of ["1.0.0", "1.1.0", "2.0.0"]) {
    const module = tempProject({ "main.tf": `output "version" {\n  value = "${version}"\n}\n` });
    await run("tar", ["-czf", "module.tar.gz", "main.tf"], { cwd: module.dir });
    const bytes = readFileSync(module.path("module.tar.gz"));
    const lists = { inputs: [], outputs: [], requirements: [], providers: [], resources: [], calls: [] };
    const release = {
      schemaVersion: 1 as const,
      namespace: "acme",
      name: "vpc",
      system: "aws",
      version,
      sha256: createHash("sha256").update(bytes).digest("hex"),
      size: bytes.length,
      publishedAt: "2026-01-01T00:00:00.000Z",
      dir: "modules/vpc",
      description: { ...lists, summary: "A network.", examples: [] },
      changes: [],
    };
    await commitRelease(store, { prefix: "" }, release, bytes);
  }
  return dir;
}

/** Makes chain.pem and key.pem for 127.0.0.1, and gives their folder. */
export async function certificate(): Promise<string> {
  const cwd = tempDir();
  const request = "req -x509 -newkey rsa:2048 -nodes -days 2 -keyout key.pem -out chain.pem -subj /CN=test";
  await run("openssl", [...request.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], { cwd });
  return cwd;
}

/** The manual's block in a language, so that what is tested is what is printed. */
export function documented(language: string): string {
  const page = readFileSync(join(checkout, "docs/registry-hosting.md"), "utf8");
  const block = page.split(`\`\`\`${language}\n`)[1]?.split("```")[0];
  if (!block) throw new Error(`The manual has no ${language} block.`);
  return block;
}

export interface Server {
  /** The first match in its output. */
  readonly announced: string;
  stop(): Promise<{ exitCode?: number | undefined; stderr: string }>;
}

/** Starts a server, which ends with the test, and waits until it prints that it is ready. */
export async function startServer(
  [file = "", ...args]: readonly string[],
  ready: RegExp,
  options: { cwd: string; env?: Record<string, string> },
): Promise<Server> {
  const env = { ...cleanEnv(), ...options.env };
  const child = execa(file, args, { cwd: options.cwd, env, extendEnv: false, reject: false });
  const stop: Server["stop"] = () => {
    child.kill("SIGTERM");
    return child;
  };
  onTestFinished(async () => void (await stop()));
  const watch = (stream: Readable): Promise<string> =>
    new Promise((resolve) => {
      let said = "";
      stream.on("data", (chunk) => {
        said += chunk;
        const match = ready.exec(said);
        if (match) resolve(match[1] ?? match[0]);
      });
    });
  const first = await Promise.race([watch(child.stdout), watch(child.stderr), child]);
  if (typeof first !== "string") throw new Error(`${file} ended early.\n${first.stdout}\n${first.stderr}`);
  return { announced: first, stop };
}

/** Has each engine install `~> 1.0` from a host. Gives the installed version, or what the engine printed. */
export async function install(host: string, env: Record<string, string>): Promise<string[]> {
  const base = await engineEnv([]);
  return Promise.all(
    (await engines()).map(async ({ path }) => {
      const root = tempProject({
        "main.tf": `module "vpc" {\n  source = "${host}/acme/vpc/aws"\n  version = "~> 1.0"\n}\n`,
      });
      const result = await tryRun(path, ["init", "-no-color"], { cwd: root.dir, env: { ...base, ...env } });
      return installedVersion(root, result);
    }),
  );
}

function installedVersion(root: Project, { exitCode, stderr }: RunResult): string {
  if (exitCode !== 0) return stderr.replace(/\s+/g, " ");
  return /value = "(.*)"/.exec(root.read(".terraform/modules/vpc/main.tf"))?.[1] ?? "";
}
