export { parseHclJson } from "./json/parse.js";
export type * from "./json/shape.js";
export { MAX_DIAGNOSTICS, MAX_NESTING, MAX_TEXT_LENGTH, MAX_TREE_DEPTH } from "./limits.js";
export type * from "./syntax/ast.js";
export { isIdentifier } from "./syntax/characters.js";
export { childrenOf } from "./syntax/children.js";
export { type ParsedExpression, parseExpression, parseHcl, parseTemplate } from "./syntax/parse.js";
export { quoteString } from "./syntax/quote.js";
export { asReference, type Reference, type ReferenceStep, referencesIn } from "./syntax/references.js";
