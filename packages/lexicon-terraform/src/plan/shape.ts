import type { DigestOptions, OutputShape, PlanAction, PlanShape, ShapeEntry, ValueDigest } from "@chant/core";
import { type JsonValue, valueDigest } from "@chant/core/values";
import { NO_PLAIN_OUTPUTS, namesSecret } from "../drift/secret-values.js";
import { member as memberOf } from "./json-access.js";
import type { Change, ResourceChange } from "./plan.js";
import { readShapeInput, type ShapeInput } from "./shape-input.js";
import { changedPaths, changesOnlyByUnknowns, childOf } from "./shape-paths.js";
import { isNamed, ShapeSecrets } from "./shape-secrets.js";
import { ValueDigests } from "./shape-values.js";
import { ABSENT, isNothing, marksAny, type ValueNode, ValueTreeBuilder } from "./value-tree.js";

/** What is known about a plan besides its JSON. */
export interface PlanShapeOptions {
  /** The inputs, as `UNIT.OUTPUT`, that the plan was made without. */
  readonly unknownInputs?: readonly string[];
  /** The inputs that it read. They enter the shape as digests, and secret ones only with a key. */
  readonly knownInputs?: Readonly<Record<string, JsonValue>>;
  /** Asks for digests of the values that the plan knows. */
  readonly digests?: DigestOptions;
  /** Whether a text holds a secret that is known from elsewhere. */
  isSecret?(text: string): boolean;
  /** The outputs that are not secret, for a `terraform_remote_state` with these attributes. By default, none. */
  plainOutputs?(attributes: JsonValue | undefined): ReadonlySet<string>;
  /**
   * Whether the code computes the value at a path from a secret with no mark. With no `address`, the path
   * starts at an output's name. `holds` says whether a text holds a known secret.
   */
  derivesFromSecret?(
    address: string | undefined,
    path: readonly string[],
    holds: (text: string) => boolean,
  ): boolean;
  /**
   * The shape that this one will be checked against. Values are then digested as they were there, whatever
   * counts as secret now. Do not store the result.
   */
  readonly approved?: PlanShape;
}

interface Context {
  readonly options: PlanShapeOptions;
  readonly secrets: ShapeSecrets;
  readonly trees: ValueTreeBuilder;
  /** The approved digests of live objects, by address. */
  readonly approvedValues: ReadonlyMap<string, readonly ValueDigest[] | undefined>;
}

interface Sides {
  readonly before: ValueNode;
  readonly after: ValueNode;
}

/**
 * What a plan does, without its values. `plan` is the output of `show -json`, as text or parsed. Text is
 * safer, since `JSON.parse` rounds large numbers. Junk, a state, and a failed or incomplete plan throw a
 * `ChantError`.
 */
export function terraformPlanShape(
  plan: string | unknown,
  member: string,
  options: PlanShapeOptions = {},
): PlanShape {
  return shapeOfInput(readShapeInput(plan), member, options);
}

/** For a caller that has read the plan already. */
export function shapeOfInput(input: ShapeInput, member: string, options: PlanShapeOptions): PlanShape {
  const { plainOutputs = NO_PLAIN_OUTPUTS, isSecret, digests, knownInputs, approved } = options;
  const secrets = new ShapeSecrets(input.plan, plainOutputs, isSecret, digests, approved);
  const approvedValues = new Map(approved?.entries.map((entry) => [entry.logicalId, entry.values]));
  const context: Context = { options, secrets, trees: new ValueTreeBuilder(), approvedValues };
  const entries = input.plan.changes.flatMap((change, at) => {
    // Every address is seen, so that secret keys keep their numbers when part of a plan is applied.
    const address = secrets.address(change.address);
    const action = input.strangeChanges[at] ? "unknown" : actionOf(change);
    return action === undefined ? [] : [entryOf(change, address, action, input.imports[at], context)];
  });
  return {
    member,
    entries,
    outputs: [...input.plan.outputs].flatMap(([name, change]) =>
      outputOf(name, change, input.strangeOutputs.has(name), context),
    ),
    unknownInputs: [...new Set(options.unknownInputs)].sort(),
    ...(knownInputs && { knownInputs: inputDigests(knownInputs, context) }),
  };
}

function actionOf(change: ResourceChange): PlanAction | undefined {
  // The data source of a `check` block is read again in every apply.
  if (change.action === "read" && change.reason?.startsWith("read_because_check_nested")) return undefined;
  if (change.action !== "no-op") return change.action;
  if (change.importing) return "import";
  return change.previousAddress === undefined ? undefined : "move";
}

