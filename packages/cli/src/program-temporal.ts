import { type Command, InvalidArgumentError, Option } from "commander";
import { define } from "./define.js";
import { wholeNumber } from "./flags.js";

/** What a run is started with, and so cannot be given to one that is under way. */
const OF_THE_RUN = [
  ...["unit", "base", "dependents", "shard", "resource", "read"],
  ...["concurrency", "timeout", "init", "lock", "baseline"],
];

/** Declares `chant worker`. */
export function addWorker(program: Command): void {
  define(
    program,
    "worker",
    "take drift reads for this checkout from a Temporal server",
    "chant worker --temporal temporal.example.com:7233 --task-queue prod",
    () => import("./commands/worker.js"),
  )
    .requiredOption("--temporal <host:port>", "the Temporal server", hostAndPort)
    .option("--task-queue <name>", "the queue to serve (default: temporal.taskQueue, or chant)", taskQueue)
    .option(
      "--concurrency <n>",
      "units to read at once (default: what processors and memory allow)",
      wholeNumber,
    );
}

/** Declares the flags that send a drift run to workers. */
export function addTemporalOptions(drift: Command): void {
  drift
    .option("--temporal <host:port>", "have the workers of this Temporal server read the units", hostAndPort)
    .addOption(
      new Option("--attach <run>", "with --temporal, follow a run that was started earlier").conflicts(
        OF_THE_RUN,
      ),
    );
}

function hostAndPort(text: string): string {
  const port = Number(/^(?:[\w.-]+|\[[\da-f:.]+\]):(\d{1,5})$/i.exec(text)?.[1] ?? 0);
  if (port < 1 || port > 65535) {
    throw new InvalidArgumentError("Give HOST:PORT with no scheme, such as 127.0.0.1:7233.");
  }
  return text;
}

function taskQueue(text: string): string {
  if (!/^\w[\w.:/-]{0,199}$/.test(text)) {
    throw new InvalidArgumentError("Give a name of letters, digits and _ . : / -.");
  }
  return text;
}
