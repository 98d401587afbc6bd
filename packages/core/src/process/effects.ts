/** Environment variables. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** A program to run. It gets no shell and no standard input unless `input` is given. */
export interface ProcessRequest {
  readonly command: string;
  readonly args: readonly string[];
  /** Absolute. */
  readonly cwd: string;
  /** The whole environment: nothing is inherited. */
  readonly env: Environment;
  readonly input?: string;
  /** The most that may be written to each stream. The default is 500 MB. */
  readonly maxOutputBytes?: number;
  /**
   * For a program that must save its work. When the signal fires it is interrupted once, and waited for
   * however long it takes. Only a further Ctrl-C interrupts it again, and one more kills it.
   */
  readonly patient?: boolean;
}

/** How a process ended. By then it and all that it started are gone. */
export interface ProcessResult {
  /**
   * - `exited`: it ended by itself, with `exitCode`.
   * - `not-started`: it is missing or not executable.
   * - `refused`: the project is untrusted.
   * - `cancelled`: the signal fired, on Ctrl-C or a time-out.
   * - `killed`: something else ended it, such as the kernel when memory ran out.
   * - `output-limit`: it wrote too much.
   */
  readonly outcome: "exited" | "not-started" | "refused" | "cancelled" | "killed" | "output-limit";
  /** Set when the outcome is `exited`. */
  readonly exitCode?: number;
  /** Set when it ignored the interrupts and had to be killed, so that it could not clean up. */
  readonly forced?: true;
  readonly stdout: string;
  readonly stderr: string;
}

/** Where a lexicon reports what it is doing. Messages reach the user, so they hold no values. */
export interface Logger {
  /** Names the current step, as in "planning". */
  step(label: string): void;
  warn(message: string): void;
}

/** All that a lexicon may do to the world, for the length of one hook call. */
export interface Effects {
  /**
   * Runs a program in a process group of its own. When `signal` fires it is interrupted twice, so
   * that it can release its locks, and then the group is killed, unless the request is `patient`.
   * It never rejects.
   */
  run(request: ProcessRequest): Promise<ProcessResult>;
  /** Makes a folder that only this user can read. It is removed when the hook returns. */
  tempDir(): Promise<string>;
  /** A folder outside the checkout that outlives the run. Never put a secret there. */
  readonly cacheDir: string;
  readonly env: Environment;
  readonly fetch: typeof fetch;
  readonly log: Logger;
  /** Fires on Ctrl-C or a time-out. */
  readonly signal: AbortSignal;
}
