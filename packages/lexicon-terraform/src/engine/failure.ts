import type { DriftError } from "@chant/core";

/** Why an engine could not do its work. Its text may quote the engine, so redact it before showing it. */
export class EngineFailure extends Error {
  readonly reason: DriftError;
  /** The engine's own words, unredacted and without source lines. */
  readonly said: string | undefined;

  constructor(reason: DriftError, said?: string) {
    super(reason.code);
    this.reason = reason;
    this.said = said;
  }
}

export function failedWith(error: unknown, code: string): boolean {
  return error instanceof EngineFailure && error.reason.code === code;
}

const LONGEST_QUOTE = 600;

/** The failure as it may be shown. */
export function redactFailure(
  failure: EngineFailure,
  secrets: { redactText(text: string): string },
): DriftError {
  const { reason, said } = failure;
  if (said === undefined) return reason;
  // Twice, since a secret may hold line breaks or have been wrapped; and before the cut, which could halve one.
  const flat = secrets.redactText(secrets.redactText(said).replace(/\s+/g, " ")).trim();
  const quote = flat
    .replace(/(:\/\/)[^\s/@]+@/g, "$1")
    .replace(/(:\/\/[^\s?"]+)\?[^\s"]*/g, "$1")
    .replace(/\p{Cc}/gu, "");
  if (quote === "") return reason;
  const cut = quote.length > LONGEST_QUOTE ? `${quote.slice(0, LONGEST_QUOTE)}…` : quote;
  return { ...reason, message: `${reason.message} The engine said: ${cut}` };
}
