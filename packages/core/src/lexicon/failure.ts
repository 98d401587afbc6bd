import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { isChantError, messageOf } from "../diagnostics/error.js";
import { redactUrlCredentials } from "../secrets/names.js";

/** Turns what a lexicon's hook threw into an error that names the lexicon. */
export function hookFailure(lexicon: string, hook: string, error: unknown): Diagnostic {
  const known = isChantError(error) ? error.diagnostics[0] : undefined;
  const subject = `The lexicon "${lexicon}"`;
  if (known)
    return known.message.startsWith(subject) ? known : { ...known, message: `${subject}: ${known.message}` };
  // JSON.parse quotes the text that it was given, which may hold secrets.
  const [reason = ""] =
    error instanceof SyntaxError ? ["it could not parse some text"] : messageOf(error).split("\n");
  const system = error instanceof Error && "syscall" in error;
  return {
    code: "lexicon-failed",
    severity: "error",
    message: `${subject} failed in ${hook}: ${redactUrlCredentials(reason)}`,
    hint: system
      ? "Check that the path exists and can be written, and that the disk has room."
      : "This is a bug in the lexicon. Report it to its authors.",
  };
}
