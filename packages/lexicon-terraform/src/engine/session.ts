import { isAbsolute, relative, resolve, sep } from "node:path";
import type { Effects, Environment, ProcessResult } from "@chant/core";
import type { TerraformModel } from "../model.js";
import type { Module } from "../module/module.js";
import type { Root } from "../root/root.js";
import { classify } from "./classify.js";
import { engineEnvironment } from "./environment.js";
import { EngineFailure } from "./failure.js";
import { readTextIfAny } from "./optional-file.js";
import { engineErrors } from "./output.js";

/** One root, with what is needed to run its engine. Opening it starts nothing and writes nothing. */
export interface Session {
  readonly model: TerraformModel;
  readonly root: Root;
  readonly module: Module;
  readonly effects: Effects;
  /** The root's folder, absolute. */
  readonly dir: string;
  /** Where the user's own `init` puts its data, absolute. */
  readonly ownDataDir: string;
  readonly workspace: string;
  /** The user's environment with the root's laid over it, not yet scrubbed. */
  readonly env: Environment;
  /** The `-var-file` and `-var` arguments, in order. */
  readonly variables: readonly string[];
  /** Set when `dir` is Terragrunt's copy of a unit's code. `origin` gives the file that one was copied from. */
  readonly copyOf?: { readonly unitFile: string | undefined; origin(file: string): string | undefined };
}

/** How to run one command. */
export interface Invocation {
  /** Laid over the scrubbed environment. */
  readonly env?: Environment;
  /** The default is the root's folder. */
  readonly cwd?: string;
  /** Called when the engine had to be killed, and so could not clean up. */
  onForced?(): void;
  /** It writes state, so it is given all the time that it needs to stop. */
  readonly patient?: boolean;
  /** Called with all that it printed, however it ended. */
  onEnd?(result: ProcessResult): void;
}

export function openSession(model: TerraformModel, root: Root, effects: Effects): Session {
  const dir = resolve(model.host.root, root.dir);
  const env = { ...effects.env, ...root.env };
  // One absolute folder for the whole run cannot be the data of every root.
  const inherited = isAbsolute(effects.env.TF_DATA_DIR ?? "") ? undefined : effects.env.TF_DATA_DIR;
  const ownDataDir = resolve(dir, root.env.TF_DATA_DIR || inherited || ".terraform");
  const workspace =
    root.workspace ||
    env.TF_WORKSPACE ||
    readTextIfAny(resolve(ownDataDir, "environment"))?.trim() ||
    "default";
  return {
    model,
    root,
    module: model.module(root.dir, root.engine),
    effects,
    dir,
    ownDataDir,
    workspace,
    env,
    variables: root.varFiles.map((file) => `-var-file=${resolve(model.host.root, file)}`),
  };
}

/** Runs the root's engine and gives what it printed. Throws an `EngineFailure` unless it exits with 0. */
export async function runEngine(
  session: Session,
  args: readonly string[],
  how: Invocation = {},
): Promise<string> {
  const { model, root, effects } = session;
  const cwd = how.cwd ?? session.dir;
  const result = await effects.run({
    // A missing program is still tried, so that an untrusted project is refused as such.
    command: model.context.findProgram(root.binary) ?? root.binary,
    args,
    cwd,
    env: { ...engineEnvironment(session.env), PWD: cwd, ...how.env },
    ...(how.patient ? { patient: true } : {}),
  });
  how.onEnd?.(result);
  if (result.forced) how.onForced?.();
  if (result.outcome !== "exited") throw unfinished(result.outcome, root.binary);
  if (result.exitCode === 0) return result.stdout;
  const flags = args.findIndex((arg) => arg.startsWith("-"));
  const command = (flags === -1 ? args : args.slice(0, flags)).join(" ");
  throw classify(command, engineErrors(result), (file) => projectPath(session, file));
}

/** The project-relative path of a file in the project, given from the root's folder. */
export function projectPath({ model, dir, copyOf }: Session, file: string): string | undefined {
  const absolute = resolve(dir, file);
  const path = relative(model.host.root, copyOf?.origin(absolute) ?? absolute)
    .split(sep)
    .join("/");
  return path.startsWith("../") || isAbsolute(path) || file.startsWith("<") ? undefined : path;
}

/** Why a process did not end by itself. */
export function unfinished(
  outcome: Exclude<ProcessResult["outcome"], "exited">,
  binary: string,
): EngineFailure {
  const reasons = {
    "not-started": {
      code: "no-engine",
      message: `The engine \`${binary}\` is not installed, or cannot be run.`,
      hint: "Install OpenTofu or Terraform, or name one with --binary or `terraform.binary` in the config.",
    },
    refused: {
      code: "untrusted",
      message: "No engine is started in an untrusted project, since a plan can run any code.",
      hint: "Leave out --untrusted if you trust this code.",
    },
    cancelled: { code: "cancelled", message: "The engine was stopped before it finished." },
    killed: {
      code: "engine-killed",
      message: "The engine was killed, perhaps because memory ran out.",
      hint: "Try again with a lower --concurrency.",
    },
    "output-limit": {
      code: "output-too-large",
      message: "The engine printed more than chant can hold.",
      hint: "Split the root into smaller ones.",
    },
  };
  return new EngineFailure(reasons[outcome]);
}
