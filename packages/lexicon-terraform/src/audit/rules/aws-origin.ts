import { asReference, type Expression, type Value } from "@chant/hcl";
import type { Located, Resource } from "../../module/module.js";
import type { Bindings, Instance, ModuleScope } from "../../scope/scope.js";
import { argumentOf } from "../../scope/variables.js";
import type { ViewBlock } from "../view.js";
import { plain } from "./aws-settings.js";

/** An expression in one instance of its module. */
export interface Site extends Located<Expression> {
  readonly scope: ModuleScope;
  readonly bindings?: Bindings | undefined;
}

/** The resource that a reference names. `instance` is undefined when it is not known which. */
export interface Named {
  readonly scope: ModuleScope;
  readonly resource: Resource;
  readonly instance: Instance | undefined;
  /** Undefined for the whole resource. */
  readonly attribute: string | undefined;
}

const MAX_STEPS = 32;
const WRAPPERS = /^(?:(?:non)?sensitive|tostring|trimspace|chomp|one)$/;

/** Where a block's argument is written. */
export function siteIn(block: ViewBlock, name: string): Site | undefined {
  const at = argumentOf(block, name);
  return at && { ...at, scope: block.scope, bindings: block.bindings };
}

/** The value at a site, or of a part of its expression. */
export function valueAt({ scope, file, node, bindings }: Site, part: Expression = node): Value {
  return scope.evaluate({ file, node: part }, bindings);
}

/** Follows a value that is only passed on, through locals, calls and known conditions, to where it is made. */
export function originOf(start: Site): Site {
  let site = start;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const next = stepBack(site);
    if (!next) break;
    site = next;
  }
  return site;
}

function stepBack(site: Site): Site | undefined {
  const { node, scope } = site;
  const inner = (part: Expression | undefined): Site | undefined => part && { ...site, node: part };
  if (node.kind === "parentheses") return inner(node.inner);
  if (node.kind === "call") return WRAPPERS.test(node.name) ? inner(node.args[0]) : undefined;
  if (node.kind === "template") {
    const [part] = node.parts;
    return node.parts.length === 1 && part?.kind === "interpolation" ? inner(part.expression) : undefined;
  }
  if (node.kind === "conditional") {
    const condition = plain(valueAt(site, node.condition));
    return condition === undefined ? undefined : inner(condition === "true" ? node.whenTrue : node.whenFalse);
  }
  const reference = asReference(node);
  const [first, second, ...rest] = reference?.steps ?? [];
  if (first?.kind !== "attribute" || rest.length > 0) return undefined;
  if (reference?.root === "module" && second?.kind === "attribute") {
    const [child] = scope.children(first.name);
    const output = child?.node.module.outputs.get(second.name);
    const at = output && argumentOf(output, "value");
    return child && at && { ...at, scope: child };
  }
  if (second) return undefined;
  const local = reference?.root === "local" ? scope.node.module.locals.get(first.name) : undefined;
  if (local) return { scope, file: local.file, node: local.node.value };
  const { parent } = scope;
  const name = scope.node.path.at(-1) ?? "";
  const call = reference?.root === "var" ? parent?.node.module.calls.get(name) : undefined;
  const at = call && argumentOf(call, first.name);
  if (!parent || !call || !at) return undefined;
  return {
    ...at,
    scope: parent,
    bindings: parent.instances(call)[parent.children(name).indexOf(scope)]?.bindings,
  };
}

/** The resource or data source that the expression at a site refers to. */
export function namedAt(site: Site): Named | undefined {
  const reference = asReference(site.node);
  if (!reference) return undefined;
  const { root, steps } = reference;
  const length = root === "data" ? 2 : 1;
  const names = steps.slice(0, length).map((step) => (step.kind === "attribute" ? step.name : ""));
  const { scope } = site;
  const resource = scope.node.module.resources.get([root, ...names].join("."));
  if (!resource) return undefined;
  const [next, last] = [steps[length], steps.slice(length).at(-1)];
  const instances = scope.instances(resource);
  const key = next?.kind === "index" ? plain(valueAt(site, next.key)) : undefined;
  const only = instances.length === 1 && next?.kind !== "index" ? instances[0] : undefined;
  const instance = only ?? instances.find((each) => each.key !== undefined && String(each.key) === key);
  return { scope, resource, instance, attribute: last?.kind === "attribute" ? last.name : undefined };
}
