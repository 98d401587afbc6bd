import type {
  DriftFindings,
  DriftReading,
  DriftReadOptions,
  Effects,
  JsonValue,
  SecretSet,
} from "@chant/core";
import { EngineFailure, failedWith, redactFailure } from "../engine/failure.js";
import { makePlan, parseShownPlan, requireLocalExecution, showPlan } from "../engine/plan.js";
import { movedToMirror, type Prepared, showsScratch } from "../engine/prepare.js";
import { type Purpose, withReadyRoot } from "../engine/ready.js";
import { openSession, type Session } from "../engine/session.js";
import { readState, readStateDirectly, requireRemoteWorkspace, type Snapshot } from "../engine/state.js";
import type { TerraformModel } from "../model.js";
import type { Root, RootTree } from "../root/root.js";
import { judgePlan } from "./judge.js";
import { judgeState } from "./judge-state.js";
import { addSessionSecrets, addSettingsSecrets, addStateSecrets, secretsOfRoot } from "./known-secrets.js";
import { proveClean } from "./quick/prove-clean.js";
import { codeOf } from "./read-code.js";
import { planNotes, workspaceNotes } from "./read-notes.js";
import { mayMatch } from "./read-targets.js";
import type { PlainOutputs } from "./secret-values.js";
import { plainOutputsOf } from "./upstream-outputs.js";

/** How often a root is planned before a state that keeps moving makes it unread. */
const MOST_PLANS = 3;

const NO_MATCH: DriftFindings = {
  resources: [],
  matched: [],
  notes: ["Not planned: nothing here matches --resource."],
};

/** Is told the state before each plan. The secrets go on growing until the read ends. */
type OnPlanning = (state: JsonValue, secrets: SecretSet) => void;

interface Read {
  readonly session: Session;
  readonly options: DriftReadOptions;
  /** Grows with every state and plan that is seen. */
  readonly secrets: SecretSet;
  readonly plainOutputs: PlainOutputs;
  readonly onPlanning: OnPlanning;
}

/** Reads one root, and changes neither the checkout nor the state. */
export async function readRoot(
  model: TerraformModel,
  root: Root,
  options: DriftReadOptions,
  effects: Effects,
  onPlanning: OnPlanning,
): Promise<DriftReading> {
  const session = openSession(model, root, effects);
  const secrets = secretsOfRoot(model, root, session.env);
  try {
    const reading = await readSession({
      session,
      options,
      secrets,
      plainOutputs: plainOutputsOf(session, secrets),
      onPlanning,
    });
    if ("error" in reading || reading === NO_MATCH || root.terragrunt !== undefined) return reading;
    return { ...reading, notes: [...(reading.notes ?? []), ...workspaceNotes(session)] };
  } catch (error) {
    if (error instanceof EngineFailure) return { error: redactFailure(error, secrets) };
    throw error;
  }
}

async function readSession(read: Read): Promise<DriftReading> {
  const { session, options, secrets } = read;
  const early = session.root.terragrunt === undefined ? readWithNoEngine(read) : undefined;
  if (early !== undefined) return early;
  const learn = (ready: Session): void => addSessionSecrets(ready, secrets);
  const purpose: Purpose = {
    command: options.read,
    init: options.init,
    onSettings: (settings) => addSettingsSecrets(settings, secrets),
    onOutputs: (outputs) => addStateSecrets({ outputs }, secrets),
    onSession: learn,
  };
  return withReadyRoot(session, purpose, (ready, prepared) => {
    if (ready !== session) learn(ready);
    return readPrepared({ ...read, session: ready, plainOutputs: plainOutputsOf(ready, secrets) }, prepared);
  });
}

/** The answer, where a local state is enough to give it. */
function readWithNoEngine({ session, options, secrets, plainOutputs }: Read): DriftReading | undefined {
  const { model, root } = session;
  if (options.read === "plan") requireLocalExecution(session);

  let direct: Snapshot | undefined;
  try {
    direct = readStateDirectly(session);
  } catch (error) {
    if (failedWith(error, "missing-state") && !mayMatch(options.resources, model.tree(root), {}))
      return NO_MATCH;
    throw error;
  }
  if (direct !== undefined) {
    addStateSecrets(direct.state, secrets, plainOutputs);
    const { tree, scope } = codeOf(session);
    if (!mayMatch(options.resources, tree, direct.state)) return NO_MATCH;
    if (options.read === "state" && (!options.init || !lacksModules(tree))) {
      return judgeState({
        state: direct.state,
        tree,
        scope,
        targets: options.resources,
        secrets,
        plainOutputs,
      });
    }
  }
  return undefined;
}

