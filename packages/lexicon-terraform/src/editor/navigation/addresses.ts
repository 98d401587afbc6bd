import type { Mention, Step } from "./source.js";
import { objectSteps, type Sources } from "./sources.js";
import { namesOf, type Target } from "./target.js";

/** A target's name in an address of a `moved`, `import` or `removed` block. */
export interface AddressUse {
  readonly mention: Mention;
  readonly step: Step;
  /** It is in the target's own module, and not in one that calls it. */
  readonly local: boolean;
  /** The address ends with the name. */
  readonly last: boolean;
}

/** The addresses that lead to or through a target, from its own module and from all above it. */
export function addressUses(sources: Sources, target: Target): AddressUse[] {
  const found: AddressUse[] = [];
  const visit = (dir: string, names: readonly string[], below: readonly string[]): void => {
    for (const source of sources.module(dir)) {
      if (!source.mayHold(target.name)) continue;
      for (const mention of source.links.mentions) {
        if (mention.role !== "address") continue;
        const steps = objectSteps(mention);
        const named = steps.filter(({ name }) => name !== undefined);
        const step = named[names.length - 1];
        if (step && names.every((name, at) => named[at]?.name === name)) {
          found.push({ mention, step, local: below.length === 0, last: step === steps.at(-1) });
        }
      }
    }
    for (const call of sources.calls(dir)) {
      const chain = [...below, dir];
      if (!chain.includes(call.dir)) visit(call.dir, ["module", call.name, ...names], chain);
    }
  };
  if (target.kind === "resource" || target.kind === "module") visit(target.dir, namesOf(target), []);
  return found;
}
