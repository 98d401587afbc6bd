/** A value that is worked out at most once. */
export interface Cell<T> {
  /** How a cycle's report calls it. */
  readonly name: string;
  compute(): T;
  /** What a reader gets when the value cannot be had. */
  fallback(reason: string): T;
  /** Told when it turns out to need itself. `names` starts and ends with this cell. */
  onCycle(names: readonly string[]): void;
  result?: { readonly value: T };
}

/** How many cells may wait for each other on the call stack. */
const MAX_NESTED = 16;

/**
 * Works out cells on demand. A chain of any length is safe: past a depth, the cells on the call stack are
 * given up, and are run again from the top once the deeper one is done.
 */
export class Cells {
  /** Each cell waits for the next. */
  readonly #chain: Cell<unknown>[] = [];
  readonly #waiting = new Set<Cell<unknown>>();
  #depth = 0;
  #unwinding = false;

  /** What is being computed will be thrown away, so it must leave no trace. */
  get unwinding(): boolean {
    return this.#unwinding;
  }

  read<T>(cell: Cell<T>): T {
    if (!cell.result && !this.#unwinding) {
      if (this.#waiting.has(cell)) {
        cell.onCycle([...this.#chain.slice(this.#chain.indexOf(cell)), cell].map((each) => each.name));
        return cell.fallback(`${cell.name} refers to itself`);
      }
      this.#chain.push(cell);
      this.#waiting.add(cell);
      if (this.#depth === 0) this.#drain();
      else if (this.#depth < MAX_NESTED) this.#attempt(cell);
      else this.#unwinding = true;
    }
    return cell.result ? cell.result.value : cell.fallback(`${cell.name} is not worked out yet`);
  }

  #drain(): void {
    for (let cell = this.#chain.at(-1); cell; cell = this.#chain.at(-1)) {
      this.#attempt(cell);
      this.#unwinding = false;
    }
  }

  #attempt(cell: Cell<unknown>): void {
    let value: unknown;
    this.#depth++;
    try {
      value = cell.compute();
    } catch (error) {
      // Deep expressions in a few cells, or one very deep value, can still use up the stack.
      if (!(error instanceof RangeError)) throw error;
      if (this.#depth > 1) this.#unwinding = true;
      else value = cell.fallback(`${cell.name} is too deep or too large`);
    } finally {
      this.#depth--;
    }
    if (this.#unwinding) return;
    cell.result = { value };
    this.#chain.pop();
    this.#waiting.delete(cell);
  }
}
