import { createHash } from "node:crypto";
import * as z from "zod";
import { compareText } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { LineIndex } from "../diagnostics/line-index.js";
import { syntaxErrorOffset, valueOffset } from "../json/offsets.js";
import type { ScopeFinding, Sighting } from "./scopes.js";

/** The file of findings that a team has accepted for now. */
export const auditBaselineSchema = z.object({
  schemaVersion: z.literal(1),
  accepted: z.array(
    z.object({
      rule: z.string(),
      file: z.string(),
      fingerprint: z.string().describe("As in the report. It is made from no line and no value."),
      via: z.string().optional().describe("A digest of the unit and the calls, if the finding needs them."),
      count: z.int().min(1).describe("How many such findings are accepted."),
    }),
  ),
});

/** The findings that a team has accepted for now. */
export type Baseline = z.infer<typeof auditBaselineSchema>;
type Entry = Baseline["accepted"][number];

function digest(parts: readonly unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 20);
}

/** Names a finding with no line and no value. */
export function findingFingerprint({ rule, file, subject }: ScopeFinding): string {
  return digest([rule, file, subject]);
}

/** A new caller that passes a bad value is a new finding, even where an older caller is accepted. */
function viaOf({ unit, callers }: Sighting): string | undefined {
  return callers.length === 0 ? undefined : digest([unit ?? "", ...callers.map(({ address }) => address)]);
}

function keyOf(fingerprint: string, via = ""): string {
  return `${fingerprint} ${via}`;
}

/** The baseline that accepts exactly these findings. */
export function baselineOf(findings: readonly ScopeFinding[]): Baseline {
  const entries = new Map<string, Entry>();
  for (const finding of findings) {
    const { rule, file } = finding;
    const fingerprint = findingFingerprint(finding);
    for (const via of new Set(finding.sightings.map(viaOf))) {
      const key = keyOf(fingerprint, via);
      entries.set(key, { rule, file, fingerprint, via, count: (entries.get(key)?.count ?? 0) + 1 });
    }
  }
  const order = ({ file, rule, fingerprint, via }: Entry): string =>
    [file, rule, fingerprint, via].join("\0");
  return {
    schemaVersion: 1,
    accepted: [...entries.values()].sort((a, b) => compareText(order(a), order(b))),
  };
}

/** The findings that a baseline does not accept, and its entries that matched fewer than they count. */
export function beyondBaseline<T extends ScopeFinding>(
  findings: readonly T[],
  baseline: Baseline,
): { findings: T[]; stale: Entry[] } {
  const left = new Map<string, Entry>();
  for (const entry of baseline.accepted) {
    const key = keyOf(entry.fingerprint, entry.via);
    left.set(key, { ...entry, count: entry.count + (left.get(key)?.count ?? 0) });
  }
  const fresh = findings.flatMap((finding) => {
    const fingerprint = findingFingerprint(finding);
    const accepted = new Set<string | undefined>();
    for (const via of new Set(finding.sightings.map(viaOf))) {
      const entry = left.get(keyOf(fingerprint, via));
      if (!entry?.count) continue;
      entry.count--;
      accepted.add(via);
    }
    const sightings = finding.sightings.filter((each) => !accepted.has(viaOf(each)));
    return sightings.length === 0 ? [] : [{ ...finding, sightings }];
  });
  return { findings: fresh, stale: [...left.values()].filter(({ count }) => count > 0) };
}

/** Reads a baseline. No error quotes the text, which may be any file. */
export function parseBaseline(saved: string, file: string): Baseline {
  const text = saved.replace(/^\uFEFF/, "");
  const fail = (code: string, problem: string, hint: string, offset?: number): ChantError =>
    new ChantError({
      code,
      message: `The baseline ${file} ${problem}.`,
      hint,
      file,
      ...(offset !== undefined && new LineIndex(text).position(offset)),
    });
  const again = 'Correct it, check the path, or remove the file and run "chant audit --write-baseline".';
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw fail("syntax-baseline", "is not JSON", again, syntaxErrorOffset(text));
  }
  if (z.object({ schemaVersion: z.number().gt(1) }).safeParse(data).success) {
    throw fail("baseline-too-new", "was written by a later release of chant", "Upgrade chant.");
  }
  const result = auditBaselineSchema.safeParse(data);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path ?? [];
  const where = path.join(".") || "schemaVersion";
  throw fail(
    "invalid-baseline",
    `is malformed: "${where}" is missing or wrong`,
    again,
    valueOffset(text, path),
  );
}
