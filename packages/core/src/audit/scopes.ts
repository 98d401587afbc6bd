import type { TextRange } from "../diagnostics/code-frame.js";
import { type Diagnostic, hasErrors } from "../diagnostics/diagnostic.js";
import { synchronous } from "../lexicon/answers.js";
import type {
  AuditCaller,
  AuditCapability,
  AuditRule,
  AuditScope,
  AuditTarget,
  RuleFinding,
} from "../lexicon/audit.js";
import { hookFailure } from "../lexicon/failure.js";
import type { OpenLexicon, Project } from "../project/project.js";
import { Ignores } from "./ignores.js";
import { exclusionOf, type RuleChoice, severityFor } from "./settings.js";
import { sourcesOf } from "./sources.js";
import { targetOf } from "./target.js";

/** One way in which a finding was reached. */
export interface Sighting {
  readonly unit?: string;
  readonly callers: readonly AuditCaller[];
}

/** A finding with its rule and its range, merged over the scopes that saw it. */
export interface ScopeFinding extends RuleFinding {
  readonly rule: string;
  readonly severity: Diagnostic["severity"];
  readonly hint: string;
  /** Those that no comment ignores. There is at least one. */
  readonly sightings: readonly Sighting[];
}

/** How to audit some scopes. */
export interface ScopeOptions extends RuleChoice {
  readonly now?: Date;
  /** Files whose ignore comments are checked even if they have no finding. */
  readonly files?: Iterable<string>;
  /** The scopes are all that there are, so a comment that matched nothing is unused. */
  readonly complete?: boolean;
  /** The ids of every lexicon's rules. Without them, no comment is said to name an unknown one. */
  readonly knownRules?: readonly string[];
  /** Learn the secrets that rules which are off would flag, too. Code frames need it. */
  readonly allSecrets?: boolean;
  /** Narrows the findings of the project scope. */
  readonly touches?: (file: string) => boolean;
}

/** What an audit of some scopes found. */
export interface ScopeAudit {
  readonly findings: readonly ScopeFinding[];
  readonly ignored: number;
  /** By file, the ranges that no output may show. Ignored findings count. */
  readonly secrets: ReadonlyMap<string, readonly TextRange[]>;
  /** What kept the rules from seeing everything, and what is wrong with ignore comments. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Runs one lexicon's rules over scopes, one at a time, with the config's settings and ignores applied. */
export function auditScopes(
  project: Pick<Project, "host" | "config">,
  { lexicon, model }: Pick<OpenLexicon, "lexicon" | "model">,
  capability: AuditCapability<unknown>,
  scopes: Iterable<AuditScope>,
  options: ScopeOptions = {},
): ScopeAudit {
  const config = project.config.audit;
  const excluded = exclusionOf(config);
  const severities = new Map(capability.rules.map((rule) => [rule.id, severityFor(rule, config, options)]));
  const diagnostics: Diagnostic[] = [];
  const attempt = <T>(hook: string, work: () => readonly T[] | undefined): readonly T[] => {
    try {
      return work() ?? [];
    } catch (error) {
      diagnostics.push({ ...hookFailure(lexicon.name, hook, error), severity: "error" });
      return [];
    }
  };
  const ignores = new Ignores(
    sourcesOf(project.host),
    {
      comments: (file) => attempt("comments", () => capability.comments?.(model, file)),
      blocks: (file) => attempt("blocks", () => capability.blocks?.(model, file)),
    },
    options.now ?? new Date(),
  );
  const merged = new Map<string, ScopeFinding & { sightings: Sighting[] }>();
  const ignored = new Set<string>();
  const secrets = new Map<string, Map<string, TextRange>>();
  const noteSecret = ({ secret, file, start, end }: RuleFinding): void => {
    if (secret) secrets.set(file, (secrets.get(file) ?? new Map()).set(`${start}-${end}`, { start, end }));
  };

  for (const scope of scopes) {
    if (scope.kind !== "project" && excluded(scope.kind === "unit" ? scope.unit.dir : scope.dir)) continue;
    const target = targetOf(model, scope);
    const unit = scope.kind === "unit" ? scope.unit.id : undefined;
    const name = unit ?? (scope.kind === "folder" ? scope.dir : "the project");
    const wanted = (file: string): boolean => scope.kind !== "project" || (options.touches?.(file) ?? true);
    let reported = false;
    for (const rule of capability.rules) {
      const severity = severities.get(rule.id);
      if (severity === undefined) continue;
      for (const found of attempt(`the rule ${rule.id}, on ${name}`, () => check(rule, target))) {
        noteSecret(found);
        const { file, start, end, subject, message, callers = [] } = found;
        if (excluded(file) || ![found, ...callers].some((each) => wanted(each.file))) continue;
        const key = JSON.stringify([rule.id, file, start, end, subject, message]);
        if (ignores.covers(rule.id, found)) {
          ignored.add(key);
          continue;
        }
        reported = true;
        const hint = found.hint ?? rule.hint;
        const first = merged.get(key) ?? { ...found, rule: rule.id, severity, hint, sightings: [] };
        first.sightings.push({ unit, callers });
        // A fix is safe only if it is right for every unit that shares the code.
        const agreed = JSON.stringify(first.fix) === JSON.stringify(found.fix);
        merged.set(key, agreed ? first : { ...first, fix: undefined });
      }
    }
    if (reported && options.allSecrets) {
      for (const rule of capability.rules) {
        if (severities.get(rule.id) === undefined) quietly(rule, target).forEach(noteSecret);
      }
    }
    for (const each of attempt(`diagnostics, on ${name}`, () => capability.diagnostics?.(target))) {
      // A unit that calls a broken file is not checked, even if that file is excluded.
      const blinds = each.severity === "error" && scope.kind !== "project";
      if (blinds || each.file === undefined || !excluded(each.file)) diagnostics.push(each);
    }
  }

  for (const file of options.files ?? []) if (!excluded(file)) ignores.read(file);
  const sure = options.complete === true && !hasErrors(diagnostics);
  const problems = ignores.problems(options.knownRules, (id) => sure && severities.get(id) !== undefined);
  return {
    findings: [...merged.values()],
    ignored: [...ignored].filter((key) => !merged.has(key)).length,
    secrets: new Map([...secrets].map(([file, ranges]) => [file, [...ranges.values()]])),
    diagnostics: diagnostics.concat(problems),
  };
}

function check(rule: AuditRule<unknown>, target: AuditTarget<unknown>): RuleFinding[] {
  return [...synchronous(rule.check(target))];
}

/** Turning a rule off is the way round a bug in it. */
function quietly(rule: AuditRule<unknown>, target: AuditTarget<unknown>): RuleFinding[] {
  try {
    return check(rule, target);
  } catch {
    return [];
  }
}
