export { Budget, MAX_EVALUATION_DEPTH, MAX_STEPS, MAX_VALUE_DEPTH, MAX_VALUE_SIZE } from "./eval/budget.js";
export { type ParsedConstraint, parseTypeConstraint } from "./eval/constraint.js";
export {
  type EvalContext,
  type Evaluation,
  FunctionError,
  type HclFunction,
  type Parameter,
  type Resolution,
} from "./eval/context.js";
export { evaluate } from "./eval/evaluate.js";
export { withVariables } from "./eval/variables.js";
export { formatHcl } from "./format/format.js";
export { type Lexeme, lexemesOf } from "./format/lexemes.js";
export { parseHclJson } from "./json/parse.js";
export type * from "./json/shape.js";
export { MAX_DIAGNOSTICS, MAX_NESTING, MAX_TEXT_LENGTH, MAX_TREE_DEPTH } from "./limits.js";
export type * from "./syntax/ast.js";
export { isIdentifier } from "./syntax/characters.js";
export { childrenOf } from "./syntax/children.js";
export { type ParsedExpression, parseExpression, parseHcl, parseTemplate } from "./syntax/parse.js";
export { quoteString } from "./syntax/quote.js";
export { asReference, type Reference, type ReferenceStep, referencesIn } from "./syntax/references.js";
export { type Conversion, convert } from "./value/convert.js";
export { typeEquals, valueEquals } from "./value/equality.js";
export { formatType, formatValue } from "./value/format.js";
export { firstUnknown, hasSensitive, typeOf } from "./value/inspect.js";
export { markSensitive, unmark, unmarkDeep } from "./value/marks.js";
export { Num } from "./value/number.js";
export { compareStrings } from "./value/text.js";
export { type Type, types } from "./value/type.js";
export { unify } from "./value/unify.js";
export type * from "./value/value.js";
export { values } from "./value/values.js";
