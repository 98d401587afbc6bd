import type { Effects, ProcessResult } from "../process/effects.js";

/** A call that a hook makes. A request's only word is its method. */
export interface Call {
  /** The program, or `fetch`. */
  readonly command: string;
  readonly words: readonly string[];
}

/** One way for tools to fail, good for one call of a hook. */
export interface Fault {
  /** The first call that fails. */
  readonly from: number;
  readonly how: string;
  readonly signal: AbortSignal;
  wrap(effects: Effects): Effects;
  /** Whether the hook got as far as the failure. */
  struck(): boolean;
}

/** Puts `fault`'s result in place of a program's. A request fails in the same way. */
export function intercept(fault: (call: Call) => ProcessResult | undefined): (effects: Effects) => Effects {
  return (effects) => ({
    ...effects,
    run: async (request) => fault({ command: request.command, words: request.args }) ?? effects.run(request),
    fetch: async (input, init) => {
      const method = init?.method ?? (input instanceof Request ? input.method : "GET");
      const result = fault({ command: "fetch", words: [method.toUpperCase()] });
      if (!result) return effects.fetch(input, init);
      if (result.outcome === "exited") return new Response(result.stderr, { status: 500 });
      throw effects.signal.reason ?? new TypeError("fetch failed");
    },
  });
}

/** A failure from each of the first `calls` calls on, and every other outcome from the start. */
export function faultsFor(calls: number, secret: string): Fault[] {
  // Real tools quote the input that they refuse.
  const stderr = `Error: cannot use "${secret}"\n`;
  const failed: ProcessResult = { outcome: "exited", exitCode: 1, stdout: "", stderr };
  const outcomes = ["not-started", "refused", "killed", "output-limit", "cancelled"] as const;
  return [
    ...Array.from({ length: calls }, (_, from) => faultOf(from, failed)),
    ...outcomes.map((outcome) => faultOf(0, { outcome, stdout: "", stderr: "" })),
  ];
}

function faultOf(from: number, result: ProcessResult): Fault {
  const cancel = new AbortController();
  let call = 0;
  const what =
    result.outcome === "exited" ? "exit code 1 or HTTP 500, quoting the secret" : `"${result.outcome}"`;
  return {
    from,
    how: `while effects.run and effects.fetch give ${what}, from call ${from + 1} on`,
    signal: cancel.signal,
    wrap: intercept(() => {
      if (call++ < from) return undefined;
      if (result.outcome === "cancelled") cancel.abort();
      return result;
    }),
    struck: () => call > from,
  };
}
