// What a catalog says about a call's `source` and `version`.
import type { Spot } from "../cursor.js";
import type { Findings } from "../diagnostics/findings.js";
import { escapeMarkdown } from "../markdown.js";
import type { FileView } from "../view.js";
import { listedCall } from "./calls.js";
import { addressOf, deprecationOf } from "./documents.js";
import { catalogsOf } from "./service.js";

const MAX_REASON = 300;

/** For a hover over the value of either argument. The description is Markdown. */
export function aboutListedCall(
  view: FileView,
  { blocks, attribute }: Spot,
): { title: string; description: string } | undefined {
  const [block, inner] = blocks;
  if (block?.type !== "module" || inner || !["source", "version"].includes(attribute?.name ?? ""))
    return undefined;
  const call = listedCall(view, block.labels[0]?.value ?? "");
  if (!call) return undefined;
  const { host, module, version } = call;
  const reason = version && deprecationOf(module, version);
  const lines = [
    module.summary,
    version && `A fresh init installs ${version}.`,
    reason !== undefined && `Deprecated: ${reason}`,
    module.versions[0] !== version && module.versions[0] && `The newest version is ${module.versions[0]}.`,
  ];
  return {
    title: `${host}/${addressOf(module)}`,
    description: escapeMarkdown(lines.filter(Boolean).join("\n\n")),
  };
}

/** Warns of calls that would install a deprecated version. */
export function checkListedCalls(view: FileView, findings: Findings): void {
  // Asking now has the catalogs there by the time that a source is typed.
  const catalogs = view.session.keep(catalogsOf);
  for (const host of catalogs.hosts.all()) catalogs.catalog(host, view.engine);
  for (const [name, { body }] of view.module.calls) {
    const written = body.attributes.get("version") ?? body.attributes.get("source");
    const call = listedCall(view, name);
    if (written?.file.path !== view.file.path || call?.version === undefined) continue;
    const reason = deprecationOf(call.module, call.version);
    if (reason === undefined) continue;
    const said = reason.replace(/[\p{Cc}\s]+/gu, " ").slice(0, MAX_REASON);
    findings.add(written.node.value, {
      code: "deprecated",
      severity: "warning",
      message: `Version ${call.version} of ${addressOf(call.module)} is deprecated: ${said}`,
      hint: "Choose another version.",
    });
  }
}
