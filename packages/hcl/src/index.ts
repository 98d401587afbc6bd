export { Budget } from "./eval/budget.js";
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
export { formatHcl } from "./format/format.js";
export { parseHclJson } from "./json/parse.js";
export type * from "./json/shape.js";
export type * from "./syntax/ast.js";
export { isIdentifier } from "./syntax/characters.js";
export { childrenOf } from "./syntax/children.js";
export { type ParsedExpression, parseExpression, parseHcl, parseTemplate } from "./syntax/parse.js";
export { quoteString } from "./syntax/quote.js";
export { asReference, type Reference, type ReferenceStep, referencesIn } from "./syntax/references.js";
export { type Conversion, convert } from "./value/convert.js";
export { typeEquals, valueEquals } from "./value/equality.js";
export { formatType, formatValue } from "./value/format.js";
export { hasSensitive, typeOf } from "./value/inspect.js";
export type { LimitError } from "./value/limit.js";
export { markSensitive, unmark, unmarkDeep } from "./value/marks.js";
export { Num } from "./value/number.js";
export { type Type, types } from "./value/type.js";
export type * from "./value/value.js";
export { type Entries, values } from "./value/values.js";
