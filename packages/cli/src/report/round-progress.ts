import type { RoundEvent } from "@chant/core";
import { plain } from "./style.js";

/** Writes a line for each step, so that a log shows where a run was when it stopped. */
export function roundProgress(stream: { write(text: string): unknown }): (event: RoundEvent) => void {
  const started = new Map<string, number>();
  let total = 0;
  let done = 0;
  const say = (line: string): void => void stream.write(`${plain(line)}\n`);
  return (event) => {
    if (event.type === "queued") total = event.order.length;
    else if (event.type === "start") started.set(event.id, performance.now());
    else if (event.type === "settle") {
      const since = started.get(event.id);
      const took = since === undefined ? "" : ` (${((performance.now() - since) / 1000).toFixed(1)}s)`;
      say(`[${++done}/${total}] ${event.id}: ${event.status.replace("-", " ")}${took}`);
    } else say(`${event.type === "warning" ? "warning: " : ""}${event.id}: ${event.message}`);
  };
}
