import { type EvalContext, FunctionError, types, type Value, values } from "@chant/hcl";
import { chargeItems, type FunctionTable, ofStrings } from "./text-signature.js";

function readRecords(context: EvalContext, source: string): string[][] {
  const text = source.replace(/\r(\n|$)/g, "$1");
  const records: string[][] = [];
  const plain = /[^,\n"]*/y;
  let at = 0;
  const wrong = (problem: string): FunctionError =>
    new FunctionError(`Line ${text.slice(0, at).split("\n").length} of the CSV text ${problem}.`, 0);
  const field = (): string => {
    const start = at;
    if (text[at] !== '"') {
      plain.lastIndex = at;
      at += plain.exec(text)?.[0].length ?? 0;
      return text.slice(start, at);
    }
    while (text[at] === '"') {
      const end = text.indexOf('"', at + 1);
      if (end < 0) throw wrong("has a quote that is never closed");
      at = end + 1;
    }
    return text.slice(start + 1, at - 1).replaceAll('""', '"');
  };
  for (; at < text.length; at++) {
    if (text[at] === "\n") continue;
    const record = [field()];
    while (text[at] === ",") {
      at++;
      chargeItems(context, 1);
      record.push(field());
    }
    chargeItems(context, 2);
    if (at < text.length && text[at] !== "\n") throw wrong("has a quote in the middle of a field");
    if (record.length !== (records[0] ?? record).length)
      throw wrong("does not have as many fields as the header");
    records.push(record);
  }
  return records;
}

function decodeCsv(context: EvalContext, text: string): Value {
  const [header, ...rows] = readRecords(context, text);
  if (!header) throw new FunctionError("The CSV text has no header line.", 0);
  if (new Set(header).size < header.length) throw new FunctionError("Two columns have the same name.", 0);
  const objectOf = (row: readonly string[]): Value =>
    values.object(new Map(header.map((name, column) => [name, values.string(row[column] ?? "")])));
  return values.list(types.object(header.toSorted().map((name) => [name, types.string])), rows.map(objectOf));
}

/** `csvdecode`. */
export const csvFunctions: FunctionTable = {
  csvdecode: ofStrings(
    "Reads CSV text with a header line as a list of objects.",
    ["str"],
    types.any,
    decodeCsv,
  ),
};
