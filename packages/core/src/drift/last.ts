import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { parseJson, stringifyJson } from "../json/json.js";
import { writeCacheFile } from "./cache-file.js";
import type { UnitDrift } from "./records.js";
import { driftReportSchema } from "./schema.js";

/** What the last look at a unit found, and when. */
export interface LastDrift {
  readonly unit: UnitDrift;
  readonly time: Date;
}

const storedSchema = z.object({
  version: z.literal(1),
  time: z.iso.datetime(),
  unit: driftReportSchema.shape.units.element,
});

/** Where one project's results are kept: a file for each unit, so that shards do not overwrite each other. */
export function lastDriftFolder(cacheDir: string, root: string): string {
  return join(cacheDir, "last-drift", digest(root));
}

/** Keeps the redacted results of units whose live objects were read. It never fails. */
export async function saveLastDrift(
  cacheDir: string,
  root: string,
  units: readonly UnitDrift[],
): Promise<void> {
  const folder = lastDriftFolder(cacheDir, root);
  const time = new Date().toISOString();
  for (const unit of units) {
    if (unit.status === "unread" || unit.read === "state") continue;
    const text = stringifyJson({ version: 1, time, unit: { ...unit, noise: [] } });
    await writeCacheFile(join(folder, `${digest(unit.id)}.json`), text, { ownerOnly: true });
  }
}

/** A unit's last result. A missing, damaged or newer file counts as none. */
export function readLastDrift(cacheDir: string, root: string, id: string): LastDrift | undefined {
  try {
    const data = parseJson(readFileSync(join(lastDriftFolder(cacheDir, root), `${digest(id)}.json`), "utf8"));
    const { time, unit } = storedSchema.parse(data);
    return { unit: unit as UnitDrift, time: new Date(time) };
  } catch {
    return undefined;
  }
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 24);
}
