import { childrenOf, type Expression } from "@chant/hcl";

/** An expression and all that are inside it, the outer ones first. */
export function nodesIn(expression: Expression): Expression[] {
  const nodes = [expression];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}
