/** A stated limit was passed. `evaluate` turns it into a `limit` diagnostic, which `try` cannot hide. */
export class LimitError extends Error {
  override readonly name = "LimitError";
}
