import { setMaxListeners } from "node:events";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Effects, Environment, Logger, ProcessResult } from "./effects.js";
import { hasNetworkSettings, networkFetch } from "./network-fetch.js";

/** What is the same for every hook call in a project. */
export interface Machine {
  readonly env: Environment;
  readonly cacheDir: string;
  /** No process may start. */
  readonly untrusted: boolean;
}

/** The bounds of one hook call. */
export interface HookScope {
  readonly signal?: AbortSignal;
  readonly log?: Logger;
}

/** Longer than it takes to end a process, so that only a hook that ignores its signal is abandoned. */
const ABANDON_AFTER_MS = 7000;

/** Calls a hook with effects of its own. Afterwards its processes are ended and its folders removed. */
export async function withEffects<T>(
  machine: Machine,
  scope: HookScope,
  hook: (effects: Effects) => Promise<T>,
): Promise<T> {
  const life = new AbortController();
  setMaxListeners(0, life.signal);
  const folders: string[] = [];
  const processes: Promise<unknown>[] = [];
  const patient: Promise<unknown>[] = [];

  let returned = false;
  let timer: NodeJS.Timeout | undefined;
  let abandon: (reason: unknown) => void;
  const abandoned = new Promise<never>((_, reject) => {
    abandon = reject;
  });
  const abort = (): void => {
    life.abort(scope.signal?.reason);
    void Promise.all(patient).then(() => {
      if (!returned) timer = setTimeout(abandon, ABANDON_AFTER_MS, scope.signal?.reason);
    });
  };
  if (scope.signal?.aborted) abort();
  else scope.signal?.addEventListener("abort", abort);

  const send = hasNetworkSettings(machine.env) ? networkFetch(machine.env) : fetch;
  const effects: Effects = {
    env: machine.env,
    cacheDir: machine.cacheDir,
    signal: life.signal,
    log: scope.log ?? { step: () => {}, warn: () => {} },
    fetch: (input, init) => send(input, { signal: life.signal, ...init }),
    tempDir: async () => {
      const folder = await mkdtemp(join(await realpath(tmpdir()), "chant-"));
      folders.push(folder);
      return folder;
    },
    run: async (request): Promise<ProcessResult> => {
      if (machine.untrusted) return { outcome: "refused", stdout: "", stderr: "" };
      const running = import("./run-process.js").then(({ runProcess }) => runProcess(request, life.signal));
      // Only the end is kept, not the output, which can be large.
      const ended = running.then(Boolean, Boolean);
      processes.push(ended);
      if (request.patient) patient.push(ended);
      return running;
    },
  };

  try {
    return await Promise.race([hook(effects), abandoned]);
  } finally {
    returned = true;
    clearTimeout(timer);
    scope.signal?.removeEventListener("abort", abort);
    life.abort();
    await Promise.all(processes);
    await Promise.all(folders.map((folder) => rm(folder, { recursive: true, force: true, maxRetries: 3 })));
  }
}
