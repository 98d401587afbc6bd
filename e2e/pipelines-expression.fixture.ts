/** What the expressions of a workflow can see. */
export interface Scope {
  readonly contexts: Readonly<Record<string, unknown>>;
  /** An earlier step, or a job that this one needs, has failed. */
  readonly failed: boolean;
}

const EXPRESSION = /\$\{\{(.*?)\}\}/gs;

/** Fills in each expression of a text. */
export function interpolate(text: unknown, scope: Scope): string {
  return String(text).replace(EXPRESSION, (_, inner: string) => String(evaluate(inner, scope) ?? ""));
}

/** Whether an `if` lets its step or job run. With no status function, a failure stops it. */
export function allows(condition: string | undefined, scope: Scope): boolean {
  const text = condition?.replace(EXPRESSION, "$1") ?? "success()";
  return (text.includes("()") || !scope.failed) && Boolean(evaluate(text, scope));
}

/** Knows only what the generated workflows use, and throws at anything else. */
function evaluate(expression: string, scope: Scope): unknown {
  const text = expression.trim();
  const [, left = "", operator, right = ""] =
    /^(.+?)(\|\|)(.+)$/s.exec(text) ??
    /^(.+?)(&&)(.+)$/s.exec(text) ??
    /^(.+?)([!=]=)(.+)$/s.exec(text) ??
    [];
  if (operator === "||") return evaluate(left, scope) || evaluate(right, scope);
  if (operator === "&&") return evaluate(left, scope) && evaluate(right, scope);
  if (operator) return (evaluate(left, scope) === evaluate(right, scope)) === (operator === "==");
  if (text.startsWith("!")) return !evaluate(text.slice(1), scope);
  if (/^'[^']*'$/.test(text)) return text.slice(1, -1);
  if (text === "true" || text === "always()") return true;
  if (text === "false" || text === "cancelled()") return false;
  if (text === "success()") return !scope.failed;
  if (text === "failure()") return scope.failed;
  if (!/^\w+(?:\.[\w-]+)+$/.test(text)) throw new Error(`The runner does not know the expression ${text}.`);
  const value = text
    .split(".")
    .reduce<unknown>((at, key) => (at as Record<string, unknown> | undefined)?.[key], scope.contexts);
  if (value === undefined && !/^(?:secrets|vars)\./.test(text)) throw new Error(`${text} is not set.`);
  return value;
}
