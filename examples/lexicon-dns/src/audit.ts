import {
  type AuditCapability,
  type AuditRule,
  type AuditTarget,
  LineIndex,
  type LineMask,
} from "@chant/core";
import type { DnsModel } from "./model.js";
import { type Span, scan } from "./scan.js";
import { FIELDS } from "./values.js";
import type { Zone } from "./zone.js";

/** Rules are called for the project as a whole too, which is no zone. */
function zoneOf({ model, scope }: AuditTarget<DnsModel>): Zone | undefined {
  return scope.kind === "unit" ? model.zone(scope.unit.id) : undefined;
}

const missingFinalDot: AuditRule<DnsModel> = {
  id: "missing-final-dot",
  category: "DNS",
  severity: "error",
  recommended: true,
  summary: "A target ends in the origin but has no final dot.",
  details: "The origin is added again. The rule stays quiet if the zone has the name that results.",
  hint: "End the name with a dot.",
  // The dot changes what is served, so there is no fix.
  *check(target) {
    const zone = zoneOf(target);
    const names = new Set(zone?.sets.map(({ name }) => name));
    for (const { file, start, end, set, origin, tokens } of zone?.records ?? []) {
      const token = tokens.slice(1)[FIELDS.get(set.type)?.indexOf("target") ?? -1];
      const name = `${token?.text.toLowerCase()}.`;
      if (!token || !`.${name}`.endsWith(`.${origin}`) || names.has(name + origin)) continue;
      yield {
        file,
        start: token.start,
        end: token.end,
        within: { start, end },
        subject: set.address,
        message: `The target of ${set.address} has no final dot, so the origin is added twice.`,
      };
    }
  },
};

const borrowedTtl: AuditRule<DnsModel> = {
  id: "borrowed-ttl",
  category: "DNS",
  severity: "warning",
  recommended: false,
  fixable: true,
  summary: "A record takes its TTL from the record before it.",
  details: "With no `$TTL`, moving or editing one record changes the TTL of those after it.",
  hint: "Give the record a TTL, or put $TTL at the top of the file.",
  *check(target) {
    for (const { file, start, end, set, tokens, borrowedTtl: ttl } of zoneOf(target)?.records ?? []) {
      const [type] = tokens;
      if (!type || ttl === undefined) continue;
      const edits = [{ file, start: type.start, end: type.start, text: `${ttl} ` }];
      // An included file may borrow another TTL in each zone.
      const own = target.scope.kind === "unit" && target.scope.unit.id === file;
      yield {
        file,
        start,
        end: type.end,
        within: { start, end },
        subject: set.address,
        message: `${set.address} takes its TTL from the record before it.`,
        ...(own && { fix: { title: `Write the TTL ${ttl}`, edits } }),
      };
    }
  },
};

function textOf({ host }: DnsModel, file: string): string {
  const text = host.readText(file);
  return text.ok ? text.value : "";
}

function comments(model: DnsModel, file: string): Span[] {
  const found: Span[] = [];
  Array.from(scan(textOf(model, file), found));
  return found;
}

/** Hides the data of each record that is secret in any zone, and what follows it on its lines. */
function mask(model: DnsModel, file: string): LineMask {
  const lines = new LineIndex(textOf(model, file));
  const shown = new Map<number, number>();
  for (const { set, tokens, end, file: at } of model.search().files.flatMap((id) => model.zone(id).records)) {
    if (at !== file || !model.isSecret(set)) continue;
    const { line, column } = lines.position(tokens[0]?.end ?? end);
    shown.set(line, column);
    for (let next = lines.position(end).line; next > line; next--) shown.set(next, 0);
  }
  return (text, line) => text.slice(0, shown.get(line)).padEnd(text.length, "*");
}

export const auditCapability: AuditCapability<DnsModel> = {
  rules: [missingFinalDot, borrowedTtl],
  diagnostics: (target) => zoneOf(target)?.diagnostics ?? [],
  comments,
  mask,
};
