import { EngineFailure } from "../engine/failure.js";

const DEFERRED = "preview-deferred";
const LATER =
  /(?:determined|known) (?:only )?(?:until|after|during) apply|not (?:yet )?known|unknown|must be known/i;

const PLACES: readonly (readonly [RegExp, string])[] = [
  [/^Invalid (?:dynamic )?for_each/i, "a `for_each`"],
  [/^Invalid count argument/i, "a `count`"],
  [/^Invalid enabled argument/i, "an `enabled`"],
  [/^(?:Invalid import|Import block)/i, "an `import` block"],
  [/^(?:Invalid provider (?:configuration|instance)|Provider configuration)/i, "a provider's configuration"],
  [/^Unknown\b.*\bprovider (?:cannot|can't|configuration)/i, "a provider's configuration"],
];

/** Thrown where a preview would not be faithful. */
export function cannotPreview(reason: string): EngineFailure {
  return new EngineFailure({ code: DEFERRED, message: reason });
}

/** Why a preview that failed needs its upstream applied first. Undefined for any other failure. */
export function deferralOf(
  { reason, said }: EngineFailure,
  unknownInputs: readonly string[],
): string | undefined {
  if (reason.code === DEFERRED) return reason.message;
  if (unknownInputs.length === 0) return undefined;
  const words = (said ?? "").slice(0, 4000).replace(/\s+/g, " ").trim();
  const place = PLACES.find(([pattern]) => pattern.test(words))?.[1];
  if (place === undefined || !LATER.test(words)) return undefined;
  const at = reason.file === undefined ? "" : ` (${reason.file}${reason.line ? `:${reason.line}` : ""})`;
  return `A value that is not known until apply feeds ${place}${at}.`;
}
