import type { DriftCapability, DriftReading, DriftResource } from "@chant/core";
import { type Model, readUnit } from "./model.js";
import { parse, type Setting } from "./parse.js";
import { type Redactor, redactorFor } from "./redact.js";

/** Compares each declared setting with what the configured command prints. */
export const drift: DriftCapability<Model> = {
  async readDrift(model, unit, options, effects) {
    // Whatever could not be checked is an error: no findings would say that the unit is clean.
    if (options.read === "state") {
      return unread("unsupported", "Settings have no stored state.", "Leave out --read state.");
    }
    const declared = readUnit(model, unit);
    const [problem] = declared.diagnostics;
    if (problem) return unread(problem.code, problem.message, "chant build shows where.");
    if (!model.config.command) {
      const hint = "Set my-lexicon.command in chant.config.yaml.";
      return unread("not-configured", "No command prints the live settings.", hint);
    }

    const [command, ...args] = model.config.command;
    effects.log.step("reading live settings");
    // The ./ keeps a file name that starts with a dash from being taken as a flag.
    const request = { command, args: [...args, `./${unit.id}`], cwd: model.host.root, env: effects.env };
    const result = await effects.run(request);
    // Its output may hold secrets, so no message quotes it.
    const hint = "Run my-lexicon.command by hand to see why.";
    if (result.outcome !== "exited" || result.exitCode !== 0) {
      return unread("command-failed", `The command failed (${result.exitCode ?? result.outcome}).`, hint);
    }
    const live = parse(unit.id, result.stdout);
    if (live.diagnostics.length > 0) {
      return unread("bad-output", "The command did not print one KEY=value line for each setting.", hint);
    }

    const redact = redactorFor([...declared.settings.values(), ...live.settings.values()]);
    const selected = [...declared.settings.values()].filter(
      ({ key }) => options.resources.length === 0 || options.resources.includes(key),
    );
    return {
      resources: selected.flatMap((each) => compare(unit.id, each, live.settings.get(each.key), redact)),
      matched: options.resources.filter((key) => declared.settings.has(key)),
    };
  },
};

function unread(code: string, message: string, hint: string): DriftReading {
  return { error: { code, message, hint } };
}

/** Compares the real values and reports the redacted ones, so that a changed secret is still found. */
function compare(
  file: string,
  wanted: Setting,
  found: Setting | undefined,
  redact: Redactor,
): DriftResource[] {
  const place = { address: wanted.key, file, line: wanted.line };
  if (!found) return [{ ...place, status: "deleted", attributes: [] }];
  if (found.value === wanted.value) return [];
  const values = { live: redact(found), desired: redact(wanted) };
  const secrecy =
    values.live === found.value && values.desired === wanted.value ? {} : { sensitive: true as const };
  return [
    {
      ...place,
      status: "changed",
      attributes: [{ path: ["value"], cause: "reverted-on-apply", ...values, ...secrecy }],
    },
  ];
}
