import { dirname } from "node:path";
import type { DriftError } from "@chant/core";
import { CAUSES, PASSING_FAULT } from "../../engine/causes.js";
import { mayPass } from "../../engine/classify.js";
import { EngineFailure } from "../../engine/failure.js";
import { jsonObjectIfAny } from "../../engine/optional-file.js";
import { projectPath, type Session } from "../../engine/session.js";

// Terragrunt's errors hold source lines, values and the output of hooks, whose secrets chant cannot know.
// So nothing is quoted from them but names, places and the fixed summaries of HCL errors.

/** The patterns backtrack. */
const SEARCHED = 4000;
const SHARED_CAUSES = [
  "no-credentials",
  "throttled",
  "access-denied",
  "backend-unreachable",
  "service-failed",
];
const SEE_MORE = "Run `terragrunt plan` in the unit to see all that it says.";

/** The folders of the dependencies that Terragrunt warns of. `render` warns also of those that have no mocks. */
export function mockedDependencies(stderr: string): string[] {
  return messages(stderr).flatMap((message) => {
    const [, config] = /^Config (.+?) is a dependency of .* mock outputs provided/s.exec(message) ?? [];
    return config === undefined ? [] : [dirname(config)];
  });
}

/** Says why Terragrunt failed. */
export function terragruntFailure(session: Session, stderr: string): EngineFailure {
  const said = messages(stderr);
  const failure = (reason: DriftError): EngineFailure => new EngineFailure(reason);
  const passing = (transient: true | RegExp | undefined): { transient?: true } =>
    transient && said.some((words) => mayPass({ transient }, words)) ? { transient: true } : {};

  const [, upstream] = find(said, /(?:^|\s)(\/[^\n]*?) is a dependency of .* but detected no outputs/);
  const dir = upstream === undefined ? mockedDependencies(stderr)[0] : dirname(upstream);
  if (dir !== undefined) {
    return failure({
      code: "missing-upstream-state",
      message: `The dependency ${projectPath(session, dir) ?? dir} has no outputs.`,
      hint: "Apply that unit first, or correct the `dependency` block.",
    });
  }
  const [hookFailed, hook] = find(said, /^(?:Error running hook|Hook) "?([\w.-]+)/);
  if (hookFailed)
    return failure({ code: "hook-failed", message: `The hook "${hook}" failed.`, hint: SEE_MORE });
  if (find(said, /version of .* is not compatible with the version constraint/i).length > 0) {
    return failure({
      code: "version-mismatch",
      message: "Terragrunt or the engine does not meet the unit's version constraint.",
      hint: "Install a version that fits `terragrunt_version_constraint` and `terraform_version_constraint`.",
    });
  }
  const [, variable] = find(said, /Required environment variable (\w+)/);
  if (variable !== undefined) {
    return failure({
      code: "missing-variable",
      message: `The unit reads the environment variable ${variable}, which has no value.`,
      hint: "Set it, in the shell or the root's `env`. Terragrunt's own settings do not reach it.",
    });
  }
  const [, path, line, summary] = find(said, /^(?:\* )?(.+?\.(?:hcl|json)):(\d+),[\d,-]+: ([A-Z][\w -]*);/m);
  if (path !== undefined) {
    const file = projectPath(session, path);
    return failure({
      code: "invalid-root",
      message: `The Terragrunt configuration is not valid: ${summary}.`,
      hint: `Correct it. ${SEE_MORE}`,
      ...(file === undefined ? {} : { file, line: Number(line) }),
    });
  }
  if (find(said, /(?:error )?downloading (?:source url|')/i).length > 0) {
    return failure({
      code: "install-failed",
      message: "Terragrunt could not fetch the unit's source.",
      hint: "Check `source`, the network and the credentials for it.",
      ...passing(PASSING_FAULT),
    });
  }
  const cause = CAUSES.find((each) => SHARED_CAUSES.includes(each.code) && find(said, each.pattern).length);
  if (cause !== undefined) {
    return failure({
      code: cause.code,
      message: cause.message,
      hint: cause.hint,
      ...passing(cause.transient),
    });
  }
  return failure({ code: "terragrunt-failed", message: "Terragrunt failed.", hint: SEE_MORE });
}

function messages(stderr: string): string[] {
  // A hook's last line may lack its line break.
  return stderr.split(/\n|(?=\{"time":)/).map((line) => {
    const message = jsonObjectIfAny(line)?.msg;
    return (typeof message === "string" ? message : line).slice(0, SEARCHED);
  });
}

function find(texts: readonly string[], pattern: RegExp): readonly string[] {
  return texts.map((text) => pattern.exec(text)).find(Boolean) ?? [];
}
