import { type Diagnostic, sortDiagnostics } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import type { FileHost } from "../files/host.js";
import { wavesFromFile } from "./plan-file.js";
import type { WaveOptions } from "./report.js";
import type { PinSite, RolloutSurvey, SkippedPin } from "./subject.js";
import { type Knot, knotsOf, latestNeeds, orderEdges, refuseCycles } from "./waves-graph.js";
import { someOf, UnitNames } from "./waves-names.js";
import { orderWaves, type RootWave } from "./waves-order.js";
import { scopeOf } from "./waves-scope.js";

/** Roots that move together. A signal-only unit is never among them, so a lone wave may have none. */
export interface PlannedWave extends RootWave {
  /** Their pins, at either end of the rollout. */
  readonly sites: readonly PinSite[];
}

/** The whole of a rollout, first wave to last. */
export interface WavePlan {
  readonly waves: readonly PlannedWave[];
  /** The survey's, and those that the options leave out. */
  readonly skipped: readonly SkippedPin[];
  /** Notes and warnings on the plan. The survey's are not among them. */
  readonly diagnostics: readonly Diagnostic[];
}

/**
 * Puts a survey's pins into waves, or throws a `ChantError`. Pins that have moved count as much as
 * those that have not, so the plan stays the same through a rollout.
 */
export function planWaves(survey: RolloutSurvey, options: WaveOptions, host: FileHost): WavePlan {
  checkOptions(options);
  const names = new UnitNames(survey.units);
  const selected = options.roots?.length
    ? new Set(options.roots.flatMap((name) => names.require(name, "--root")))
    : undefined;
  const scope = scopeOf(survey, selected, host);
  const edges = orderEdges(survey.edges, options, names);
  const knots = knotsOf(scope.roots, edges);
  refuseCycles(knots, edges);
  const ordered =
    options.planFile === undefined
      ? orderWaves(scope, edges, options, names)
      : { waves: wavesFromFile(host, options.planFile, scope, knots, names), diagnostics: [] };

  const waves = ordered.waves.map((wave) => ({ ...wave, sites: [] as PinSite[] }));
  if (waves.length === 0 && scope.pins.length > 0) waves.push({ roots: [], sites: [] });
  const waveOf = new Map(waves.flatMap(({ roots }, at) => roots.map((id): [string, number] => [id, at])));
  for (const { site, roots } of scope.pins) {
    waves.at(roots[0] === undefined ? -1 : (waveOf.get(roots[0]) ?? -1))?.sites.push(site);
  }
  return {
    waves,
    skipped: scope.skipped,
    diagnostics: sortDiagnostics([
      ...scope.diagnostics,
      ...ordered.diagnostics,
      ...ungatedNeeds(waves, knots, waveOf),
    ]),
  };
}

function checkOptions({ maxWaveSize, planFile, canaries = [] }: WaveOptions): void {
  if (maxWaveSize !== undefined && !(Number.isInteger(maxWaveSize) && maxWaveSize >= 1)) {
    throw new ChantError({
      code: "rollout-options",
      message: `The largest wave size cannot be ${maxWaveSize}.`,
      hint: "Give a whole number, 1 or more.",
    });
  }
  if (planFile !== undefined && (maxWaveSize !== undefined || canaries.length > 0)) {
    throw new ChantError({
      code: "rollout-options",
      message: "A plan file lists the waves itself, so it cannot go with canaries or a largest wave size.",
      hint: "Put the canaries in the plan's first wave, or leave the plan out.",
    });
  }
}

/** Warns of each wave that holds both ends of a dependency, since no gate stands between them. */
function ungatedNeeds(
  waves: readonly RootWave[],
  knots: readonly Knot[],
  waveOf: ReadonlyMap<string, number>,
): Diagnostic[] {
  const needs = latestNeeds(knots, waveOf);
  return waves.flatMap(({ roots }, at): Diagnostic[] => {
    const pairs = roots.flatMap((id) => {
      const need = needs.get(id);
      return need !== undefined && waveOf.get(need) === at ? [`${id} depends on ${need}`] : [];
    });
    if (pairs.length === 0) return [];
    return [
      {
        code: "rollout-order-within-wave",
        severity: "warning",
        message: `No gate keeps the order within wave ${at + 1}, where ${someOf(pairs)}.`,
        hint: 'Apply its roots in dependency order, which "chant graph" shows.',
      },
    ];
  });
}
