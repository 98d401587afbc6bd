import {
  ChantError,
  type Command,
  type Effects,
  type FileHost,
  type RolloutSubject,
  rolloutExitCode,
  rolloutLines,
  rolloutSchema,
  runRollout,
} from "@chant/core";
import type { TerraformModel } from "../model.js";
import { findPins } from "../pins/find.js";
import { isCommit, isDigest, pinIs } from "../pins/match.js";
import type { ModuleIdentity, Pin, PinTarget } from "../pins/pin.js";
import { preflight } from "../pins/preflight.js";
import { moduleNamed, notUsed, surveyPins } from "../pins/survey.js";
import { resolveCommit } from "../pins/versions.js";
import { endsOf, optionsOf } from "./pin-rollout-flags.js";

/** `chant terraform pin-rollout`. */
export const pinRolloutCommand: Command<TerraformModel> = {
  schema: rolloutSchema,
  async run({ model, flags, untrusted, modelOpener }, effects) {
    const options = optionsOf(flags);
    const { from, to } = endsOf(flags);
    const module = moduleNamed(String(flags.module));
    const found = findPins(model);
    const uses = found.pins.filter((pin) => pin.module.key === module.key);
    if (uses.length === 0) {
      const errors = found.diagnostics.filter((each) => each.severity === "error");
      throw new ChantError(...errors, notUsed(module, found.pins));
    }
    const target = options.offline ? { version: to } : await targetOf(uses, from, to, effects);
    const request = { module, from, to: target, dependsOn: options.dependsOn };
    const open = await modelOpener();
    const modelAt = (host: FileHost): TerraformModel => (host === model.host ? model : open(host));
    const subject: RolloutSubject = {
      name: nameOf(module),
      from,
      to,
      survey: (host) => surveyPins(modelAt(host), request),
      preflight: (host, given) => preflight(modelAt(host), request, given),
    };
    const report = await runRollout(subject, { host: model.host, untrusted }, options, effects);
    const { diagnostics, ...data } = report;
    return { data, lines: rolloutLines(report), diagnostics, exitCode: rolloutExitCode(report) };
  },
};

/** One source for all spellings, so that two people's runs find the same branches. */
function nameOf({ kind, key, display }: ModuleIdentity): string {
  const address = key.slice(kind.length + 1);
  if (kind === "registry") return address;
  if (kind !== "git") return display;
  if (display.startsWith("github.com/")) return address;
  return address.startsWith("/")
    ? `git::file://${address}`
    : `git::https://${address.replace(/\/\/|$/, ".git$&")}`;
}

/** A pin that is a commit or digest, with its tag in a comment, moves to that of the new tag. */
async function targetOf(
  uses: readonly Pin[],
  from: string,
  to: string,
  effects: Effects,
): Promise<PinTarget> {
  const pin = uses.find((each) => each.label !== undefined && (pinIs(each, from) || pinIs(each, to)));
  const commit = pin && !isCommit(to) && !isDigest(to) ? await resolveCommit(pin, to, effects) : undefined;
  return { version: to, ...(commit !== undefined && { commit }) };
}
