import { posix, win32 } from "node:path";
import type { JsonObject } from "@chant/core";
import type { Span } from "@chant/hcl";
import type { ModuleStep, ResourceName } from "../address/index.js";
import type { Located, Resource } from "../module/module.js";
import type { PlanModule } from "../plan/plan.js";
import type { ModuleNode, RootTree } from "../root/root.js";

/** A file and line, or nothing. */
export interface Place {
  readonly file?: string;
  readonly line?: number;
}

/** A tree that may have been read from a copy of the code. */
export interface PlacedTree extends RootTree {
  /** The project's file for a path in the tree. */
  origin?(path: string): string | undefined;
  /** The place of what has no file in the project. */
  readonly elsewhere?: Place;
}

/** What the configuration says of a resource. */
export interface Declared {
  /** The modules from the root down, as far as descent went. */
  readonly nodes: readonly ModuleNode[];
  /** Descent stopped at a call on the way, so the resource may be declared or not. */
  readonly unseen: boolean;
  readonly resource: Resource | undefined;
  /** The resource block, or the last call that can be seen in the project. */
  readonly place: Place;
  /** The arguments that a plan's own copy of the configuration has for it. */
  readonly expressions: JsonObject | undefined;
}

/** Finds the block that declares a resource. */
export function findDeclared(
  tree: PlacedTree,
  address: ResourceName & { readonly module: readonly ModuleStep[] },
  planned?: PlanModule,
): Declared {
  const key = `${address.mode === "managed" ? "" : `${address.mode}.`}${address.type}.${address.name}`;
  const plannedModule = address.module.reduce((module, { name }) => module?.calls.get(name)?.module, planned);
  const expressions = plannedModule?.resources.get(key);
  const nodes = [tree.top];
  let node = tree.top;
  let place: Place = tree.elsewhere ?? {};
  for (const { name } of address.module) {
    const resolved = node.calls.get(name);
    if (resolved === undefined) return { nodes, unseen: false, resource: undefined, place: {}, expressions };
    place = placeOf(resolved.call, tree) ?? place;
    if (resolved.child === undefined) return { nodes, unseen: true, resource: undefined, place, expressions };
    node = resolved.child;
    nodes.push(node);
  }
  const resource = node.module.resources.get(key);
  place = resource === undefined ? {} : (placeOf(resource, tree) ?? place);
  return { nodes, unseen: false, resource, place, expressions };
}

/** Undefined for a file outside the project, whose path means nothing to a reader of the report. */
export function placeOf({ file, node }: Located<Span>, tree: PlacedTree): Place | undefined {
  const path = tree.origin?.(file.path) ?? file.path;
  if (path.startsWith("../") || posix.isAbsolute(path) || win32.isAbsolute(path)) return undefined;
  return { file: path, line: file.lines.position(node.start).line };
}
