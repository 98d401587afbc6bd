import { basename } from "node:path";
import { isChantError, messageOf } from "../../diagnostics/error.js";
import type { Unit } from "../../lexicon/model.js";
import type { PlansCapability } from "../../lexicon/plans.js";
import type { PlanShape } from "../../plan/shape.js";
import type { Effects } from "../../process/effects.js";
import { firstDifference, type KitCheck, type Output, Violation } from "../check.js";
import { type Call, faultsFor, intercept } from "../faulty-effects.js";
import type { Subject } from "../subject.js";

/** What a hook gave, and the rule that this breaks, if any. */
interface Trial {
  readonly how: string;
  readonly outcome: unknown;
  readonly problem?: string | false | undefined;
}

type Plans = PlansCapability<unknown>;
type Failed = { readonly error: unknown } | { readonly threw: string };

const DIGESTS = { salt: "0123456789abcdef0123456789abcdef", key: "the conformance kit's own approval key" };
/** An argument such as a subcommand, and not a flag or a path. */
const BARE_WORD = /^[A-Za-z][A-Za-z-]*$/;

export const plansCheck: KitCheck = {
  name: "a failure or junk is never a plan, and a refused plan is never applied",
  needs: "plans",
  async run(subject) {
    for await (const { how, problem } of trials(subject, false))
      if (problem) throw new Violation(problem, how);
  },
  async *outputs(subject): AsyncIterable<Output> {
    for await (const { how, outcome } of trials(subject, true)) yield [how, outcome];
  },
};

async function* trials(subject: Subject, brief: boolean): AsyncIterable<Trial> {
  const plans = await subject.lexicon.plans?.();
  if (!plans) throw new Violation("plans() gave no capability.", "call plans()");
  yield* junkTrials(plans, subject.sample.secret);
  const { units } = subject.capability.units(subject.open(subject.onDisk()).model);
  for (const unit of units.filter((each) => !each.signalOnly)) yield* unitTrials(subject, plans, unit, brief);
}

function* junkTrials(plans: Plans, secret: string): Iterable<Trial> {
  const junk = ["", " \n", "null", "{}", '{"a":', "\u0000\u0001", "<html>502</html>", `${secret} is no plan`];
  for (const text of junk) {
    const how = `call planShape with ${JSON.stringify(text.replace(secret, "SECRET"))}`;
    try {
      yield { how, outcome: plans.planShape(text, "unit"), problem: "planShape gave a shape for junk." };
    } catch (error) {
      yield isChantError(error)
        ? { how, outcome: error.diagnostics }
        : { how, outcome: messageOf(error), problem: "planShape threw something other than a ChantError." };
    }
  }
}

async function* unitTrials(subject: Subject, plans: Plans, unit: Unit, brief: boolean): AsyncIterable<Trial> {
  const opened = subject.open(subject.onDisk());
  const call = <T>(hook: (effects: Effects) => Promise<T>, signal?: AbortSignal): Promise<T | Failed> =>
    subject.call(opened, hook, signal).catch((error: unknown): Failed => {
      // Users see a clear failure for both of these.
      return isChantError(error) || signal?.aborted
        ? { error: messageOf(error) }
        : { threw: messageOf(error) };
    });
  const plan = (effects: Effects): ReturnType<Plans["plan"]> =>
    plans.plan(opened.model, unit, { ...DIGESTS, upstream: [] }, effects);

  const seen: Call[] = [];
  const healthy = await call((effects) => plan(intercept((each) => void seen.push(each))(effects)));
  const how = `plan "${unit.id}"`;
  if (!("shape" in healthy)) {
    const problem = `Every unit of the sample must plan when nothing is wrong: ${JSON.stringify(healthy)}`;
    yield { how, outcome: healthy, problem };
    return;
  }
  const idle = "plan used neither effects.run nor effects.fetch, so nothing could be made to fail.";
  yield { how, outcome: healthy, problem: seen.length === 0 && idle };

  for (const fault of faultsFor(brief ? 1 : seen.length, subject.sample.secret)) {
    const outcome = await call((effects) => plan(fault.wrap(effects)), fault.signal);
    // A later call may be one that the answer can do without.
    const unharmed = fault.from > 0 && "shape" in outcome && !firstDifference(outcome.shape, healthy.shape);
    const problem = fault.struck() && !unharmed && notAnError("plan", outcome);
    yield { how: `${how} ${fault.how}`, outcome, problem };
  }

  const asked: PlanShape[] = [];
  const apply = (effects: Effects): ReturnType<Plans["apply"]> => {
    const approve = (fresh: PlanShape): boolean => {
      asked.push(fresh);
      return false;
    };
    return plans.apply(opened.model, unit, { ...DIGESTS, approve }, effects);
  };
  for (const fault of faultsFor(1, subject.sample.secret)) {
    const outcome = await call((effects) => apply(fault.wrap(effects)), fault.signal);
    const problem =
      asked.splice(0).length > 0
        ? "apply asked approve about a plan that its tool never made."
        : notAnError("apply", outcome);
    yield { how: `apply "${unit.id}" ${fault.how}`, outcome, problem };
  }

  // Whatever could be the apply itself is held back, so that a broken lexicon does no harm either.
  const held: string[] = [];
  const locking = subject.sample.locking ?? [];
  const guard = intercept(({ command, words }) => {
    const bare = words.filter((word) => BARE_WORD.test(word));
    const planned = seen.filter((each) => each.command === command).flatMap((each) => each.words);
    const isLock = bare.some((word) => locking.includes(word));
    const isPlan =
      asked.length === 0 &&
      seen.some((each) => each.command === command) &&
      bare.every((word) => planned.includes(word));
    if (isLock || isPlan) return undefined;
    const when = asked.length > 0 ? "after approve refused" : "before it asked approve, and plan does not";
    held.push(`apply called "${[basename(command), ...bare].join(" ")}" ${when}.`);
    return { outcome: "refused", stdout: "", stderr: "" };
  });
  const outcome = await call((effects) => apply(guard(effects)));
  const problems = [
    held.length > 0 && `${held[0]} If that only locks or unlocks, name it in the sample's locking.`,
    asked.length !== 1 && `apply asked approve ${asked.length} times, and gave ${JSON.stringify(outcome)}.`,
    !("applied" in outcome && outcome.applied === false) &&
      `apply gave ${JSON.stringify(outcome)} after approve refused.`,
  ];
  yield {
    how: `apply "${unit.id}" with an approve that refuses`,
    outcome: { outcome, asked },
    problem: problems.find(Boolean),
  };
}

function notAnError(hook: string, outcome: object): string | undefined {
  if ("error" in outcome) return undefined;
  if ("threw" in outcome) return `${hook} threw "${outcome.threw}". Return an error with a code and a hint.`;
  return `${hook} gave "${Object.keys(outcome).join(", ")}", and not an error.`;
}
