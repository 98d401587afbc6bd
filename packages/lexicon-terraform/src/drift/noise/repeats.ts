import { ABSENT, type ValueNode } from "../../plan/value-tree.js";
import type { Difference, Sides } from "../differences.js";
import { FOLLOWERS, VOLATILE } from "./volatile-table.js";

/**
 * Why a real difference adds nothing to the report, if it does not.
 * `moved` names the attributes of the resource that changed outside.
 */
export function repeatedReason(
  type: string,
  difference: Difference,
  resource: Sides,
  moved: ReadonlySet<string | number | undefined>,
): string | undefined {
  const [name] = difference.path;
  if (name === "tags_all") return repeatsTags(difference, resource) ? "tags_all repeats tags" : undefined;
  if (difference.outside !== "different") return undefined;
  if (type.startsWith("aws_") && isUnsetZero(difference)) return "null against an empty value";
  if (VOLATILE.get(type)?.includes(`${name}`)) return "a counter or timestamp that cannot be configured";
  const follows = FOLLOWERS.find((row) => row[0] === type && row[1] === name)?.[2];
  const leader = follows?.find((attribute) => moved.has(attribute));
  return leader === undefined ? undefined : `follows from the change to ${leader}`;
}

function repeatsTags({ path }: Difference, resource: Sides): boolean {
  const [, key] = path;
  const at = (side: ValueNode, name: string): ValueNode => {
    const map = side.members.get(name) ?? ABSENT;
    return key === undefined || map.kind === "unknown" ? map : (map.members.get(`${key}`) ?? ABSENT);
  };
  return [resource.recorded, resource.live, resource.desired].every((side) => {
    const all = at(side, "tags_all");
    return all.kind === "unknown" || all.looseId === at(side, "tags").looseId;
  });
}

/** The provider stores an unset member of a nested block as null, and reads it back as 0 or false. */
function isUnsetZero({ path, recorded, live, planned, within }: Difference): boolean {
  const inBlock = within === undefined && typeof path.at(-2) === "number" && typeof path.at(-1) === "string";
  const unset = recorded.kind === "scalar" && recorded.value === null;
  return inBlock && unset && planned === "same" && (live.value === 0 || live.value === false);
}
