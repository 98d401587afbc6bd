import type { DriftEvent } from "@chant/core";
import { STATUS_MARKS } from "./drift-words.js";
import { count, plain, styleFor } from "./style.js";

/** Shows a run while it happens. */
export interface Progress {
  onEvent(event: DriftEvent): void;
  /** Writes a line that stays. */
  note(line: string): void;
  stop(): void;
}

const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const MOST_ROWS = 10;

/** A live view that is erased at the end where `live` is set, else one plain line for each unit. */
export async function driftProgress(
  stream: NodeJS.WriteStream,
  live: boolean,
  signal: AbortSignal,
): Promise<Progress> {
  const { paint } = styleFor(stream);
  // Hiding the cursor would install signal handlers that end the process before it has cleaned up.
  const screen = live
    ? (await import("log-update")).createLogUpdate(stream, { showCursor: true })
    : undefined;
  const running = new Map<string, { step: string; since: number }>();
  const settled = { drifted: 0, unread: 0, pending: 0, clean: 0 };
  let total = 0;
  let done = 0;
  let tick = 0;

  const draw = (): void => {
    const spinner = paint("cyan", SPINNER.charAt(tick++ % SPINNER.length));
    const rows = [...running].slice(0, MOST_ROWS).map(([id, { step, since }]) => {
      const seconds = Math.floor((performance.now() - since) / 1000);
      return `${spinner} ${plain(id)}  ${paint("dim", `${step} ${seconds}s`)}`;
    });
    const tally = (Object.keys(settled) as (keyof typeof settled)[])
      .filter((status) => settled[status] > 0)
      .map((status) => paint(STATUS_MARKS[status].tone, `${settled[status]} ${status}`));
    screen?.([...rows, `${done} of ${count(total, "unit")} read  ${tally.join(", ")}`].join("\n"));
  };
  const say = (line: string): void => {
    screen?.clear();
    stream.write(`${line}\n`);
  };
  const timer = screen && setInterval(draw, 100);
  signal.addEventListener("abort", () => say("Stopping, and cleaning up…"));

  return {
    onEvent: (event) => {
      if (event.type === "queued") {
        total = event.units.length;
        if (!screen && total > 0) say(`Reading ${count(total, "unit")}`);
      } else if (event.type === "start")
        running.set(event.unit.id, { step: "starting", since: performance.now() });
      else if (event.type === "settle" || event.type === "skip") {
        running.delete(event.unit.id);
        if (event.type === "settle") settled[event.result.status]++;
        const outcome = event.type === "settle" ? event.result.status : "nothing matches --resource";
        done++;
        const line = `[${done}/${total}] ${plain(event.unit.id)}: ${outcome} (${(event.ms / 1000).toFixed(1)}s)`;
        if (!screen && !signal.aborted) say(line);
      } else if (event.type === "warning") {
        say(`${paint("yellow", "warning")}: ${plain(event.unit.id)}: ${plain(event.message)}`);
      } else {
        const row = running.get(event.unit.id);
        if (row) row.step = event.message;
      }
    },
    note: (line) => say(plain(line)),
    stop: () => {
      clearInterval(timer);
      screen?.clear();
    },
  };
}
