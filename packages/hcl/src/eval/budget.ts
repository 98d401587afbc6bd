import { extentOf } from "../value/inspect.js";
import { LimitError } from "../value/limit.js";
import type { Value } from "../value/value.js";

/** How much work one budget allows. A step is about one expression, or one item of a collection. */
export const MAX_STEPS = 2_000_000;

/** How large one value may be. A character counts 1 and each value inside it 8, shared or not. */
export const MAX_VALUE_SIZE = 16 * 1024 * 1024;

/** How deep values may nest inside each other. */
export const MAX_VALUE_DEPTH = 512;

/** How deep evaluation may go, through expressions and the references that lead to other expressions. */
export const MAX_EVALUATION_DEPTH = 1500;

const SIZE_PER_STEP = 64;

/** Bounds the work done for one purpose. Its methods throw a `LimitError`, which `evaluate` reports. */
export class Budget {
  readonly #steps: number;
  #spent = 0;
  #depth = 0;
  #refusal: LimitError | undefined;

  constructor(steps = MAX_STEPS) {
    this.#steps = steps;
  }

  /** The steps charged so far. */
  get spent(): number {
    return Math.min(this.#spent, this.#steps);
  }

  /** The latest refusal, if there was any. */
  get refusal(): LimitError | undefined {
    return this.#refusal;
  }

  /** Charges for work. Once the steps are used up, every later charge fails too. */
  spend(steps: number): void {
    this.#spent += steps;
    if (!(this.#spent <= this.#steps)) this.refuse(`Evaluation takes more than ${this.#steps} steps.`);
  }

  /** Asks before building a result of this many characters or items, and charges for it. */
  allow(size: number): void {
    this.#checkSize(size);
    this.spend(size / SIZE_PER_STEP);
  }

  /** Refuses a value that is too large or too deep. */
  admit(value: Value): void {
    const { size, depth } = extentOf(value);
    this.#checkSize(size);
    if (depth > MAX_VALUE_DEPTH) this.refuse(`A value nests more than ${MAX_VALUE_DEPTH} levels deep.`);
  }

  /** Charges for one pass over all of a value. */
  walk(value: Value): void {
    this.allow(extentOf(value).size);
  }

  /** Goes deeper. If this does not throw, it must be paired with `leave`. */
  enter(levels = 1): void {
    this.spend(1);
    if (this.#depth + levels > MAX_EVALUATION_DEPTH)
      this.refuse("Expressions and references nest too deeply.");
    this.#depth += levels;
  }

  leave(levels = 1): void {
    this.#depth -= levels;
  }

  /** Stops the current evaluation for a limit of the caller's own. */
  refuse(message: string): never {
    this.#refusal = new LimitError(message);
    throw this.#refusal;
  }

  #checkSize(size: number): void {
    if (!(size <= MAX_VALUE_SIZE))
      this.refuse("A value is larger than 16 million characters or 2 million items.");
  }
}
