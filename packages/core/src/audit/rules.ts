import { compareText, type Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError } from "../diagnostics/error.js";
import { LineIndex } from "../diagnostics/line-index.js";
import type { AuditCapability, AuditRule } from "../lexicon/audit.js";
import { hookFailure } from "../lexicon/failure.js";
import type { OpenLexicon, Project } from "../project/project.js";
import { ruleHint } from "./ignores.js";
import { type RuleChoice, severityFor } from "./settings.js";

/** A rule as the project has it set. */
export interface ListedRule extends Omit<AuditRule<unknown>, "check"> {
  readonly lexicon: string;
  readonly enabled: boolean;
}

export interface LoadedRules {
  readonly auditors: readonly { readonly open: OpenLexicon; readonly capability: AuditCapability<unknown> }[];
  /** Sorted by id. */
  readonly rules: readonly ListedRule[];
  /** Whether every lexicon loaded, so that an id which is not among the rules is wrong. */
  readonly whole: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

/** Loads every lexicon's rules. An id in the config or the choice that no rule has throws. */
export async function loadRules(project: Project, choice: RuleChoice = {}): Promise<LoadedRules> {
  const auditors: LoadedRules["auditors"][number][] = [];
  // A lexicon that is left out leaves its files unchecked.
  const diagnostics = project.diagnostics.map(unchecked);
  for (const open of project.lexicons) {
    try {
      const capability = await open.lexicon.audit?.();
      if (capability) auditors.push({ open, capability });
    } catch (error) {
      diagnostics.push(hookFailure(open.lexicon.name, "audit", error));
    }
  }
  const rules = auditors
    .flatMap(({ open, capability }) =>
      capability.rules.map((rule): ListedRule => {
        const { id, category, recommended, summary, details, hint, fixable = false } = rule;
        const set = severityFor(rule, project.config.audit, choice);
        const state = { lexicon: open.lexicon.name, severity: set ?? rule.severity, enabled: !!set };
        return { id, ...state, category, recommended, fixable, summary, details, hint };
      }),
    )
    .sort((a, b) => compareText(a.id, b.id));
  const whole = diagnostics.length === 0;
  if (whole) refuseUnknown(project, choice, rules);
  return { auditors, rules, whole, diagnostics };
}

/** A listing can do without a lexicon, but an audit would look clean. */
export function unchecked(diagnostic: Diagnostic): Diagnostic {
  return diagnostic.code === "lexicon-untrusted" ? { ...diagnostic, severity: "error" } : diagnostic;
}

function refuseUnknown(project: Project, choice: RuleChoice, rules: readonly ListedRule[]): void {
  const known = rules.map(({ id }) => id);
  const unknown = (ids: readonly string[]): string[] => ids.filter((id) => !known.includes(id));
  const problems = [
    ...unknown(Object.keys(project.config.audit?.rules ?? {})).map((id) => ({
      code: "config-unknown-key",
      message: `audit.rules names "${id}", which is not a rule.`,
      hint: ruleHint(id, known),
      ...placeInConfig(project, id),
    })),
    ...unknown(choice.rules ?? []).map((id) => ({
      code: "no-such-rule",
      message: `There is no rule "${id}".`,
      hint: ruleHint(id, known),
    })),
  ];
  if (problems.length > 0) throw new ChantError(...problems);
}

function placeInConfig({ host, configFile: file }: Project, key: string): Partial<Diagnostic> {
  const text = file === undefined ? undefined : host.readText(file);
  if (!text?.ok) return {};
  const at = text.value.search(new RegExp(`(?<![\\w-])${key.replace(/\W/g, "\\$&")}["']?\\s*:`));
  return { file, ...(at !== -1 && new LineIndex(text.value).position(at)) };
}
