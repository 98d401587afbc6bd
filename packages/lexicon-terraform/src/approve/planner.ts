import { chmod } from "node:fs/promises";
import { resolve, sep } from "node:path";
import {
  ChantError,
  type DigestOptions,
  type DriftError,
  type JsonObject,
  type PlanShape,
  type SecretSet,
} from "@chant/core";
import {
  addSessionSecrets,
  addSettingsSecrets,
  addStateSecrets,
  secretsOfRoot,
} from "../drift/known-secrets.js";
import { secretsOfPlan } from "../drift/plan-secrets.js";
import { codeOf } from "../drift/read-code.js";
import { someText } from "../drift/secret-values.js";
import { plainOutputsOf } from "../drift/upstream-outputs.js";
import { requireNoErroredState } from "../engine/apply.js";
import { EngineFailure, failedWith, redactFailure } from "../engine/failure.js";
import { makePlan, parseShownPlan, requireLocalExecution, showPlan } from "../engine/plan.js";
import type { Prepared } from "../engine/prepare.js";
import type { Purpose } from "../engine/ready.js";
import type { Session } from "../engine/session.js";
import { readState, requireRemoteWorkspace } from "../engine/state.js";
import { readPlan } from "../plan/read-plan.js";
import { shapeOfInput } from "../plan/shape.js";
import { readShapeInput } from "../plan/shape-input.js";
import { knownInputsOf } from "../preview/index.js";
import { localStatePath } from "./backend-location.js";
import { bindingsOf } from "./bindings.js";
import { derivedSecrets } from "./derived-secrets.js";

/** A plan file, and what the engine shows of it. It holds secrets. */
export interface MadePlan {
  readonly file: string;
  readonly json: JsonObject;
}

/** The usual hints name the flags of drift, and take reading to be enough. */
const HINTS: ReadonlyMap<string, string> = new Map([
  ["state-locked", "Wait for them to finish. If the lock is stale, release it with `force-unlock`."],
  [
    "access-denied",
    "A plan reads the state and the root's resources. An apply also writes them, and the lock.",
  ],
  ["no-credentials", "Sign in, or give the credentials through the environment or the root's `env`."],
  ["remote-execution", 'If the root can run on this machine, add TF_FORCE_LOCAL_BACKEND: "1" to its `env`.'],
]);

const WITHHELD = "What the engine said is withheld, since the secrets of the new state are not known.";

/** The steps that review and apply share for one unit, so that the same plan gets the same shape in both. */
export class Planner {
  readonly purpose: Purpose;
  readonly #unit: Session;
  readonly #digests: DigestOptions;
  /** Those that the unit is given. They decide what is digested, so no state adds to them. */
  readonly #given: SecretSet;
  /** Those too of every state and plan that is seen. */
  readonly #seen: SecretSet;
  #settings: JsonObject | undefined;
  #stateless = false;

