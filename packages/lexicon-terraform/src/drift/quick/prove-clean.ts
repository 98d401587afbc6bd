import { readFile } from "node:fs/promises";
import type { DriftFindings, ExcusedResource, SecretSet } from "@chant/core";
import { jsonObjectIfAny } from "../../engine/optional-file.js";
import type { SavedPlan } from "../../engine/plan.js";
import type { RootTree } from "../../root/root.js";
import { judgePlan } from "../judge.js";
import { addStateSecrets } from "../known-secrets.js";
import type { PlainOutputs } from "../secret-values.js";
import { idleAddresses } from "./idle-plan.js";
import { openPlanArchive } from "./plan-archive.js";
import { pseudoPlan } from "./pseudo-plan.js";
import { driftOfIdleStream } from "./stream.js";

/** What is known of the root that was planned. */
interface QuickContext {
  readonly tree: RootTree;
  /** Gains the secrets of the plan's states. */
  readonly secrets: SecretSet;
  readonly plainOutputs: PlainOutputs;
  /** Whether a state's text shows that the plan may not be the one that the user would get. */
  distrusts(stateText: string): boolean;
}

/**
 * The findings of a root that its plan file proves clean, which saves `show` and its start of every
 * provider. The file's format is the engine's own business, so any doubt gives undefined.
 */
export async function proveClean(
  { file, stream }: SavedPlan,
  { tree, secrets, plainOutputs, distrusts }: QuickContext,
): Promise<DriftFindings | undefined> {
  const drifted = driftOfIdleStream(stream);
  if (drifted === undefined) return undefined;
  const archive = await readFile(file).then(openPlanArchive, () => undefined);
  if (archive === undefined || distrusts(archive.live)) return undefined;
  const covered = idleAddresses(archive.tfplan);
  const [recorded, live] = [jsonObjectIfAny(archive.recorded), jsonObjectIfAny(archive.live)];
  const plan = covered && recorded && live && pseudoPlan({ recorded, live, covered, drifted });
  if (plan === undefined) return undefined;

  for (const state of [recorded, live]) addStateSecrets(state ?? null, secrets, plainOutputs);
  const reading = judgePlan({ plan, tree, targets: [], secrets, plainOutputs });
  if ("error" in reading || reading.resources.length > 0 || reading.accepted?.length) return undefined;
  return { ...reading, noise: (reading.noise ?? []).map(withoutValues) };
}

/** These states may lack the marks of the provider's schema, so no value of theirs is safe to show. */
function withoutValues(resource: ExcusedResource): ExcusedResource {
  return { ...resource, attributes: resource.attributes.map(({ path, cause }) => ({ path, cause })) };
}
