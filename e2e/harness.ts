import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { dirname, join } from "node:path";
import { cleanEnv, cliPath } from "@chant/tools";
import { execa, execaSync } from "execa";
import { inject } from "vitest";

/** A folder of files outside the checkout. All of it is synchronous, and it is removed when the run ends. */
export interface Project {
  readonly dir: string;
  /** The absolute path of a file in the project. */
  path(...segments: string[]): string;
  read(file: string): string;
  /** Writes files, making their folders. */
  write(files: Readonly<Record<string, string>>): void;
  remove(file: string): void;
  /** Runs git, free of the user's configuration, and gives its output. Throws if it fails. */
  git(...args: string[]): string;
  /** Commits everything and gives the commit's id. */
  commit(message?: string): string;
}

export interface RunOptions {
  readonly cwd: string;
  /** Laid over a clean environment; usually `await engineEnv([...])`. Undefined removes a variable. */
  readonly env?: Readonly<Record<string, string | undefined>> | undefined;
  readonly input?: string;
}

export interface RunResult {
  /** Undefined if a signal ended the process. */
  readonly exitCode: number | undefined;
  readonly signal: string | undefined;
  readonly stdout: string;
  readonly stderr: string;
  /** Parses stdout. If that is not JSON, the error shows all that the process printed. */
  json<T = unknown>(): T;
}

/** A process that is still running. */
export interface Running {
  readonly pid: number;
  readonly result: Promise<RunResult>;
  /** Signals the process alone. */
  kill(signal: NodeJS.Signals): void;
  /** Sends SIGINT to its whole process group, as Ctrl-C in a terminal does. */
  interrupt(): void;
}

/** An empty folder, removed when the run ends. */
export function tempDir(): string {
  return realpathSync(mkdtempSync(join(inject("scratch"), "t-")));
}

/** Makes a project; with `git`, a repository on branch `main` with the files committed. */
export function tempProject(
  files: Readonly<Record<string, string>>,
  options: { git?: boolean } = {},
): Project {
  const dir = tempDir();
  const project: Project = {
    dir,
    path: (...segments) => join(dir, ...segments),
    read: (file) => readFileSync(join(dir, file), "utf8"),
    write(contents) {
      for (const [file, text] of Object.entries(contents)) {
        mkdirSync(dirname(join(dir, file)), { recursive: true });
        writeFileSync(join(dir, file), text);
      }
    },
    remove: (file) => rmSync(join(dir, file), { recursive: true }),
    git: (...args) => execaSync("git", args, { cwd: dir, env: baseEnv(), extendEnv: false }).stdout,
    commit(message = "Change") {
      project.git("add", "--all");
      project.git("commit", "--quiet", "--allow-empty", "--message", message);
      return project.git("rev-parse", "HEAD");
    },
  };
  project.write(files);
  if (options.git) {
    project.git("init", "--quiet", "--initial-branch=main");
    project.commit("Start");
  }
  return project;
}

/** Runs the built CLI to its end. Runs in the same `cwd` share a cache, unless `env` names another. */
export function chant(args: readonly string[], options: RunOptions): Promise<RunResult> {
  return start(process.execPath, [cliPath(), ...args], options, false).result;
}

/** Starts the built CLI in a process group of its own, for tests that send it signals. */
export function spawnChant(args: readonly string[], options: RunOptions): Running {
  return start(process.execPath, [cliPath(), ...args], options, true);
}

/** Runs another program, such as an engine, in the environment that `chant` gets. Throws if it fails. */
export async function run(file: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  const result = await tryRun(file, args, options);
  if (result.exitCode !== 0) throw new Error(`${[file, ...args].join(" ")} failed. ${transcript(result)}`);
  return result;
}

/** As `run`, but any exit code is a result. */
export function tryRun(file: string, args: readonly string[], options: RunOptions): Promise<RunResult> {
  return start(file, args, options, false).result;
}

/** The `CHANT_CACHE_DIR` of runs in `cwd`. */
export function cacheDir(cwd: string): string {
  return join(inject("scratch"), "caches", cwd);
}

function start(file: string, args: readonly string[], options: RunOptions, detached: boolean): Running {
  const child = execa(file, args, {
    cwd: options.cwd,
    env: { ...baseEnv(), CHANT_CACHE_DIR: cacheDir(options.cwd), ...options.env },
    extendEnv: false,
    input: options.input ?? "",
    stripFinalNewline: false,
    reject: false,
    detached,
  });
  const { pid } = child;
  if (pid === undefined) throw new Error(`Could not start ${file} in ${options.cwd}.`);
  const result = child.then(({ exitCode, signal, stdout, stderr }): RunResult => {
    const ended = { exitCode, signal, stdout, stderr };
    return { ...ended, json: <T>(): T => parseStdout(ended) as T };
  });
  return { pid, result, kill: (signal) => child.kill(signal), interrupt: () => process.kill(-pid, "SIGINT") };
}

function baseEnv(): Record<string, string> {
  return {
    ...cleanEnv(),
    GIT_CONFIG_GLOBAL: devNull,
    GIT_CONFIG_NOSYSTEM: "1",
    GIT_AUTHOR_NAME: "test",
    GIT_AUTHOR_EMAIL: "test@example.invalid",
    GIT_COMMITTER_NAME: "test",
    GIT_COMMITTER_EMAIL: "test@example.invalid",
  };
}

function parseStdout(result: Omit<RunResult, "json">): unknown {
  try {
    return JSON.parse(result.stdout);
  } catch {
    throw new Error(`stdout is not JSON. ${transcript(result)}`);
  }
}

function transcript({ exitCode, signal, stdout, stderr }: Omit<RunResult, "json">): string {
  return `It ended with ${exitCode ?? signal}.\n--- stdout\n${stdout}\n--- stderr\n${stderr}`;
}
