import { isDeepStrictEqual } from "node:util";
import { compareText } from "../diagnostics/diagnostic.js";
import type { FileHost, FileProblem } from "../files/host.js";
import { type Look, recordingHost } from "../files/recording-host.js";
import { snapshotHost } from "../files/snapshot-host.js";
import type { ChangedUnit, ChangesCapability, ModelSource, Reason } from "../lexicon/changes.js";
import type { ModelCapability, Unit } from "../lexicon/model.js";
import { reasonsForLook } from "./from-reads-looks.js";

/**
 * Says which units a change affects, for any model that reads only through its host. A unit counts if
 * a file, listing or link that its build looks at has changed, on either side, or if its entities, its
 * edges or the lexicon's config section differ. Each unit is built in a model of its own.
 */
export function changesFromReads<Config, Model>(
  model: ModelCapability<Config, Model>,
): ChangesCapability<Model> {
  return {
    changedUnits(_base, _head, changes, sources) {
      const base = openSide(model, sources.base as ModelSource<Config>);
      const head = openSide(model, sources.head as ModelSource<Config>);
      const configChanged = !isDeepStrictEqual(sources.base.config, sources.head.config);
      const known = new Map<string, Reason[]>();
      const reasonsFor = (key: string, look: Look): Reason[] => {
        const reasons = known.get(key) ?? reasonsForLook(look, [base.host, head.host], changes);
        known.set(key, reasons);
        return reasons;
      };

      const compare = (before: Unit, after: Unit): Reason[] => {
        const { id } = after;
        const found = new Map<string, Reason>();
        const add = (reason: Reason): void => {
          found.set(reason.message, { ...reason, chain: [...reason.chain, id] });
        };
        const builds = [base.build(before), head.build(after)];
        for (const build of builds) {
          for (const [key, look] of build.looks) {
            const reasons = reasonsFor(key, look);
            if (reasons.length > 0 && build.needs(key, look)) reasons.forEach(add);
          }
        }
        const plain = (code: string, message: string): void => add({ code, message, chain: [] });
        if (configChanged) plain("config-changed", "The lexicon's section of the config changed.");
        if (base.edgesOf(id) !== head.edgesOf(id)) plain("edges-changed", "What it depends on changed.");
        if (before.dir !== after.dir || Boolean(before.signalOnly) !== Boolean(after.signalOnly))
          plain("unit-changed", "Its folder or its kind changed.");
        if (found.size === 0 && !isDeepStrictEqual(builds[0]?.result, builds[1]?.result))
          plain("entities-changed", "What it declares changed.");
        return [...found.values()];
      };

      const ids = [...new Set([...base.units.keys(), ...head.units.keys()])].sort(compareText);
      const units = ids.flatMap((id): ChangedUnit[] => {
        const [before, after] = [base.units.get(id), head.units.get(id)];
        const only = (code: string, message: string): Reason[] => [{ code, message, chain: [id] }];
        if (!before) return [{ id, status: "added", reasons: only("unit-added", "It is new.") }];
        if (!after) return [{ id, status: "removed", reasons: only("unit-removed", "It is gone.") }];
        const reasons = compare(before, after);
        return reasons.length > 0 ? [{ id, status: "changed", reasons }] : [];
      });
      return { units, diagnostics: [] };
    },
  };
}

interface Side {
  readonly host: FileHost;
  readonly units: ReadonlyMap<string, Unit>;
  edgesOf(id: string): string;
  build(unit: Unit): Build;
}

interface Build {
  readonly result: unknown;
  readonly looks: ReadonlyMap<string, Look>;
  /** Whether a look was for this unit, and not only part of finding all units. */
  needs(key: string, look: Look): boolean;
}

const WITHHELD: FileProblem = { ok: false, problem: "unreadable", message: "cannot be read" };

function openSide<Config, Model>(model: ModelCapability<Config, Model>, source: ModelSource<Config>): Side {
  const host = snapshotHost(source.host);
  const open = (files: FileHost): Model => model.open(files, source.config, source.context);
  const recorder = recordingHost(host);
  const whole = open(recorder.host);
  const units = new Map(model.units(whole).units.map((unit) => [unit.id, unit]));
  const discovery = new Set(recorder.looks.keys());
  const graph = model.dependencies?.(whole);
  const edges = [...(graph?.edges ?? []), ...(graph?.possible ?? [])];

  // A fresh model has no cache, so the unit must look at all that it needs.
  const buildAlone = (files: FileHost, unit: Unit): unknown => {
    try {
      const built = model.buildRoots(open(files), [unit]);
      if (built.entities.length > 0) return built;
    } catch {
      // A model may count on `units` being called first. A real failure comes again below.
    }
    const fresh = open(files);
    model.units(fresh);
    return model.buildRoots(fresh, [unit]);
  };

  return {
    host,
    units,
    edgesOf: (id) =>
      JSON.stringify(edges.flatMap(({ from, to, kind }) => (from === id ? [`${kind} ${to}`] : [])).sort()),
    build(unit) {
      const { host: recording, looks } = recordingHost(host);
      const result = buildAlone(recording, unit);
      const rediscovers = units.size > 1 && [...discovery].every((key) => looks.has(key));
      const needs = (key: string, { kind, path }: Look): boolean => {
        if (!rediscovers || !discovery.has(key)) return true;
        if (kind !== "read") return false;
        // Entities hide a change to a secret. So ask whether the unit comes out the same without the file.
        const without: FileHost = {
          ...host,
          readText: (each) => (each === path ? WITHHELD : host.readText(each)),
          readBytes: (each) => (each === path ? WITHHELD : host.readBytes(each)),
        };
        try {
          return !isDeepStrictEqual(buildAlone(without, unit), result);
        } catch {
          return true;
        }
      };
      return { result, looks, needs };
    },
  };
}
