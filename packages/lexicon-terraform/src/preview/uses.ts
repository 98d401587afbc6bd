import {
  asReference,
  type Body,
  type Expression,
  type Reference,
  type ReferenceStep,
  referencesIn,
} from "@chant/hcl";
import { OUTPUT_HOLDERS } from "../graph/state-references.js";
import { nodesIn } from "../module/expressions.js";
import type { Located, MergedBody, Module, Resource, SourceFile } from "../module/module.js";

/** Names of outputs, or all of them where the code does not say which. */
export type Names = ReadonlySet<string> | "all";

/** One reference to a data source that reads a state, with the outputs that it leads to. */
export interface Use extends Located<Reference> {
  readonly names: Names;
}

export function union(all: readonly Names[]): Names {
  return all.includes("all") ? "all" : new Set(all.flatMap((names) => [...names]));
}

export function includes(names: Names, name: string): boolean {
  return names === "all" || names.has(name);
}

/** The attributes of a reader that hold the outputs. */
export function holdersOf(type: string): readonly string[] {
  return OUTPUT_HOLDERS.get(type) ?? [];
}

export function isRepeated({ body }: Resource): boolean {
  return body.attributes.has("for_each") || body.attributes.has("count");
}

/** Every expression of a module whose value can reach a plan's changes. */
export function expressionsOf(module: Module): Located<Expression>[] {
  const found: Located<Expression>[] = [];
  const plain = (file: SourceFile, body: Body): void => {
    for (const { value } of body.attributes) found.push({ file, node: value });
    for (const block of body.blocks) plain(file, block.body);
  };
  const merged = ({ attributes, blocks }: MergedBody): void => {
    for (const [name, { file, node }] of attributes) {
      if (name !== "depends_on") found.push({ file, node: node.value });
    }
    for (const { file, node } of blocks) plain(file, node.body);
  };
  for (const { file, node } of module.locals.values()) found.push({ file, node: node.value });
  for (const resource of module.resources.values()) {
    if (resource.check === undefined) for (const body of [resource.body, resource.lifecycle]) merged(body);
  }
  for (const group of [module.variables, module.outputs, module.calls, module.providers]) {
    for (const { body } of group.values()) merged(body);
  }
  for (const { file, node } of module.otherBlocks) {
    if (node.type === "import" || node.type === "action") plain(file, node.body);
  }
  return found;
}

/** A step's name, or undefined where it is computed. */
type Step = string | undefined;

interface Site extends Located<Reference> {
  readonly steps: readonly Step[];
  /** The local value that is nothing but this reference. */
  readonly alias: string | undefined;
}

/** The references to a reader, followed through locals that only give it another name. */
export function usesOf(module: Module, reader: Resource): Use[] {
  const sites = sitesOf(module);
  const skipped = isRepeated(reader) ? 1 : 0;
  const namesAt = (steps: readonly Step[], alias: string | undefined, seen: Map<string, Names>): Names => {
    const [holder, name] = steps.slice(skipped);
    if (holder !== undefined && !holdersOf(reader.type).includes(holder)) return new Set();
    if (steps.length >= skipped + 2) return name === undefined ? "all" : new Set([name]);
    if (alias === undefined) return "all";
    const known = seen.get(alias);
    if (known !== undefined) return known;
    seen.set(alias, "all");
    const onward = sites.filter(({ node, steps }) => node.root === "local" && steps[0] === alias);
    const names = union(onward.map((site) => namesAt([...steps, ...site.steps.slice(1)], site.alias, seen)));
    seen.set(alias, names);
    return names;
  };
  return sites
    .filter(({ node, steps }) => node.root === "data" && steps[0] === reader.type && steps[1] === reader.name)
    .map(({ file, node, steps, alias }) => ({
      file,
      node,
      names: namesAt(steps.slice(2), alias, new Map()),
    }));
}

function sitesOf(module: Module): Site[] {
  const aliases = new Map([...module.locals].map(([name, { node }]) => [node.value, name]));
  return expressionsOf(module).flatMap(({ file, node: expression }) => {
    const looked = lookups(expression);
    const whole = asReference(unwrapped(expression));
    return referencesIn(expression).map((node): Site => {
      const key = looked.get(node.start);
      const steps = [...node.steps.map(nameOf), ...(key === undefined ? [] : [key])];
      // What follows a splat is a list, whose indexes would be taken for names.
      const renames = node.start === whole?.start && node.steps.every(({ kind }) => kind !== "splat");
      return { file, node, steps, alias: renames ? aliases.get(expression) : undefined };
    });
  });
}

/** The literal keys of `lookup(REFERENCE, "key")`, by where the reference starts. */
function lookups(expression: Expression): Map<number, string> {
  const keys = new Map<number, string>();
  for (const each of nodesIn(expression)) {
    const [from, key] = each.kind === "call" && each.name === "lookup" ? each.args : [];
    if (from && asReference(from) && key?.kind === "string") keys.set(from.start, key.value);
  }
  return keys;
}

function unwrapped(expression: Expression): Expression {
  const [only, more] = expression.kind === "template" ? expression.parts : [];
  return only?.kind === "interpolation" && more === undefined ? only.expression : expression;
}

function nameOf(step: ReferenceStep): Step {
  if (step.kind === "attribute") return step.name;
  return step.kind === "index" && step.key.kind === "string" ? step.key.value : undefined;
}
