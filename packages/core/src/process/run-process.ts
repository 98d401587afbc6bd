import { execa } from "execa";
import type { ProcessRequest, ProcessResult } from "./effects.js";

// A tool that is interrupted once may wait for its current request. Interrupted twice, it gives up
// but still releases its locks. Only then is it killed.
const ESCALATION: readonly { readonly afterMs: number; readonly signal: NodeJS.Signals }[] = [
  { afterMs: 0, signal: "SIGINT" },
  { afterMs: 1000, signal: "SIGINT" },
  { afterMs: 5000, signal: "SIGKILL" },
];

/** Wrappers such as `npx` pass on a Ctrl-C that the terminal has already delivered. */
const SAME_KEYPRESS_MS = 1000;

const MAX_OUTPUT_BYTES = 500_000_000;

/** Runs a program to its end, bounded in output and by the signal, and leaves no process behind. */
export async function runProcess(request: ProcessRequest, signal: AbortSignal): Promise<ProcessResult> {
  if (signal.aborted) return { outcome: "cancelled", stdout: "", stderr: "" };
  if ([request.command, request.cwd, ...request.args].some((text) => text.includes("\0"))) {
    return { outcome: "not-started", stdout: "", stderr: "an argument holds a null character" };
  }
  const child = execa(request.command, request.args, {
    cwd: request.cwd,
    env: request.env,
    extendEnv: false,
    ...(request.input === undefined ? { stdin: "ignore" } : { input: request.input }),
    detached: process.platform !== "win32",
    buffer: false,
    reject: false,
  });

  const signalGroup = (name: NodeJS.Signals): void => {
    try {
      if (child.pid !== undefined) process.kill(process.platform === "win32" ? child.pid : -child.pid, name);
    } catch {
      // The group is already gone.
    }
  };
  const killGroup = (): void => signalGroup("SIGKILL");
  let stopped: "cancelled" | "output-limit" | undefined;
  let timers: NodeJS.Timeout[] = [];
  let interrupts = 0;
  let lastInterrupt = Number.NEGATIVE_INFINITY;
  const escalate = (): void => {
    if (performance.now() - lastInterrupt < SAME_KEYPRESS_MS) return;
    lastInterrupt = performance.now();
    signalGroup(ESCALATION[interrupts++]?.signal ?? "SIGKILL");
  };
  const stop = (reason: NonNullable<typeof stopped>): void => {
    if (stopped) return;
    stopped = reason;
    if (request.patient) {
      escalate();
      process.on("SIGINT", escalate);
    } else timers = ESCALATION.map((step) => setTimeout(signalGroup, step.afterMs, step.signal));
  };
  const cancel = (): void => stop("cancelled");
  const collect = (stream: NodeJS.ReadableStream | null): (() => string) => {
    const chunks: Buffer[] = [];
    let size = 0;
    stream?.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > (request.maxOutputBytes ?? MAX_OUTPUT_BYTES)) stop("output-limit");
      else chunks.push(chunk);
    });
    return () => Buffer.concat(chunks).toString();
  };
  const stdout = collect(child.stdout);
  const stderr = collect(child.stderr);

  signal.addEventListener("abort", cancel);
  // Several processes at once are no leak, so the warning about listeners would be false.
  process.setMaxListeners(process.getMaxListeners() + 1);
  process.on("exit", killGroup);
  if (child.pid !== undefined) {
    child.once("exit", () => {
      // What it left running would hold our pipes open. One that left the group is no longer waited for.
      killGroup();
      timers.push(
        setTimeout(() => {
          // Timers run before pending input is read, so let one more turn of the loop drain the pipes.
          setImmediate(() => {
            child.stdout?.destroy();
            child.stderr?.destroy();
          });
        }, 5000),
      );
    });
  }

  const result = await child;
  for (const timer of timers) clearTimeout(timer);
  signal.removeEventListener("abort", cancel);
  process.off("exit", killGroup);
  process.off("SIGINT", escalate);
  process.setMaxListeners(process.getMaxListeners() - 1);

  const output = { stdout: stdout(), stderr: stderr() };
  if (stopped) return { outcome: stopped, ...(result.signal === "SIGKILL" && { forced: true }), ...output };
  if (result.exitCode !== undefined) return { outcome: "exited", exitCode: result.exitCode, ...output };
  if (result.signal !== undefined) return { outcome: "killed", ...output };
  return { outcome: "not-started", stdout: "", stderr: result.code ?? "" };
}
