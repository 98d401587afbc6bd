import { targetOf } from "../../audit/target.js";
import { messageOf } from "../../diagnostics/error.js";
import { LineIndex } from "../../diagnostics/line-index.js";
import { memoryHost } from "../../files/memory-host.js";
import type { AuditCapability, AuditScope, RuleFinding } from "../../lexicon/audit.js";
import type { FileRange } from "../../lexicon/editor.js";
import { type KitCheck, Violation } from "../check.js";
import type { Files, Subject } from "../subject.js";
import { truncations, withCrlf, withEmoji } from "../variants.js";

type Capability = AuditCapability<unknown>;
type Found = RuleFinding & { readonly rule: string };

interface Audited {
  readonly findings: readonly Found[];
  /** What a report would show. */
  readonly shown: unknown;
}

const MAX_VARIANTS = 30;

export const auditCheck: KitCheck = {
  name: "audit findings lie in their files, and each fix removes its finding",
  needs: "audit",
  async run(subject) {
    const audit = (await subject.lexicon.audit?.()) as Capability;
    const { files } = subject.sample;
    for (const [each, how] of [
      [files, "audit the sample"],
      [withCrlf(files), "give all files CRLF endings, and audit them"],
    ] as const) {
      const { findings } = audited(subject, audit, each, how);
      if (findings.length === 0) throw new Violation("The sample has no finding. Add one.", how);
      for (const finding of findings) checkFix(subject, audit, each, finding, findings, how);
    }
    const variants = [...truncations(subject), ...withEmoji(subject)];
    const step = Math.ceil(variants.length / MAX_VARIANTS);
    for (const variant of variants.filter((_, at) => at % step === 0)) {
      // A model that throws is for the truncation check to report.
      if (subject.tryRead(variant.files))
        audited(subject, audit, variant.files, `${variant.how}, then audit`);
    }
  },
  async *outputs(subject) {
    const audit = (await subject.lexicon.audit?.()) as Capability;
    const how = "audit the sample with every rule";
    try {
      yield [how, audited(subject, audit, subject.sample.files, how).shown];
    } catch (error) {
      // That is for `run` to report.
      if (!(error instanceof Violation)) throw error;
    }
  },
};

function checkFix(
  subject: Subject,
  audit: Capability,
  files: Files,
  finding: Found,
  before: readonly Found[],
  audits: string,
): void {
  const { fix, rule, file } = finding;
  if (!fix) return;
  const how = `${audits}, then apply the fix of ${rule} in ${file}`;
  const host = memoryHost(files);
  const texts = new Map<string, { readonly text: string; readonly from: number }>();
  for (const edit of fix.edits.toSorted((a, b) => a.start - b.start).reverse()) {
    const real = host.realPath(edit.file);
    const path = real.ok ? real.value : edit.file;
    const read = host.readText(path);
    const { text, from } = texts.get(path) ?? { text: read.ok ? read.value : "", from: Infinity };
    if (edit.end > from) throw new Violation("The edits of a fix overlap.", how);
    texts.set(path, { text: text.slice(0, edit.start) + edit.text + text.slice(edit.end), from: edit.start });
  }
  const fixed = { ...files, ...Object.fromEntries([...texts].map(([path, { text }]) => [path, text])) };
  const error = subject.tryRead(fixed)?.diagnostics.find(({ severity }) => severity === "error");
  if (error) throw new Violation(`A fix breaks the sample: ${error.message}`, how);
  const alike = (all: readonly Found[]): number =>
    all.filter((each) => each.rule === rule && each.file === file && each.subject === finding.subject).length;
  if (alike(audited(subject, audit, fixed, how).findings) >= alike(before))
    throw new Violation("A fix leaves its finding.", how);
}

/** Runs every rule on every scope, with no settings or ignores, and checks each range. */
function audited(subject: Subject, audit: Capability, files: Files, how: string): Audited {
  const host = memoryHost(files);
  const textOf = (file: string): string | undefined => {
    const text = host.readText(file);
    return text.ok ? text.value : undefined;
  };
  const check = (what: string, { file, start, end }: FileRange, text = textOf(file)): void => {
    const whole = Number.isInteger(start) && Number.isInteger(end);
    if (!whole || text === undefined || start < 0 || start > end || end > text.length)
      throw new Violation(`${what} has the range ${start} to ${end}, which is not in ${file}.`, how);
  };
  try {
    const { model } = subject.open(host);
    const targets = scopesOf(subject, audit, model).map((scope) => targetOf(model, scope));
    const findings = targets.flatMap((target) =>
      audit.rules.flatMap((rule) => [...rule.check(target)].map((each) => ({ ...each, rule: rule.id }))),
    );
    const lines = findings.map(({ rule, file, start, end, within, secret, fix }) => {
      check(`A finding of ${rule}`, { file, start, end });
      if (within) check(`The block of a finding of ${rule}`, { ...within, file });
      for (const edit of fix?.edits ?? []) check(`A fix of ${rule}`, edit, textOf(edit.file) ?? "");
      const index = new LineIndex(textOf(file) ?? "");
      const { line, column } = index.position(start);
      const plain = index.lineText(line);
      const masked = audit.mask?.(model, file)(plain, line) ?? "";
      if (audit.mask && masked.length !== plain.length)
        throw new Violation(`The mask changes the length of line ${line} of ${file}.`, how);
      return secret ? masked.slice(0, column - 1) + masked.slice(column - 1 + end - start) : masked;
    });
    for (const file of new Set(findings.map((each) => each.file)))
      for (const range of audit.comments?.(model, file) ?? []) check("A comment", { ...range, file });
    const diagnostics = targets.flatMap((target) => audit.diagnostics?.(target) ?? []);
    return { findings, shown: { findings, frames: lines, diagnostics } };
  } catch (error) {
    if (error instanceof Violation) throw error;
    throw new Violation(`A hook failed: ${messageOf(error)}. Bad input must give a diagnostic.`, how, error);
  }
}

function scopesOf({ capability }: Subject, audit: Capability, model: unknown): AuditScope[] {
  const units = capability.units(model).units.filter((unit) => !unit.signalOnly);
  return [
    ...units.map((unit): AuditScope => ({ kind: "unit", unit })),
    ...(audit.folders?.(model) ?? []).map((dir): AuditScope => ({ kind: "folder", dir })),
    { kind: "project" },
  ];
}
