import { existsSync, realpathSync } from "node:fs";
import { copyFile, mkdir } from "node:fs/promises";
import { join, relative, resolve, sep } from "node:path";
import type { JsonValue, ProcessResult } from "@chant/core";
import { EngineFailure } from "../../engine/failure.js";
import { printedObjectIfAny } from "../../engine/optional-file.js";
import { planFile } from "../../engine/plan.js";
import { isHosted, type Prepared, preparedIn } from "../../engine/prepare.js";
import type { Purpose, Sequel, Work } from "../../engine/ready.js";
import { runEngine, type Session } from "../../engine/session.js";
import { valuesOf } from "./arguments.js";
import { mockedDependencies, terragruntFailure } from "./log.js";
import { requireTerragrunt, runTerragrunt } from "./program.js";
import { type Call, openRelay, type Relay, type Reply } from "./relay.js";
import {
  hasHooks,
  mockFailure,
  renderedIn,
  requireContainedFiles,
  requireRealOutputs,
  sourceDir,
} from "./rendered.js";
import {
  borrowCopy,
  findUsersCopy,
  initialiseCopy,
  linkUsersState,
  originIn,
  revealLockFile,
  workingSession,
} from "./working-copy.js";

/** Tells the command that chant asked for from any that a hook runs. No engine sees it. */
const HANDOVER = "-chant-handover";

/**
 * Lets Terragrunt prepare a unit outside the checkout, and does `work` at the moment when it would start
 * the engine: after the hooks that come before the command, and before those that follow it.
 */
export async function withUnit<T>(
  unit: Session,
  purpose: Purpose,
  work: Work<T>,
  sequel?: Sequel<T>,
): Promise<T> {
  const scratch = realpathSync(await unit.effects.tempDir());
  await requireTerragrunt(unit, scratch);
  const downloads = join(scratch, "units");
  await mkdir(downloads);
  const run = new UnitRun(
    unit,
    purpose,
    scratch,
    downloads,
    await openRelay(join(scratch, "relay"), downloads),
  );

  unit.effects.log.step("reading the unit");
  const rendered = await run.terragrunt(["render", "--format", "json"]);
  const config = renderedIn(rendered.stdout);
  purpose.onSettings?.(config);
  requireContainedFiles(unit, config);
  await requireRealOutputs(unit, config, mockedDependencies(rendered.stderr), (dir) => run.outputsOf(dir));
  // Hooks need the lock file, which can be put back only between two runs.
  await run.enterUnit(hasHooks(config));

  const during = async <R>(command: readonly string[], step: Work<R>): Promise<R> => {
    let done: { value: R } | undefined;
    await run.terragrunt(["run", "--", ...command, HANDOVER], unit.dir, async (call) => {
      if (done !== undefined) return;
      const copy = workingSession(unit, call);
      const session: Session = {
        ...copy,
        root: { ...copy.root, varFiles: [...copy.root.varFiles, ...unit.root.varFiles] },
        variables: [...copy.variables, ...unit.variables],
        copyOf: {
          unitFile: unit.root.terragrunt?.file,
          origin: originIn(copy.dir, [unit.dir, sourceDir(unit, config)]),
        },
      };
      const prepared = preparedIn(session, scratch, session.ownDataDir);
      done = { value: await step(session, prepared) };
      await leavePlanForHooks(call, prepared, downloads);
    });
    if (done !== undefined) return done.value;
    throw new EngineFailure({
      code: "unit-skipped",
      message: `Terragrunt ended without running \`${command.join(" ")}\` for this unit.`,
      hint: "Check its `exclude` and `errors` blocks. To leave it out, exclude it in chant's config.",
    });
  };
  const result = await during(purpose.command === "state" ? ["state", "pull"] : [purpose.command], work);
  // A run of its own, so that a hook after `plan` can veto it, and the hooks of `apply` run only for an apply.
  const apply = sequel?.(result);
  if (apply !== undefined) await during(["apply"], apply);
  return result;
}

/** A hook may read the plan from the `-out` of `extra_arguments`. It is never written to the checkout. */
async function leavePlanForHooks(call: Call, prepared: Prepared, downloads: string): Promise<void> {
  const out = resolve(call.cwd, valuesOf(call.args, "out").at(-1) ?? sep);
  if (out.startsWith(downloads + sep) && existsSync(planFile(prepared)))
    await copyFile(planFile(prepared), out);
}

