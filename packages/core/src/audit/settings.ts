import * as z from "zod";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { globMatcher } from "../files/globs.js";
import { parentOf } from "../files/paths.js";
import type { AuditRule } from "../lexicon/audit.js";

/** Which rules run unless the config says otherwise. */
export type AuditPreset = "recommended" | "all";

/** The `audit` section of the config. */
export interface AuditConfig {
  readonly preset?: AuditPreset;
  /** By rule id. YAML 1.1 tools turn `on` and `off` into booleans, so those count too. */
  readonly rules?: Readonly<Record<string, "off" | "on" | Diagnostic["severity"] | boolean>>;
  readonly exclude?: readonly string[];
  readonly baseline?: string;
}

/** What one run asks for, over the config. */
export interface RuleChoice {
  readonly preset?: AuditPreset;
  /** Only these ids run, whatever the preset and the config say. */
  readonly rules?: readonly string[];
}

const SETTING = "expected off, on, error, warning or info";

export const auditConfigSchema = z.strictObject({
  preset: z.enum(["recommended", "all"]).optional().describe("Which rules run. The default is recommended."),
  rules: z
    .record(z.string(), z.literal(["off", "on", "error", "warning", "info", false, true], { error: SETTING }))
    .optional()
    .describe('By rule id, over the preset. "chant audit --list-rules" shows the ids.'),
  exclude: z.array(z.string().min(1)).optional().describe("Globs of files and folders that are not audited."),
  baseline: z.string().min(1).optional().describe("A file of findings to accept, from the project's folder."),
});

/** The severity that a rule runs with, or undefined if it does not run. */
export function severityFor(
  rule: Pick<AuditRule<unknown>, "id" | "severity" | "recommended">,
  config: AuditConfig = {},
  choice: RuleChoice = {},
): Diagnostic["severity"] | undefined {
  const set = config.rules && Object.hasOwn(config.rules, rule.id) ? config.rules[rule.id] : undefined;
  const severity = set === "error" || set === "warning" || set === "info" ? set : rule.severity;
  if (choice.rules?.length) return choice.rules.includes(rule.id) ? severity : undefined;
  if (set === "off" || set === false) return undefined;
  const inPreset = rule.recommended || (choice.preset ?? config.preset) === "all";
  return set !== undefined || inPreset ? severity : undefined;
}

/** Whether `audit.exclude` names a path, or a folder above it. */
export function exclusionOf(config: AuditConfig = {}): (path: string) => boolean {
  if (!config.exclude?.length) return () => false;
  const matches = globMatcher(config.exclude);
  return (path) => {
    for (let at = path; ; at = parentOf(at)) {
      if (matches(at)) return true;
      if (parentOf(at) === "." || parentOf(at) === at) return false;
    }
  };
}
