import { type Diagnostic, LineIndex, type LineMask, type TextRange } from "@chant/core";
import { placeOf } from "@chant/core/internal";
import type { SourceFile } from "./module.js";
import { sourceMask } from "./source-mask.js";

/** A file whose line index and mask are built when something first points into it. */
export class LoadedFile implements SourceFile {
  readonly path: string;
  readonly text: string;
  #lines: LineIndex | undefined;
  #mask: LineMask | undefined;

  constructor(path: string, text: string, mask?: LineMask) {
    this.path = path;
    this.text = text;
    this.#mask = mask;
  }

  get lines(): LineIndex {
    this.#lines ??= new LineIndex(this.text);
    return this.#lines;
  }

  get mask(): LineMask {
    this.#mask ??= sourceMask(this.text);
    return this.#mask;
  }
}

/** A diagnostic before it has a place. The severity defaults to `error`. */
export type Problem = Pick<Diagnostic, "code" | "message" | "hint"> & Partial<Pick<Diagnostic, "severity">>;

/** Places a problem in a file, with a code frame that shows no value. */
export function diagnosticAt(file: SourceFile, range: TextRange, problem: Problem): Diagnostic {
  const { code, severity = "error", message, hint } = problem;
  const mask = file instanceof LoadedFile ? file.mask : sourceMask(file.text);
  const place = placeOf(file.path, file.lines, range, mask);
  return { code, severity, message, ...(hint !== undefined && { hint }), ...place };
}

/** The line on which a range starts. */
export function lineOf(file: SourceFile, range: TextRange): number {
  return file.lines.position(range.start).line;
}
