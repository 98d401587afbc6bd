import type { DriftError } from "../drift/records.js";
import type { PlanShape } from "../plan/shape.js";
import type { Effects } from "../process/effects.js";
import type { Unit } from "./model.js";

/** How the digests of values are made. The same options give the same digests for the same values. */
export interface DigestOptions {
  /** Random for each approval, and stored in it. */
  readonly salt: string;
  /** From the environment, and never stored. Without it, secrets are left out of the digests. */
  readonly key?: string;
}

/** How to plan a unit for review. */
export interface PlanOptions extends DigestOptions {
  /** The shapes of the units that it depends on and that this round plans. What they create or alter is unknown. */
  readonly upstream: readonly PlanShape[];
}

/** A plan, with the digests of its values and its bindings. */
export interface Planned {
  readonly shape: PlanShape;
  /** What a reviewer should know. */
  readonly notes?: readonly string[];
}

/** The unit cannot be planned until its upstream is applied, so it needs an approval of its own. */
export interface Deferred {
  /** Why, in a sentence. */
  readonly deferred: string;
}

/** How to apply a unit. */
export interface ApplyOptions extends DigestOptions {
  /** What the fresh plan is checked against, so that its values can be digested in the same way. */
  readonly approved?: PlanShape;
  /** Called once with the fresh plan, which is applied only if this gives true. */
  approve(fresh: PlanShape): boolean;
}

/** Plans and applies units. */
export interface PlansCapability<Model> {
  /** Changes neither the checkout nor the world. */
  plan(
    model: Model,
    unit: Unit,
    options: PlanOptions,
    effects: Effects,
  ): Promise<Planned | Deferred | { readonly error: DriftError }>;
  /** The shape of a plan that was made elsewhere. Junk or a failed plan throws a `ChantError`. */
  planShape(planText: string, member: string): PlanShape;
  /** Plans again under the unit's lock, asks `approve`, and applies that very plan. */
  apply(
    model: Model,
    unit: Unit,
    options: ApplyOptions,
    effects: Effects,
  ): Promise<{ readonly applied: boolean } | { readonly error: DriftError }>;
}
