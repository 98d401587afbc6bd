import type { Expression } from "@chant/hcl";
import type { Resource } from "../module/module.js";
import type { ValuePath } from "../plan/plan.js";
import { traversalOf } from "./literals.js";

/** Whether a resource's `ignore_changes` covers a path. */
export function ignoresChanges(resource: Resource | undefined, path: ValuePath): boolean {
  const list = resource?.lifecycle.attributes.get("ignore_changes")?.node.value;
  if (list === undefined) return false;
  if (list.kind !== "tuple") return stepsOf(list)?.join() === "all";
  return list.items.some((item) =>
    stepsOf(item)?.every((step, at) => at < path.length && `${step}` === `${path[at]}`),
  );
}

/** The engines still take the quoted form of old releases, such as `"tags.Name"`. */
function stepsOf(item: Expression): ValuePath | undefined {
  return item.kind === "string" ? (item.value.match(/[^.[\]"]+/g) ?? undefined) : traversalOf(item);
}
