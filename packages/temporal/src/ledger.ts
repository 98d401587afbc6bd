import type { FleetEvent } from "@chant/core/internal";
import type { Progress } from "./protocol.js";

type End = Extract<FleetEvent, { type: "read" | "failed" }>;

/** Turns what the server shows, which repeats itself and arrives out of order, into each event once. */
export class Ledger {
  readonly #told = new Map<string, { attempt: number; lines: number }>();
  readonly #ended = new Set<string>();
  readonly #onEvent: (event: FleetEvent) => void;

  constructor(onEvent: (event: FleetEvent) => void) {
    this.#onEvent = onEvent;
  }

  get untouched(): boolean {
    return this.#told.size === 0 && this.#ended.size === 0;
  }

  progress(unit: string, { attempt, lines }: Progress): void {
    const told = this.#told.get(unit);
    if (this.#ended.has(unit) || (told && attempt < told.attempt)) return;
    if (!told) this.#onEvent({ type: "start", unit });
    else if (attempt > told.attempt) {
      this.#onEvent({
        type: "warning",
        unit,
        message: "Its worker stopped or went silent, so it is read again.",
      });
    }
    const from = told?.attempt === attempt ? told.lines : 0;
    this.#told.set(unit, { attempt, lines: Math.max(from, lines.length) });
    for (const { type, message } of lines.slice(from)) this.#onEvent({ type, unit, message });
  }

  end(event: End): void {
    if (this.#ended.has(event.unit)) return;
    this.#ended.add(event.unit);
    this.#told.delete(event.unit);
    this.#onEvent(event);
  }
}
