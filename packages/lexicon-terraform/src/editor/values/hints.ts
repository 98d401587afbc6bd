import { type DriftResource, type InlayHint, REDACTED, type TextRange } from "@chant/core";
import { count } from "@chant/core/internal";
import { type Block, type Body, type Expression, referencesIn } from "@chant/hcl";
import { configAddressOf, formatAddress, parseResourceInstance } from "../../address/index.js";
import { codeSpan } from "../markdown.js";
import type { FileView } from "../view.js";
import { aboutExpression, addressOf, reader } from "./readings.js";
import { ageOf, oneLine } from "./render.js";
import { shortOf } from "./sections.js";

const MAX_EXPRESSIONS = 400;
const MAX_ALTERNATIVES = 3;
const MAX_DRIFT_LINES = 10;
/** Arguments that name things, and have no value. */
const STATIC = /^(?:depends_on|providers?|ignore_changes|replace_triggered_by)$/;
const SILENT = /^(?:variable|terraform|moved|removed|import|lifecycle|provisioner|connection)$/;

/** Short values after expressions, and the last drift report on blocks. */
export function inlayHints(view: FileView, range: TextRange): InlayHint[] {
  if (view.kind !== "configuration" || view.json) return [];
  return [...driftHints(view), ...valueHints(view, range)]
    .filter(({ offset }) => range.start <= offset && offset <= range.end)
    .sort((a, b) => a.offset - b.offset);
}

function valueHints(view: FileView, range: TextRange): InlayHint[] {
  const found: { blocks: readonly Block[]; node: Expression }[] = [];
  const overlaps = ({ start, end }: TextRange): boolean => start <= range.end && range.start <= end;
  const add = (blocks: readonly Block[], node: Expression): void => {
    if (!overlaps(node) || referencesIn(node).length === 0) return;
    const text = view.file.text.slice(node.start, node.end);
    // Nothing may follow the end of a heredoc.
    if (!text.startsWith("<<")) found.push({ blocks, node });
  };
  const visit = (body: Body, blocks: readonly Block[]): void => {
    for (const { name, value } of body.attributes) if (!STATIC.test(name)) add(blocks, value);
    for (const block of body.blocks)
      if (overlaps(block) && !SILENT.test(block.type)) visit(block.body, [...blocks, block]);
  };
  visit(view.syntax.body, []);
  if (found.length === 0) return [];
  const ask = reader(view, { uses: 3, instances: 4 });
  return found.slice(0, MAX_EXPRESSIONS).flatMap(({ blocks, node }): InlayHint[] => {
    const { readings, rest } = ask(aboutExpression(view, blocks, node));
    const texts = [...new Set(readings.map(shortOf))];
    if (texts.every((text) => text === undefined || text === REDACTED)) return [];
    const shown = texts.slice(0, MAX_ALTERNATIVES).map((text) => text ?? "unknown");
    if (rest > 0 || texts.length > shown.length) shown.push("…");
    const tooltip = readings.map((each) => {
      const age = each.status.loaded ? `, with state loaded ${ageOf(each.status.loaded)}` : "";
      return `- ${each.label && `${codeSpan(oneLine(each.label))}: `}${codeSpan(shortOf(each) ?? "unknown")}${age}`;
    });
    return [{ offset: node.end, label: `= ${shown.join(" | ")}`, tooltip: tooltip.join("\n") }];
  });
}

interface Finding {
  readonly root: string;
  readonly resource: DriftResource;
  readonly time: Date;
}

function driftHints(view: FileView): InlayHint[] {
  const findings = new Map<string, Finding[]>();
  for (const { root, path } of view.uses()) {
    const report = view.session.workspace.lastDrift(root.id);
    if (!report) continue;
    const prefix = path.map((name) => `module.${name}.`).join("");
    for (const resource of report.unit.resources) {
      const address = blockOf(resource.address);
      if (!address?.startsWith(prefix) || !["changed", "deleted"].includes(resource.status)) continue;
      const local = address.slice(prefix.length);
      // What drifted inside a call also shows on the call.
      const key = /^module\.[^.]+/.exec(local)?.[0] ?? local;
      const list = findings.get(key) ?? [];
      list.push({ root: root.id, resource, time: report.time });
      findings.set(key, list);
    }
  }
  return view.syntax.body.blocks.flatMap((block): InlayHint[] => {
    const list = findings.get(
      block.type === "module" ? `module.${block.labels[0]?.value}` : (addressOf(block) ?? ""),
    );
    const [first] = list ?? [];
    if (!list || !first) return [];
    const what =
      list.length > 1 || block.type === "module" ? count(list.length, "resource") : summaryOf(first.resource);
    const oldest = new Date(list.reduce((time, each) => Math.min(time, each.time.getTime()), Date.now()));
    const lines = list
      .slice(0, MAX_DRIFT_LINES)
      .map(
        ({ root, resource }) =>
          `- ${codeSpan(oneLine(`${root} ${resource.address}`))}: ${codeSpan(summaryOf(resource))}`,
      );
    if (list.length > lines.length) lines.push(`- ${list.length - lines.length} more`);
    return [
      {
        offset: block.body.start + 1,
        label: `drifted: ${what} (checked ${ageOf(oldest)})`,
        tooltip: lines.join("\n"),
      },
    ];
  });
}

function blockOf(address: string): string | undefined {
  const parsed = parseResourceInstance(address.replaceAll(`[${REDACTED}]`, "[0]"));
  return parsed.ok ? formatAddress(configAddressOf(parsed.value)) : undefined;
}

function summaryOf({ status, attributes }: DriftResource): string {
  if (status === "deleted") return "deleted";
  const paths = attributes
    .filter(({ cause }) => cause !== "not-applied")
    .map(({ path }) => path.join(".").slice(0, 60));
  const more = paths.length > MAX_ALTERNATIVES ? ` and ${paths.length - MAX_ALTERNATIVES} more` : "";
  return oneLine(paths.slice(0, MAX_ALTERNATIVES).join(", ") + more) || "changed";
}
