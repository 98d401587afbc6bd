import { type Diagnostic, hasErrors, isChantError } from "@chant/core";
import { addressText } from "../catalog/documents.js";
import { layout } from "../store/layout.js";
import { readCatalog } from "../store/read.js";
import { commitRelease } from "./commit.js";
import type { PublishedModule, PublishPlan, PublishReport, PublishStep } from "./plan.js";
import type { Target } from "./target.js";

/** Writes a plan, or nothing if it has an error. After a failure, the report says how far it got. */
export async function carryOut(plan: PublishPlan, target: Target): Promise<PublishReport> {
  if (hasErrors(plan.diagnostics)) return { modules: plan.modules, diagnostics: plan.diagnostics };
  const outcomes = new Map<PublishStep, PublishedModule["status"]>();
  const diagnostics: Diagnostic[] = [...plan.diagnostics];
  try {
    for (const step of await stepsToWrite(plan.steps, target)) {
      outcomes.set(step, await commitRelease(target.store, target, step.release, step.bytes));
    }
  } catch (error) {
    if (!isChantError(error)) throw error;
    diagnostics.push(...error.diagnostics);
  }
  const modules = plan.steps.map((step) => ({
    ...step.module,
    status: outcomes.get(step) ?? step.module.status,
  }));
  return { modules, diagnostics };
}

/** What is new, and what a killed run stored but did not get into the catalog. */
async function stepsToWrite(steps: readonly PublishStep[], target: Target): Promise<readonly PublishStep[]> {
  if (steps.length === 1) return steps;
  const catalog = await readCatalog(target.store, layout(target.prefix));
  const listed = new Map(catalog?.modules.map((each) => [addressText(each), each.versions]));
  const pending = steps.filter(
    ({ module }) => module.status === "planned" || !listed.get(addressText(module))?.includes(module.version),
  );
  // The site's front page is written after the catalog, and any repeat brings it up to date.
  return pending.length > 0 ? pending : steps.slice(0, 1);
}
