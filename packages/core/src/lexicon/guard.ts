import { ChantError } from "../diagnostics/error.js";
import { guardPlans } from "../plan/round-guard.js";
import { checkAnswer, synchronous } from "./answers.js";
import type { ChangesCapability } from "./changes.js";
import type { Command } from "./command.js";
import { hookFailure } from "./failure.js";
import { guardAudit, guardCi } from "./guard-audit.js";
import { guardEditor } from "./guard-editor.js";
import { guardModules } from "./guard-modules.js";
import type { DoctorCapability, DriftCapability, DriftEstimate, Lazy, Lexicon } from "./lexicon.js";
import { LOAD_SECONDS, settled } from "./settle.js";

const DOCTOR_SECONDS = 300;

/** The same lexicon, but each capability loads once, in bounded time, and what it gives is checked. */
export function guardLexicon(lexicon: Lexicon): Lexicon {
  const { name, changes, drift, plans, editor, audit, modules, ci, doctor, commands } = lexicon;
  const lazy = <T>(
    hook: string,
    load: Lazy<T>,
    methods: readonly (keyof T & string)[],
    guard: (capability: T) => T,
  ): Lazy<T> => {
    const loadOnce = async (): Promise<T> => {
      try {
        const capability = await settled(load.call(lexicon), LOAD_SECONDS);
        const missing = methods.find((method) => typeof capability?.[method] !== "function");
        if (missing) throw new Error(`what it loads has no function "${missing}"`);
        return guard(capability);
      } catch (error) {
        throw new ChantError(hookFailure(name, hook, error));
      }
    };
    let loading: Promise<T> | undefined;
    return () => {
      loading ??= loadOnce();
      return loading;
    };
  };

  return {
    ...lexicon,
    apiVersion: lexicon.apiVersion,
    name,
    files: lexicon.files,
    model: lazy("model", lexicon.model, ["open", "units", "buildRoots"], (capability) => {
      if (typeof capability.configSchema?.safeParse === "function") return capability;
      throw new Error("its configSchema is not a zod schema");
    }),
    ...(changes && { changes: lazy("changes", changes, ["changedUnits"], guardChanges) }),
    ...(drift && { drift: lazy("drift", drift, ["readDrift"], (each) => guardDrift(name, each)) }),
    ...(plans && { plans: lazy("plans", plans, ["plan", "planShape", "apply"], guardPlans) }),
    ...(editor && { editor: lazy("editor", editor, ["completions"], guardEditor) }),
    ...(modules && { modules: lazy("modules", modules, ["list", "describe", "contents"], guardModules) }),
    ...(audit && { audit: lazy("audit", audit, [], guardAudit) }),
    ...(ci && { ci: lazy("ci", ci, ["ciSetup"], guardCi) }),
    ...(doctor && { doctor: lazy("doctor", doctor, ["check"], guardDoctor) }),
    ...(commands && {
      commands: Object.fromEntries(
        Object.entries(commands).map(([key, spec]) => [
          key,
          { ...spec, load: lazy(key, () => spec.load(), ["run"], guardCommand) },
        ]),
      ),
    }),
  };
}

function guardChanges(capability: ChangesCapability<unknown>): ChangesCapability<unknown> {
  return { changedUnits: (...args) => checkAnswer("changedUnits", capability.changedUnits(...args)) };
}

/** A `checkAddress` that throws leaves this lexicon's units unread, and the other lexicons go on. */
function guardDrift(name: string, capability: DriftCapability<unknown>): DriftCapability<unknown> {
  const checkAddress = (address: string): string | undefined =>
    synchronous(capability.checkAddress?.(address));
  return {
    checkAddress(address) {
      try {
        return checkAddress(address);
      } catch {
        return undefined;
      }
    },
    estimate:
      capability.estimate &&
      ((...args) => checkAnswer("estimate", capability.estimate?.(...args) as DriftEstimate)),
    containsAddress(outer, inner) {
      try {
        return synchronous(capability.containsAddress?.(outer, inner)) === true;
      } catch {
        // A hook that fails accepts nothing, so the finding stays in the report.
        return false;
      }
    },
    async readDrift(model, unit, options, effects) {
      try {
        for (const address of options.resources) checkAddress(address);
      } catch (error) {
        throw new ChantError(hookFailure(name, "checkAddress", error));
      }
      return capability.readDrift(model, unit, options, effects);
    },
  };
}

function guardDoctor(capability: DoctorCapability<unknown>): DoctorCapability<unknown> {
  return {
    check: async (...args) => checkAnswer("check", await settled(capability.check(...args), DOCTOR_SECONDS)),
  };
}

function guardCommand(command: Command<unknown>): Command<unknown> {
  const { schema } = command;
  if (schema !== undefined && typeof schema?.safeParse !== "function") {
    throw new Error("its schema is not a zod schema");
  }
  return { schema, run: async (...args) => checkAnswer("run", await settled(command.run(...args))) };
}
