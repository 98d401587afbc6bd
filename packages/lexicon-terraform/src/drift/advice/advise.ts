import {
  type DriftAttribute,
  type DriftFindings,
  type DriftFix,
  type DriftResource,
  REDACTED,
} from "@chant/core";
import { parseResourceInstance } from "../../address/index.js";
import type { ValuePath } from "../../plan/plan.js";
import type { RootTree } from "../../root/root.js";
import { findDeclared, placeOf } from "../declarations.js";
import { applyCommands, type CommandContext } from "./command.js";
import { removalCommands } from "./removal.js";
import { Setters } from "./setter.js";
import { rate } from "./severity.js";
import { UNMANAGED, type Unmanaged } from "./unmanaged.js";

type Keep = NonNullable<DriftFix["keep"]>[number];

interface Advisor {
  readonly context: CommandContext;
  readonly tree: RootTree;
  readonly setters: Setters;
  /** How many resources of the root have configuration that is not applied. */
  readonly unapplied: number;
  readonly moves: boolean;
  commandFor(address: string): string | undefined;
}

/** Gives each outside change a severity and a fix. The findings are already redacted. */
export function advise(findings: DriftFindings, context: CommandContext): DriftFindings {
  const accepted = findings.accepted && { accepted: findings.accepted.map(rated) };
  if (!findings.resources.some(isDrift)) return { ...findings, ...accepted };
  const { model, root } = context;
  const advisor: Advisor = {
    context,
    tree: model.tree(root),
    setters: new Setters(model, root),
    unapplied: findings.resources.filter((each) => isUnapplied(each) && !each.address.startsWith("output."))
      .length,
    moves: findings.resources.some(({ previousAddress }) => previousAddress !== undefined),
    commandFor: applyCommands(context),
  };
  const resources = findings.resources.map((resource) =>
    isDrift(resource)
      ? { ...rated(resource), fix: { ...revertOf(resource, advisor), keep: keepOf(resource, advisor) } }
      : resource,
  );
  return { ...findings, ...accepted, resources };
}

function isDrift({ status }: DriftResource): boolean {
  return status === "changed" || status === "deleted";
}

/** An attribute may have changed both outside and in the code, and is then listed once, as reverted. */
function isUnapplied({ status, attributes }: DriftResource): boolean {
  const edited = ({ cause, recorded, desired }: DriftAttribute): boolean =>
    cause === "reverted-on-apply" &&
    typeof recorded !== "object" &&
    typeof desired !== "object" &&
    desired !== undefined &&
    desired !== recorded;
  return status === "pending" || attributes.some((each) => each.cause === "not-applied" || edited(each));
}

function rated<Resource extends DriftResource>(resource: Resource): Resource {
  if (resource.status === "deleted") return { ...resource, severity: "high" };
  const attributes = resource.attributes.map((each) =>
    each.cause === "not-applied" ? each : { ...each, severity: rate(resource.type ?? "", each) },
  );
  return { ...resource, attributes };
}

function revertOf(resource: DriftResource, advisor: Advisor): Pick<DriftFix, "command" | "revert"> {
  const { status, action, address, attributes } = resource;
  if (action === "delete" || action === "forget" || (status === "deleted" && action === undefined)) {
    return { revert: "The code no longer asks for it, so no apply restores it. Declare it again first." };
  }
  const kept = attributes.filter(({ cause }) => cause === "kept-on-apply");
  const steps = kept.map((attribute) => byHand(resource, attribute, advisor));
  const removals = [...new Set(steps.flatMap(({ commands }) => commands))];
  const notes = [...new Set(steps.map(({ note }) => note))];
  const fixWith = (apply?: string): Pick<DriftFix, "command" | "revert"> => {
    const command = [...removals, ...(apply ? [apply] : [])].join(" && ");
    return { ...(command && { command }), ...(notes.length > 0 && { revert: notes.join(" ") }) };
  };
  if (kept.length > 0)
    notes.push("Do that before any apply, which would record the change and end this finding.");
  if (removals.length > 0)
    notes.push("The AWS CLI does not ask first, and needs credentials for this resource's account.");
  if (
    status !== "deleted" &&
    kept.length === attributes.filter(({ cause }) => cause !== "not-applied").length
  ) {
    return fixWith();
  }

  const command = advisor.moves ? undefined : advisor.commandFor(address);
  if (advisor.moves) notes.push("Apply the whole root: with moves pending, the engine refuses -target.");
  else if (address.includes(REDACTED))
    notes.push("Apply it with -target. Its address holds a secret, so no command is shown.");
  else if (command === undefined) notes.push("Apply it with -target.");
  else if (command.includes(':?}"'))
    notes.push("First set the variables that the command reads, to their values in chant's config.");
  if (status === "deleted") notes.push("An apply makes a new one, without the data of the old.");
  else if (action === "replace") notes.push("An apply destroys it and makes a new one.");
  const own = isUnapplied(resource);
  if (own) notes.push("The apply also carries configuration of this resource that is not applied yet.");
  if (advisor.unapplied > Number(own)) {
    notes.push(
      "Other resources here have configuration that is not applied yet, and the apply carries that of any it depends on.",
    );
  }
  return fixWith(command);
}

