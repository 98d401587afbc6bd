import type { JsonValue } from "@chant/core";
import { isJsonList, member, textOf } from "../../plan/json-access.js";
import { type Mask, objectName, type Plan, type PlanObject } from "../../plan/plan.js";
import { marksAny, type ValueTreeBuilder } from "../../plan/value-tree.js";
import { groupBy } from "../group-by.js";
import type { Echo } from "./echo.js";
import { ECHOES } from "./echo-table.js";
import { fingerprints, nodesAt } from "./fingerprints.js";

/** A resource that a parent may repeat. */
export interface EchoSource {
  readonly address: string;
  readonly type: string;
  readonly sensitive: boolean;
}

/** What the siblings of one parent say about one of its attributes, as fingerprints. */
export interface Claims {
  readonly sources: readonly EchoSource[];
  readonly recorded: ReadonlySet<string>;
  readonly live: ReadonlySet<string>;
}

interface Sibling extends EchoSource {
  readonly recorded: JsonValue;
  readonly live: JsonValue;
}

/** The managed objects of a root that exist, in any module, by the parent that each names. */
export class Siblings {
  readonly #byType: ReadonlyMap<string, Sibling[]>;
  readonly #byParent = new Map<Echo, Map<string, { readonly sibling: Sibling }[]>>();
  readonly #echoes = groupBy(
    ECHOES.flatMap((echo) => echo.parents.map((parent) => ({ parent, echo }))),
    ({ parent }) => parent,
  );
  readonly #trees: ValueTreeBuilder;
  /** Those that changed outside and that the report leaves out. */
  readonly #unheard = new Set<Sibling>();

  /** An outside change to a sibling explains its echo only if that sibling is among the `reported`. */
  constructor(plan: Plan, reported: ReadonlySet<string>, trees: ValueTreeBuilder) {
    const types = new Set(ECHOES.map(({ sibling }) => sibling));
    const found = new Map<string, Sibling>();
    const add = (object: PlanObject, recorded: JsonValue, live: JsonValue, masks: Mask[]): void => {
      const { address, type, mode } = object;
      if (mode !== "managed" || !types.has(type) || recorded === null) return;
      const name = objectName(object);
      const sensitive = found.get(name)?.sensitive === true || masks.some(marksAny);
      found.set(name, { address, type, sensitive, recorded, live });
    };
    for (const object of plan.prior) add(object, object.values, object.values, [object.sensitive]);
    for (const change of plan.changes) {
      // What is still to be imported was made outside.
      if (change.importing) found.delete(objectName(change));
      else add(change, change.before, change.before, [change.beforeSensitive, change.afterSensitive]);
    }
    for (const drift of plan.drift) {
      const heard = reported.has(objectName(drift));
      add(drift, drift.before, heard ? drift.after : drift.before, [
        drift.beforeSensitive,
        drift.afterSensitive,
      ]);
      const sibling = heard ? undefined : found.get(objectName(drift));
      if (sibling && trees.build(drift.before, []).looseId !== trees.build(drift.after, []).looseId) {
        this.#unheard.add(sibling);
      }
    }
    this.#byType = groupBy(found.values(), ({ type }) => type);
    this.#trees = trees;
  }

  /** The rows of the table for a type of parent, by attribute. */
  echoesOf(type: string): Map<string, Echo[]> {
    return groupBy(
      (this.#echoes.get(type) ?? []).map(({ echo }) => echo),
      ({ attribute }) => attribute,
    );
  }

  claims(echoes: readonly Echo[], parent: JsonValue): Claims {
    const claims = { sources: [] as EchoSource[], recorded: new Set<string>(), live: new Set<string>() };
    for (const echo of echoes) {
      const name = textOf(parent, echo.link[0]);
      if (!name) continue;
      const key = parentKey(parent, name);
      for (const { sibling } of this.#index(echo).get(key) ?? []) {
        // Its change may be in a field that is not compared, and then only the parent can show it.
        if (echo.whole && this.#unheard.has(sibling)) continue;
        claims.sources.push(sibling);
        const printsOf = (values: JsonValue): string[] =>
          parentsOf(echo, values).includes(key) ? this.#prints(echo, values, name) : [];
        const recorded = printsOf(sibling.recorded);
        for (const print of recorded) claims.recorded.add(print);
        for (const print of sibling.live === sibling.recorded ? recorded : printsOf(sibling.live))
          claims.live.add(print);
      }
    }
    return claims;
  }

  #prints(echo: Echo, values: JsonValue, parentId: string): string[] {
    // Only what is compared is built, since a sibling may list thousands of parents.
    const paths = echo.each
      ? [echo.each]
      : [...echo.fields.map(([, path]) => path), ...Object.values(echo.sources ?? {})];
    const names = paths.map((path) => path.split(".")[0] ?? "");
    const node = this.#trees.build(
      Object.fromEntries(names.map((name) => [name, member(values, name) ?? null])),
      [],
    );
    const prints = (echo.each ? nodesAt(node, echo.each) : [node]).flatMap((element) =>
      fingerprints(echo, "sibling", element, parentId),
    );
    // A role and a user may share a name.
    return echo.counts ? prints.map((print) => `${names[0]?.replace(/s$/, "")} ${print}`) : prints;
  }

  #index(echo: Echo): Map<string, { readonly sibling: Sibling }[]> {
    const index =
      this.#byParent.get(echo) ??
      groupBy(
        (this.#byType.get(echo.sibling) ?? []).flatMap((sibling) =>
          [...new Set([...parentsOf(echo, sibling.recorded), ...parentsOf(echo, sibling.live)])].map(
            (key) => ({ key, sibling }),
          ),
        ),
        ({ key }) => key,
      );
    this.#byParent.set(echo, index);
    return index;
  }
}

function parentsOf({ link, when }: Echo, values: JsonValue): string[] {
  if (when !== undefined && (member(values, when[0]) ?? false) !== when[1]) return [];
  const named = member(values, link[1]);
  return (isJsonList(named) ? named : [named]).flatMap((name) =>
    typeof name === "string" ? [parentKey(values, name)] : [],
  );
}

/** Names repeat from region to region. */
function parentKey(values: JsonValue, name: string): string {
  return `${textOf(values, "region") ?? ""} ${name}`;
}
