import {
  asReference,
  type Body,
  type Expression,
  type ReferenceStep,
  referencesIn,
  type Span,
  type Value,
} from "@chant/hcl";
import { nodesIn } from "../../module/expressions.js";
import type { Located, MergedBody, SourceFile } from "../../module/module.js";
import type { Bindings, ModuleScope } from "../../scope/scope.js";

/** A reference that fails if what it names is not there. A step that is computed is undefined. */
export interface Read extends Span {
  readonly file: SourceFile;
  readonly steps: readonly (string | undefined)[];
  /** How many of the steps a local stands for. */
  readonly aliased: number;
}

const MAX_ALIASES = 8;

/** The reads in an expression, less those under `try` or `can` and in a branch that may not be taken. */
export function readsIn({ file, node }: Located<Expression>, evaluate: (node: Expression) => Value): Read[] {
  const guarded: Span[] = [];
  for (const each of nodesIn(node)) {
    if (each.kind === "call" && (each.name === "try" || each.name === "can")) guarded.push(each);
    else if (each.kind === "conditional") {
      const taken = evaluate(each.condition);
      if (taken.kind !== "bool" || !taken.value) guarded.push(each.whenTrue);
      if (taken.kind !== "bool" || taken.value) guarded.push(each.whenFalse);
    } else if (each.kind === "binary" && (each.operator === "&&" || each.operator === "||"))
      guarded.push(each.right);
    else if (each.kind === "template")
      guarded.push(...each.parts.filter(({ kind }) => kind === "template-if"));
  }
  return referencesIn(node)
    .filter((each) => !guarded.some(({ start, end }) => start <= each.start && each.end <= end))
    .map(({ root, steps, start, end }) => ({
      file,
      start,
      end,
      steps: [root, ...steps.map(nameOf)],
      aliased: 0,
    }));
}

function nameOf(step: ReferenceStep): string | undefined {
  if (step.kind !== "index") return step.kind === "attribute" ? step.name : undefined;
  return step.key.kind === "string" ? step.key.value : step.key.kind === "number" ? step.key.text : undefined;
}

/** The reads that a plan makes in one instance of a module, with locals that only rename something spelled out. */
export function readsOfModule(scope: ModuleScope): Read[] {
  const { locals, resources, calls, outputs, providers } = scope.node.module;
  const reads: Read[] = [];
  const add = (file: SourceFile, node: Expression, bindings?: Bindings): void => {
    for (const read of readsIn({ file, node }, (part) => scope.evaluate({ file, node: part }, bindings))) {
      reads.push(read);
    }
  };
  const visit = ({ attributes, blocks }: MergedBody, bindings: Bindings): void => {
    for (const { file, node } of attributes.values()) add(file, node.value, bindings);
    for (const block of blocks) {
      const each =
        block.node.type === "dynamic" && block.node.body.attributes.find(({ name }) => name === "for_each");
      if (each) add(block.file, each.value, bindings);
      const [first] = scope.blocks(block, bindings);
      if (first) visit(first.body, first.bindings);
    }
  };
  for (const { file, node } of locals.values()) add(file, node.value);
  for (const { body } of [...outputs.values(), ...providers.values()]) visit(body, new Map());
  for (const declaration of [...resources.values(), ...calls.values()]) {
    const [first] = scope.instances(declaration);
    if (first) visit(declaration.body, first.bindings);
  }
  return reads.map((read) => {
    let { steps, aliased } = read;
    for (let depth = 0; depth < MAX_ALIASES && steps[0] === "local"; depth++) {
      const value = locals.get(steps[1] ?? "")?.node.value;
      const meant = value && asReference(value);
      if (!meant) break;
      steps = [meant.root, ...meant.steps.map(nameOf), ...steps.slice(2)];
      aliased = steps.length - (read.steps.length - 2);
    }
    return { ...read, steps, aliased };
  });
}

/** Every expression of a body, in nested blocks too. */
export function expressionsIn({ attributes, blocks }: Body): Expression[] {
  return [...attributes.map(({ value }) => value), ...blocks.flatMap(({ body }) => expressionsIn(body))];
}
