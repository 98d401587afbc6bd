/** A half-open range of UTF-16 offsets into the text as it was given, a byte-order mark included. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A problem in the text. It never quotes a literal value, which may be a secret. */
export interface HclDiagnostic extends Span {
  /** Codes of syntax errors start with `syntax`. */
  readonly code: string;
  readonly message: string;
  /** How to fix it. */
  readonly hint?: string;
}

/** The result of parsing. There is always a tree, even beside diagnostics. */
export interface HclFile {
  readonly body: Body;
  readonly comments: readonly Comment[];
  readonly diagnostics: readonly HclDiagnostic[];
}

/** A `#` or `//` comment without its line ending, or a block comment. */
export interface Comment extends Span {
  readonly style: "line" | "block";
}

/** The content of a file or block, each list in source order. */
export interface Body extends Span {
  readonly attributes: readonly Attribute[];
  readonly blocks: readonly Block[];
}

/** `name = value`. */
export interface Attribute extends Span {
  readonly name: string;
  readonly nameSpan: Span;
  readonly value: Expression;
}

/** `type "label" … { body }`. The body's span includes the braces. */
export interface Block extends Span {
  readonly type: string;
  readonly typeSpan: Span;
  readonly labels: readonly Name[];
  readonly body: Body;
}

/** A decoded label or identifier. The span includes any quotes. */
export interface Name extends Span {
  readonly value: string;
}

/** Any expression, told apart by `kind`. */
export type Expression =
  | LiteralExpression
  | NumberExpression
  | StringExpression
  | TemplateExpression
  | VariableExpression
  | AttributeExpression
  | IndexExpression
  | SplatExpression
  | SplatItemExpression
  | CallExpression
  | TupleExpression
  | ObjectExpression
  | ForExpression
  | UnaryExpression
  | BinaryExpression
  | ConditionalExpression
  | ParenthesesExpression
  | InvalidExpression;

/** `true`, `false` or `null`. */
export interface LiteralExpression extends Span {
  readonly kind: "literal";
  readonly value: boolean | null;
}

/** A number, kept as written so that no digit is lost. Only JSON puts a sign here. */
export interface NumberExpression extends Span {
  readonly kind: "number";
  readonly text: string;
}

/** A quoted string or heredoc with no interpolation or directive, decoded. */
export interface StringExpression extends Span {
  readonly kind: "string";
  readonly value: string;
}

/** A string with an interpolation or directive. A lone interpolation yields its value unconverted. */
export interface TemplateExpression extends Span {
  readonly kind: "template";
  readonly parts: readonly TemplatePart[];
}

/** A piece of a template, told apart by `kind`. */
export type TemplatePart = TemplateText | TemplateInterpolation | TemplateIf | TemplateFor;

/** Literal text, with escapes, `~` markers and heredoc indentation already applied. */
export interface TemplateText extends Span {
  readonly kind: "text";
  readonly value: string;
}

/** `${expression}`. */
export interface TemplateInterpolation extends Span {
  readonly kind: "interpolation";
  readonly expression: Expression;
}

/** `%{ if }…%{ else }…%{ endif }`. */
export interface TemplateIf extends Span {
  readonly kind: "template-if";
  readonly condition: Expression;
  readonly whenTrue: readonly TemplatePart[];
  readonly whenFalse: readonly TemplatePart[];
}

/** `%{ for }…%{ endfor }`. */
export interface TemplateFor extends Span {
  readonly kind: "template-for";
  readonly keyName: Name | undefined;
  readonly valueName: Name;
  readonly collection: Expression;
  readonly parts: readonly TemplatePart[];
}

/** A bare name: the start of every reference. */
export interface VariableExpression extends Span {
  readonly kind: "variable";
  readonly name: string;
}

/** `target.name`. After a half-typed `target.` the name is empty. */
export interface AttributeExpression extends Span {
  readonly kind: "attribute";
  readonly target: Expression;
  readonly name: string;
  readonly nameSpan: Span;
}

/** `target[key]`, or the legacy `target.0`. */
export interface IndexExpression extends Span {
  readonly kind: "index";
  readonly target: Expression;
  readonly key: Expression;
  readonly legacy: boolean;
}

/** `target[*]…` or `target.*…`. `each` is what is applied to an element, rooted in a `splat-item`. */
export interface SplatExpression extends Span {
  readonly kind: "splat";
  readonly target: Expression;
  readonly each: Expression;
}

/** The current element of the nearest enclosing splat. */
export interface SplatItemExpression extends Span {
  readonly kind: "splat-item";
}

/** `name(args…)`. A namespaced name is joined, as in `provider::aws::arn_parse`. */
export interface CallExpression extends Span {
  readonly kind: "call";
  readonly name: string;
  readonly nameSpan: Span;
  readonly args: readonly Expression[];
  /** The last argument is followed by `...`. */
  readonly expandLast: boolean;
}

/** `[a, b]`. */
export interface TupleExpression extends Span {
  readonly kind: "tuple";
  readonly items: readonly Expression[];
}

/** `{ key = value }`. A bare identifier or keyword as a key is given as a `string`. */
export interface ObjectExpression extends Span {
  readonly kind: "object";
  readonly items: readonly { readonly key: Expression; readonly value: Expression }[];
}

/** `[for … : value]`, or with a `key`, `{for … : key => value}`. */
export interface ForExpression extends Span {
  readonly kind: "for";
  readonly keyName: Name | undefined;
  readonly valueName: Name;
  readonly collection: Expression;
  readonly key: Expression | undefined;
  readonly value: Expression;
  readonly condition: Expression | undefined;
  /** The value is followed by `...`. */
  readonly grouped: boolean;
}

/** `-a` or `!a`. */
export interface UnaryExpression extends Span {
  readonly kind: "unary";
  readonly operator: "-" | "!";
  readonly operand: Expression;
}

/** An operator between two operands. */
export type BinaryOperator =
  "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%";

/** `left operator right`. */
export interface BinaryExpression extends Span {
  readonly kind: "binary";
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

/** `condition ? whenTrue : whenFalse`. */
export interface ConditionalExpression extends Span {
  readonly kind: "conditional";
  readonly condition: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

/** `(inner)`. */
export interface ParenthesesExpression extends Span {
  readonly kind: "parentheses";
  readonly inner: Expression;
}

/** Stands where no expression could be read. A diagnostic says why. */
export interface InvalidExpression extends Span {
  readonly kind: "invalid";
}
