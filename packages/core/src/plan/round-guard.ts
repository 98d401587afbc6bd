import { synchronous } from "../lexicon/answers.js";
import { problemIn } from "../lexicon/descriptor.js";
import type { PlansCapability } from "../lexicon/plans.js";
import { settled } from "../lexicon/settle.js";
import { planAnswers } from "./approval-schema.js";
import type { PlanShape } from "./shape.js";

type Kind = keyof typeof planAnswers;

/** The same capability, but a malformed answer throws, and so does an apply that was not approved. */
export function guardPlans(plans: PlansCapability<unknown>): PlansCapability<unknown> {
  return {
    async plan(model, unit, options, effects) {
      const answer = checked(await settled(plans.plan(model, unit, options, effects)), "deferred", "shape");
      if ("shape" in answer) checkShape(answer.shape, unit.id);
      return answer;
    },
    planShape: (text, member) => checkShape(synchronous(plans.planShape(text, member)), member),
    async apply(model, unit, options, effects) {
      let verdict: boolean | undefined;
      const approve = (fresh: PlanShape): boolean => {
        if (verdict !== undefined) throw new Error("it asked for approval twice");
        verdict = options.approve(checkShape(fresh, unit.id));
        return verdict;
      };
      const answer = checked(
        await settled(plans.apply(model, unit, { ...options, approve }, effects)),
        "applied",
      );
      if ("error" in answer) return answer;
      if (answer.applied && !verdict) throw new Error("it says that it applied a plan that was not approved");
      if (verdict === undefined) throw new Error("it did not ask for approval");
      return answer;
    },
  };
}

/** An answer is an error, or exactly one of `kinds`. */
function checked<T>(answer: T, ...kinds: readonly Kind[]): T {
  const allowed: Kind[] = [...kinds, "error"];
  const [kind, another] = allowed.filter(
    (each) => typeof answer === "object" && answer !== null && each in answer,
  );
  if (!kind || another) throw new Error(`its answer must have exactly one of ${allowed.join(", ")}`);
  const problem = problemIn(planAnswers[kind], answer);
  if (problem !== undefined) throw new Error(`its answer is malformed at ${problem}`);
  return answer;
}

function checkShape(shape: PlanShape, member: string): PlanShape {
  checked({ shape }, "shape");
  if (shape.member !== member) throw new Error("it gave the shape of another unit");
  return shape;
}
