import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { checkout, cliPath } from "@chant/tools";
import { inject } from "vitest";
import { type RunResult, run } from "./harness.js";

/**
 * The path of the tarball that `pnpm pack` makes of a folder of `packages`, such as `core`. It is built in
 * a copy, so that the checkout is not written to, and once for the whole run, whichever worker asks first.
 */
export async function packed(folder: string): Promise<string> {
  const workspace = join(inject("scratch"), `packed-${folder}`);
  const tarball = join(workspace, `chant-${folder}.tgz`);
  const failure = join(workspace, "failure.txt");
  if (claim(workspace)) {
    try {
      renameSync(await pack(folder, workspace), tarball);
    } catch (error) {
      writeFileSync(failure, String(error));
    }
  }
  while (!existsSync(tarball)) {
    if (existsSync(failure)) throw new Error(readFileSync(failure, "utf8"));
    await setTimeout(100);
  }
  return tarball;
}

/** A user's shell: without what `npm test` says about this checkout, and without its programs on PATH. */
export function userShell(path: string | undefined = process.env.PATH): Record<string, string | undefined> {
  const ofThisRun = /^npm_(package_|lifecycle_|command$|config_(\w*prefix|user_agent)$)/;
  const names = Object.keys(process.env).filter((name) => ofThisRun.test(name));
  return {
    ...Object.fromEntries(names.map((name) => [name, undefined])),
    PATH: (path ?? "")
      .split(delimiter)
      .filter((folder) => !(folder.startsWith(checkout) && folder.endsWith(".bin")))
      .join(delimiter),
  };
}

/** Runs npm in a user's shell. Throws if it fails. */
export function npm(cwd: string, ...args: string[]): Promise<RunResult> {
  const quick = ["--prefer-offline", "--no-audit", "--no-fund", "--no-update-notifier"];
  return run("npm", [...args, ...quick], { cwd, env: userShell() });
}

/** Making a folder is atomic, so exactly one caller gets true. */
function claim(dir: string): boolean {
  try {
    mkdirSync(dir);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}

async function pack(folder: string, workspace: string): Promise<string> {
  const source = join(checkout, "packages", folder);
  const copy = join(workspace, "packages", folder);
  const made = ["node_modules", "dist", ".turbo"];
  cpSync(source, copy, { recursive: true, filter: (path) => !made.includes(basename(path)) });
  for (const file of ["package.json", "pnpm-workspace.yaml", "tsconfig.base.json"]) {
    cpSync(join(checkout, file), join(workspace, file));
  }
  symlinkSync(join(checkout, "node_modules"), join(workspace, "node_modules"));
  symlinkSync(join(source, "node_modules"), join(copy, "node_modules"));

  if (folder === "cli") cpSync(dirname(cliPath()), join(copy, "dist"), { recursive: true });
  else
    await run(join(checkout, "node_modules/.bin/tsc"), ["--customConditions", "@chant/source"], {
      cwd: copy,
    });
  const tarball = join(workspace, "packing.tgz");
  await run(pnpm(), ["pack", "--out", tarball], { cwd: copy });
  return tarball;
}

/** The pinned pnpm that set-up installs, or else the one on PATH. */
function pnpm(): string {
  const { packageManager } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
  const pinned = join(checkout, ".cache", packageManager.replace("@", "-"), "node_modules/.bin/pnpm");
  return existsSync(pinned) ? pinned : "pnpm";
}
