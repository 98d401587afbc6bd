// What only chant's own packages need. Any release may change it.

export { type Lexeme, lexemesOf } from "./format/lexemes.js";
export { MAX_NESTING } from "./limits.js";
export { firstUnknown } from "./value/inspect.js";
export { compareStrings } from "./value/text.js";
export { unify } from "./value/unify.js";
