/** What a plan does to one object. `unknown` is an action that chant does not know, and is never covered. */
export type PlanAction =
  "create" | "update" | "replace" | "delete" | "forget" | "import" | "move" | "read" | "unknown";

/** A place inside an object. */
export type PropertyPath = readonly (string | number)[];

/** One place where a plan changes an object. */
export interface PathShape {
  readonly path: PropertyPath;
  /** The new value is not known until apply. It may turn out to differ anywhere below the path. */
  readonly unknown?: true;
  /** Only its sensitivity changes. */
  readonly sensitivityOnly?: true;
}

/** A digest of a value that a plan knows. */
export interface ValueDigest {
  readonly path: PropertyPath;
  readonly digest: string;
  /** The value is a secret, and the digest was made with the approval key. */
  readonly keyed?: true;
}

/** What a plan does to one object, without values. */
export interface ShapeEntry {
  /** Its address, with `#KEY` for a deposed object. */
  readonly logicalId: string;
  readonly action: PlanAction;
  /** `conditional` when all that forces a replacement is unknown, and `false` on an update. */
  readonly replacement?: "true" | "conditional" | "false";
  /** Of a replacement. */
  readonly order?: "create-first" | "delete-first";
  /** It is replaced because it is marked as broken, as after a create that failed. */
  readonly broken?: true;
  readonly type?: string;
  /** The top-level attributes that differ. On a create, those that are set or unknown. */
  readonly properties: readonly string[];
  /** Those of `properties` that are not wholly known until apply. */
  readonly unknown: readonly string[];
  /** The full paths behind `properties`. */
  readonly paths: readonly PathShape[];
  /** For a deposed object, the address without its key. Keys are arbitrary, so such objects are counted. */
  readonly deposedOf?: string;
  /** It is imported, alone or on top of another action. */
  readonly imported?: true;
  /** Where it moves from, alone or on top of another action. */
  readonly movedFrom?: string;
  /** An input that was unknown may drive it, so a fresh plan may do less. */
  readonly fromUnknownInput?: true;
  /** Only where values were asked for. A fresh plan must have the same digest at each of these paths. */
  readonly values?: readonly ValueDigest[];
}

/** What a plan does to one output. */
export interface OutputShape {
  readonly name: string;
  readonly action: "create" | "update" | "delete" | "unknown";
  /** The new value is not wholly known until apply. */
  readonly unknown?: true;
  readonly sensitive?: true;
  readonly fromUnknownInput?: true;
  /** As for an entry, with paths from the output's value. */
  readonly values?: readonly ValueDigest[];
}

/** What one unit's plan does. It holds no value. Inputs are named `UNIT.OUTPUT`. */
export interface PlanShape {
  /** The unit's id. */
  readonly member: string;
  readonly entries: readonly ShapeEntry[];
  readonly outputs: readonly OutputShape[];
  /** The inputs that the plan was made without. */
  readonly unknownInputs: readonly string[];
  /** Digests of the inputs that it read. */
  readonly knownInputs?: Readonly<Record<string, string>>;
  /** Digests of what the plan depends on and does not show, such as `backend`, by a name for people. */
  readonly bindings?: Readonly<Record<string, string>>;
}