async function readPrepared(read: Read, prepared: Prepared): Promise<DriftReading> {
  const { session, options, secrets } = read;
  if (options.read === "plan") requireLocalExecution(session);
  await requireRemoteWorkspace(session, prepared);
  session.effects.log.step("reading state");
  const snapshot = await readState(session, prepared);
  addStateSecrets(snapshot.state, secrets, read.plainOutputs);
  const { tree, scope } = codeOf(session, prepared);
  if (options.read === "state")
    return judgeState({
      state: snapshot.state,
      tree,
      scope,
      targets: options.resources,
      secrets,
      plainOutputs: read.plainOutputs,
    });
  if (!mayMatch(options.resources, tree, snapshot.state)) return NO_MATCH;
  return readSettledPlan(read, prepared, tree, snapshot);
}

/** With no lock, a plan made during an apply shows that apply's work as findings. */
async function readSettledPlan(
  read: Read,
  prepared: Prepared,
  tree: RootTree,
  first: Snapshot,
): Promise<DriftReading> {
  const { session, options, secrets } = read;
  let before = first;
  for (let plans = 1; plans <= MOST_PLANS; plans++) {
    session.effects.log.step(plans === 1 ? "planning" : "planning again, as the state changed");
    read.onPlanning(before.state, secrets);
    const reading = await readPlan(read, prepared, tree, before);
    if ("error" in reading || reading.resources.length === 0 || options.lock) return reading;
    const after = await readState(session, prepared);
    if (after.revision === before.revision) return reading;
    addStateSecrets(after.state, secrets, read.plainOutputs);
    before = after;
  }
  throw new EngineFailure({
    code: "state-moving",
    message: `The state changed during each of ${MOST_PLANS} plans, so an apply is probably running.`,
    hint: "Try again when it has finished.",
    transient: true,
  });
}

/**
 * Targets filter a whole plan. Under `-target` a pending move elsewhere is an error, and dependencies
 * come along, so that the result would have to be filtered anyway.
 */
async function readPlan(
  read: Read,
  prepared: Prepared,
  tree: RootTree,
  { state }: Snapshot,
): Promise<DriftReading> {
  const { session, options, secrets } = read;
  const withNotes = (findings: DriftFindings, planText: string): DriftFindings => ({
    ...findings,
    notes: [...(findings.notes ?? []), ...planNotes({ session, prepared, tree, state, planText, findings })],
  });
  const saved = await makePlan(session, prepared, options);
  if (options.resources.length === 0 && !options.noiseValues) {
    const distrusts = (text: string): boolean =>
      prepared.mirror !== undefined && showsScratch(prepared, text);
    const findings = await proveClean(saved, { tree, secrets, plainOutputs: read.plainOutputs, distrusts });
    if (findings !== undefined) return withNotes(findings, "");
  }
  const text = await truestPlan(read, prepared, saved.file);
  const reading = judgePlan({
    plan: parseShownPlan(text),
    tree,
    targets: options.resources,
    secrets,
    plainOutputs: read.plainOutputs,
  });
  return "error" in reading ? reading : withNotes(reading, text);
}

/** A downloaded module that puts its `path.module` in a value plans truly only in the mirror. */
async function truestPlan({ session, options }: Read, prepared: Prepared, file: string): Promise<string> {
  const text = await showPlan(session, prepared, file);
  const moved = showsScratch(prepared, text) ? await movedToMirror(session, prepared) : undefined;
  if (moved === undefined) return text;
  try {
    const second = await showPlan(session, moved, (await makePlan(session, moved, options)).file);
    return showsScratch(prepared, second) ? text : second;
  } catch (error) {
    if (!(error instanceof EngineFailure) || session.effects.signal.aborted) throw error;
    return text;
  }
}

function lacksModules({ top }: RootTree): boolean {
  const nodes = [top];
  for (const node of nodes) {
    for (const { child, source } of node.calls.values()) {
      if (child !== undefined) nodes.push(child);
      else if (source?.kind !== "local") return true;
    }
  }
  return false;
}