function entryOf(
  change: ResourceChange,
  address: string,
  action: PlanAction,
  importing: JsonValue | undefined,
  context: Context,
): ShapeEntry {
  const { options, secrets } = context;
  const sides = sidesOf(change, context);
  const { before, after } = sides;
  const paths = ["delete", "forget", "import", "move"].includes(action)
    ? []
    : changedPaths(before, after, secrets);
  const properties = [...new Set(paths.map(({ path }) => String(path[0])))];
  const driven = (after.hasUnknown || action === "read") && (options.unknownInputs?.length ?? 0) > 0;
  const conditional =
    change.replacePaths.length > 0 &&
    (change.reason ?? "replace_because_cannot_update") === "replace_because_cannot_update" &&
    change.replacePaths.every((path) => changesOnlyByUnknowns(before, after, path));
  const logicalId = change.deposed === undefined ? address : `${address}#${change.deposed}`;
  const values =
    options.digests &&
    new ValueDigests(secrets, options.digests, context.approvedValues.get(logicalId), (path) =>
      derives(change.address, path, context),
    );
  if (values) addValues(values, change, sides, importing, context);
  return {
    logicalId,
    action,
    ...(action === "update" && { replacement: "false" }),
    ...(action === "replace" && {
      replacement: conditional ? "conditional" : "true",
      order: change.actions[0] === "create" ? "create-first" : "delete-first",
      ...(change.reason === "replace_because_tainted" && { broken: true }),
    }),
    type: change.type,
    properties,
    unknown: properties.filter((name) => childOf(after, name).hasUnknown),
    paths,
    ...(change.deposed !== undefined && { deposedOf: address }),
    ...(change.importing && { imported: true }),
    ...(change.previousAddress !== undefined && { movedFrom: secrets.address(change.previousAddress) }),
    ...(driven && { fromUnknownInput: true }),
    ...(values && { values: values.list }),
  };
}

function addValues(
  values: ValueDigests,
  { address, action }: ResourceChange,
  { before, after }: Sides,
  importing: JsonValue | undefined,
  { secrets, trees }: Context,
): void {
  if (importing) {
    // The id of some objects, such as a random password, is the secret itself.
    values.whole(["(import id)"], trees.build(memberOf(importing, "id") ?? importing, []));
  }
  // Not for a replacement: what remains of an interrupted one has no existing object.
  const id = childOf(before, "id");
  if (["update", "delete", "forget"].includes(action) && !isNothing(id)) values.whole(["(existing id)"], id);
  if (!["create", "replace", "update", "read"].includes(action)) return;
  const derived = secrets.derivedArguments(address);
  const old = action === "update" ? before : undefined;
  for (const [name] of secrets.steps(old ?? ABSENT, after, true)) {
    const secret = isNamed(after, name) || derived.has(name) || derived.has(name.replace(/_all$/, ""));
    values.parts([name], childOf(after, name), secret, old && childOf(old, name));
  }
}

function derives(
  address: string | undefined,
  path: readonly string[],
  { options, secrets }: Context,
): boolean {
  return options.derivesFromSecret?.(address, path, (text) => secrets.holds(text)) ?? false;
}

function outputOf(name: string, change: Change, strange: boolean, context: Context): OutputShape[] {
  const { options, secrets } = context;
  const known = change.action === "create" || change.action === "update" || change.action === "delete";
  if (!known) return [];
  const { after } = sidesOf(change, context);
  const approved = options.approved?.outputs.find((output) => output.name === name)?.values;
  const values =
    options.digests &&
    new ValueDigests(secrets, options.digests, approved, (path) =>
      derives(undefined, [name, ...path], context),
    );
  if (change.action !== "delete") values?.parts([], after, namesSecret(name));
  return [
    {
      name,
      action: strange ? "unknown" : change.action,
      ...(after.hasUnknown && { unknown: true }),
      ...(marksAny(change.afterSensitive) && { sensitive: true }),
      ...(after.hasUnknown && (options.unknownInputs?.length ?? 0) > 0 && { fromUnknownInput: true }),
      ...(values && { values: values.list }),
    },
  ];
}

function sidesOf(change: Change, { trees }: Context): Sides {
  // A new object whose attributes are all unknown may have no value at all.
  const after = change.after ?? (change.afterUnknown !== true && marksAny(change.afterUnknown) ? {} : null);
  return {
    before: change.before === null ? ABSENT : trees.build(change.before, [change.beforeSensitive]),
    after: trees.build(after, [change.afterSensitive], change.afterUnknown),
  };
}

function inputDigests(
  inputs: Readonly<Record<string, JsonValue>>,
  { options: { digests = { salt: "" }, approved }, secrets, trees }: Context,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(inputs).flatMap(([name, value]) => {
      const forms = [valueDigest(value, digests, false), valueDigest(value, digests, true)];
      const secret =
        namesSecret(name.slice(name.lastIndexOf(".") + 1)) || secrets.within(trees.build(value, []));
      const wanted = memberOf(approved?.knownInputs, name);
      const digest = forms.find((form) => form !== undefined && form === wanted) ?? forms[secret ? 1 : 0];
      return digest === undefined ? [] : [[name, digest]];
    }),
  );
}
