import { CAUSES, type Cause } from "./causes.js";
import { EngineFailure } from "./failure.js";
import type { EngineError } from "./output.js";

/** The patterns backtrack, and what tells errors apart comes early. */
const SEARCHED = 4000;

/** A failure for a known cause. */
export function failureOf(cause: Cause, said?: string): EngineFailure {
  return new EngineFailure({ code: cause.code, message: cause.message, hint: cause.hint }, said);
}

/** Says why a command failed. `locate` gives the project-relative path of a file that the engine names. */
export function classify(
  command: string,
  errors: readonly EngineError[],
  locate: (file: string) => string | undefined,
): EngineFailure {
  const known = errors.filter(causeOf);
  // A variable also has no value when the file that sets it is broken.
  const error = known.find((each) => causeOf(each)?.code !== "missing-variable") ?? known[0] ?? errors[0];
  const cause = error && causeOf(error);
  const file = error?.file === undefined ? undefined : locate(error.file);
  return new EngineFailure(
    {
      code: cause?.code ?? "engine-failed",
      message: cause?.message ?? `The engine's \`${command}\` failed.`,
      hint: cause?.hint ?? `Run \`${command}\` in the root to see all that the engine says.`,
      ...(file === undefined ? {} : { file, line: error?.line }),
      // One lasting error fails the next try too.
      ...(errors.length > 0 && errors.every(isTransient) ? { transient: true } : {}),
    },
    error && quoteOf(error, cause),
  );
}

/** Whether an error of this cause and wording may be gone on another try. */
export function mayPass({ transient }: Pick<Cause, "transient">, words: string): boolean {
  return transient === true || transient?.test(searchable(words)) === true;
}

function isTransient(error: EngineError): boolean {
  return mayPass(causeOf(error) ?? {}, wordsOf(error));
}

function causeOf(error: EngineError): Cause | undefined {
  const text = searchable(wordsOf(error));
  return CAUSES.find(({ pattern }) => pattern.test(text));
}

function searchable(words: string): string {
  return words.slice(0, SEARCHED).replace(/\s+/g, " ");
}

function wordsOf({ summary, detail }: EngineError): string {
  return detail === "" ? summary : `${summary.replace(/[.:]$/, "")}: ${detail}`;
}

function quoteOf(error: EngineError, cause: Cause | undefined): string | undefined {
  const words = wordsOf(error);
  switch (cause?.code) {
    case "state-locked": {
      const holder = words.match(/(?<=^\s*)(?:ID|Operation|Who|Created): +\S.*/gm);
      return holder ? holder.join(", ") : error.summary;
    }
    // The engine may quote a state that it cannot parse, whose secrets are unknown.
    case "corrupt-state":
      return undefined;
    case "missing-variable":
      return error.summary + (/ "[\w-]+"/.exec(error.detail)?.[0] ?? "");
    default:
      // In a broken file of values, any word may be part of a secret that could not be read.
      return /\.(?:tfvars|tfbackend)(?:\.json)?$|^<value for /.test(error.file ?? "") ? error.summary : words;
  }
}
