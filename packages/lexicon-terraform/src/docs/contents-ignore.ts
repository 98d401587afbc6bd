import { RE2JS } from "re2js";

export interface IgnoreRule {
  readonly pattern: RE2JS;
  readonly negated: boolean;
}

/**
 * Reads a `.terraformignore` as go-slug does. Unlike in git, only a leading slash anchors a pattern, and a
 * negation reaches into an ignored folder. `invalid` has the lines whose pattern means nothing.
 */
export function parseIgnoreFile(text: string): { rules: IgnoreRule[]; invalid: number[] } {
  const rules: IgnoreRule[] = [];
  const invalid: number[] = [];
  for (const [at, written] of text.split("\n").entries()) {
    const line = written.trim();
    if (line === "" || line === "!" || line.startsWith("#")) continue;
    const negated = line.startsWith("!");
    const glob = line.slice(Number(negated)).replace(/\/$/, "/**");
    try {
      rules.push({ pattern: compile(glob.startsWith("/") ? glob.slice(1) : `**/${glob}`), negated });
    } catch {
      invalid.push(at + 1);
    }
  }
  return { rules, invalid };
}

/** What is not a wildcard, a dot or a dollar sign keeps its meaning in a regular expression, as `[a-z]` does. */
function compile(glob: string): RE2JS {
  const source = glob.replace(/\\.|\*\*\/?|[*?.$]/gsu, (token, at: number) => {
    if (token.startsWith("**")) return at + token.length === glob.length ? ".*" : "(?:.*/)?";
    if (token === "*") return "[^/]*";
    if (token === "?") return "[^/]";
    return token.length === 1 ? `\\${token}` : token;
  });
  return RE2JS.compile(source);
}

/**
 * The last rule that matches decides. A path that none matches follows its folder: go-slug would pack the
 * files of a folder that is named without a final slash, which its author never means.
 */
export function ignores(rules: readonly IgnoreRule[], path: string): boolean {
  for (let at = path; at !== ""; at = at.slice(0, Math.max(at.lastIndexOf("/"), 0))) {
    const rule = rules.findLast(({ pattern }) => pattern.matches(at));
    if (rule) return !rule.negated;
  }
  return false;
}

/** Whether nothing in a folder can be kept, so that it need not be read. */
export function ignoresAll(rules: readonly IgnoreRule[], folder: string): boolean {
  const at = rules.findLastIndex(
    ({ pattern }) => pattern.pattern().endsWith(".*") && pattern.matches(`${folder}/`),
  );
  return at < 0
    ? !rules.some((rule) => rule.negated) && ignores(rules, folder)
    : !rules.slice(at).some((rule) => rule.negated);
}
