import type { Module, Resource } from "../module/module.js";
import type { ModuleNode, ResolvedCall } from "../root/root.js";

/** A module of a tree, with the way back to its caller. */
export interface PlacedModule {
  readonly module: Module;
  readonly calls: ModuleNode["calls"];
  /** Starts the address of all that it declares, as in `module.a.module.b.`. */
  readonly prefix: string;
  readonly caller: { readonly place: PlacedModule; readonly call: ResolvedCall } | undefined;
  /** By the name of the call. */
  readonly children: ReadonlyMap<string, PlacedModule>;
}

/** Every module of a tree, each before those that it calls. */
export function placeModules(top: ModuleNode): PlacedModule[] {
  const all: PlacedModule[] = [];
  const visit = (node: ModuleNode, prefix: string, caller: PlacedModule["caller"]): PlacedModule => {
    const children = new Map<string, PlacedModule>();
    const place = { module: node.module, calls: node.calls, prefix, caller, children };
    all.push(place);
    for (const [name, call] of node.calls) {
      if (call.child) children.set(name, visit(call.child, `${prefix}module.${name}.`, { place, call }));
    }
    return place;
  };
  visit(top, "", undefined);
  return all;
}

const KEYWORDS: ReadonlySet<string> = new Set(["var", "local", "module", "output", "provider"]);

/** A resource's address in its module. A type that is also a keyword gets the engines' `resource.` escape. */
export function resourceAddress({ mode, type, name }: Resource): string {
  if (mode !== "managed") return `${mode}.${type}.${name}`;
  return `${KEYWORDS.has(type) ? "resource." : ""}${type}.${name}`;
}
