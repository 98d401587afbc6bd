/** The most instances of one resource, call or dynamic block. One unknown instance stands for the rest. */
export const MAX_INSTANCES = 1_000;
/** The same, for all of a root. */
export const MAX_ROOT_INSTANCES = 20_000;
/** The steps that one expression may take. */
export const MAX_WORK = 2_000_000;
/** The steps that a root may take before each further expression is held to `RESERVED_WORK`. */
export const MAX_ROOT_WORK = 20_000_000;
/** Enough for an ordinary expression. */
export const RESERVED_WORK = 2_000;
/** The most problems that are kept for one root. */
export const MAX_DIAGNOSTICS = 500;
