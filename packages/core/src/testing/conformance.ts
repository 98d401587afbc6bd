import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../diagnostics/error.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { KitCheck } from "./check.js";
import { auditCheck } from "./checks/audit.js";
import { changesCheck } from "./checks/changes.js";
import { descriptorCheck } from "./checks/descriptor.js";
import { driftCheck } from "./checks/drift.js";
import { editorCheck } from "./checks/editor.js";
import { hostsCheck } from "./checks/hosts.js";
import { modulesCheck } from "./checks/modules.js";
import { plansCheck } from "./checks/plans.js";
import { secretCheck } from "./checks/secret.js";
import { spansCheck } from "./checks/spans.js";
import { truncationCheck } from "./checks/truncation.js";
import type { Sample } from "./sample.js";
import { Subject } from "./subject.js";

/** What to check. */
export interface ConformanceOptions<Config = unknown, Model = unknown> {
  readonly lexicon: Lexicon<Config, Model>;
  readonly sample: Sample;
  /** Picks the edits and cuts. The default is 1. */
  readonly seed?: number;
}

/** One check, to hand to any test runner. */
export interface ConformanceCheck {
  readonly name: string;
  /** Rejects with what broke and how to reproduce it. */
  run(): Promise<void>;
}

const CHECKS: readonly KitCheck[] = [
  descriptorCheck,
  hostsCheck,
  truncationCheck,
  spansCheck,
  changesCheck,
  driftCheck,
  plansCheck,
  editorCheck,
  modulesCheck,
  auditCheck,
];

/** The checks that a lexicon must pass. Those for a capability that it lacks are left out. */
export function conformanceChecks<Config, Model>(
  options: ConformanceOptions<Config, Model>,
): readonly ConformanceCheck[] {
  const { sample, seed = 1 } = options;
  const lexicon = options.lexicon as Lexicon;
  const checks = CHECKS.filter(({ needs }) => needs === undefined || lexicon[needs] !== undefined);
  return [...checks, secretCheck(checks)].map((check) => ({
    name: check.name,
    async run(): Promise<void> {
      const scratch = await mkdtemp(join(await realpath(tmpdir()), "chant-conformance-"));
      try {
        const subject = new Subject(lexicon, await lexicon.model(), sample, seed, scratch);
        subject.checkSample();
        await check.run(subject);
      } catch (cause) {
        const heading = `The lexicon "${lexicon.name}" fails "${check.name}" (seed ${seed}).`;
        throw new Error(`${heading}\n${messageOf(cause)}`, { cause });
      } finally {
        await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
      }
    },
  }));
}
