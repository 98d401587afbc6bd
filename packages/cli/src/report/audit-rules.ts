import type { ListedRule } from "@chant/core/internal";
import { count, plain, type Style, table, wrap } from "./style.js";

/** The rules as a table, or each in full. */
export function renderRuleList(rules: readonly ListedRule[], style: Style, inFull: boolean): string[] {
  const { paint, columns } = style;
  if (inFull) {
    return rules.flatMap(({ id, severity, summary, details, hint }) => [
      `${paint("bold", id)} (${severity})`,
      ...wrap(`${summary}\n\n${details}\n\nFix: ${hint}`, "  ", columns),
    ]);
  }
  const rows = rules.map(({ id, enabled, severity, summary }) => [
    paint("bold", id),
    enabled ? severity : paint("dim", "off"),
    plain(summary),
  ]);
  const on = rules.filter(({ enabled }) => enabled).length;
  return [...table(rows), "", `${count(rules.length, "rule")}, ${on} on. Add --rule ID to read about one.`];
}

/** The reference of the rules. docs/audit-rules.md is this text. */
export function renderRulesMarkdown(rules: readonly ListedRule[]): string[] {
  const categories = [...new Set(rules.map(({ category }) => category))].sort();
  const of = (name: string): ListedRule[] => rules.filter(({ category }) => category === name);
  const preset = ({ recommended }: ListedRule): string => (recommended ? "recommended" : "all");
  const entry = ({ id, summary }: ListedRule): string => `- [\`${id}\`](#${id}): ${text(summary)}`;
  const blocks = [
    "# Audit rules",
    "This page is the output of `chant audit --list-rules --format markdown`. The preset `all` holds every rule.",
    ...categories.flatMap((category) => [
      `## ${category}`,
      of(category).map(entry).join("\n"),
      ...of(category).flatMap((rule) => [
        `### ${rule.id}`,
        text(rule.summary),
        `Severity: ${rule.severity}. Preset: ${preset(rule)}.${rule.fixable ? " `--fix` can fix it." : ""}`,
        rule.details.trim(),
        `**Fix:** ${text(rule.hint)}`,
      ]),
    ]),
  ];
  return blocks.join("\n\n").split("\n").map(plain);
}

/** Summaries and hints are plain text, apart from their code spans. */
function text(words: string): string {
  return words.replace(/`[^`]*`|[*<]/g, (found) => (found.length === 1 ? `\\${found}` : found));
}