/** The runs of Terragrunt for one unit, and the answers to what they ask of the engine. */
class UnitRun {
  readonly #unit: Session;
  readonly #purpose: Purpose;
  readonly #scratch: string;
  readonly #downloads: string;
  readonly #relay: Relay;
  readonly #initialised = new Set<string>();
  /** Until then, every call is for a dependency. */
  #entered = false;
  #version: Promise<string> | undefined;
  #lastOutputs: JsonValue = null;

  constructor(unit: Session, purpose: Purpose, scratch: string, downloads: string, relay: Relay) {
    this.#unit = unit;
    this.#purpose = purpose;
    this.#scratch = scratch;
    this.#downloads = downloads;
    this.#relay = relay;
  }

  /** Gives what Terragrunt printed. A failed call counts even if an `errors` block ignores it. */
  async terragrunt(
    args: readonly string[],
    cwd: string = this.#unit.dir,
    handover?: (call: Call) => Promise<void>,
  ): Promise<ProcessResult> {
    const failures: unknown[] = [];
    const running = runTerragrunt(this.#unit, args, cwd, {
      TG_TF_PATH: this.#relay.program,
      TG_DOWNLOAD_DIR: this.#downloads,
      TMPDIR: this.#scratch,
    });
    const result = await this.#relay.serve(running, async (call): Promise<Reply> => {
      try {
        if (failures.length === 0) return { exitCode: 0, stdout: await this.#answer(call, handover) };
      } catch (error) {
        failures.push(error);
      }
      return { exitCode: 1 };
    });
    const [mocked] = mockedDependencies(result.stderr);
    if (mocked !== undefined && this.#entered) throw mockFailure(this.#unit, mocked, "has no outputs");
    if (failures.length > 0) throw failures[0];
    if (result.exitCode !== 0) throw terragruntFailure(this.#unit, result.stderr);
    return result;
  }

  async outputsOf(dir: string): Promise<JsonValue> {
    this.#lastOutputs = null;
    await this.terragrunt(["run", "--", "output", "-json"], dir);
    return this.#lastOutputs;
  }

  async enterUnit(initFirst: boolean): Promise<void> {
    this.#entered = true;
    this.#unit.effects.log.step("initialising");
    if (!initFirst) return;
    await this.terragrunt(["run", "--", "init"]);
    await Promise.all([...this.#initialised].map(revealLockFile));
  }

  async #answer(call: Call, handover?: (call: Call) => Promise<void>): Promise<string> {
    const [command = ""] = call.args;
    if (/^--?version$/.test(command)) {
      this.#version ??= runEngine(this.#unit, ["-version"], { cwd: this.#scratch });
      return this.#version;
    }
    const inCopy = call.cwd.startsWith(this.#downloads + sep);
    const mine = call.args.includes(HANDOVER);
    if (!inCopy && (mine || command === "init")) {
      throw new EngineFailure({
        code: "writes-checkout",
        message: `Terragrunt or a hook would run \`${command}\` outside chant's temporary folder.`,
        hint: "Use Terragrunt 1.0 or newer, and leave `init` to it.",
      });
    }
    if (command === "init") return this.#init(call);
    if (inCopy) await revealLockFile(call.cwd);
    if (mine) {
      await handover?.(call);
      return "";
    }
    const copy = workingSession(this.#unit, call);
    const stdout = await runEngine(copy, call.args, { env: { TF_WORKSPACE: call.env.TF_WORKSPACE } });
    if (command === "output") {
      this.#lastOutputs = printedObjectIfAny(stdout) ?? null;
      this.#purpose.onOutputs?.(this.#lastOutputs);
    }
    return stdout;
  }

  async #init(call: Call): Promise<string> {
    if (this.#initialised.has(call.cwd)) return "";
    this.#initialised.add(call.cwd);
    const copy = workingSession(this.#unit, call);
    // For a dependency's outputs alone, Terragrunt makes a new folder each time and fetches no modules.
    const own = this.#entered && !call.args.includes("-get=false");
    this.#purpose.onSession?.(copy);
    const usersCopy = findUsersCopy(this.#unit, relative(this.#downloads, call.cwd));
    if (own && (!this.#purpose.init || isHosted(copy))) await borrowCopy(copy, usersCopy);
    else await initialiseCopy(copy, call, this.#scratch, own ? this.#unit : undefined);
    await linkUsersState(copy, usersCopy);
    return "";
  }
}
