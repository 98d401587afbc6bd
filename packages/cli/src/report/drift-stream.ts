import { type DriftEvent, type DriftReport, stringifyJson, type UnitDrift } from "@chant/core";

/** Writes a run as NDJSON while it happens. */
export function driftStream(write: (lines: readonly string[]) => void): (event: DriftEvent) => void {
  let total = 0;
  return (event) => {
    if (event.type === "queued") total = event.units.length;
    if (event.type === "start") write([startLine(event.unit, total)]);
    if (event.type === "settle") write(settleLines(event.result));
    if (event.type === "skip") {
      const { id, lexicon } = event.unit;
      const notes = ["Nothing here matches --resource, so nothing was checked."];
      write([
        line("drift-settle", id, { lexicon, status: "skipped", noise: [], accepted: [], notes, records: 0 }),
      ]);
    }
  };
}

/** A finished report as the same lines. */
export function driftLines({ units }: DriftReport): string[] {
  return units.flatMap((unit) => [startLine(unit, units.length), ...settleLines(unit)]);
}

function startLine({ id, lexicon }: Pick<UnitDrift, "id" | "lexicon">, total: number): string {
  return line("drift-start", id, { lexicon, total });
}

function settleLines({ id, resources, ...rest }: UnitDrift): string[] {
  return [
    ...resources.map((resource) => line("drift-record", id, { resource })),
    line("drift-settle", id, { ...rest, records: resources.length }),
  ];
}

function line(type: string, unit: string, fields: object): string {
  return stringifyJson({ schemaVersion: 1, type, unit, ...fields });
}
