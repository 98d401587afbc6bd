import type { Diagnostic, Reason } from "@chant/core";
import { lineOf } from "../module/source-file.js";
import type { ChangeSet, Touch } from "./change-set.js";
import type { Mention } from "./mentions.js";
import type { Watch } from "./watch.js";

/** A reason whose chain has not reached the root yet. */
export interface Finding extends Reason {
  /** Set when the root counts because something could not be known. */
  readonly doubt?: Diagnostic;
  /** The link through which the change was read. */
  readonly link?: string | undefined;
}

/** The finding for a change. `role` completes "PATH was modified, and …". */
export function changed(
  code: string,
  { change, link }: Touch,
  role: string,
  via: readonly string[] = [],
): Finding {
  const through = link === undefined ? "" : ` through the link ${link}`;
  return {
    code,
    message: `${change.path} was ${change.status}, and ${role}${through}.`,
    chain: [change.path, ...(link === undefined ? [] : [link]), ...via],
    link,
  };
}

/** The finding for something that cannot be known, which any change may therefore affect. */
export function doubt(
  code: string,
  problem: string,
  hint: string,
  { file, line }: { readonly file: string; readonly line?: number | undefined },
): Finding {
  const place = line === undefined ? file : `${file}:${line}`;
  return {
    code,
    message: `${place} ${problem}, so any change may affect the root.`,
    chain: [file],
    doubt: {
      code,
      severity: "warning",
      message: `${file} ${problem}, so the roots that use it count as affected.`,
      hint,
      file,
      ...(line !== undefined && { line }),
    },
  };
}

/** The changes that a watch sees. */
export function touchesOf(changes: ChangeSet, watch: Exclude<Watch, { kind: "unknown" }>): readonly Touch[] {
  return watch.kind === "file" ? changes.at(watch.path) : changes.below(watch.path, watch.matches);
}

/** Why a path that configuration mentions makes its root count. No message holds a value, which may be secret. */
export function mentionFindings(changes: ChangeSet, mention: Mention, watch: Watch | undefined): Finding[] {
  if (!watch) return [];
  const { site, use, templates } = mention;
  const line = (): number => lineOf(site.file, site.node);
  if (watch.kind === "unknown") {
    const hint =
      "Start the path with path.module and a folder, or give its variables values in a variable file.";
    return [
      doubt("unknown-path", "reads a path that is not known", hint, { file: site.file.path, line: line() }),
    ];
  }
  const [code, verb] =
    watch.kind === "below" && watch.partial
      ? ["path-prefix", "uses a partly known path that may lead to it"]
      : use === "file"
        ? ["file-read", "reads it"]
        : use === "listing"
          ? ["file-listed", "lists it"]
          : ["path-named", "names it or a folder that holds it"];
  return touchesOf(changes, watch).map((touch) =>
    changed(code, touch, `${site.file.path}:${line()} ${verb}`, templates),
  );
}
