import { type Expression, referencesIn } from "@chant/hcl";

/** The names in each reference of an expression, without its keys: `a.b[0].c` gives `a`, `b` and `c`. */
export function namesIn(expression: Expression): string[][] {
  return referencesIn(expression).map(({ root, steps }) => [
    root,
    ...steps.flatMap((step) => (step.kind === "attribute" ? [step.name] : [])),
  ]);
}
