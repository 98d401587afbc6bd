import type { DriftReading, DriftReadOptions } from "../drift/records.js";
import type { Effects } from "../process/effects.js";
import type { AuditCapability } from "./audit.js";
import type { ChangesCapability } from "./changes.js";
import type { CiCapability } from "./ci.js";
import type { CommandSpec } from "./command.js";
import type { EditorCapability } from "./editor.js";
import type { ModelCapability, Unit } from "./model.js";
import type { ModulesCapability } from "./modules.js";
import type { PlansCapability } from "./plans.js";

/** Loads a capability on first use, usually with a dynamic import. */
export type Lazy<T> = () => Promise<T>;

/**
 * A plugin for one kind of infrastructure code. The module that exports it should import only types,
 * so that loading it costs nothing.
 */
export interface Lexicon<Config = unknown, Model = unknown> {
  readonly apiVersion: 1;
  /** Lower-case. It is also the lexicon's key in the config. */
  readonly name: string;
  /** Globs of the files that it reads. */
  readonly files: readonly string[];
  readonly model: Lazy<ModelCapability<Config, Model>>;
  readonly changes?: Lazy<ChangesCapability<Model>>;
  readonly drift?: Lazy<DriftCapability<Model>>;
  readonly plans?: Lazy<PlansCapability<Model>>;
  readonly editor?: Lazy<EditorCapability<Model>>;
  readonly audit?: Lazy<AuditCapability<Model>>;
  readonly modules?: Lazy<ModulesCapability<Model>>;
  readonly ci?: Lazy<CiCapability<Model>>;
  readonly doctor?: Lazy<DoctorCapability<Model>>;
  /** By name. */
  readonly commands?: Readonly<Record<string, CommandSpec<Model>>>;
}

/** Compares a unit with the world, and changes neither. */
export interface DriftCapability<Model> {
  /** Called for several units at once. Whatever could not be checked is an `error`, never no findings. */
  readDrift(model: Model, unit: Unit, options: DriftReadOptions, effects: Effects): Promise<DriftReading>;
  /** Says what is wrong with a `--resource` address, before anything is read. */
  checkAddress?(address: string): string | undefined;
  /** Whether the address of a `drift.ignore` rule covers that of a finding. Without it they must be equal. */
  containsAddress?(outer: string, inner: string): boolean;
  /** A quick guess at what a `plan` read costs. It decides the order, and how many run at once. */
  estimate?(model: Model, unit: Unit): DriftEstimate;
}

/** What reading one unit costs. */
export interface DriftEstimate {
  /** At the peak, with every process that the read starts. */
  readonly memoryBytes: number;
  readonly seconds: number;
}

/** One line of `chant doctor`. */
export interface Check {
  /** What was looked at, such as `engine`. */
  readonly name: string;
  readonly status: "ok" | "warning" | "error";
  readonly message: string;
  /** How to fix it. */
  readonly hint?: string;
}

/** Checks that the machine has what the lexicon needs. */
export interface DoctorCapability<Model> {
  check(model: Model, effects: Effects): Promise<readonly Check[]>;
}
