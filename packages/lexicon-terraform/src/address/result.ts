/** The ways in which a text can fail to be an address. */
export type AddressErrorCode =
  | "empty-address"
  | "invalid-syntax"
  | "missing-module-name"
  | "missing-type"
  | "missing-name"
  | "index-for-resource-type"
  | "index-for-data-source-type"
  | "index-for-name"
  | "invalid-key"
  | "unclosed-key"
  | "key-outside-brackets"
  | "extra-after-key"
  | "key-not-allowed"
  | "resource-required";

/** Why a text is not an address. `start` and `end` are UTF-16 offsets into it. */
export interface AddressError {
  readonly code: AddressErrorCode;
  readonly message: string;
  readonly hint?: string;
  readonly start: number;
  readonly end: number;
}

/** A whole address or an error, never part of an address. */
export type AddressResult<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: AddressError };

export interface Range {
  readonly start: number;
  readonly end: number;
}

export function failure(
  code: AddressErrorCode,
  { start, end }: Range,
  message: string,
  hint?: string,
): AddressResult<never> {
  return { ok: false, error: { code, message, ...(hint === undefined ? {} : { hint }), start, end } };
}
