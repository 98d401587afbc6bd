import { basename } from "node:path";
import type { Effects, Environment, ProcessRequest, Project } from "@chant/core";
import { findProgram, withEffects } from "@chant/core/internal";
import { MessageType } from "vscode-languageserver";
import type { Client, Trust } from "./client.js";
import { holds, realOf } from "./documents.js";

/** Whether the user chose a program, by PATH or by a variable of their own, and not the project. */
function isUsersProgram(command: string, root: string, env: Environment): boolean {
  if (Object.entries(env).some(([name, value]) => name.startsWith("CHANT_") && value === command))
    return true;
  const found = findProgram(command, root, env);
  return (
    found !== undefined && found === findProgram(basename(command), root, env) && !holds(root, realOf(found))
  );
}

/** Variables that decide what code a program loads. */
const LOADER = /^(?:PATH$|LD_|DYLD_)/i;

/** What holds for a project that nobody vouched for, whatever its lexicon asks. */
export function mayRunRestricted(request: ProcessRequest, root: string, env: Environment): boolean {
  return (
    isUsersProgram(request.command, root, env) &&
    !holds(root, realOf(request.cwd)) &&
    Object.entries(request.env).every(
      ([name, value]) => !LOADER.test(name) || value === undefined || value === env[name],
    )
  );
}

/** The slow work of one open project. */
export class Background {
  readonly #life = new AbortController();
  readonly #running = new Set<Promise<unknown>>();
  readonly #project: Project;
  readonly #client: Client;
  readonly #trust: Trust;

  constructor(project: Project, client: Client, trust: Trust) {
    this.#project = project;
    this.#client = client;
    this.#trust = trust;
  }

  get ended(): boolean {
    return this.#life.signal.aborted;
  }

  run<T>(title: string, work: (effects: Effects) => Promise<T>): Promise<T> {
    const { env, cacheDir, host } = this.#project;
    const { signal } = this.#life;
    const machine = { env, cacheDir, untrusted: this.#trust === "none" };
    const limited = (effects: Effects): Effects => ({
      ...effects,
      run: async (request) =>
        this.#trust === "full" || mayRunRestricted(request, host.root, env)
          ? effects.run(request)
          : { outcome: "refused", stdout: "", stderr: "" },
    });
    const running = this.#client.progress(title, (step) => {
      signal.throwIfAborted();
      const log = { step, warn: (message: string) => this.#client.log(message, MessageType.Warning) };
      return withEffects(machine, { signal, log }, (effects) => work(limited(effects)));
    });
    // This also marks a rejection as handled, for a lexicon that does not wait.
    const ended: Promise<unknown> = running.catch(() => {}).then(() => this.#running.delete(ended));
    this.#running.add(ended);
    return running;
  }

  /** Resolves once every process is gone. */
  async end(): Promise<void> {
    this.#life.abort();
    await Promise.all(this.#running);
  }
}
