/** Stands in every output where a secret would. */
export const REDACTED = "(sensitive)";
