import { isAbsolute, normalize, resolve } from "node:path";
import { isJsonObject, type JsonObject, type JsonValue } from "@chant/core";
import { EngineFailure } from "../../engine/failure.js";
import { jsonObjectIfAny } from "../../engine/optional-file.js";
import { projectPath, type Session } from "../../engine/session.js";
import { entriesOf, member, textOf } from "../../plan/json-access.js";

/** The configuration in what `terragrunt render` printed. `run_cmd` may have printed before it. */
export function renderedIn(stdout: string): JsonObject {
  const rendered = jsonObjectIfAny(stdout.slice(Math.max(0, stdout.lastIndexOf('{"dependencies":'))));
  const config = rendered ?? jsonObjectIfAny(stdout.trimEnd().split("\n").at(-1));
  if (config !== undefined) return config;
  throw new EngineFailure({
    code: "terragrunt-failed",
    message: "What `terragrunt render` printed is not JSON.",
    hint: "Check that `terragrunt` on PATH is Terragrunt, or passes its output on unchanged.",
  });
}

export function hasHooks(config: JsonObject): boolean {
  return ["before_hook", "after_hook"].some((kind) => entriesOf(member(config.terraform, kind)).length > 0);
}

/** The absolute folder that a local `source` names. For any other source, one that does not exist. */
export function sourceDir({ dir }: Session, config: JsonObject): string {
  return resolve(dir, textOf(config.terraform, "source") ?? ".");
}

/** Refuses a unit that would generate a file outside Terragrunt's own copy of the code. */
export function requireContainedFiles(session: Session, config: JsonObject): void {
  const blocks = [
    ...entriesOf(config.generate).map(([, block]) => block),
    member(config.remote_state, "generate"),
  ];
  for (const block of blocks) {
    const path = textOf(block, "path") ?? "";
    if (member(block, "disable") === true && textOf(block, "if_disabled") === "skip") continue;
    const file = isAbsolute(path) ? projectPath(session, normalize(path)) : undefined;
    if (file === undefined) continue;
    throw new EngineFailure({
      code: "writes-checkout",
      message: `Terragrunt would generate ${file} in the checkout.`,
      hint: "Give the `generate` block a relative `path`.",
    });
  }
}

/** Refuses a unit that would use mock outputs. Terragrunt gives no warning of those that it merges in. */
export async function requireRealOutputs(
  session: Session,
  config: JsonObject,
  warnedOf: readonly string[],
  outputsOf: (dir: string) => Promise<JsonValue>,
): Promise<void> {
  for (const [, block] of entriesOf(config.dependency)) {
    const mocks = entriesOf(member(block, "mock_outputs"));
    // The mocks of a disabled dependency are what an apply uses too.
    if (mocks.length === 0 || member(block, "enabled") === false) continue;
    const dir = resolve(session.dir, textOf(block, "config_path") ?? ".").replace(/\/[^/]*\.hcl$/, "");
    if (member(block, "skip") === true) throw mockFailure(session, dir, "has `skip_outputs` set");
    if (warnedOf.includes(dir)) throw mockFailure(session, dir, "has no outputs");
    const strategy =
      textOf(block, "mock_outputs_merge_strategy_with_state") ??
      (member(block, "mock_outputs_merge_with_state") === true ? "shallow" : "no_merge");
    if (strategy === "no_merge") continue;
    const outputs = await outputsOf(dir);
    for (const [name, mock] of mocks) {
      const real = member(member(outputs, name), "value");
      if (real === undefined || (strategy !== "shallow" && addsKeys(mock, real)))
        throw mockFailure(session, dir, `lacks all or part of the output "${name}"`);
    }
  }
}

export function mockFailure(session: Session, dir: string, why: string): EngineFailure {
  return new EngineFailure({
    code: "mock-outputs",
    message: `The dependency ${projectPath(session, dir) ?? dir} ${why}, so a plan would use mock outputs.`,
    hint: "Apply that unit first, and let the `dependency` block read its outputs. Remove mocks of outputs that are gone.",
  });
}

function addsKeys(mock: JsonValue, real: JsonValue | undefined): boolean {
  if (real === undefined) return true;
  return isJsonObject(real) && entriesOf(mock).some(([key, item]) => addsKeys(item, member(real, key)));
}
