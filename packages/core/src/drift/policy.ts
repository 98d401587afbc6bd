import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { readConfigFile } from "../project/config-file.js";
import type { Project } from "../project/project.js";
import { listUnits } from "../project/units.js";
import { compareWithBaseline } from "./baseline.js";
import { IgnoreRules } from "./ignore.js";
import type { UnitDrift } from "./records.js";
import type { DriftReport } from "./report.js";

/** What a run is judged against. */
export interface PolicyOptions {
  readonly baseline?: DriftReport | undefined;
  /** Decides which rules have expired. The default is the present. */
  readonly now?: Date | undefined;
  /** Units are not read in full, so the lack of a finding proves nothing. */
  readonly partial: boolean;
}

/** The ignore rules and the baseline of one run. */
export interface DriftPolicy {
  /** Call it once for each unit, as it settles. */
  settle(unit: UnitDrift): UnitDrift;
  /** Expired and stale rules. Call it after the last unit. */
  diagnostics(): Diagnostic[];
}

/** Prepares the policy. It is asynchronous because the lexicons' address rules load lazily. */
export async function driftPolicy(
  project: Project,
  { baseline, now = new Date(), partial }: PolicyOptions,
): Promise<DriftPolicy> {
  const configured = project.config.drift?.ignore ?? [];
  const rules = new IgnoreRules(configured, now);
  const file = configured.length > 0 ? await readConfigFile(project.host) : undefined;
  // A capability that fails to load is reported with each of its units.
  const capabilities = new Map(
    await Promise.all(
      (file ? project.lexicons : []).map(
        async ({ lexicon }) => [lexicon.name, await lexicon.drift?.().catch(() => undefined)] as const,
      ),
    ),
  );
  const earlier = new Map(baseline?.units.map((unit) => [unit.id, unit]));
  const readInFull = new Set<string>();
  return {
    settle(unit) {
      if (!partial && unit.read === "plan") readInFull.add(unit.id);
      const capability = capabilities.get(unit.lexicon);
      const judged = rules.apply(
        unit,
        (outer, inner) => capability?.containsAddress?.(outer, inner) ?? false,
      );
      return baseline ? compareWithBaseline(judged, earlier.get(unit.id), partial) : judged;
    },
    diagnostics() {
      if (!file) return [];
      const ids = listUnits(project).units.flatMap(({ id, signalOnly }) => (signalOnly ? [] : [id]));
      return rules.diagnostics(ids, readInFull, (index) => file.placeOf(["drift", "ignore", index]));
    },
  };
}
