import { type DriftEvent, stringifyJson } from "@chant/core";

/** Writes a run as NDJSON while it happens. */
export function driftStream(write: (lines: readonly string[]) => void): (event: DriftEvent) => void {
  let total = 0;
  const line = (type: string, unit: string, fields: object): string =>
    stringifyJson({ schemaVersion: 1, type, unit, ...fields });
  return (event) => {
    if (event.type === "queued") total = event.units.length;
    if (event.type === "start")
      write([line("drift-start", event.unit.id, { lexicon: event.unit.lexicon, total })]);
    if (event.type === "settle") {
      const { id, resources, ...rest } = event.result;
      write([
        ...resources.map((resource) => line("drift-record", id, { resource })),
        line("drift-settle", id, { ...rest, records: resources.length }),
      ]);
    }
  };
}
