import * as z from "zod";
import { ChantError, isChantError } from "../diagnostics/error.js";
import type { FileHost } from "../files/host.js";
import { joinPath } from "../files/paths.js";
import { checkConfig } from "../project/config-check.js";
import type { ConfigFile } from "../project/config-file.js";
import { parseConfig } from "../project/config-parse.js";
import { type Knot, latestNeeds } from "./waves-graph.js";
import { type Problem, refuse, someOf, type UnitNames } from "./waves-names.js";
import type { RootWave } from "./waves-order.js";
import type { Scope } from "./waves-scope.js";

const LONGEST_PLAN = 2 * 1024 * 1024;

/** The shape of a file that lists a rollout's waves. */
export const wavePlanSchema = z.strictObject({
  $schema: z.string().optional(),
  schemaVersion: z.literal(1),
  waves: z
    .array(
      z.strictObject({
        roots: z.array(z.string().min(1).max(4096)).min(1).describe("Ids, folders or globs."),
        canary: z.boolean().optional().describe("Labels the wave as a canary in reports."),
      }),
    )
    .min(1),
});

type WavePlan = z.infer<typeof wavePlanSchema>;

/** The waves that a file lists, without the units that take no part. Throws unless they are safe. */
export function wavesFromFile(
  host: FileHost,
  path: string,
  scope: Scope,
  knots: readonly Knot[],
  names: UnitNames,
): RootWave[] {
  const { file, plan } = readPlan(host, joinPath(".", path));
  const waveOf = new Map<string, number>();
  const keysOf = new Map<string, PropertyKey[]>();
  const problems: Problem[] = [];
  const waves = plan.waves.map(({ roots: listed, canary }, wave): RootWave => {
    const roots: string[] = [];
    const seen = new Set<string>();
    for (const [at, name] of listed.entries()) {
      const keys = ["waves", wave, "roots", at];
      const ids = names.find(name);
      // A suggestion costs a look at every unit, so the first such name ends the reading.
      if (ids.length === 0)
        refuse([...problems, { ...names.unmatched(name, "the plan"), ...file.placeOf(keys) }]);
      // Globs of one wave may overlap.
      const twice = ids.find((id) => seen.has(name) || (waveOf.get(id) ?? wave) !== wave);
      seen.add(name);
      if (twice !== undefined) {
        problems.push({
          code: "rollout-plan-twice",
          message: `${twice} is listed twice: first in wave ${(waveOf.get(twice) ?? 0) + 1}, then in wave ${wave + 1}.`,
          hint: "List each root once. Narrow a glob that takes in roots of another wave.",
          ...file.placeOf(keys),
        });
      }
      for (const id of ids.filter((each) => !waveOf.has(each))) {
        waveOf.set(id, wave);
        keysOf.set(id, keys);
        if (scope.roots.has(id)) roots.push(id);
      }
    }
    return { roots: roots.sort(), ...(canary && { canary }) };
  });
  const missing = [...scope.roots].filter((id) => !waveOf.has(id));
  if (missing.length > 0) {
    problems.push({
      code: "rollout-plan-missing",
      message: `The plan has no wave for ${someOf(missing, 20)}.`,
      hint: "Add each root that pins the module to a wave, or narrow the rollout with --root.",
      ...file.placeOf(["waves"]),
    });
  }
  refuse(problems);
  refuse(
    misplaced(scope, knots, waveOf).map(([id, problem]) => ({
      ...problem,
      ...file.placeOf(keysOf.get(id) ?? []),
    })),
  );
  return waves.filter(({ roots }) => roots.length > 0);
}

/** Roots that are before a dependency, or apart from one that shares their pin. */
function misplaced(
  scope: Scope,
  knots: readonly Knot[],
  waveOf: ReadonlyMap<string, number>,
): [string, Problem][] {
  const number = (id: string): number => (waveOf.get(id) ?? 0) + 1;
  const placed = (id: string): string => `${id} (wave ${number(id)})`;
  const needs = latestNeeds(knots, waveOf);
  const found: [string, Problem][] = [];
  for (const id of scope.roots) {
    const need = needs.get(id);
    if (need === undefined || number(need) <= number(id)) continue;
    found.push([
      id,
      {
        code: "rollout-plan-order",
        message: `${placed(id)} comes before ${placed(need)}, which it depends on.`,
        hint: `Move ${id} to a wave after ${need}.`,
      },
    ]);
  }
  for (const { site, roots } of scope.pins) {
    const [first = ""] = roots;
    const apart = roots.find((id) => number(id) !== number(first));
    if (apart === undefined) continue;
    found.push([
      apart,
      {
        code: "rollout-plan-split",
        message: `${placed(first)} and ${placed(apart)} share the pin at ${site.file}:${site.line}, so they cannot move apart.`,
        hint: "Put them in one wave, or give each a pin of its own.",
      },
    ]);
  }
  return found;
}

function readPlan(host: FileHost, path: string): { file: ConfigFile; plan: WavePlan } {
  const text = host.readText(path);
  if (!text.ok || text.value.length > LONGEST_PLAN) {
    throw new ChantError({
      code: "rollout-plan-unreadable",
      message: `The plan ${path} ${text.ok ? "is larger than 2 MiB" : text.message}.`,
      hint: text.ok
        ? "Name the roots with globs."
        : "Give its path from the top of the project. For pull requests, commit it to the base branch.",
      file: path,
    });
  }
  const file = parseConfig(path, text.value);
  if (file.data.schemaVersion !== 1) {
    throw new ChantError({
      code: "rollout-plan-version",
      message: `The plan ${path} has ${file.data.schemaVersion === undefined ? "no" : "an unknown"} schemaVersion.`,
      hint: 'This release reads "schemaVersion: 1".',
      ...file.placeOf(["schemaVersion"]),
    });
  }
  try {
    return { file, plan: checkConfig(file, [], file.data, wavePlanSchema) };
  } catch (error) {
    if (!isChantError(error)) throw error;
    throw new ChantError(
      ...error.diagnostics.slice(0, 20).map((each) => ({
        ...each,
        code: "rollout-plan-invalid",
        ...(each.code === "config-invalid" && {
          hint: 'Write each wave as "- roots: [NAME, NAME]" under "waves".',
        }),
      })),
    );
  }
}
