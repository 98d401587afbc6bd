/** A line and column, both counted from 1. Columns are UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Converts offsets in a text to lines and columns. A byte-order mark takes no column. */
export class LineIndex {
  readonly text: string;
  readonly #starts: number[];

  constructor(text: string) {
    this.text = text;
    this.#starts = [text.charCodeAt(0) === 0xfeff ? 1 : 0];
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
  }

  /** The number of lines. Text after the last line break is a line, even when empty. */
  get lineCount(): number {
    return this.#starts.length;
  }

  /** Where an offset lies. Offsets out of bounds are clamped. */
  position(offset: number): Position {
    const at = Math.min(offset, this.text.length);
    let low = 0;
    let high = this.#starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.#starts[middle] ?? 0) <= at) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(0, at - (this.#starts[low] ?? 0)) + 1 };
  }

  /** The text of a line, without its ending. */
  lineText(line: number): string {
    const start = this.#starts[line - 1];
    if (start === undefined) return "";
    return this.text.slice(start, this.#starts[line]).replace(/\r?\n$/, "");
  }
}
