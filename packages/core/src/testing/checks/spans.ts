import type { Diagnostic } from "../../diagnostics/diagnostic.js";
import { LineIndex } from "../../diagnostics/line-index.js";
import type { FileHost } from "../../files/host.js";
import { memoryHost } from "../../files/memory-host.js";
import { firstDifference, type KitCheck, Violation } from "../check.js";
import type { Reading } from "../subject.js";
import { truncations, withCrlf, withEmoji } from "../variants.js";

type Place = Pick<Diagnostic, "file" | "line" | "column" | "endLine" | "endColumn">;

export const spansCheck: KitCheck = {
  name: "spans stay in bounds with CRLF and emoji",
  async run(subject) {
    const plain = { how: "take the sample as it is", files: subject.sample.files };
    const crlf = { how: "give all files CRLF endings", files: withCrlf(plain.files) };
    for (const { how, files } of [plain, crlf, ...withEmoji(subject), ...truncations(subject)]) {
      const reading = subject.tryRead(files);
      if (!reading) continue;
      const host = memoryHost(files);
      const places: (readonly [string, Place])[] = [
        ...reading.entities.map((each) => [`The entity ${each.address}`, each] as const),
        ...reading.edges.map((each) => [`The edge from ${each.from} to ${each.to}`, each] as const),
        ...reading.diagnostics.map((each) => [`The diagnostic ${each.code}`, each] as const),
      ];
      for (const [what, place] of places) {
        const problem = outOfBounds(place, host);
        if (problem) throw new Violation(`${what} ${problem}.`, `${how}, then build`);
      }
    }
    const linesOf = ({ entities }: Reading): object =>
      Object.fromEntries(entities.map((each) => [`${each.unit} ${each.file}:${each.line}`, each.kind]));
    const [before, after] = [plain, crlf].map(({ files }) => linesOf(subject.read(memoryHost(files))));
    const moved = firstDifference(after, before);
    if (moved) throw new Violation(`With CRLF, the entity at ${moved} with LF.`, `${crlf.how}, then build`);
  },
};

function outOfBounds({ file, line, column, endLine, endColumn }: Place, host: FileHost): string | undefined {
  if (line === undefined) return undefined;
  const text = file === undefined ? undefined : host.readText(file);
  if (!text?.ok) return `has a line in ${file ?? "no file"}, which is not a text file of the project`;
  const index = new LineIndex(text.value);
  const within = (value: number, most: number): boolean =>
    Number.isInteger(value) && value >= 1 && value <= most;
  for (const [row, at] of [
    [line, column],
    [endLine ?? line, endColumn],
  ] as const) {
    if (!within(row, index.lineCount))
      return `is at line ${row} of ${file}, which has ${index.lineCount} lines`;
    const { length } = index.lineText(row);
    if (at !== undefined && !within(at, length + 1))
      return `is at column ${at} of ${file}:${row}, which has ${length} UTF-16 units`;
  }
  const order = (endLine ?? line) - line || (endColumn ?? Number.POSITIVE_INFINITY) - (column ?? 1);
  return order < 0 ? `ends before it starts, at ${file}:${line}` : undefined;
}
