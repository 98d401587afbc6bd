import type { OutputShape, PlanShape } from "@chant/core";
import { asReference, parseExpression } from "@chant/hcl";
import type { Session } from "../engine/session.js";
import { type StateReference, stateReferences } from "../graph/state-references.js";
import type { Module, Resource } from "../module/module.js";
import type { ModuleNode } from "../root/root.js";
import { includes, type Names, type Use, union, usesOf } from "./uses.js";

/** One instance of a data source that reads another root's state. */
export interface Instance extends StateReference {
  /** Its own `for_each` key or `count` index, where it has one that is known. */
  readonly key: string | undefined;
}

/** A block that reads states, with its instances at every call of its module. */
export interface Reader {
  readonly module: Module;
  readonly resource: Resource;
  readonly uses: readonly Use[];
  readonly names: Names;
  readonly instances: Instance[];
}

/** An output that a reader reads and that the round changes. */
export interface Change extends OutputShape {
  readonly member: string;
}

export function readersOf({ model, root }: Session): Reader[] {
  const references = stateReferences(model, root);
  if (references.length === 0) return [];
  const { top } = model.tree(root);
  const readers = new Map<string, Reader>();
  for (const reference of references) {
    const { calls, block, key } = parseAddress(reference.address);
    const node = calls.reduce<ModuleNode | undefined>((at, name) => at?.calls.get(name)?.child, top);
    const resource = node?.module.resources.get(block);
    if (node === undefined || resource === undefined) continue;
    const { module } = node;
    const id = `${module.dir}\0${block}`;
    let reader = readers.get(id);
    if (reader === undefined) {
      const uses = usesOf(module, resource);
      reader = { module, resource, uses, names: union(uses.map(({ names }) => names)), instances: [] };
      readers.set(id, reader);
    }
    reader.instances.push({ ...reference, key });
  }
  return [...readers.values()];
}

/** The shapes of the roots whose state an instance may read. */
export function shapesFor({ candidates }: StateReference, upstream: readonly PlanShape[]): PlanShape[] {
  return upstream.filter(({ member }) => candidates.some(({ id }) => id === member));
}

export function changesFor(names: Names, instance: StateReference, upstream: readonly PlanShape[]): Change[] {
  return shapesFor(instance, upstream).flatMap(({ member, outputs }) =>
    outputs.filter(({ name }) => includes(names, name)).map((output) => ({ ...output, member })),
  );
}

/** Splits the address of a data source's instance. `block` is its address in its module. */
export function parseAddress(address: string): { calls: string[]; block: string; key: string | undefined } {
  const reference = asReference(parseExpression(address).expression);
  const steps = reference?.steps ?? [];
  const names = [
    reference?.root ?? "",
    ...steps.flatMap((step) => (step.kind === "attribute" ? [step.name] : [])),
  ];
  const last = steps.at(-1);
  const index = last?.kind === "index" ? last.key : undefined;
  return {
    calls: names.slice(0, -3).filter((_, at) => at % 2 === 1),
    block: names.slice(-3).join("."),
    key: index?.kind === "string" ? index.value : index?.kind === "number" ? index.text : undefined,
  };
}
