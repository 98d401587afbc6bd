import type { JsonObject, JsonValue } from "@chant/core";

/** What the engine would do to an object. Imports and moves are told by other fields. */
export type PlanAction = "no-op" | "create" | "read" | "update" | "replace" | "delete" | "forget";

/** Steps into a value: attribute names, map keys and list indexes. */
export type ValuePath = readonly (string | number)[];

/** A value with the same shape as the one it describes. Only `true` marks, and it covers all below it. */
export type Mask = JsonValue | undefined;

/** A value before and after. Both hold secrets in clear. */
export interface Change {
  readonly action: PlanAction;
  /** The engine's own list, whose order tells the kinds of replacement apart. */
  readonly actions: readonly string[];
  readonly before: JsonValue;
  readonly after: JsonValue;
  readonly beforeSensitive: Mask;
  readonly afterSensitive: Mask;
  readonly afterUnknown: Mask;
}

/** One object of one resource instance. */
export interface PlanObject {
  readonly address: string;
  readonly mode: string;
  readonly type: string;
  /** Set on an old object that awaits deletion. It shares its address with the current one. */
  readonly deposed: string | undefined;
}

/** An entry of `resource_changes` or `resource_drift`. */
export interface ResourceChange extends PlanObject, Change {
  readonly previousAddress: string | undefined;
  readonly importing: boolean;
  readonly reason: string | undefined;
  readonly replacePaths: readonly ValuePath[];
}

/** An object in the refreshed state. Data sources that were read while planning are among them. */
export interface PriorObject extends PlanObject {
  readonly values: JsonValue;
  readonly sensitive: Mask;
}

/** One module of the configuration, as the engine decoded it. */
export interface PlanModule {
  /** The expressions of each resource, by its address in the module. Dynamic blocks are missing. */
  readonly resources: ReadonlyMap<string, JsonObject>;
  readonly variables: ReadonlyMap<string, { readonly sensitive: boolean; readonly default: JsonValue }>;
  readonly calls: ReadonlyMap<string, { readonly expressions: JsonObject; readonly module: PlanModule }>;
}

/** The output of `show -json` for a plan that succeeded. */
export interface Plan {
  readonly changes: readonly ResourceChange[];
  readonly drift: readonly ResourceChange[];
  readonly outputs: ReadonlyMap<string, Change>;
  readonly prior: readonly PriorObject[];
  /** The values of the root's variables. */
  readonly variables: ReadonlyMap<string, JsonValue>;
  readonly configuration: PlanModule;
  /** The expressions of each provider block. */
  readonly providers: readonly JsonObject[];
  /** False when the engine says that it left something out or put it off. OpenTofu never says. */
  readonly complete: boolean;
}

/** Tells the objects of one address apart, in the engines' own words. */
export function objectName(object: Pick<PlanObject, "address" | "deposed">): string {
  return object.deposed === undefined
    ? object.address
    : `${object.address} (deposed object ${object.deposed})`;
}