function byHand(
  resource: DriftResource,
  attribute: DriftAttribute,
  { context }: Advisor,
): { note: string; commands: string[] } {
  const stray = strayOf(resource, attribute);
  // Deeper down, the value is a part of an element.
  const commands =
    stray && attribute.path.length <= 2 ? removalCommands(context, resource.address, stray, attribute) : [];
  const note = stray
    ? `An apply leaves what was added to ${stray.attribute}: remove it with ${commands.length > 0 ? "the command" : `"${stray.remove}"`}.`
    : `An apply leaves ${printPath(attribute.path)} as it is: set it back at the provider, or declare the recorded value.`;
  return { note, commands };
}

/** The table's row for an element that was added, and that an apply leaves. */
function strayOf(
  { type = "" }: DriftResource,
  { path, cause, recorded, live }: DriftAttribute,
): Unmanaged | undefined {
  const grew = Array.isArray(live) && Array.isArray(recorded) && live.length > recorded.length;
  const added = (grew || (recorded ?? "") === "") && path.slice(1).every((step) => typeof step === "number");
  if (cause !== "kept-on-apply" || !added) return undefined;
  return UNMANAGED.find(({ types, attribute }) => types.includes(type) && attribute === path[0]);
}

function keepOf(resource: DriftResource, { tree, setters }: Advisor): Keep[] {
  const { address, status, action, file, line } = resource;
  const block = { ...(file !== undefined && { file }), ...(line !== undefined && { line }) };
  if (action === "delete" || action === "forget") return [];
  if (status === "deleted") {
    if (action === undefined) return [{ message: "Apply the root, which drops it from the state." }];
    const message = address.includes("[")
      ? "Take this instance out of its count or for_each."
      : "Remove its resource block.";
    return [{ message, ...block }];
  }

  const parsed = parseResourceInstance(address);
  const declared = parsed.ok ? findDeclared(tree, parsed.value) : undefined;
  const keeps = resource.attributes.flatMap((attribute): Keep[] => {
    if (attribute.cause === "not-applied") return [];
    const stray = strayOf(resource, attribute);
    if (stray)
      return [
        {
          message: `Declare what was added to ${stray.attribute} as an ${stray.adopt}, and import it.`,
          ...block,
        },
      ];
    // tags_all cannot be set: it follows tags.
    const path = attribute.path.map((step, at) => (at === 0 && step === "tags_all" ? "tags" : step));
    const name = printPath(path);
    if (attribute.cause === "kept-on-apply") {
      return [{ message: `Record ${name} in the state with "apply -refresh-only".`, ...block }];
    }
    const setter = declared?.resource && setters.find(declared.resource.body, path, declared.nodes);
    const place = setter && placeOf(setter.at, tree);
    // The line of a downloaded module is no place to edit.
    const local = declared?.nodes.every(
      (node, at) =>
        at === 0 || declared.nodes[at - 1]?.calls.get(node.path.at(-1) ?? "")?.source?.kind === "local",
    );
    const change = attribute.live === null ? `Remove ${name}` : `Set ${name} to its live value`;
    if (!setter || !place || !(local || setter.through)) return [{ message: `${change}.`, ...block }];
    const source = setter.through
      ? ` It comes from ${setter.through}${setter.from ? `, set by ${setter.from}` : ""}.`
      : "";
    return [{ message: `${change}.${source}`, ...place }];
  });
  return [...new Map(keeps.map((keep) => [JSON.stringify(keep), keep])).values()];
}

/** Without indexes, which belong to the state and not to the code. */
function printPath(path: ValuePath): string {
  return path
    .filter((step) => typeof step === "string")
    .map((step, at) =>
      /^[A-Za-z_][\w-]*$/.test(step) ? `${at > 0 ? "." : ""}${step}` : `[${JSON.stringify(step)}]`,
    )
    .join("");
}
