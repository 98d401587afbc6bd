import { posix } from "node:path";
import type { Expression } from "@chant/hcl";
import type { Declaration, Module } from "../../module/module.js";
import type { FileView } from "../view.js";

/** The resource that a value comes from, and which attribute of it, unless it is the whole resource. */
export interface Origin {
  readonly type: string;
  readonly attribute: string | undefined;
  readonly shape: "one" | "list" | "map";
}

interface Place {
  readonly module: Module;
  readonly loops: ReadonlyMap<string, readonly Origin[]>;
  /** The call that the trace came in by, which then gives the variables. */
  readonly caller?: { readonly call: Declaration; readonly place: Place };
  readonly depth: number;
}

const MAX_DEPTH = 24;
const MAX_STEPS = 300;
const MAX_CALLERS = 5;
const SAME = ["try", "coalesce", "coalescelist", "tostring", "nonsensitive", "merge"];
const TO_LIST = ["concat", "flatten", "toset", "tolist", "values", "compact", "distinct", "sort", "slice"];
const TO_ONE = ["one", "element", "lookup"];

function shaped(origins: readonly Origin[], shape: Origin["shape"]): Origin[] {
  return origins.map((origin) => ({ ...origin, shape }));
}

/** Whether a block makes one instance, or a list or map of them. */
export function shapeOf({ body }: Declaration): Origin["shape"] {
  return body.attributes.has("count") ? "list" : body.attributes.has("for_each") ? "map" : "one";
}

function localDir(module: Module, call: Declaration): string | undefined {
  const source = call.body.attributes.get("source")?.node.value;
  if (source?.kind !== "string" || !/^\.\.?\//.test(source.value)) return undefined;
  return posix.join(module.dir, source.value, ".");
}

/** Follows values through locals, outputs and callers without evaluating them. Each answer has a budget. */
export class Tracer {
  private readonly view: FileView;
  private readonly home: Place;
  private readonly calls = new Map<Module, { call: Declaration; module: Module }[]>();
  private steps = 0;

  constructor(view: FileView) {
    this.view = view;
    this.home = { module: view.module, loops: new Map(), depth: 0 };
  }

  expression(expression: Expression): Origin[] {
    this.steps = 0;
    return this.trace(expression, this.home);
  }

  /** Of `local.NAME`, `var.NAME` or `module.NAME.OUTPUT`. */
  named(...names: readonly string[]): Origin[] {
    this.steps = 0;
    return this.lookUp(names, this.home) ?? [];
  }

  private trace(node: Expression | undefined, outer: Place): Origin[] {
    if (!node || outer.depth > MAX_DEPTH || ++this.steps > MAX_STEPS) return [];
    const place = { ...outer, depth: outer.depth + 1 };
    const all = (nodes: readonly Expression[]): Origin[] => nodes.flatMap((each) => this.trace(each, place));
    const within = (name: string, collection: Expression): Place => ({
      ...place,
      loops: new Map(place.loops).set(name, shaped(all([collection]), "one")),
    });
    switch (node.kind) {
      case "variable":
        return [...(place.loops.get(node.name) ?? [])];
      case "splat-item":
        return [...(place.loops.get("*") ?? [])];
      case "attribute": {
        const names = namesOf(node);
        const found = names && !place.loops.has(names[0] ?? "") ? this.lookUp(names, place) : undefined;
        return (
          found ??
          all([node.target]).flatMap((origin): Origin[] => {
            if (origin.shape === "map") return [{ ...origin, shape: "one" }];
            return origin.attribute === undefined ? [{ ...origin, attribute: node.name }] : [];
          })
        );
      }
      case "index":
        return shaped(
          all([node.target]).filter((origin) => origin.shape !== "one"),
          "one",
        );
      case "splat":
        return shaped(this.trace(node.each, within("*", node.target)), "list");
      case "for":
        return shaped(
          this.trace(node.value, within(node.valueName.value, node.collection)),
          node.key ? "map" : "list",
        );
      case "tuple":
        return shaped(all(node.items), "list");
      case "conditional":
        return all([node.whenTrue, node.whenFalse]);
      case "parentheses":
        return all([node.inner]);
      case "template": {
        const [part, more] = node.parts;
        return part?.kind === "interpolation" && !more ? all([part.expression]) : [];
      }
      case "call":
        if (TO_ONE.includes(node.name)) return shaped(all(node.args.slice(0, 1)), "one");
        if (TO_LIST.includes(node.name)) return shaped(all(node.args), "list");
        return SAME.includes(node.name) ? all(node.args) : [];
      default:
        return [];
    }
  }

  /** Undefined when the names are not those of one declared thing. */
  private lookUp(names: readonly string[], from: Place): Origin[] | undefined {
    const place = { ...from, loops: new Map() };
    const { module } = place;
    const [root, name = "", output] = names;
    const resource = module.resources.get(names.join("."));
    if (resource) return [{ type: resource.type, attribute: undefined, shape: shapeOf(resource) }];
    if (root === "local" && names.length === 2) return this.trace(module.locals.get(name)?.node.value, place);
    if (root === "var" && names.length === 2) {
      const callers = place.caller
        ? [place.caller]
        : this.callsOf(module).map((each) => ({ call: each.call, place: { ...place, module: each.module } }));
      return callers.flatMap(({ call, place: outer }) =>
        this.trace(call.body.attributes.get(name)?.node.value, { ...outer, depth: place.depth }),
      );
    }
    const call = root === "module" && names.length === 3 ? module.calls.get(name) : undefined;
    const called = call && this.called(module, call);
    if (!call || !called) return undefined;
    const value = called.outputs.get(output ?? "")?.body.attributes.get("value")?.node.value;
    return this.trace(value, { ...place, module: called, caller: { call, place } });
  }

  private called(module: Module, call: Declaration): Module | undefined {
    if (module === this.view.module) return this.view.calledModule(call.name);
    const dir = localDir(module, call);
    return dir === undefined ? undefined : this.view.session.model.module(dir, module.engine);
  }

  private callsOf(target: Module): { call: Declaration; module: Module }[] {
    const { session } = this.view;
    const found =
      this.calls.get(target) ??
      session
        .callersOf(target.dir)
        .slice(0, MAX_CALLERS)
        .flatMap((dir) => {
          const module = session.model.module(dir, target.engine);
          const calls = [...module.calls.values()].filter((call) => localDir(module, call) === target.dir);
          return calls.slice(0, MAX_CALLERS).map((call) => ({ call, module }));
        });
    this.calls.set(target, found);
    return found;
  }
}

/** The names of a plain dotted reference. The index of a module's instance is passed over. */
function namesOf(node: Expression): string[] | undefined {
  if (node.kind === "variable") return [node.name];
  if (node.kind !== "attribute") return undefined;
  const indexed = node.target.kind === "index";
  const before = namesOf(node.target.kind === "index" ? node.target.target : node.target);
  if (!before || (indexed && !(before[0] === "module" && before.length === 2))) return undefined;
  return [...before, node.name];
}
