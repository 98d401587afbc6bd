import type { Environment, ProcessResult } from "@chant/core";
import { EngineFailure } from "../../engine/failure.js";
import { type Session, unfinished } from "../../engine/session.js";
import { terragruntEnvironment } from "./environment.js";

/** Runs Terragrunt to its end, whatever its exit code. */
export async function runTerragrunt(
  session: Session,
  args: readonly string[],
  cwd: string,
  env: Environment = {},
): Promise<ProcessResult> {
  const result = await session.effects.run({
    command: terragruntPath(session),
    args,
    cwd,
    env: { ...terragruntEnvironment(session), PWD: cwd, ...env },
  });
  if (result.outcome === "exited") return result;
  if (result.outcome !== "not-started") throw unfinished(result.outcome, "terragrunt");
  throw new EngineFailure({
    code: "no-terragrunt",
    message: "`terragrunt` is not installed, or cannot be run.",
    hint: "Install Terragrunt 1.0 or newer, and put it on PATH.",
  });
}

export function terragruntPath({ model }: Session): string {
  return model.context.findProgram("terragrunt") ?? "terragrunt";
}

/** Terragrunt's version, which some builds give as `latest`. Throws unless chant can use it. */
export async function requireTerragrunt(session: Session, emptyDir: string): Promise<string> {
  const { stdout } = await runTerragrunt(session, ["--version"], emptyDir);
  const [, version] = /^terragrunt version v?([\w.+-]+)/im.exec(stdout) ?? [];
  if (version !== undefined && !version.startsWith("0.")) return version;
  throw new EngineFailure({
    code: "version-mismatch",
    message:
      version === undefined
        ? "`terragrunt --version` does not print Terragrunt's version."
        : `Terragrunt ${version} is too old: it may generate files in the checkout.`,
    hint: "Install Terragrunt 1.0 or newer, and put it first on PATH.",
  });
}
