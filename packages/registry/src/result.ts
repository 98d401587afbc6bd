/** Why a text could not be read. `start` and `end` are UTF-16 offsets into it. */
export interface ParseError<Code extends string> {
  readonly code: Code;
  readonly message: string;
  readonly hint?: string;
  readonly start: number;
  readonly end: number;
}

/** A whole value or an error, never part of a value. */
export type ParseResult<Value, Code extends string> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: ParseError<Code> };

export function failure<Code extends string>(
  code: Code,
  start: number,
  end: number,
  message: string,
  hint?: string,
): ParseResult<never, Code> {
  return { ok: false, error: { code, message, ...(hint === undefined ? {} : { hint }), start, end } };
}
