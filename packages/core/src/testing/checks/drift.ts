import { isChantError, messageOf } from "../../diagnostics/error.js";
import type { DriftReading } from "../../drift/records.js";
import type { Unit } from "../../lexicon/model.js";
import type { Effects } from "../../process/effects.js";
import { firstDifference, type KitCheck, Violation } from "../check.js";
import { faultsFor, intercept } from "../faulty-effects.js";
import { faultyService, type ServiceFault } from "../faulty-service.js";
import type { Opened, Subject } from "../subject.js";

/** One read of one unit. */
interface Trial {
  readonly how: string;
  readonly outcome: Outcome;
  /** What the fault allows: nothing was wrong, only an error will do, or also the healthy answer. */
  readonly expect: "anything" | "error" | { readonly orSameAs: DriftReading };
}

type Outcome = DriftReading | { readonly threw: string } | { readonly hung: true };

const OPTIONS = { read: "plan", resources: [], init: true, lock: false } as const;
/** How long a read gets to give up by itself on a faulty service, and to stop once it is cancelled. */
const PATIENCE_MS = 3000;
const SERVICE_FAULTS: readonly ServiceFault[] = [
  "never answers",
  "is not there",
  "hangs up",
  "answers with garbage",
];

export const driftCheck: KitCheck = {
  name: "a failing, missing or cancelled tool gives unread",
  needs: "drift",
  async run(subject) {
    for await (const { how, outcome, expect } of trials(subject)) {
      if ("hung" in outcome)
        throw new Violation(`readDrift went on for ${PATIENCE_MS} ms after effects.signal fired.`, how);
      if ("threw" in outcome)
        throw new Violation(
          `readDrift threw "${outcome.threw}". Return an error with a code and a hint.`,
          how,
        );
      if ("error" in outcome || expect === "anything") continue;
      const healthy =
        typeof expect === "object" && "resources" in expect.orSameAs && expect.orSameAs.resources;
      if (healthy && !firstDifference(outcome.resources, healthy)) continue;
      throw new Violation(`readDrift gave ${outcome.resources.length} findings, and not an error.`, how);
    }
  },
  async *outputs(subject) {
    for await (const { how, outcome } of trials(subject, true)) yield [how, outcome];
  },
};

async function* trials(subject: Subject, brief = false): AsyncIterable<Trial> {
  const opened = subject.open(subject.onDisk());
  const units = subject.capability.units(opened.model).units.filter((unit) => !unit.signalOnly);
  const errors: string[] = [];
  let faults = 0;
  for (const unit of units) {
    let calls = 0;
    const healthy = await read(
      subject,
      opened,
      unit,
      intercept(() => void calls++),
    );
    yield { how: `read the drift of "${unit.id}"`, outcome: healthy, expect: "anything" };
    if (!("resources" in healthy)) {
      errors.push(`"${unit.id}": ${JSON.stringify(healthy)}`);
      continue;
    }
    const faulty = [
      effectTrials(subject, opened, unit, healthy, brief ? Math.min(calls, 1) : calls),
      serviceTrials(subject, unit),
    ];
    for (const each of faulty) {
      for await (const trial of each) {
        faults++;
        yield trial;
      }
    }
  }
  if (errors.length > 0 || units.length === 0) {
    const problem = `Every unit of the sample must be readable when nothing is wrong. ${errors.join(" ")}`;
    throw new Violation(problem, "read the sample's drift with its env");
  }
  if (faults === 0 && !brief) {
    const problem = "readDrift used neither effects.run nor effects.fetch, so nothing could be made to fail.";
    throw new Violation(
      `${problem} If it opens sockets, give the sample a service function.`,
      "read the sample's drift",
    );
  }
}

async function* effectTrials(
  subject: Subject,
  opened: Opened,
  unit: Unit,
  healthy: DriftReading,
  calls: number,
): AsyncIterable<Trial> {
  for (const fault of faultsFor(calls, subject.sample.secret)) {
    const outcome = await read(subject, opened, unit, fault.wrap, fault.signal);
    const how = `read the drift of "${unit.id}" ${fault.how}`;
    // A later call may be one that the answer can do without.
    if (fault.struck()) yield { how, outcome, expect: fault.from === 0 ? "error" : { orSameAs: healthy } };
  }
}

async function* serviceTrials(subject: Subject, unit: Unit): AsyncIterable<Trial> {
  if (!subject.sample.service) return;
  for (const fault of SERVICE_FAULTS) {
    const cancel = new AbortController();
    let contacted = false;
    const service = await faultyService(fault, () => {
      contacted = true;
      if (fault === "never answers") cancel.abort();
    });
    const timer = setTimeout(() => cancel.abort(), PATIENCE_MS);
    try {
      const overrides = subject.sample.service(service.address);
      const opened = subject.open(subject.onDisk(overrides.files), overrides);
      const outcome = await read(subject, opened, unit, (effects) => effects, cancel.signal);
      const how = `read the drift of "${unit.id}" from a service that ${fault}${cancel.signal.aborted ? ", and cancel" : ""}`;
      if (!contacted && fault !== "is not there")
        throw new Violation(
          "readDrift never contacted the address that the sample's service function got.",
          how,
        );
      yield { how, outcome, expect: "error" };
    } finally {
      clearTimeout(timer);
      await service.close();
    }
  }
}

/** Calls the hook itself, since `runDrift` would cover for it once the signal has fired. */
async function read(
  subject: Subject,
  opened: Opened,
  unit: Unit,
  wrap: (effects: Effects) => Effects,
  signal?: AbortSignal,
): Promise<Outcome> {
  const drift = await subject.lexicon.drift?.();
  let timer: NodeJS.Timeout | undefined;
  const hung = new Promise<Outcome>((resolve) => {
    signal?.addEventListener("abort", () => {
      timer = setTimeout(resolve, PATIENCE_MS, { hung: true });
    });
  });
  try {
    if (!drift) throw new Error("drift() gave no capability");
    const hook = (effects: Effects): Promise<Outcome> =>
      Promise.race([drift.readDrift(opened.model, unit, OPTIONS, wrap(effects)), hung]);
    return await subject.call(opened, hook, signal);
  } catch (error) {
    // Users see a clear `unread` for both of these.
    if (isChantError(error) || signal?.aborted)
      return { error: { code: "unread", message: messageOf(error) } };
    return { threw: messageOf(error) };
  } finally {
    clearTimeout(timer);
  }
}
