import type { LineMask, TextRange } from "../diagnostics/code-frame.js";
import { placeOf } from "../diagnostics/code-frame.js";
import { compareText, type Diagnostic, hasErrors } from "../diagnostics/diagnostic.js";
import type { EditedFile } from "../files/edits.js";
import { globMatcher } from "../files/globs.js";
import type { AuditScope } from "../lexicon/audit.js";
import type { FileEdit } from "../lexicon/editor.js";
import { hookFailure } from "../lexicon/failure.js";
import type { Project } from "../project/project.js";
import { NO_UNITS_HINT } from "../project/units.js";
import { findingFingerprint } from "./baseline.js";
import { maskedFrame, repeatsHidden } from "./frames.js";
import type { AuditFinding } from "./report.js";
import { type ListedRule, loadRules, unchecked } from "./rules.js";
import { auditScopes, type ScopeFinding } from "./scopes.js";
import type { Selection } from "./selection.js";
import { exclusionOf, type RuleChoice } from "./settings.js";
import { sourcesOf } from "./sources.js";

export interface PassFinding extends ScopeFinding {
  readonly lexicon: string;
}

/** One run of every lexicon's rules, before any baseline or fix. */
export interface Pass {
  readonly project: Project;
  readonly rules: readonly ListedRule[];
  /** Sorted by place. */
  readonly findings: readonly PassFinding[];
  readonly ignored: number;
  readonly units: number;
  readonly diagnostics: readonly Diagnostic[];
  /** Gives findings their lines and frames. */
  present(findings: readonly PassFinding[]): AuditFinding[];
  /** The new text of a file, formatted if the old one was. */
  keepFormat(file: EditedFile): string;
}

/** Audits the selected part of a project. */
export async function auditPass(
  project: Project,
  selection: Selection,
  choice: RuleChoice & { readonly now?: Date },
): Promise<Pass> {
  const { auditors, rules, whole, diagnostics: unloaded } = await loadRules(project, choice);
  const excluded = exclusionOf(project.config.audit);
  const listed = selection.diagnostics.filter(({ file }) => file === undefined || !excluded(file));
  let diagnostics = [...unloaded, ...listed.map(unchecked), ...withoutRules(project, selection)];
  let findings: PassFinding[] = [];
  let [ignored, units, places] = [0, 0, 0];
  const secrets = new Map<string, readonly TextRange[]>();

  for (const { open, capability } of auditors) {
    const { name, files } = open.lexicon;
    const own = selection.units.filter((unit) => unit.lexicon === name);
    const scopes: AuditScope[] = own.map((unit) => ({ kind: "unit", unit }));
    try {
      const folders = capability.folders?.(open.model) ?? [];
      for (const dir of folders) if (selection.hasFolder(dir)) scopes.push({ kind: "folder", dir });
    } catch (error) {
      diagnostics.push(hookFailure(name, "folders", error));
    }
    const reads = globMatcher(files);
    const found = auditScopes(project, open, capability, [...scopes, { kind: "project" }], {
      preset: choice.preset,
      rules: choice.rules,
      now: choice.now,
      files: project.host.search().paths.filter((file) => selection.touches(file) && reads(file)),
      complete: selection.complete && !hasErrors(diagnostics),
      knownRules: whole ? rules.map(({ id }) => id) : undefined,
      allSecrets: capability.mask !== undefined,
      touches: selection.touches,
    });
    findings = findings.concat(found.findings.map((each) => ({ ...each, lexicon: name })));
    diagnostics = diagnostics.concat(found.diagnostics);
    for (const [file, ranges] of found.secrets) secrets.set(file, ranges.concat(secrets.get(file) ?? []));
    ignored += found.ignored;
    units += own.filter(({ dir }) => !excluded(dir)).length;
    places += scopes.length;
  }
  if (selection.complete && places === 0 && findings.length === 0 && !hasErrors(diagnostics)) {
    const message = "Nothing was found to audit.";
    diagnostics.push({ code: "no-units", severity: "error", message, hint: NO_UNITS_HINT });
  }
  findings.sort(
    (a, b) =>
      compareText(a.file, b.file) ||
      a.start - b.start ||
      compareText(a.rule, b.rule) ||
      compareText(a.message, b.message),
  );

  const sources = sourcesOf(project.host);
  let last: { readonly key: string; readonly mask: LineMask | undefined } | undefined;
  const maskOf = (lexicon: string, file: string): LineMask | undefined => {
    const key = `${lexicon} ${file}`;
    const auditor = auditors.find(({ open }) => open.lexicon.name === lexicon);
    if (last?.key !== key) last = { key, mask: auditor?.capability.mask?.(auditor.open.model, file) };
    return last.mask;
  };
  const frameOf = (finding: PassFinding): string | undefined => {
    const { lexicon, file } = finding;
    const index = sources(file);
    // An empty range at the top stands for the whole file, whose first line could hold anything.
    if (!index || finding.end === 0) return undefined;
    try {
      const mask = maskOf(lexicon, file);
      return mask && maskedFrame(index, finding, mask, secrets.get(file) ?? []);
    } catch {
      // With no mask, the line is not safe to show.
      return undefined;
    }
  };
  /** `--fix` still makes a fix that a report may not show. */
  const isShowable = (lexicon: string, edit: FileEdit): boolean => {
    const index = sources(edit.file);
    try {
      return !!index && !repeatsHidden(index, edit, maskOf(lexicon, edit.file), secrets.get(edit.file) ?? []);
    } catch {
      return false;
    }
  };
  const present = (finding: PassFinding): AuditFinding => {
    const { rule, severity, message, hint, file, sightings, fix } = finding;
    const index = sources(file);
    const first = sightings.find(({ unit }) => unit !== undefined) ?? sightings[0];
    const frame = frameOf(finding);
    return {
      ...{ rule, severity, message, hint },
      ...(index ? placeOf(file, index, finding) : { file, line: 1, column: 1, endLine: 1, endColumn: 1 }),
      ...(first?.unit !== undefined && { unit: first.unit }),
      units: [...new Set(sightings.flatMap(({ unit }) => unit ?? []))],
      callers: (first?.callers ?? []).map(({ address, file, line }) => ({ address, file, line })),
      fingerprint: findingFingerprint(finding),
      ...(frame !== undefined && { frame }),
      ...(fix?.edits.every((edit) => isShowable(finding.lexicon, edit)) && { fix }),
    };
  };
  return {
    ...{ project, rules, findings, ignored, units },
    // The lexicon made these frames, and did not know what the rules would flag.
    diagnostics: diagnostics.map(({ frame, ...rest }) =>
      frame === undefined || secrets.has(rest.file ?? "") ? rest : { ...rest, frame },
    ),
    present: (some) => some.map(present),
    keepFormat({ path, before, after }) {
      try {
        const owner = auditors.find(({ capability }) => capability.format?.(path, before) === before);
        return owner?.capability.format?.(path, after) ?? after;
      } catch {
        // The edits are right as they stand.
        return after;
      }
    },
  };
}

function withoutRules(project: Project, { units }: Selection): Diagnostic[] {
  return project.lexicons
    .filter(({ lexicon }) => !lexicon.audit && units.some((unit) => unit.lexicon === lexicon.name))
    .map(({ lexicon }) => ({
      code: "audit-unsupported",
      severity: "warning",
      message: `The lexicon "${lexicon.name}" has no rules, so its units are not audited.`,
    }));
}
