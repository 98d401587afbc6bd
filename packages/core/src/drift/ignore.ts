import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { globMatcher } from "../files/globs.js";
import { type Contains, coversAddress, coversAttribute, parseAttributePath } from "./ignore-match.js";
import type { DriftAttribute, DriftResource, ExcusedResource, IgnoreRule, UnitDrift } from "./records.js";
import { settleUnit } from "./report.js";
import { changedOutside, outsideChanges } from "./severity.js";

type Place = Pick<Diagnostic, "file" | "line" | "column">;

interface Rule extends IgnoreRule {
  readonly index: number;
  readonly expired: boolean;
  readonly paths: readonly (readonly string[])[] | undefined;
  coversUnit(id: string): boolean;
}

/** The `drift.ignore` rules over one run. It remembers which of them matched. */
export class IgnoreRules {
  readonly #rules: readonly Rule[];
  readonly #used = new Set<Rule>();

  constructor(rules: readonly IgnoreRule[], now: Date) {
    const today = now.toISOString().slice(0, 10);
    this.#rules = rules.map((rule, index) => ({
      ...rule,
      index,
      expired: rule.until !== undefined && rule.until < today,
      paths: rule.attributes?.map(parseAttributePath).filter((steps) => steps !== undefined),
      coversUnit: rule.unit === undefined ? () => true : globMatcher([rule.unit]),
    }));
  }

  /** Moves the outside changes that a rule covers to `accepted`, and derives the status again. */
  apply(unit: UnitDrift, contains: Contains): UnitDrift {
    const active = this.#rules.filter((rule) => !rule.expired && rule.coversUnit(unit.id));
    if (active.length === 0 || unit.status === "unread" || unit.read === undefined) return unit;
    const accepted = [...unit.accepted];
    const resources = unit.resources.flatMap((resource) => {
      if (!changedOutside(resource)) return [resource];
      const rules = active.filter(
        ({ address }) => address === undefined || coversAddress(address, resource.address, contains),
      );
      return this.#split(resource, rules, accepted);
    });
    return {
      ...unit,
      ...settleUnit(unit, unit.read, { resources, accepted, noise: unit.noise, notes: unit.notes }),
    };
  }

  /** Adds to `accepted`, and gives what is left of the resource. */
  #split(resource: DriftResource, rules: readonly Rule[], accepted: ExcusedResource[]): DriftResource[] {
    const changes = outsideChanges(resource);
    const { fix: _fix, ...bare } = resource;
    if (resource.status === "deleted" || changes.length === 0) {
      const rule = this.#first(rules.filter(({ paths }) => paths === undefined));
      if (!rule) return [resource];
      accepted.push({ ...bare, attributes: changes, reason: rule.reason });
      return resource.status === "deleted" ? [] : stillPending(resource, resource.attributes);
    }

    const taken = new Map<Rule, DriftAttribute[]>();
    const left = resource.attributes.filter((attribute) => {
      if (attribute.cause === "not-applied") return true;
      const rule = this.#first(rules.filter(({ paths }) => !paths || coversAttribute(paths, attribute)));
      if (!rule) return true;
      if (!taken.has(rule)) taken.set(rule, []);
      taken.get(rule)?.push(attribute);
      return false;
    });
    if (taken.size === 0) return [resource];
    for (const [{ reason }, attributes] of taken) accepted.push({ ...narrowed(bare, attributes), reason });
    return left.some(({ cause }) => cause !== "not-applied")
      ? [narrowed(resource, left)]
      : stillPending(resource, left);
  }

  /** The first rule gives the reason, but none of those that match is stale. */
  #first(matching: readonly Rule[]): Rule | undefined {
    for (const rule of matching) this.#used.add(rule);
    return matching[0];
  }

  /** Warnings for expired and stale rules. `ids` are all the project's units, selected or not. */
  diagnostics(
    ids: readonly string[],
    readInFull: ReadonlySet<string>,
    placeOf: (index: number) => Place,
  ): Diagnostic[] {
    return this.#rules.flatMap((rule): Diagnostic[] => {
      const warn = (code: string, problem: string, hint: string): Diagnostic[] => [
        {
          code,
          severity: "warning",
          message: `drift.ignore[${rule.index}] (${rule.reason}) ${problem}.`,
          hint,
          ...placeOf(rule.index),
        },
      ];
      if (rule.expired) {
        return warn(
          "ignore-expired",
          `expired after ${rule.until} and no longer applies`,
          'Remove the rule, or move "until".',
        );
      }
      if (this.#used.has(rule)) return [];
      const covered = ids.filter((id) => rule.coversUnit(id));
      if (covered.length === 0) {
        return warn(
          "ignore-stale",
          "matches no unit",
          '"chant list" shows the ids. * stops at a slash; ** does not.',
        );
      }
      if (!covered.every((id) => readInFull.has(id))) return [];
      return warn(
        "ignore-stale",
        "matched no change",
        "Remove the rule if the change is gone, or check its address and attributes.",
      );
    });
  }
}

/** A severity that came from attributes that are gone must not stay with the others. */
function narrowed(resource: DriftResource, attributes: readonly DriftAttribute[]): DriftResource {
  const { severity: _severity, ...rest } = resource;
  const rated = attributes.every(({ cause, severity }) => cause === "not-applied" || severity);
  return { ...(rated ? rest : resource), attributes };
}

/** A rule accepts outside changes only. What the configuration itself asks of an apply stays listed. */
function stillPending(resource: DriftResource, attributes: readonly DriftAttribute[]): DriftResource[] {
  const { fix: _fix, severity: _severity, ...rest } = resource;
  const { action, previousAddress } = resource;
  const reverts = resource.attributes.some(({ cause }) => cause === "reverted-on-apply");
  const explained = action === undefined || action === "update" || (action === "replace" && reverts);
  return attributes.length === 0 && explained && previousAddress === undefined
    ? []
    : [{ ...rest, status: "pending", attributes }];
}
