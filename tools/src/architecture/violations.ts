import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { parse } from "@babel/parser";
import { type Rule, rules, terraformVocabulary } from "./rules.js";

interface Import {
  readonly specifier: string;
  readonly dynamic: boolean;
  readonly line: number;
}

/** The parts of a syntax node that tell whether it imports something. */
interface SyntaxNode {
  readonly type?: string;
  readonly source?: SyntaxNode | null;
  readonly argument?: SyntaxNode;
  readonly value?: unknown;
  readonly loc?: { readonly start: { readonly line: number } };
}

/** Where a file breaks the rules, each as `path:line: what`. `path` is like `packages/core/src/index.ts`. */
export function violations(path: string, text: string): string[] {
  const name = path.split("/")[1] ?? "";
  const rule = Object.hasOwn(rules, name) ? rules[name] : undefined;
  if (rule === undefined) return [`${path}:1: ${name} has no row in tools/src/architecture/rules.ts`];

  const found: string[] = [];
  const tree = parse(text, { sourceType: "module", plugins: ["typescript"], createImportExpressions: true });
  for (const each of importsOf(tree.program)) {
    const problem = importProblem(each, path, name, rule);
    if (problem !== undefined) found.push(`${path}:${each.line}: ${name} ${problem}`);
  }
  for (const [index, line] of rule.neutral ? text.split("\n").entries() : []) {
    const words = line.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ");
    const word = terraformVocabulary.exec(words)?.[0];
    if (word !== undefined) found.push(`${path}:${index + 1}: ${name} may not speak of "${word}"`);
  }
  return found;
}

function importProblem(
  { specifier, dynamic }: Import,
  path: string,
  name: string,
  rule: Rule,
): string | undefined {
  if (specifier.startsWith(".")) {
    const inside = posix.join(posix.dirname(path), specifier).startsWith(`${path.split("/")[0]}/${name}/`);
    return inside ? undefined : `may not reach outside its folder for ${specifier}`;
  }
  if (isBuiltin(specifier)) return rule.noIo ? `does no I/O, and may not import ${specifier}` : undefined;
  if (!specifier.startsWith("@chant/")) return undefined;
  if (rule.onDemand?.includes(specifier))
    return dynamic ? undefined : `may load ${specifier} only with import()`;
  const allowed = rule.imports.some((entry) =>
    entry.endsWith("/*") ? `${specifier}/`.startsWith(entry.slice(0, -1)) : specifier === entry,
  );
  return allowed ? undefined : `may not import ${specifier}`;
}

function* importsOf(value: unknown): Generator<Import> {
  if (typeof value !== "object" || value === null) return;
  const node: SyntaxNode = value;
  const source = node.type === "TSImportType" ? node.argument : node.source;
  if (typeof source?.value === "string") {
    // An import() in a type loads nothing.
    const dynamic = node.type === "ImportExpression" || node.type === "TSImportType";
    yield { specifier: source.value, dynamic, line: source.loc?.start.line ?? 1 };
  }
  for (const child of Object.values(value)) yield* importsOf(child);
}
