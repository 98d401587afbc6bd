import { resolve } from "node:path";
import type { Diagnostic, FileHost, FileRange, TextRange } from "@chant/core";
import type { Location, Position, Range } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { type Documents, realOf } from "./documents.js";

/** Converts between a lexicon's offsets in one file and the editor's positions. */
export class Sheet {
  readonly uri: string;
  readonly text: TextDocument;
  /** Editors drop the byte-order mark of a file that they load, and a lexicon counts it. */
  readonly #hidden: number;

  constructor(uri: string, source: TextDocument | string) {
    this.uri = uri;
    this.#hidden = typeof source === "string" && source.startsWith("\uFEFF") ? 1 : 0;
    this.text =
      typeof source === "string" ? TextDocument.create(uri, "", 0, source.slice(this.#hidden)) : source;
  }

  offset(position: Position): number {
    return this.text.offsetAt(position) + this.#hidden;
  }

  position(offset: number): Position {
    if (!Number.isInteger(offset)) throw new Error("its answer has an offset that is not a whole number");
    return this.text.positionAt(offset - this.#hidden);
  }

  range({ start, end }: TextRange): Range {
    return { start: this.position(start), end: this.position(end) };
  }

  /** A diagnostic with no end runs to the end of its line. */
  rangeOf({ line = 1, column = 1, endLine, endColumn }: Partial<Diagnostic>): Range {
    const mark = this.text.getText().startsWith("\uFEFF") ? 1 : 0;
    const at = (row: number, col: number): Position =>
      this.text.positionAt(
        this.text.offsetAt({ line: row - 1, character: col - 1 + (row === 1 ? mark : 0) }),
      );
    return { start: at(line, column), end: at(endLine ?? line, endColumn ?? 2 ** 30) };
  }
}

/** The sheets of one answer, each file read once. */
export class Places {
  readonly #host: FileHost;
  readonly #documents: Documents;
  readonly #sheets = new Map<string, Sheet>();

  constructor(host: FileHost, documents: Documents) {
    this.#host = host;
    this.#documents = documents;
  }

  sheet(file: string): Sheet {
    const known = this.#sheets.get(file);
    if (known) return known;
    const path = resolve(this.#host.root, file);
    const read = this.#host.readText(file);
    const source = this.#documents.buffers.get(realOf(path)) ?? (read.ok ? read.value : "");
    const sheet = new Sheet(this.#documents.uriOf(path), source);
    this.#sheets.set(file, sheet);
    return sheet;
  }

  location(range: FileRange): Location {
    const sheet = this.sheet(range.file);
    return { uri: sheet.uri, range: sheet.range(range) };
  }
}