  constructor(unit: Session, { salt, key }: DigestOptions) {
    this.#unit = unit;
    this.#digests = { salt, ...(key === undefined ? {} : { key }) };
    this.#given = secretsOfRoot(unit.model, unit.root, unit.env);
    this.#seen = secretsOfRoot(unit.model, unit.root, unit.env);
    this.purpose = {
      command: "plan",
      init: true,
      onSettings: (settings) => {
        this.#settings = settings;
        for (const secrets of [this.#given, this.#seen]) addSettingsSecrets(settings, secrets);
      },
      onOutputs: (outputs) => {
        for (const secrets of [this.#given, this.#seen]) addStateSecrets({ outputs }, secrets);
      },
      onSession: (session) => addSessionSecrets(session, this.#seen),
    };
  }

  /** Refuses what could not be applied soundly. A root with no state yet is fine. */
  async check(session: Session, prepared: Prepared): Promise<void> {
    if (session !== this.#unit)
      for (const secrets of [this.#given, this.#seen]) addSessionSecrets(session, secrets);
    requireNoErroredState(this.#unit);
    requireLocalExecution(session);
    requireLastingState(session, prepared);
    await requireRemoteWorkspace(session, prepared);
    try {
      await this.#learnState(session, prepared);
    } catch (error) {
      if (!failedWith(error, "missing-state")) throw error;
      this.#stateless = true;
    }
  }

  /** An apply that failed may quote a secret that it has just made, which only the new state marks. */
  async applyFailure(failure: unknown, session: Session, prepared: Prepared): Promise<unknown> {
    const learnt =
      !failedWith(failure, "state-not-saved") &&
      (await this.#learnState(session, prepared).then(
        () => true,
        (error: unknown) => this.#stateless && failedWith(error, "missing-state"),
      ));
    if (learnt || !(failure instanceof EngineFailure) || failure.said === undefined) return failure;
    return new EngineFailure({ ...failure.reason, message: `${failure.reason.message} ${WITHHELD}` });
  }

  async #learnState(session: Session, prepared: Prepared): Promise<void> {
    const { state } = await readState(session, prepared);
    addStateSecrets(state, this.#seen, plainOutputsOf(session, this.#seen));
  }

  async plan(session: Session, prepared: Prepared, options: { lock: boolean }): Promise<MadePlan> {
    session.effects.log.step("planning");
    const { file } = await makePlan(session, prepared, options);
    const text = await showPlan(session, prepared, file);
    await chmod(file, 0o600);
    const json = parseShownPlan(text);
    requireLastingPaths(session, prepared, json);
    return { file, json };
  }

  /** `prepared` is that of the real root, also when the plan is a preview. */
  shape(
    session: Session,
    prepared: Prepared,
    plan: JsonObject,
    unknownInputs: string[],
    approved?: PlanShape,
  ): PlanShape {
    const secrets = this.#given;
    const plainOutputs = plainOutputsOf(session, this.#seen);
    const input = readShapeInput(plan);
    const shape = shapeOfInput(input, this.#unit.root.id, {
      unknownInputs,
      knownInputs: knownInputsOf(session, plan, unknownInputs),
      digests: this.#digests,
      isSecret: (text) => secrets.holds(text),
      plainOutputs,
      derivesFromSecret: derivedSecrets(input.plan, codeOf(session, prepared).tree, plainOutputs),
      ...(approved && { approved }),
    });
    const bindings = bindingsOf(
      { session, prepared, plan, settings: this.#settings, secrets },
      this.#digests,
    );
    return { ...shape, bindings };
  }

  /** A failure as it may be shown. What is no failure of the unit is thrown again. */
  explain(error: unknown, plan?: JsonObject): DriftError {
    if (error instanceof ChantError)
      return { code: "invalid-plan", message: this.#seen.redactText(error.message) };
    if (!(error instanceof EngineFailure)) throw error;
    const read = plan && readPlan(plan);
    const planned =
      read && "plan" in read
        ? secretsOfPlan(read.plan, plainOutputsOf(this.#unit, this.#seen)).values
        : undefined;
    const reason = redactFailure(error, {
      redactText: (text) => this.#seen.redactText(planned?.redactText(text) ?? text),
    });
    const hint = HINTS.get(reason.code);
    return hint === undefined ? reason : { ...reason, hint };
  }
}

/** Terragrunt's copy of a unit is removed after the run, and a state in it would go too. */
function requireLastingState(session: Session, prepared: Prepared): void {
  const path = localStatePath(session, prepared);
  if (path === undefined || !resolve(session.dir, path).startsWith(prepared.scratch + sep)) return;
  throw new EngineFailure({
    code: "state-in-cache",
    message: "This unit keeps its state in Terragrunt's cache, where chant cannot apply it safely.",
    hint: "Give it a remote backend, or a local one with an absolute path, as from `get_terragrunt_dir()`.",
  });
}

/** Such a path would differ at apply, and be stored in the state after its folder is gone. */
function requireLastingPaths(session: Session, { scratch, dataDir }: Prepared, plan: JsonObject): void {
  const folder = session.copyOf === undefined ? dataDir : scratch;
  if (
    !someText([plan.resource_changes ?? null, plan.output_changes ?? null], (text) => text.includes(folder))
  )
    return;
  throw new EngineFailure({
    code: "temporary-path",
    message: "A value in the plan holds the path of a temporary folder.",
    hint:
      session.copyOf === undefined
        ? "Run `init` in the root, so that downloaded modules have their usual `path.module`."
        : "Terragrunt runs the unit in a copy. Use a relative path, or pass `get_terragrunt_dir()` as an input.",
  });
}
